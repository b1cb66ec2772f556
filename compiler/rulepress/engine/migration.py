"""Applies a system's renames and migrations to a character that an earlier version stored."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from msgspec import Struct, field

from rulepress.engine.action_run import ActionRun
from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.record import Record, read_entry
from rulepress.engine.state import State
from rulepress.formula.nodes import OWN_ROW, Literal
from rulepress.formula.types import TEXT, Value
from rulepress.loader.source.yaml_tree import Node
from rulepress.model.history import renames
from rulepress.model.system import Action, CardSpec, Migration, System
from rulepress.model.values import BadValue
from rulepress.roll20.stored_text import stored_text

Values = dict[str, Node]


class Stored(Struct):
    """A character as its file holds it."""

    attributes: Values = field(default_factory=dict)
    lists: dict[str, list[Values]] = field(default_factory=dict)
    has_version: bool = False
    is_earlier: bool = False  # saved by another version of this game
    filled: dict[str, dict[str, bool]] = field(default_factory=dict)
    applied: Collection[str] = ()


def apply_renames(system: System, stored: Stored) -> None:
    """Copies each value to its new name, unless that name already has one."""
    for rename in renames(system):
        if rename.id in stored.applied:
            continue
        if not rename.field:
            stored.lists.setdefault(rename.list, []).extend(map(dict, stored.lists.get(rename.former, ())))
            if rename.former in stored.filled:
                stored.filled[rename.list] = stored.filled[rename.former]
            continue
        for values in stored.lists.get(rename.list, ()) if rename.list else [stored.attributes]:
            if values.get(rename.former) and not values.get(rename.field):
                values[rename.field] = values[rename.former]


def run_migrations(state: State, stored: Stored, sources: Mapping[Record, Values]) -> list[str]:
    """Gives the notices. `sources` has what the file held for each record of the state."""
    notices: list[str] = []
    changed: set[tuple[Record, str]] = set()
    for migration in (each for each in state.system.migrations if each.id not in stored.applied):
        is_gone = bool(migration.list) and migration.list not in state.system.lists
        declared = () if is_gone else state.system.fields(migration.list)
        telling = [name for name in migration.old if name not in declared]
        # No default is stored, yet a player of an earlier version saw one.
        saw_default = stored.is_earlier and any(migration.old[name].default for name in telling)
        records: list[tuple[Record | None, Values]] = (
            [(None, values) for values in stored.lists.get(migration.list, ())]
            if is_gone
            else [(record, values) for record, values in sources.items() if record.list_id == migration.list]
        )
        for record, values in records:
            if not (
                saw_default or any(values.get(name) for name in telling) if telling else stored.has_version
            ):
                continue
            texts: dict[str, object] = dict(values)
            for owner, name in (change for change in changed if change[0] is record):
                texts[name] = stored_text(state.system, owner.fields[name], owner[name])
            performance = _performance(state, migration, texts, record)
            performance.run_steps()
            changed.update(performance.journal.earlier)
            notices += performance.notes
    return list(dict.fromkeys(notices))


def _performance(
    state: State, migration: Migration, texts: Mapping[str, object], row: Record | None
) -> ActionRun:
    given: dict[str, Value] = {OWN_ROW: row}
    for name, old in migration.old.items():
        try:
            value = read_entry(old, texts.get(name), state.system)
        except BadValue:
            value = None
        given[f"old_{name}"] = old.default if value is None else value
    action = Action(
        id=migration.id,
        label=migration.label,
        inputs={},
        steps=migration.steps,
        results=migration.results,
        card=CardSpec(title=Literal("", type=TEXT)),
    )
    performance = ActionRun(state, action, given, DiceCup(), None)
    performance.limits_pools = False
    return performance
