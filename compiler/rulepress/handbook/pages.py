"""Deals the document out onto pages. Each chapter starts one, and so does each forced break."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from rulepress.handbook import document as doc

CONTENTS_LINES = 34  # in one column; a chapter's line counts double


@dataclass(frozen=True)
class ContentsLine:
    anchor: doc.Anchor
    number: str  # of a chapter
    is_chapter: bool

    @property
    def title(self) -> str:
        return f"{self.number}. {self.anchor.label}" if self.number else self.anchor.label


@dataclass(frozen=True)
class Page:
    number: int
    chapter: doc.Chapter
    opens_chapter: bool
    blocks: doc.Blocks


@dataclass(frozen=True)
class Pages:
    """Page 1 is the cover, and the contents follow it."""

    contents: tuple[tuple[ContentsLine, ...], ...]  # in columns, two to a page
    body: tuple[Page, ...]
    page_of: dict[doc.Anchor, int]


def contents_of(chapter: doc.Chapter) -> Iterator[ContentsLine]:
    """The chapter, and the headings of the highest level that it uses."""
    yield ContentsLine(chapter.anchor, chapter.number, True)
    headings = [part for part in doc.walk(chapter.blocks) if isinstance(part, doc.Heading)]
    top = min((heading.level for heading in headings), default=0)
    yield from (ContentsLine(heading.anchor, "", False) for heading in headings if heading.level == top)


def _contents(document: doc.Document) -> tuple[tuple[ContentsLine, ...], ...]:
    columns: list[list[ContentsLine]] = []
    room = 0
    for line in (line for chapter in document.chapters for line in contents_of(chapter)):
        if room < (3 if line.is_chapter else 1):
            columns.append([])
            room = CONTENTS_LINES
        columns[-1].append(line)
        room -= 2 if line.is_chapter else 1
    return tuple(map(tuple, columns))


def _split(blocks: doc.Blocks) -> list[list[doc.Block]]:
    pages: list[list[doc.Block]] = [[]]
    for block in blocks:
        if block == doc.Break("page"):
            pages.append([])
        else:
            pages[-1].append(block)
    return pages[:1] + [page for page in pages[1:] if page]


def paginate(document: doc.Document) -> Pages:
    contents = _contents(document)
    first = 2 + math.ceil(len(contents) / 2)
    body: list[Page] = []
    page_of: dict[doc.Anchor, int] = {}
    for chapter in document.chapters:
        page_of[chapter.anchor] = first + len(body)
        for index, blocks in enumerate(_split(chapter.blocks)):
            body.append(Page(first + len(body), chapter, index == 0, tuple(blocks)))
            for part in doc.walk(blocks):
                if isinstance(part, doc.Anchor):
                    page_of.setdefault(part, body[-1].number)
    return Pages(contents, tuple(body), page_of)
