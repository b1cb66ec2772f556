"""The paged book: the cover, the contents, each chapter from a new page, and the index."""

from __future__ import annotations

from msgspec import Struct

from rulepress.handbook import document as doc
from rulepress.handbook.layout.columns import Band, ChapterLayout
from rulepress.handbook.layout.contents import ContentsLine, contents_chapter, contents_of
from rulepress.handbook.layout.geometry import TIGHTENINGS
from rulepress.handbook.layout.index import index_chapter, is_indexed
from rulepress.handbook.layout.measuring import Measurer
from rulepress.problems import Report

_NEARLY_BLANK = 0.3  # of a page's height


class BookPage(Struct, frozen=True):
    number: int
    chapter: doc.Chapter
    opens_chapter: bool
    bands: tuple[Band, ...]
    has_marks: bool
    tightness: int  # a place in TIGHTENINGS


class Pagination(Struct, frozen=True):
    body: tuple[BookPage, ...]  # all but the cover, which is page 1
    page_of: dict[doc.Anchor, int]
    cover_scale: float


def _set(
    chapter: doc.Chapter, measurers: list[Measurer], report: Report, halved: bool
) -> tuple[list[list[Band]], int]:
    """Its pages, and the least tightness that saves a nearly blank last one, if any does."""
    layout = ChapterLayout(chapter, measurers[0], report, halved)
    pages = layout.pages()
    if len(pages) > 1 and layout.last_fill < _NEARLY_BLANK and not report.failed:
        for tightness, measurer in enumerate(measurers[1:], 1):
            faults = Report()
            tighter = ChapterLayout(chapter, measurer, faults, halved).pages()
            if len(tighter) < len(pages) and not faults.failed:
                return tighter, tightness
    return pages, 0


def paginate(document: doc.Document) -> Pagination:
    """Raises one ContentError with every block that is too tall."""
    measurers = [Measurer(document, tightness) for tightness in range(len(TIGHTENINGS))]
    report, say = Report(), document.language.say
    body: list[BookPage] = []
    page_of: dict[doc.Anchor, int] = {}

    def add(chapter: doc.Chapter, halved: bool = False) -> None:
        page_of[chapter.anchor] = first = 2 + len(body)
        pages, tightness = _set(chapter, measurers, report, halved)
        for number, bands in enumerate(pages, first):
            has_marks = False
            for part in doc.walk(block for band in bands for column in band.columns for block in column):
                if isinstance(part, doc.Anchor):
                    page_of.setdefault(part, number)
                has_marks = has_marks or isinstance(part, doc.ProjectMark)
            body.append(BookPage(number, chapter, number == first, tuple(bands), has_marks, tightness))

    lines = [line for chapter in document.chapters for line in contents_of(chapter)]
    has_index = any(is_indexed(part) for chapter in document.chapters for part in chapter.landmarks)
    index = doc.Anchor(("index",), say("Index"), doc.Rank.CHAPTER)
    add(contents_chapter(say("Contents"), [*lines, ContentsLine(index, "", True)] if has_index else lines))
    for chapter in document.chapters:
        add(chapter)
    if has_index:
        add(index_chapter(index, page_of), halved=True)
    report.raise_errors()
    return Pagination(tuple(body), page_of, measurers[0].cover_scale())
