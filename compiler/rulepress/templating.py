"""Jinja for Rulepress's own templates. Authors' prose has a sandbox of its own."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined


@cache
def own_templates(folder: str, escape: Callable[[object], str] | None = None) -> Environment:
    """The templates in one folder of templates/. Every value that they print goes through `escape`."""
    return Environment(
        loader=PackageLoader("rulepress.templates", folder),
        autoescape=escape is not None,
        finalize=escape,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
