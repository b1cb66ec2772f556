"""Writes a game as an example, which fails until the rules are mended."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from typing import Any

import yaml

from rulepress.engine.character_file import plain
from rulepress.model.system import Edit, Invariant
from rulepress.playtest.entries import as_typed
from rulepress.playtest.game import Game, Press


def _values(edit: Edit) -> dict[str, Any]:
    numbers = {name: plain(value) for name, value in edit.values.items()}
    return {
        name: value if isinstance(value, int) else as_typed(edit.values[name])
        for name, value in numbers.items()
    }


def _setup(edits: Sequence[Press | Edit]) -> tuple[dict[str, Any], int]:
    """`given` and `rows` for as many of the first moves as they can say in order, and how many that is."""
    given: dict[str, Any] = {}
    rows: dict[str, list[dict[str, Any]]] = {}
    for count, edit in enumerate((*edits, None)):  # noqa: B007
        if not isinstance(edit, Edit):
            break
        if edit.how == "add" and edit.list not in list(rows)[:-1]:
            rows.setdefault(edit.list, []).append(_values(edit))
        elif not (edit.list or rows or given.keys() & edit.values.keys()):
            given |= _values(edit)
        else:
            break
    return {key: each for key, each in {"given": given, "rows": rows}.items() if each}, count


def _step(what: Press | Edit) -> object:
    if isinstance(what, Press):
        return " ".join(
            [
                what.action,
                *(
                    f"{name}={text if text[:1] == '#' else shlex.quote(text)}"
                    for name, text in what.inputs.items()
                ),
            ]
        )
    if what.how == "add":
        return {"add": what.list, **({"with": _values(what)} if what.values else {})}
    if what.how == "remove":
        return {"remove": what.row, "list": what.list}
    return {"set": _values(what), **({"list": what.list, "row": what.row} if what.list else {})}


def as_example(game: Game, invariant: Invariant) -> str:
    script = game.script
    played = [move.what for move in script.moves]
    setup, count = _setup(played[:-1])  # the last is the one that is checked
    example: dict[str, Any] = {"title": invariant.label, **setup}
    if script.target is not None:
        example["target"] = _setup(script.target)[0]
    example["do"] = list(map(_step, played[count:]))
    if dice := [face for each in played if isinstance(each, Press) for face in each.dice]:
        example["dice"] = dice
    if invariant.is_standing and game.character.auditor and invariant in game.character.auditor.broken:
        example["expect"] = {invariant.written: True}
    return yaml.safe_dump(
        {"examples": [example]}, sort_keys=False, default_flow_style=None, width=200, allow_unicode=True
    )
