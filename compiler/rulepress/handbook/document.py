"""The book as typed blocks of inline runs. It holds no markup: each writer escapes text for its format."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cached_property
from itertools import chain
from typing import Literal, assert_never

from msgspec import Struct, field

from rulepress.model.language import Language
from rulepress.model.system import Paper, Theme
from rulepress.problems import Place, Problem


class Text(Struct, frozen=True):
    text: str


class Styled(Struct, frozen=True):
    style: Literal["strong", "em", "code", "s", "formula"]
    runs: Runs


class Link(Struct, frozen=True):
    url: str
    runs: Runs


class Reference(Struct, frozen=True):
    """A link to an anchor. With no runs of its own it shows the anchor's label."""

    target: str
    runs: Runs
    page: bool  # also gives the page number, where there are pages
    place: Place


class Rank(IntEnum):
    """Where anchors share a name, a reference leads to the one of lowest rank."""

    CHAPTER = 0
    NAMED = 1
    HEADING = 2
    STAT_BLOCK = 3
    TERM = 4
    TABLE_ROW = 5


class Anchor(Struct, frozen=True, eq=False):
    """A place that can be referred to by any of its names. It prints nothing."""

    names: tuple[str, ...]
    label: str
    rank: Rank
    indexed: bool = False  # the label belongs in an index


class Badge(Struct, frozen=True):
    text: str
    colour: str
    icon: str = ""  # a key of ICONS


class ProjectMark(Struct, frozen=True):
    """Marks what is not from the game's own text."""


class LineBreak(Struct, frozen=True):
    pass


Run = Text | Styled | Link | Reference | Anchor | Badge | ProjectMark | LineBreak
Runs = tuple[Run, ...]


class Heading(Struct, frozen=True):
    level: int  # 2 to 5; level 1 is a chapter's title
    runs: Runs
    anchor: Anchor
    place: Place | None = None


class Paragraph(Struct, frozen=True):
    runs: Runs


class ItemList(Struct, frozen=True):
    items: tuple[Blocks, ...]
    start: int | None = None  # the first number, or None for bullets


Alignment = Literal["left", "center", "right"]


class Table(Struct, frozen=True):
    head: tuple[Runs, ...]
    rows: tuple[tuple[Runs, ...], ...]
    alignments: tuple[Alignment, ...]
    title: Runs = ()
    place: Place | None = None


class Box(Struct, frozen=True):
    kind: Literal["note", "example", "ruling"]
    title: Runs
    blocks: Blocks
    colour: str = ""
    place: Place | None = None


class StatBlock(Struct, frozen=True):
    title: Runs
    subtitle: Runs
    stats: tuple[tuple[Runs, Runs], ...]
    blocks: Blocks
    colour: str = ""
    place: Place | None = None


class Chart(Struct, frozen=True):
    """A grid. Headers and cells are badges, whose colour may be blank."""

    title: Runs
    corner: tuple[str, str]  # what the rows are, and what the columns are
    columns: tuple[Badge, ...]
    rows: tuple[tuple[Badge, tuple[Badge, ...]], ...]
    place: Place | None = None


class Image(Struct, frozen=True):
    """A picture of a stated size, in CSS pixels."""

    source: str  # a data: URL, for the web page and the PDF
    alt: str
    width: int
    height: int
    place: Place | None = None
    url: str = ""  # a hosted copy, for the sites; without one they get a frame of the same size


class Wide(Struct, frozen=True):
    """Spans both columns."""

    blocks: Blocks


class Code(Struct, frozen=True):
    text: str
    place: Place | None = None


class Divider(Struct, frozen=True):
    pass


class Break(Struct, frozen=True):
    """A forced break. It cannot be inside another block."""

    kind: Literal["page", "column"]


Block = (
    Heading | Paragraph | ItemList | Table | Box | StatBlock | Chart | Image | Wide | Code | Divider | Break
)
Placed = Heading | Table | Box | StatBlock | Chart | Image | Code  # these have a place in the prose
Blocks = tuple[Block, ...]
Part = Block | Run


class Chapter(Struct, frozen=True, dict=True):
    title: str
    number: str  # a Roman numeral, or blank
    anchor: Anchor
    blocks: Blocks
    place: Place | None = None

    @cached_property
    def landmarks(self) -> list[Heading | Anchor | Reference | ProjectMark]:
        """The parts that the contents, the index and links are made from, in reading order."""
        kinds = (Heading, Anchor, Reference, ProjectMark)
        return [part for part in walk(self.blocks) if isinstance(part, kinds)]


class Document(Struct, frozen=True, kw_only=True, dict=True):
    title: str
    subtitle: str
    authors: str
    version: str
    theme: Theme
    paper: Paper = "letter"
    language: Language = field(default_factory=Language)
    chapters: tuple[Chapter, ...]
    place: Place  # for faults in blocks that have no place of their own
    targets: dict[str, Anchor]  # for each reference's target
    warnings: tuple[Problem, ...] = ()

    @property
    def cover_lines(self) -> dict[str, str]:
        """Each line of the cover, by the name of its style."""
        return {
            "cover-title": self.title,
            "cover-subtitle": self.subtitle,
            "cover-authors": self.authors,
            "cover-version": self.language.say("Version {1}", self.version),
        }

    @cached_property
    def characters(self) -> str:
        """Each one that the book may print, once."""
        texts = [*self.cover_lines.values(), *self.language.words.values()]
        for chapter in self.chapters:
            texts.append(chapter.title)
            for part in walk(chapter.blocks):
                if isinstance(part, Text | Badge | Code):
                    texts.append(part.text)
                elif isinstance(part, Anchor | Chart):
                    texts += [part.label] if isinstance(part, Anchor) else part.corner
        return "".join(set("".join(texts)))


def children(part: Part) -> Iterable[Part]:
    match part:
        case Text() | Anchor() | Badge() | ProjectMark() | LineBreak():
            return ()
        case Image() | Code() | Divider() | Break():
            return ()
        case Styled() | Link() | Reference() | Paragraph():
            return part.runs
        case Heading():
            return (part.anchor, *part.runs)
        case ItemList():
            return chain(*part.items)
        case Table():
            return chain(part.title, *part.head, *chain(*part.rows))
        case Box():
            return part.title + part.blocks
        case StatBlock():
            return chain(part.title, part.subtitle, *chain(*part.stats), part.blocks)
        case Chart():
            return chain(part.title, part.columns, *((head, *row) for head, row in part.rows))
        case Wide():
            return part.blocks
    assert_never(part)


def walk(parts: Iterable[Part]) -> Iterator[Part]:
    """Every block and run, in reading order."""
    for part in parts:
        yield part
        yield from walk(children(part))


def plain_text(parts: Iterable[Part]) -> str:
    words = (
        " " if isinstance(part, LineBreak) else part.text
        for part in walk(parts)
        if isinstance(part, Text | Badge | Code | LineBreak)
    )
    return "".join(words)


def text_runs(text: str) -> Runs:
    """Plain text as runs, with its line breaks kept."""
    runs: list[Run] = []
    for number, line in enumerate(text.splitlines()):
        if number:
            runs.append(LineBreak())
        if line:
            runs.append(Text(line))
    return tuple(runs)


def paragraphs(text: str) -> Blocks:
    """Plain text as paragraphs, split at blank lines."""
    return tuple(Paragraph(text_runs(part.strip())) for part in text.split("\n\n") if part.strip())


def strong(text: str) -> Styled:
    return Styled("strong", text_runs(text))
