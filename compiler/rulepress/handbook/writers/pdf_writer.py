"""Prints the book as a PDF, in a browser that the caller has started."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulepress.handbook import document as doc
from rulepress.handbook.layout.fonts import font_face_css
from rulepress.handbook.layout.geometry import PAGE_SIZES
from rulepress.handbook.layout.pages import Pagination, paginate
from rulepress.handbook.layout.scripts import scripts_of
from rulepress.handbook.writers.page_writer import PageWriter
from rulepress.handbook.writers.styles import template

if TYPE_CHECKING:
    from playwright.sync_api import Browser


# Chromium makes a bookmark from the glyphs that it draws, so the spaces at the ends of lines must be drawn.
# Drawing them must not bring back the ones that a browser would have dropped.
_DRAW_SPACES = """() => {
  for (const heading of document.querySelectorAll('h1, h2, h3, h4, h5')) {
    heading.style.whiteSpace = 'pre-wrap';
    const texts = document.createTreeWalker(heading, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(/[ \\t\\n]+/g, ' ');
  }
  for (const number of document.querySelectorAll('.rp-chapter-number')) {
    number.append(' ');
    number.nextSibling.data = number.nextSibling.data.trimStart();
  }
}"""


class PrintError(Exception):
    """The browser could not make the PDF. The message says why."""


def write_print_html(document: doc.Document, pages: Pagination) -> str:
    """The pages as one HTML file that needs no network."""
    writer = PageWriter(document, pages)
    texts = writer.page_texts()
    return template("print.html.j2").render(
        title=writer.escape(document.title),
        style=font_face_css(document.theme, scripts_of(document)) + writer.style(".rp-page"),
        paper=PAGE_SIZES[document.paper].name,
        colour=document.theme.paper,
        texts=texts,
        language=document.language,
    )


def print_pdf(document: doc.Document, browser: Browser) -> bytes:
    """The headings become bookmarks. Fonts and images are embedded, so the page is kept offline."""
    from playwright.sync_api import Error

    html = write_print_html(document, paginate(document))
    try:
        with browser.new_context(offline=True) as context:
            page = context.new_page()
            page.emulate_media(media="print")
            page.set_content(html, timeout=0)
            page.evaluate(_DRAW_SPACES)
            page.evaluate("document.fonts.ready.then(() => null)")
            return page.pdf(prefer_css_page_size=True, print_background=True, tagged=True, outline=True)
    except Error as error:
        raise PrintError(f"Chromium could not print {document.title}: {error.message}") from error
