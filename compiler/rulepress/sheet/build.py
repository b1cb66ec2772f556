"""Builds the files that a GM pastes into Roll20."""

from __future__ import annotations

from rulepress.sheet.arrange import arrange
from rulepress.sheet.manifest import render_manifest
from rulepress.sheet.markup import as_text, render_html
from rulepress.sheet.stylesheet import render_css
from rulepress.sheet.worker import generate_worker
from rulepress.system.model import System
from rulepress.templating import own_templates


def build_sheet(system: System) -> dict[str, str]:
    """Each file's text, by name."""
    view = arrange(system)
    worker = generate_worker(view.system)
    return {
        "sheet.html": render_html(own_templates("sheet", as_text), view, worker),
        "sheet.css": render_css(own_templates("sheet"), view),
        "sheet.json": render_manifest(system),
        "translation.json": "{}\n",
        "worker.js": worker,
    }
