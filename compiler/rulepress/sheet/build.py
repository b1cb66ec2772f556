"""Builds the files that a GM pastes into Roll20."""

from __future__ import annotations

from functools import lru_cache

from msgspec.structs import replace

from rulepress.changes.news import notice
from rulepress.model.system import System
from rulepress.problems import Report
from rulepress.sheet.arrange import arrange
from rulepress.sheet.manifest import render_manifest
from rulepress.sheet.markup import as_text, render_html
from rulepress.sheet.mod import MOD_FILE, generate_mod
from rulepress.sheet.stylesheet import render_css
from rulepress.sheet.translation import Glossary, as_json, other_languages
from rulepress.sheet.view import View
from rulepress.sheet.worker import generate_worker
from rulepress.templating import own_templates


@lru_cache(maxsize=1)  # play.html is made from the same
def sheet_view(system: System) -> View:
    return replace(arrange(system), news=notice(system))


def build_sheet(system: System, *, translated: Report | None = None) -> dict[str, str]:
    """Each file's text, by name. With `translated`, which takes the languages' faults, it is marked up."""
    view, glossary = sheet_view(system), Glossary()
    worker = generate_worker(view, glossary.of_actions(view.system) if translated else None)
    page = render_html(own_templates("sheet", as_text), view, worker)
    return {
        "sheet.html": glossary.mark_up(page) if translated else page,
        "sheet.css": render_css(own_templates("sheet"), view),
        "sheet.json": render_manifest(system),
        "translation.json": as_json(glossary.english()),
        "worker.js": worker,
        **({MOD_FILE: generate_mod(view)} if system.has_mod and system.actions else {}),
        **(other_languages(system, glossary.english(), translated) if translated else {}),
    }
