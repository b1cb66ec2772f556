"""The book as typed blocks of inline runs. It holds no markup: each writer escapes text for its target."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from rulepress.system.model import Paper, Theme
from rulepress.system.problems import Place


@dataclass(frozen=True, slots=True)
class Text:
    text: str


@dataclass(frozen=True, slots=True)
class Styled:
    style: Literal["strong", "em", "code", "s", "formula"]
    runs: Runs


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    runs: Runs


@dataclass(frozen=True, slots=True)
class Reference:
    """A link to an anchor. With no runs of its own it shows the anchor's label."""

    target: str
    runs: Runs
    page: bool  # also gives the page number, where there are pages
    place: Place


class Rank(IntEnum):
    """Where anchors share a name, the lowest rank has it."""

    CHAPTER = 0
    NAMED = 1
    HEADING = 2
    STAT_BLOCK = 3
    TERM = 4
    TABLE_ROW = 5


@dataclass(frozen=True, slots=True, eq=False)
class Anchor:
    """A place that can be referred to by any of its names. It prints nothing."""

    names: tuple[str, ...]
    label: str
    rank: Rank
    indexed: bool = False  # the label belongs in an index


@dataclass(frozen=True, slots=True)
class Badge:
    text: str
    colour: str


@dataclass(frozen=True, slots=True)
class ProjectMark:
    """Marks what is not from the game's own text."""


@dataclass(frozen=True, slots=True)
class LineBreak:
    pass


Run = Text | Styled | Link | Reference | Anchor | Badge | ProjectMark | LineBreak
Runs = tuple[Run, ...]


@dataclass(frozen=True, slots=True)
class Heading:
    level: int  # 2 to 5; level 1 is a chapter's title
    runs: Runs
    anchor: Anchor
    place: Place | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Paragraph:
    runs: Runs


@dataclass(frozen=True, slots=True)
class ItemList:
    items: tuple[Blocks, ...]
    start: int | None = None  # the first number, or None for bullets


Alignment = Literal["left", "center", "right"]


@dataclass(frozen=True, slots=True)
class Table:
    head: tuple[Runs, ...]
    rows: tuple[tuple[Runs, ...], ...]
    alignments: tuple[Alignment, ...]
    title: Runs = ()
    place: Place | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Box:
    kind: Literal["note", "example", "ruling"]
    title: Runs
    blocks: Blocks
    colour: str = ""
    place: Place | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class StatBlock:
    title: Runs
    subtitle: Runs
    stats: tuple[tuple[Runs, Runs], ...]
    blocks: Blocks
    colour: str = ""
    place: Place | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Chart:
    """A grid. Headers and cells are badges, whose colour may be blank."""

    title: Runs
    corner: tuple[str, str]  # what the rows are, and what the columns are
    columns: tuple[Badge, ...]
    rows: tuple[tuple[Badge, tuple[Badge, ...]], ...]
    place: Place | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Image:
    """A picture of a stated size, in CSS pixels."""

    source: str = field(repr=False)  # a data: URL, for the web page and the PDF
    alt: str
    width: int
    height: int
    place: Place | None = field(default=None, compare=False)
    url: str = ""  # a hosted copy, for the sites; without one they get a frame of the same size


@dataclass(frozen=True, slots=True)
class Wide:
    """Spans both columns."""

    blocks: Blocks


@dataclass(frozen=True, slots=True)
class Code:
    text: str
    place: Place | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Divider:
    pass


@dataclass(frozen=True, slots=True)
class Break:
    """A forced break. It stands only among a chapter's own blocks."""

    kind: Literal["page", "column"]


Block = (
    Heading | Paragraph | ItemList | Table | Box | StatBlock | Chart | Image | Wide | Code | Divider | Break
)
Placed = Heading | Table | Box | StatBlock | Chart | Image | Code  # these know where they were written
Blocks = tuple[Block, ...]
Part = Block | Run


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    number: str  # a Roman numeral, or blank
    anchor: Anchor
    blocks: Blocks
    place: Place | None = field(default=None, compare=False)


@dataclass(frozen=True, kw_only=True)
class Document:
    title: str
    subtitle: str
    authors: str
    version: str
    theme: Theme
    paper: Paper = "letter"
    chapters: tuple[Chapter, ...]
    place: Place = field(compare=False)  # blamed for faults in what has no place of its own
    targets: dict[str, Anchor] = field(repr=False)  # for each reference's target


def _inside(part: Part) -> Iterable[Part]:
    match part:
        case Styled() | Link() | Reference() | Paragraph():
            return part.runs
        case Heading():
            return (part.anchor, *part.runs)
        case ItemList():
            return (block for item in part.items for block in item)
        case Table():
            return (*part.title, *(run for row in (part.head, *part.rows) for cell in row for run in cell))
        case Box():
            return part.title + part.blocks
        case StatBlock():
            stats = (run for label, value in part.stats for run in label + value)
            return (*part.title, *part.subtitle, *stats, *part.blocks)
        case Chart():
            return (*part.title, *part.columns, *(cell for head, row in part.rows for cell in (head, *row)))
        case Wide():
            return part.blocks
    return ()


def walk(parts: Iterable[Part]) -> Iterator[Part]:
    """Every block and run, in reading order."""
    unfinished = [iter(parts)]
    while unfinished:
        for part in unfinished[-1]:
            yield part
            if type(part) is not Text:  # most parts are, and hold nothing
                unfinished.append(iter(_inside(part)))
                break
        else:
            unfinished.pop()


def plain_text(parts: Iterable[Part]) -> str:
    words = (
        " " if isinstance(part, LineBreak) else part.text
        for part in walk(parts)
        if isinstance(part, Text | Badge | Code | LineBreak)
    )
    return "".join(words)


def text_runs(text: str) -> Runs:
    """Plain text, its line breaks kept."""
    runs: list[Run] = []
    for number, line in enumerate(text.splitlines()):
        if number:
            runs.append(LineBreak())
        if line:
            runs.append(Text(line))
    return tuple(runs)


def paragraphs(text: str) -> Blocks:
    """Plain text, in which a blank line starts a paragraph."""
    return tuple(Paragraph(text_runs(part.strip())) for part in text.split("\n\n") if part.strip())


def strong(text: str) -> Styled:
    return Styled("strong", text_runs(text))
