"""Finds the anchor that each cross-reference means."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from rulepress.formula.vocabulary import suggestion
from rulepress.handbook import document as doc
from rulepress.problems import Report

_MOST_SUGGESTIONS = 20  # each one searches every name in the book
_BETWEEN_WORDS = re.compile(r"[^\w./]+|_")


def slug(name: str) -> str:
    """The form in which names are compared: without case, spacing or punctuation."""
    return _BETWEEN_WORDS.sub("-", name.casefold()).strip("-")


def anchors(chapters: Sequence[doc.Chapter]) -> Iterator[doc.Anchor]:
    for chapter in chapters:
        yield chapter.anchor
        yield from (part for part in chapter.landmarks if isinstance(part, doc.Anchor))


def dead_links(chapters: Sequence[doc.Chapter]) -> list[doc.Reference]:
    """The references to what no chapter has."""
    names = {name for anchor in anchors(chapters) for name in anchor.names}
    parts = (part for chapter in chapters for part in chapter.landmarks)
    return [part for part in parts if isinstance(part, doc.Reference) and slug(part.target) not in names]


def resolve(chapters: Sequence[doc.Chapter], report: Report) -> dict[str, doc.Anchor]:
    """The anchor for each reference's target. Reports those that are missing or ambiguous."""
    claims: dict[str, list[doc.Anchor]] = {}
    for anchor in sorted(dict.fromkeys(anchors(chapters)), key=lambda each: each.rank):
        for name in dict.fromkeys(anchor.names):
            claims.setdefault(name, []).append(anchor)

    targets = {}
    missing = 0
    blocks_lost = report.failed  # the entries of a faulty table or stat block have no anchors
    for part in (part for chapter in chapters for part in chapter.landmarks):
        if not isinstance(part, doc.Reference):
            continue
        name = slug(part.target)
        if name not in claims and blocks_lost and "." in name:
            continue
        if name not in claims:
            missing += 1
            hint = suggestion(name[:80], claims) if missing <= _MOST_SUGGESTIONS else ""
            report.error(part.place, f"nothing in the book is called `{part.target[:80]}`", hint)
            continue
        first, *others = claims[name][:2]
        if others and first.rank == others[0].rank <= doc.Rank.HEADING:
            hint = f"add the chapter, as in `{first.names[-1]}`, or give the place an anchor of its own"
            report.error(part.place, f"more than one place is called `{part.target[:80]}`", hint)
        targets[part.target] = first
    return targets
