"""The index of the paged book."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Mapping
from itertools import groupby

from rulepress.handbook import document as doc

_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_KANA_ROWS = list(zip("ゎらゃまはなたさかぁ", "わらやまはなたさかあ", strict=True))


class IndexEntry(doc.Paragraph, frozen=True):
    pass


def sort_key(label: str) -> str:
    """The label without case, accents or punctuation."""
    parts = unicodedata.normalize("NFKD", label.casefold()).replace("и\u0306", "й").translate(_AS_HIRAGANA)
    return "".join(c for c in parts if c.isalnum() or c == " ")


def initial(label: str) -> str:
    letter = sort_key(label)[:1].upper()
    if "ぁ" <= letter <= "ゖ":
        return next(row for first, row in _KANA_ROWS if letter >= first)
    if unicodedata.name(letter or " ", "").startswith("CJK"):
        return "字"  # the readings that would sort them are not known
    return letter if letter.isalpha() else "#"


def is_indexed(part: doc.Part) -> bool:
    return isinstance(part, doc.Anchor) and part.indexed and bool(part.label)


def _entry(label: str, places: list[tuple[doc.Rank, int]]) -> IndexEntry:
    """Among several pages, the one that a reference would lead to is in bold."""
    pages = sorted({page for _, page in places})
    _, chief = min(places)
    runs: list[doc.Run] = [doc.Text(label)]
    for page in pages:
        number = doc.strong(str(page)) if page == chief and len(pages) > 1 else doc.Text(str(page))
        runs += [doc.Text(", "), doc.Link(f"#p{page}", (number,))]
    return IndexEntry(tuple(runs))


def index_chapter(title: doc.Anchor, page_of: Mapping[doc.Anchor, int]) -> doc.Chapter:
    places: dict[str, list[tuple[doc.Rank, int]]] = {}
    for anchor, page in page_of.items():
        if is_indexed(anchor):
            places.setdefault(anchor.label, []).append((anchor.rank, page))

    def blocks() -> Iterator[doc.Block]:
        labels = sorted(places, key=lambda label: (initial(label), sort_key(label), label))
        for letter, alike in groupby(labels, initial):
            yield doc.Heading(3, (doc.Text(letter),), doc.Anchor((), letter, doc.Rank.HEADING))
            yield from (_entry(label, places[label]) for label in alike)

    return doc.Chapter(title.label, "", title, tuple(blocks()))
