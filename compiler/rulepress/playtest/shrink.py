"""Takes moves, inputs and large numbers out of a game for as long as it still breaks an invariant."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import TypeVar

from msgspec.structs import replace

from rulepress.formula.nodes import OWN_ROW
from rulepress.model.system import Edit, Invariant
from rulepress.playtest.game import Game, Move, Press, Script, replayed

MOST_REPLAYS = 3000  # a count and not a time, so that a seed always gives the same example

Item = TypeVar("Item")


def shrink(game: Game, invariant: Invariant) -> Game:
    tried = {repr(game.script)}
    is_smaller = True
    while is_smaller:
        is_smaller = False
        for script in _smaller(game.script):
            if repr(script) in tried or len(tried) > MOST_REPLAYS:
                continue
            tried.add(repr(script))
            if found := replayed(game.system, script, invariant):
                game, is_smaller = found, True
                break
    return game


def _without_some(items: tuple[Item, ...]) -> Iterator[tuple[Item, ...]]:
    size = len(items)
    while size:
        for start in range(0, len(items), size):
            yield items[:start] + items[start + size :]
        size //= 2


def _smaller(script: Script) -> Iterator[Script]:
    moves = script.moves
    if script.target is not None:
        yield replace(script, target=None)
    yield from (replace(script, moves=fewer) for fewer in _without_some(moves))
    yield from (replace(script, target=fewer) for fewer in _without_some(script.target or ()))
    for place, move in enumerate(moves):
        for simpler in _simpler(move.what):
            yield replace(script, moves=(*moves[:place], Move(simpler, move.title), *moves[place + 1 :]))
    # Two moves may cancel each other, so that neither can go alone.
    for first in range(len(moves) if len(moves) <= 12 else 0):
        for second in range(first + 1, len(moves)):
            yield replace(script, moves=moves[:first] + moves[first + 1 : second] + moves[second + 1 :])


def _lacking(values: Mapping[str, Item], name: str) -> dict[str, Item]:
    return {key: value for key, value in values.items() if key != name}


def _simpler(what: Press | Edit) -> Iterator[Press | Edit]:
    if isinstance(what, Press):
        yield from (
            replace(what, inputs=_lacking(what.inputs, name)) for name in what.inputs if name != OWN_ROW
        )
        return
    for name, value in what.values.items():
        if what.how == "add" or len(what.values) > 1:
            yield replace(what, values=_lacking(what.values, name))
        for less in (0, 1, value // 2) if isinstance(value, Fraction) else ():
            if abs(less) < abs(value):
                yield replace(what, values={**what.values, name: Fraction(less)})
