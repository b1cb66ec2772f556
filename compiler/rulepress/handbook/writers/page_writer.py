"""Writes the paginated book's pages as HTML. The Markdown writer overrides parts of it."""

from __future__ import annotations

import html
from collections.abc import Iterator

from rulepress.handbook import document as doc
from rulepress.handbook.layout import geometry
from rulepress.handbook.layout.contents import ContentsEntry
from rulepress.handbook.layout.index import IndexEntry
from rulepress.handbook.layout.lines import page_words
from rulepress.handbook.layout.measuring import SizedTable
from rulepress.handbook.layout.pages import BookPage, Pagination
from rulepress.handbook.layout.slices import Continued
from rulepress.handbook.writers.markup import MarkupWriter, division
from rulepress.handbook.writers.styles import stylesheet


class PageWriter(MarkupWriter):
    column_break = "<div class='column-break'></div>"

    def __init__(self, document: doc.Document, pages: Pagination) -> None:
        super().__init__(document)
        self.pages = pages
        # A pipe table cannot state its columns' widths, so each set of widths gets a class.
        self.table_classes: dict[tuple[int, ...], str] = {}

    def escape(self, text: str) -> str:
        return html.escape(text)

    def anchor(self, anchor: doc.Anchor) -> str:
        return ""  # links go to pages, since the sites' ids for headings are not dependable (G6)

    def reference(self, words: str, target: doc.Anchor, with_page: bool) -> str:
        page = self.pages.page_of[target]
        around = page_words(self.document.language, page) if with_page else ("", "")
        before, after = ("&nbsp;".join(map(self.escape, each.split("\u00a0"))) for each in around)
        return f"<a href='#p{page}'>{before}{words}{after}</a>"

    def block(self, block: doc.Block) -> str:
        match block:
            case ContentsEntry(runs):
                page = self.pages.page_of[block.line.anchor]
                spans = f"<span>{self.runs(runs)}</span> <span>{page}</span>"
                return f"<p class='rp-{block.style}'><a href='#p{page}'>{spans}</a></p>"
            case IndexEntry(runs):
                return self.line("rp-index-entry", runs)
            case doc.Paragraph(runs):
                return self.paragraph(runs)
            case SizedTable():
                name = self.table_classes.setdefault(block.widths, f"rp-table-{len(self.table_classes) + 1}")
                return division(f"rp-table {name}", [self.line("rp-caption", block.title), self.table(block)])
            case Continued(inside):
                return division("rp-continued", [self.blocks(inside)])
            case doc.Wide(inside):  # inside another block, where it cannot span
                return self.blocks(inside)
        return super().block(block)

    def paragraph(self, runs: doc.Runs) -> str:
        words = self.runs(runs).strip()
        return words and f"<p>{words}</p>"

    def column(self, blocks: doc.Blocks) -> str:
        """Blocks that stand on the page itself, inside no div."""
        return self.blocks(blocks)

    def opener(self, words: str) -> str:
        return f"<h1>{words}</h1>"

    def _footer(self, page: BookPage) -> str:
        chapter = page.chapter
        running = (
            f"{self.say('Chapter {1}', chapter.number)} · {chapter.title}"
            if chapter.number
            else chapter.title
        )
        legend = self.mark_legend if page.has_marks else ""
        parts = {"folio": str(page.number), "running": self.escape(running), "legend": self.escape(legend)}
        spans = " ".join(f"<span class='rp-{name}'>{words}</span>" for name, words in parts.items() if words)
        # A site's page cannot be given a class, so the CSS finds this one inside it.
        tight = f" rp-tight-{page.tightness}" if page.tightness else ""
        return f"<p class='rp-footer rp-{'odd' if page.number % 2 else 'even'}{tight}'>{spans}</p>"

    def _parts(self, page: BookPage) -> Iterator[str]:
        if page.opens_chapter:
            yield self.opener(self.chapter_number(page.chapter) + self.escape(page.chapter.title))
        classes = "wide"
        for band in page.bands:
            columns = list(map(self.column if len(band.columns) == 2 else self.blocks, band.columns))
            if band.wide:
                yield division(classes, columns)
                classes = "wide"
                continue
            if len(columns) > 2:
                halves = [division("rp-half", [column]) for column in columns]
                columns = [division("rp-halves", halves[:2]), division("rp-halves", halves[2:])]
            left, right = columns
            yield left
            # Above a wide block, a browser would share a lone column between the two.
            if right or band is not page.bands[-1]:
                yield self.column_break
            yield right
            classes = "wide rp-below"
        yield self._footer(page)

    def page_texts(self) -> list[str]:
        """What each page holds, from the cover on."""
        return [self.cover(), *("\n\n".join(filter(None, self._parts(page))) for page in self.pages.body)]

    def style(self, page_selector: str) -> str:
        """The CSS, with a class for each table that `page_texts` has written."""
        theme, language = self.document.theme, self.document.language.code
        steps = sorted({page.tightness for page in self.pages.body} - {0})
        return stylesheet(
            self.document,
            "paged",
            page_selector,
            size=geometry,
            page_size=geometry.PAGE_SIZES[self.document.paper],
            styles=geometry.type_styles(theme, language),
            tightened={step: geometry.type_styles(theme, language, step) for step in steps},
            cover_scale=self.pages.cover_scale,
            table_classes=self.table_classes,
        )
