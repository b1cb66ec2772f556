"""The table of contents."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msgspec import Struct

from rulepress.handbook import document as doc


class ContentsLine(Struct, frozen=True):
    anchor: doc.Anchor
    number: str  # of a chapter
    is_chapter: bool

    @property
    def title(self) -> str:
        return f"{self.number}. {self.anchor.label}" if self.number else self.anchor.label


class ContentsEntry(doc.Paragraph, frozen=True):
    """A line as a block. Its page number has a fixed width, so layout need not know the number."""

    line: ContentsLine

    @property
    def style(self) -> str:
        return "contents-chapter" if self.line.is_chapter else "contents-section"


def contents_of(chapter: doc.Chapter) -> Iterator[ContentsLine]:
    """The chapter, and the headings of the highest level that it uses."""
    yield ContentsLine(chapter.anchor, chapter.number, True)
    headings = [part for part in chapter.landmarks if isinstance(part, doc.Heading)]
    top = min((heading.level for heading in headings), default=0)
    yield from (ContentsLine(heading.anchor, "", False) for heading in headings if heading.level == top)


def contents_chapter(title: str, lines: Sequence[ContentsLine]) -> doc.Chapter:
    entries = tuple(ContentsEntry((doc.Text(line.title),), line) for line in lines)
    return doc.Chapter(title, "", doc.Anchor(("contents",), title, doc.Rank.CHAPTER), entries)
