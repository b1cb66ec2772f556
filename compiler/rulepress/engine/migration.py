"""Applies a system's renames and migrations to a character that an earlier version saved."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from msgspec import Struct, field

from rulepress.engine.action_run import ActionRun
from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.record import Record, read_entry
from rulepress.engine.state import State
from rulepress.formula.nodes import OWN_ROW, Literal
from rulepress.formula.types import TEXT, Value
from rulepress.model.dependencies import field_key
from rulepress.model.history import PlayedUnder, due_migrations
from rulepress.model.system import Action, CardSpec, Field, Migration, System
from rulepress.model.values import BadValue, fit, trimmed
from rulepress.roll20.stored_text import stored_text

Texts = dict[str, str]


class Saved(Struct):
    """A character as its file holds it."""

    attributes: Texts = field(default_factory=dict)
    lists: dict[str, list[Texts]] = field(default_factory=dict)
    filled: dict[str, dict[str, bool]] = field(default_factory=dict)
    played_under: list[PlayedUnder] = field(default_factory=list)
    was_played: bool = False  # it was saved or exported, not written by hand
    is_exact: bool = False  # it has every value that its player saw
    saw_defaults: bool = False  # format 1 wrote it, and left the defaults out
    stale: Collection[str] = ()  # format 1 kept a renamed value under its old name too


def apply_renames(system: System, saved: Saved) -> None:
    """Moves each list and value to today's name."""
    for rows in system.lists.values():
        if sources := [former for former in rows.was if former not in saved.stale]:
            present = [] if rows.id in saved.stale else saved.lists.get(rows.id, [])
            saved.lists[rows.id] = present + [
                dict(row) for former in sources for row in saved.lists.get(former, ())
            ]
        for former in rows.was:
            if all(each.list != former for each in system.migrations):
                saved.lists.pop(former, None)
            if former in sources and former in saved.filled:
                saved.filled[rows.id] = saved.filled[former]
    for list_id in ("", *system.lists):
        scopes = (list_id, *system.lists[list_id].was) if list_id else ("",)
        for each in (each for each in system.fields(list_id).values() if not each.derived):
            names = [each.id, *each.was]
            live = [n for n in names if not any(field_key(scope, n) in saved.stale for scope in scopes)]
            for texts in saved.lists.get(list_id, ()) if list_id else [saved.attributes]:
                _rename(each, texts, live, saved)


def _rename(today: Field, texts: Texts, live: list[str], saved: Saved) -> None:
    held = [texts[name] for name in (*live, today.id) if name in texts]
    for name in today.was:
        texts.pop(name, None)
    if held:
        texts[today.id] = held[0]
    elif saved.saw_defaults and today.old_default is not None:
        texts[today.id] = today.old_default


class _MigrationRun(ActionRun):
    """Keeps a number that is past a limit, so that the limit costs nothing for good."""

    sources: Mapping[Record, Texts]

    def assign(self, record: Record, name: str, value: Value) -> None:
        today = record.fields[name]
        value = trimmed(today, value) if today.type.is_number else fit(today, value)
        if not today.follow or value != record[name] or record.fault(name):
            text = self.sources.get(record, {})[name] = stored_text(self.state.system, today, value)
            record.enter_as_typed(today, text)


def run_migrations(state: State, saved: Saved, sources: Mapping[Record, Texts]) -> list[str]:
    """Gives the notices. `sources` has the texts of each record that the file held, and is kept current."""
    notices: list[str] = []
    state.sees_all = True
    state.cache.clear()
    for migration in due_migrations(state.system, saved.played_under):
        records: list[tuple[Record | None, Texts]] = [
            (None, row) for row in saved.lists.get(migration.list, ())
        ]
        if not migration.list or migration.list in state.system.lists:
            records = [each for each in sources.items() if each[0].list_id == migration.list]
        for record, texts in records:
            old = _old_texts(migration, record.fields if record else {}, texts, saved)
            if old is not None:
                run = _MigrationRun(state, _as_action(migration), {OWN_ROW: record}, DiceCup(), None)
                run.sources = sources
                notices += _give_old_values(run, migration, old)
                run.run_steps()
                notices += run.notes
    state.sees_all = False
    state.cache.clear()
    return notices


def _old_texts(migration: Migration, fields: Mapping[str, Field], texts: Texts, saved: Saved) -> Texts | None:
    """None where the character never had what the migration converts."""
    today = {former: each.id for each in fields.values() for former in (each.id, *each.was)}
    found: Texts = {}
    for name, old in migration.old.items():
        keys = (today.get(each, each) for each in (name, *old.was))
        if key := next((key for key in keys if key in texts), None):
            found[name] = texts[key]
    gone = [name for name in migration.old if name not in fields]
    for name in gone:
        if saved.saw_defaults and (seen := migration.old[name].old_default) is not None:
            found.setdefault(name, seen)
    if gone or (migration.old and saved.is_exact):
        return found if any(name in found for name in gone or migration.old) else None
    return found if saved.was_played else None


def _give_old_values(run: ActionRun, migration: Migration, texts: Texts) -> list[str]:
    notices = []
    for name, old in migration.old.items():
        try:
            value = read_entry(old, texts.get(name), run.state.system)
        except BadValue:
            value = None
        if value is None and texts.get(name, "").strip():
            notices.append(f'"{texts[name]}", stored as {name}, could not be read and was not converted.')
        run.locals[f"old_{name}"] = old.default if value is None else value
    return notices


def _as_action(migration: Migration) -> Action:
    return Action(
        id=migration.id,
        label=migration.label,
        inputs={},
        steps=migration.steps,
        results=migration.results,
        card=CardSpec(title=Literal("", type=TEXT)),
    )
