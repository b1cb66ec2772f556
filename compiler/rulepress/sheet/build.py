"""Builds the files that a GM pastes into Roll20."""

from __future__ import annotations

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from rulepress.sheet.arrange import arrange
from rulepress.sheet.manifest import render_manifest
from rulepress.sheet.markup import as_text, render_html
from rulepress.sheet.stylesheet import render_css
from rulepress.sheet.worker import generate_worker
from rulepress.system.model import System


def build_sheet(system: System) -> dict[str, str]:
    """Each file's text, by name."""
    view = arrange(system)
    worker = generate_worker(view.system)
    return {
        "sheet.html": render_html(_templates(html=True), view, worker),
        "sheet.css": render_css(_templates(html=False), view),
        "sheet.json": render_manifest(system),
        "translation.json": "{}\n",
        "worker.js": worker,
    }


@cache
def _templates(*, html: bool) -> Environment:
    return Environment(
        loader=PackageLoader("rulepress.templates", "sheet"),
        autoescape=html,
        finalize=as_text if html else None,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
