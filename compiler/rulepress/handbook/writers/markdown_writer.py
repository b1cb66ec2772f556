"""Writes the book as Markdown for GMBinder and Homebrewery, using only syntax that both read."""

from __future__ import annotations

import json
import re
from collections.abc import Callable

from msgspec import Struct

from rulepress.handbook import document as doc
from rulepress.handbook.layout.fonts import font_import_css
from rulepress.handbook.layout.pages import Pagination
from rulepress.handbook.layout.scripts import scripts_of
from rulepress.handbook.writers.markup import safe_address
from rulepress.handbook.writers.page_writer import PageWriter


class MarkdownSite(Struct, frozen=True):
    page_break: str
    column_break: str
    page_selector: str  # doubled, to be more specific than the site's theme
    metadata: bool  # the file opens with a block that says which renderer to use


GMBINDER = MarkdownSite("\\pagebreak", "\\columnbreak", ":is(.phb.phb,.gmb.gmb)", metadata=False)
HOMEBREWERY = MarkdownSite("\\page", "\\column", ".page.page", metadata=True)

# Markdown's own marks, then what the sites add: braces, carets, variables, icons, definition lists,
# links made from bare addresses, and typographic replacements (B7, G3).
_SPECIAL = re.compile(
    r"""[\\`*_\[\]<>|&#~{}^$@"'\x00-\x1f\x7f]|:(?! )|:(?<=::)|!$|-(?=-)|\.(?=\.)|\.(?<=[wW]{3}\.)"""
)
_OPENS_BLOCK = re.compile(r"^([-+=:]|\d+[.)])")
_MARKS = {"strong": "**", "em": "*"}
_ALIGNMENTS = {"left": ":--", "center": ":-:", "right": "--:"}


def _entity(found: re.Match[str]) -> str:
    """The match with its last character as a numeric reference, which every parser reads as text."""
    start, last = found[0][:-1], found[0][-1]
    return f"{start}&#{ord(last)};" if last.isprintable() else f"{start} "


class _MarkdownWriter(PageWriter):
    column_break = "\\break"  # replaced by each site's own; a backslash in text is always escaped

    def escape(self, text: str) -> str:
        return _SPECIAL.sub(_entity, text)

    def runs(self, runs: doc.Runs) -> str:
        return super().runs(_joined(runs))

    def inline(self, runs: doc.Runs) -> str:
        """Runs as Markdown. Emphasis uses asterisks where every parser agrees on them, and else HTML."""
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
        return _OPENS_BLOCK.sub(_entity, self.directed(runs, "".join(written).strip()))

    def block(self, block: doc.Block) -> str:
        match block:
            case doc.ItemList():
                return self._list(block)
            case doc.Image(url=""):
                size = f"width:{block.width}px;height:{block.height}px"
                return f"<p class='rp-picture rp-frame' style='{size}'>{self.escape(block.alt)}</p>"
            case doc.Image():
                return f"<div>{self.image(block, safe_address(block.url))}</div>"
        return super().block(block)

    def paragraph(self, runs: doc.Runs) -> str:
        words = self.inline(runs)
        return "" if words == "<br>" else words

    def opener(self, words: str) -> str:
        return f"# {words}"

    def column(self, blocks: doc.Blocks) -> str:
        """Only here is a heading Markdown. In a div, GMBinder's section for it would close the div (G17)."""

        def write(block: doc.Block) -> str:
            if isinstance(block, doc.Heading):
                return f"{'#' * block.level} {self.inline(block.runs)}"
            return self.block(block)

        return self._in_turn(blocks, write)

    def blocks(self, blocks: doc.Blocks) -> str:
        return self._in_turn(blocks, self.block)

    def _in_turn(self, blocks: doc.Blocks, write: Callable[[doc.Block], str]) -> str:
        written = [
            # Markdown would run two lists together.
            ("<!-- -->\n\n" if isinstance(before, doc.ItemList) and isinstance(block, doc.ItemList) else "")
            + write(block)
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


def _joined(runs: doc.Runs) -> doc.Runs:
    """Merges neighbouring texts, so that a Markdown mark that spans two of them is escaped."""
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
    language = f'lang: "{document.language.tag}"\n' if document.language.tag != "en" else ""
    return f"```metadata\ntitle: {title}\n{language}renderer: V3\ntheme: Blank\n```\n\n"


def write_markdown(document: doc.Document, pages: Pagination) -> dict[MarkdownSite, str]:
    writer = _MarkdownWriter(document, pages)
    texts = writer.page_texts()

    def book(site: MarkdownSite) -> str:
        style = font_import_css(document.theme, scripts_of(document)) + writer.style(site.page_selector)
        body = f"\n\n{site.page_break}\n\n".join(texts).replace(writer.column_break, site.column_break)
        return f"{_metadata(document) if site.metadata else ''}<style>\n{style}</style>\n\n{body}\n"

    return {site: book(site) for site in (GMBINDER, HOMEBREWERY)}
