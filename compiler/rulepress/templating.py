"""Jinja for Rulepress's own templates. Authors' prose has a sandbox of its own."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined

# Compiling the templates takes longer than rendering them. Raise the number when the options below change.
_CACHE_FILES = "rulepress-1-%s.cache"


@cache
def own_templates(folder: str, escape: Callable[[object], str] | None = None) -> Environment:
    """The templates in one folder of templates/. Every value that they print goes through `escape`."""
    return Environment(
        loader=PackageLoader("rulepress.templates", folder),
        bytecode_cache=FileSystemBytecodeCache(pattern=_CACHE_FILES),
        autoescape=escape is not None,
        finalize=escape,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
