"""The paged book: the cover, the contents, each chapter from a new page, and the index."""

from __future__ import annotations

from msgspec import Struct

from rulepress.handbook import document as doc
from rulepress.handbook.layout.columns import Band, ChapterLayout
from rulepress.handbook.layout.contents import ContentsLine, contents_chapter, contents_of
from rulepress.handbook.layout.index import INDEX_ANCHOR, index_chapter, is_indexed
from rulepress.handbook.layout.measuring import Measurer
from rulepress.problems import Report


class BookPage(Struct, frozen=True):
    number: int
    chapter: doc.Chapter
    opens_chapter: bool
    bands: tuple[Band, ...]
    has_marks: bool


class Pagination(Struct, frozen=True):
    body: tuple[BookPage, ...]  # all but the cover, which is page 1
    page_of: dict[doc.Anchor, int]
    cover_scale: float


def paginate(document: doc.Document) -> Pagination:
    """Raises one ContentError with every block that is too tall."""
    measurer, report = Measurer(document), Report()
    body: list[BookPage] = []
    page_of: dict[doc.Anchor, int] = {}

    def add(chapter: doc.Chapter, halved: bool = False) -> None:
        page_of[chapter.anchor] = first = 2 + len(body)
        for number, bands in enumerate(ChapterLayout(chapter, measurer, report, halved).pages(), first):
            has_marks = False
            for part in doc.walk(block for band in bands for column in band.columns for block in column):
                if isinstance(part, doc.Anchor):
                    page_of.setdefault(part, number)
                has_marks = has_marks or isinstance(part, doc.ProjectMark)
            body.append(BookPage(number, chapter, number == first, tuple(bands), has_marks))

    lines = [line for chapter in document.chapters for line in contents_of(chapter)]
    has_index = any(is_indexed(part) for chapter in document.chapters for part in chapter.landmarks)
    add(contents_chapter([*lines, ContentsLine(INDEX_ANCHOR, "", True)] if has_index else lines))
    for chapter in document.chapters:
        add(chapter)
    if has_index:
        add(index_chapter(page_of), halved=True)
    report.raise_errors()
    return Pagination(tuple(body), page_of, measurer.cover_scale())
