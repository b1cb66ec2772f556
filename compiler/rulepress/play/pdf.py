"""Prints the blank sheet as a PDF, in a browser that the caller has started."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulepress.handbook.layout.geometry import PAGE_SIZES
from rulepress.handbook.writers.pdf_writer import PrintError
from rulepress.model.system import System

if TYPE_CHECKING:
    from playwright.sync_api import Browser


def print_blank_sheet(system: System, play_html: str, browser: Browser) -> bytes:
    from playwright.sync_api import Error

    try:
        with browser.new_context(offline=True) as context:
            page = context.new_page()
            page.set_content(play_html, timeout=0)
            page.evaluate("rulepress.paper.layOutBlank()")
            return page.pdf(format=PAGE_SIZES[system.book.paper].name, tagged=True)
    except Error as error:
        raise PrintError(f"Chromium could not print the sheet of {system.name}: {error.message}") from error
