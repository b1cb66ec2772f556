"""Writes blocks and runs as HTML. Each subclass says how to escape text and how to write links."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import assert_never
from urllib.parse import quote

from rulepress.colours import ink_on, mix
from rulepress.handbook import document as doc
from rulepress.handbook.layout.geometry import ICON_GAP, ICON_SIZE
from rulepress.handbook.layout.measuring import corner_lines
from rulepress.handbook.writers.direction import FIGURES, is_left_to_right, left_to_right
from rulepress.model.icons import ICONS

_TAGS = {"formula": ("span class='rp-formula'", "span")}


def division(classes: str, parts: Iterable[str], style: str = "") -> str:
    """A div. Its blank lines let Markdown work inside, and stop the sites parsing it twice (G15, B8)."""
    opening = f"<div class='{classes}' style='{style}'>" if style else f"<div class='{classes}'>"
    return "\n\n".join([opening, *filter(None, parts), "</div>"])


def safe_address(url: str) -> str:
    return quote(url, safe=":/?#@&=+,;%").replace("&", "&amp;")


def _filled(colour: str) -> str:
    return f" style='background:{colour};color:{ink_on(colour)}'" if colour else ""


def _icon(name: str) -> str:
    """Cut out by CSS, as on the sheet, so that the sites need no picture. It adds nothing to a line."""
    if not name:
        return ""
    inset = (16 - ICON_SIZE) / 2  # the paths are drawn on a square of 16
    style = (
        f"display:inline-block;width:16px;height:16px;vertical-align:middle;margin:-9px -{inset}px -7px;"
        f"margin-inline-end:{ICON_GAP - inset}px;transform:scale({ICON_SIZE / 16});background:currentColor;"
        f"clip-path:path(evenodd,&quot;{ICONS[name]}&quot;)"
    )
    return f"<span class='rp-icon' style='{style}'></span>"


class MarkupWriter(ABC):
    def __init__(self, document: doc.Document) -> None:
        self.document = document
        self.say = document.language.say
        self.mark_legend = f"† {self.say('Added for this edition; not from the game’s own text.')}"

    @abstractmethod
    def escape(self, text: str) -> str: ...

    @abstractmethod
    def anchor(self, anchor: doc.Anchor) -> str: ...

    @abstractmethod
    def reference(self, words: str, target: doc.Anchor, with_page: bool) -> str: ...

    def runs(self, runs: doc.Runs) -> str:
        return self.directed(runs, "".join(map(self.run, runs)))

    def directed(self, runs: doc.Runs, markup: str) -> str:
        """In a book that runs from right to left, words in another script keep their own order."""
        is_other = self.document.language.is_rtl and is_left_to_right(doc.plain_text(runs))
        return left_to_right(markup) if is_other else markup

    def text(self, text: str) -> str:
        if not self.document.language.is_rtl or (any(map(str.isalpha, text)) and is_left_to_right(text)):
            return self.escape(text)
        pieces = enumerate(FIGURES.split(text))
        return "".join(
            left_to_right(self.escape(piece)) if at % 2 and not piece.isdigit() else self.escape(piece)
            for at, piece in pieces
        )

    def run(self, run: doc.Run) -> str:
        match run:
            case doc.Text(text):
                return self.text(text)
            case doc.Styled(style, inside):
                opening, closing = _TAGS.get(style, (style, style))
                return f"<{opening}>{self.runs(inside)}</{closing}>"
            case doc.Link(url, inside):
                return f"<a href='{safe_address(url)}'>{self.runs(inside)}</a>"
            case doc.Reference(name, inside, with_page):
                target = self.document.targets[name]
                return self.reference(self.runs(inside) or self.escape(target.label), target, with_page)
            case doc.Anchor():
                return self.anchor(run)
            case doc.Badge(text, colour, icon):
                return f"<span class='rp-badge'{_filled(colour)}>{_icon(icon)}{self.escape(text)}</span>"
            case doc.ProjectMark():
                return "<span class='rp-mark'>†</span>"
            case doc.LineBreak():
                return "<br>"
        assert_never(run)

    def blocks(self, blocks: doc.Blocks) -> str:
        return "\n\n".join(filter(None, map(self.block, blocks)))

    def block(self, block: doc.Block) -> str:
        match block:
            case doc.Heading(level, runs, anchor):
                return f"<h{level}>{self.anchor(anchor)}{self.runs(runs)}</h{level}>"
            case doc.Paragraph(runs):
                return f"<p>{self.runs(runs)}</p>"
            case doc.ItemList(items, start):
                opening, closing = ("ul", "ul") if start is None else (f"ol start='{start}'", "ol")
                listed = "\n".join(f"<li>{self.blocks(item)}</li>" for item in items)
                return f"<{opening}>\n{listed}\n</{closing}>"
            case doc.Table():
                return self.captioned("rp-table", block, self.table(block))
            case doc.Box(kind, title, inside, colour):
                parts = [self.line("rp-title", title), self.blocks(inside)]
                return division(f"rp-box rp-{kind}", parts, self._tinted(colour))
            case doc.StatBlock():
                return self._stat_block(block)
            case doc.Chart():
                return self.captioned("rp-chart", block, self._chart(block))
            case doc.Image():
                return self.image(block, block.source)
            case doc.Wide(inside):
                return division("wide", [self.blocks(inside)])
            case doc.Code(text):
                return f"<p class='rp-code'>{self.runs(doc.text_runs(text))}</p>"
            case doc.Divider():
                return "<hr class='rp-divider'>"
            case doc.Break():
                return ""
        assert_never(block)

    def image(self, image: doc.Image, address: str) -> str:
        size = (
            f"width='{image.width}' height='{image.height}' style='aspect-ratio:{image.width}/{image.height}'"
        )
        return f"<img class='rp-picture' src='{address}' alt='{self.escape(image.alt)}' {size}>"

    def line(self, classes: str, runs: doc.Runs) -> str:
        return f"<p class='{classes}'>{self.runs(runs)}</p>" if runs else ""

    def captioned(self, classes: str, block: doc.Table | doc.Chart, table: str) -> str:
        return division(classes, [self.line("rp-caption", block.title), table])

    def cell_label(self, heading: doc.Runs) -> str:
        """An attribute by which a cell names its column."""
        return ""

    def table(self, table: doc.Table) -> str:
        labels = list(map(self.cell_label, table.head))

        def row(tag: str, cells: tuple[doc.Runs, ...]) -> str:
            return "".join(
                f"<{tag} class='rp-{side}'{label if tag == 'td' else ''}>{self.runs(cell)}</{tag}>"
                for side, label, cell in zip(table.alignments, labels, cells, strict=True)
            )

        body = "\n".join(f"<tr>{row('td', cells)}</tr>" for cells in table.rows)
        return (
            f"<table>\n<thead><tr>{row('th', table.head)}</tr></thead>\n<tbody>\n{body}\n</tbody>\n</table>"
        )

    def _tinted(self, colour: str) -> str:
        return colour and f"border-color:{colour};background:{mix(self.document.theme.paper, colour, 0.12)}"

    def _stat_block(self, block: doc.StatBlock) -> str:
        subtitle = f" <span class='rp-subtitle'>{self.runs(block.subtitle)}</span>" if block.subtitle else ""
        title = f"<span class='rp-name'>{self.runs(block.title)}</span>"
        stats = " ".join(
            f"<span class='rp-stat'><strong>{self.runs(label)}</strong> {self.runs(value)}</span>"
            for label, value in block.stats
        )
        parts = [
            f"<p class='rp-banner'{_filled(block.colour)}>{title}{subtitle}</p>",
            stats and f"<p class='rp-stats'>{stats}</p>",
            self.blocks(block.blocks),
        ]
        return division("rp-box rp-stat-block", parts, self._tinted(block.colour))

    def _chart(self, chart: doc.Chart) -> str:
        def square(tag: str, badge: doc.Badge, column: doc.Badge | None = None) -> str:
            words = self.text(badge.text)
            label = self.cell_label((column,)) if column and words else ""
            inside = f"<span>{words}</span>" if tag == "th" else words
            return f"<{tag}{_filled(badge.colour)}{label}>{inside}</{tag}>"

        def squares(cells: Iterable[doc.Badge]) -> str:
            return "".join(square("td", *each) for each in zip(cells, chart.columns, strict=True))

        across, down = map(self.escape, corner_lines(chart, self.document.language))
        head = "".join(square("th", column) for column in chart.columns)
        rows = "\n".join(f"<tr>{square('th', first)}{squares(rest)}</tr>" for first, rest in chart.rows)
        corner = f"<td class='rp-corner'>{across}<br>{down}</td>"
        return f"<table>\n<thead><tr>{corner}{head}</tr></thead>\n<tbody>\n{rows}\n</tbody>\n</table>"

    def chapter_number(self, chapter: doc.Chapter) -> str:
        words = self.escape(self.say("Chapter {1}", chapter.number))
        return chapter.number and f"<span class='rp-chapter-number'>{words}</span> "

    def cover(self) -> str:
        lines = self.document.cover_lines.items()
        return division("rp-cover", (self.line(f"rp-{name}", doc.text_runs(words)) for name, words in lines))
