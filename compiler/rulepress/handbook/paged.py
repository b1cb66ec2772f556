"""The book as Markdown for GMBinder and for Homebrewery, in the CommonMark and HTML that both read."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulepress.handbook import document as doc
from rulepress.handbook.markup import MARK_LEGEND, MarkupWriter, has_marks
from rulepress.handbook.pages import ContentsLine, Page, Pages
from rulepress.handbook.styles import stylesheet


@dataclass(frozen=True)
class Site:
    page_break: str
    column_break: str
    page_selector: str  # doubled, to outweigh the site's theme
    metadata: bool  # the file opens with a block that says which renderer to use


GMBINDER = Site("\\pagebreak", "\\columnbreak", ":is(.phb.phb,.gmb.gmb)", metadata=False)
HOMEBREWERY = Site("\\page", "\\column", ".page.page", metadata=True)

# Markdown's own marks, then what the sites add: braces, carets, variables, icons, definition lists,
# links made from bare addresses, and typographic replacements (B7, G3).
_SPECIAL = re.compile(
    r"""[\\`*_\[\]<>|&#~{}^$@"'\x00-\x1f\x7f]|:(?! )|(?<=:):|!$|-(?=-)|\.(?=\.)|(?<=www)\.""", re.IGNORECASE
)
_OPENS_BLOCK = re.compile(r"^([-+=:]|\d+[.)])")
_MARKS = {"strong": "**", "em": "*"}
_ALIGNMENTS = {"left": ":--", "center": ":-:", "right": "--:"}


def _entity(found: re.Match[str]) -> str:
    """The match with its last character as a numeric reference, which every parser reads as text."""
    start, last = found[0][:-1], found[0][-1]
    return f"{start}&#{ord(last)};" if last.isprintable() else f"{start} "


class _PagedWriter(MarkupWriter):
    def __init__(self, document: doc.Document, pages: Pages, site: Site) -> None:
        super().__init__(document)
        self.pages = pages
        self.site = site

    def escape(self, text: str) -> str:
        return _SPECIAL.sub(_entity, text)

    def anchor(self, anchor: doc.Anchor) -> str:
        return ""  # links go to pages, since the sites' ids for headings are not dependable (G6)

    def reference(self, words: str, target: doc.Anchor, with_page: bool) -> str:
        page = self.pages.page_of[target]
        return f"<a href='#p{page}'>{words}{f', page {page}' if with_page else ''}</a>"

    def runs(self, runs: doc.Runs) -> str:
        return super().runs(_joined(runs))

    def inline(self, runs: doc.Runs) -> str:
        """Runs where Markdown is read. Asterisks mark emphasis where no parser could mistake them."""
        runs = _joined(runs)
        written = list(map(self.run, runs))
        for index, run in enumerate(runs):
            if isinstance(run, doc.Styled) and run.style in _MARKS:
                words = self.runs(run.runs)
                before = written[index - 1][-1:] if index else " "
                after = written[index + 1][:1] if index + 1 < len(runs) else " "
                closes = after == " " or (words[-1:].isalnum() and after in (".", ",", ":"))
                if before == " " and words[:1].isalnum() and not words[-1].isspace() and closes:
                    written[index] = f"{_MARKS[run.style]}{words}{_MARKS[run.style]}"
        return _OPENS_BLOCK.sub(_entity, "".join(written).strip())

    def block(self, block: doc.Block) -> str:
        match block:
            case doc.Heading(level, runs):
                return f"{'#' * level} {self.inline(runs)}"
            case doc.Paragraph(runs):
                words = self.inline(runs)
                return "" if words == "<br>" else words
            case doc.ItemList():
                return self._list(block)
            case doc.Break():
                return self.site.column_break
        return super().block(block)

    def blocks(self, blocks: doc.Blocks) -> str:
        written = [
            # Markdown would run two lists together.
            ("<!-- -->\n\n" if isinstance(before, doc.ItemList) and isinstance(block, doc.ItemList) else "")
            + self.block(block)
            for before, block in zip((None, *blocks), blocks, strict=False)
        ]
        return "\n\n".join(filter(None, written))

    def _list(self, block: doc.ItemList) -> str:
        items = []
        for index, item in enumerate(block.items):
            marker = "- " if block.start is None else f"{block.start + index}. "
            first, *rest = (self.blocks(item) or "&#160;").split("\n")
            items.append("\n".join([marker + first, *(line and " " * len(marker) + line for line in rest)]))
        return "\n".join(items)

    def table(self, table: doc.Table) -> str:
        head, *rows = ([self.inline(cell) for cell in row] for row in (table.head, *table.rows))
        rule = [_ALIGNMENTS[side] for side in table.alignments]
        return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, rule, *rows))

    def _footer(self, number: int, title: str, legend: bool = False) -> str:
        parts = {"folio": str(number), "running": self.escape(title), "legend": MARK_LEGEND if legend else ""}
        spans = " ".join(f"<span class='rp-{name}'>{words}</span>" for name, words in parts.items() if words)
        return f"<p class='rp-footer rp-{'odd' if number % 2 else 'even'}'>{spans}</p>"

    def _contents_line(self, line: ContentsLine) -> str:
        page = self.pages.page_of[line.anchor]
        return (
            f"<p class='rp-contents-{'chapter' if line.is_chapter else 'section'}'><a href='#p{page}'>"
            f"<span>{self.escape(line.title)}</span> <span>{page}</span></a></p>"
        )

    def _contents_pages(self) -> Iterator[str]:
        columns = ["\n".join(map(self._contents_line, column)) for column in self.pages.contents]
        for start in range(0, len(columns), 2):
            both = f"\n\n{self.site.column_break}\n\n".join(columns[start : start + 2])
            yield f"# Contents\n\n{both}\n\n{self._footer(2 + start // 2, 'Contents')}"

    def _page(self, page: Page) -> str:
        chapter = page.chapter
        title = f"# {self.chapter_number(chapter)}{self.escape(chapter.title)}" if page.opens_chapter else ""
        running = f"Chapter {chapter.number} · {chapter.title}" if chapter.number else chapter.title
        footer = self._footer(page.number, running, has_marks(page.blocks))
        return "\n\n".join(filter(None, [title, self.blocks(page.blocks), footer]))

    def book(self) -> str:
        style = f"<style>\n{stylesheet(self.document.theme, 'paged', self.site.page_selector)}</style>"
        pages = [f"{style}\n\n{self.cover()}", *self._contents_pages(), *map(self._page, self.pages.body)]
        return f"\n\n{self.site.page_break}\n\n".join(pages) + "\n"


def _joined(runs: doc.Runs) -> doc.Runs:
    """Neighbouring texts as one, so that two harmless halves cannot make a mark between them."""
    joined: list[doc.Run] = []
    words: list[str] = []
    for run in (*runs, None):
        if isinstance(run, doc.Text):
            words.append(run.text)
        elif not isinstance(run, doc.Anchor):
            joined += [doc.Text("".join(words))] if words else []
            joined += [run] if run else []
            words = []
    return tuple(joined)


def _metadata(document: doc.Document) -> str:
    # The block is YAML, and the site cuts it at the first backticks.
    title = json.dumps(document.title).replace("`", "\\u0060")
    return f"```metadata\ntitle: {title}\nrenderer: V3\ntheme: Blank\n```\n\n"


def write_paged(document: doc.Document, pages: Pages, site: Site) -> str:
    return (_metadata(document) if site.metadata else "") + _PagedWriter(document, pages, site).book()
