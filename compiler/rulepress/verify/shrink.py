"""Removes moves, options and odd values from a failing case for as long as it still fails."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from rulepress.model.system import Field, System
from rulepress.verify import moves
from rulepress.verify.comparator import Comparator
from rulepress.verify.findings import Coverage, Mismatch, Unplayable
from rulepress.verify.moves import Case, Move

MOST_SECONDS = 60  # after which the smallest case so far is reported


def shrink(comparator: Comparator, mismatch: Mismatch) -> Mismatch:
    coverage, comparator.coverage = comparator.coverage, Coverage()
    deadline = time.monotonic() + MOST_SECONDS
    tried = {repr(mismatch.case)}
    candidates = _smaller(comparator.system, mismatch.case)
    while (case := next(candidates, None)) and time.monotonic() < deadline:
        if repr(case) not in tried:
            tried.add(repr(case))
            if found := _replay(comparator, case):
                mismatch, candidates = found, _smaller(comparator.system, found.case)
    comparator.coverage = coverage
    return mismatch


def _replay(comparator: Comparator, case: Case) -> Mismatch | None:
    comparator.visibility.forget()
    try:
        comparator.start(case.title, case.options)
        for move in case.moves:
            with suppress(Unplayable):  # it needed a move that has been removed
                comparator.play(move)
    except Mismatch as mismatch:
        return mismatch
    return None


def _smaller(system: System, case: Case) -> Iterator[Case]:
    """Smaller cases to try, those that remove most first."""
    played = case.moves
    if case.options:
        yield replace(case, options={})
    size = len(played) - 1
    while size > 0:
        for start in range(0, len(played) - 1, size):
            yield replace(case, moves=played[:start] + played[min(start + size, len(played) - 1) :])
        size //= 2
    for index, move in enumerate(played):
        if isinstance(move, moves.CreateRow | moves.DeleteRow):
            yield replace(case, moves=played[:index] + tuple(map(_one_row_up, played[index + 1 :])))
        for simpler in _simpler(system, move):
            yield replace(case, moves=(*played[:index], simpler, *played[index + 1 :]))
    for name in case.options:
        fewer = case.options.copy()
        fewer.pop(name)  # type: ignore[misc]
        yield replace(case, options=fewer)


def _one_row_up(move: Move) -> Move:
    if isinstance(move, moves.Edit | moves.DeleteRow | moves.Press):
        return replace(move, row=max(0, move.row - 1))
    return move


def _simpler(system: System, move: Move) -> Iterator[Move]:
    match move:
        case moves.Edit() | moves.CreateRow():
            plain = _plain_texts(moves.fields_on_sheet(system, move.list_id)[move.name]) if move.name else []
            for text in plain[: plain.index(move.text)] if move.text in plain else plain:
                yield replace(move, text=text)
        case moves.Press() | moves.PressInChat():
            for name in move.answers:
                yield replace(move, answers={key: text for key, text in move.answers.items() if key != name})
            if any(face != 1 for face in move.dice):
                yield replace(move, dice=())
        case moves.Import(twice=True):
            yield replace(move, twice=False)


def _plain_texts(field: Field) -> list[str]:
    return ["1", "2", "3"] if field.type.is_number else {"text": ["a"], "dice": ["1d6"]}.get(field.kind, [])
