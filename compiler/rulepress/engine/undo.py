"""Remembers what the last few actions changed, and takes them back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rulepress.engine.outcome import Refused
from rulepress.engine.record import Entered, Record, Row
from rulepress.engine.state import Press, State

MOST_PRESSES = 5

Entries = Mapping[Record, dict[str, Entered]]


def entries_in(state: State) -> Entries:
    """Without those that hold just what their field would hold anyway."""

    def is_news(record: Record, name: str, entered: Entered) -> bool:
        field = record.fields[name]
        return bool(entered.typed or entered.value != (entered.basis[0] if field.follow else field.default))

    return {
        record: {
            name: Entered(*each[:2]) for name, each in record.entered.items() if is_news(record, name, each)
        }
        for record in state.records()
    }


def remember(state: State, name: str, earlier: Entries, added: Sequence[Row], removed: Sequence[Row]) -> None:
    """`earlier` has the entries as the action began."""
    now = entries_in(state)
    changed = [
        (record, field, before.get(field), now[record].get(field))
        for record, before in earlier.items()
        if record in now
        for field in before | now[record]
        if before.get(field) != now[record].get(field)
    ]
    made = {row: now[row] for row in added if row in now}
    press = Press(name, changed, made, {row: earlier[row] for row in removed if row in earlier})
    state.presses = (*state.presses, press)[-MOST_PRESSES:]


def take_back(state: State) -> list[str]:
    """Gives the notes for the card. What was changed since the action stays."""
    if not state.presses:
        raise Refused("There is nothing to undo.")
    last, state.presses = state.presses[-1], state.presses[:-1]
    now = entries_in(state)
    restored: list[tuple[Record, str, Entered | None]] = []
    left: set[str] = set()
    for record, name, before, after in last.changed:
        if not state.has_field(record, name):
            continue
        if record in now and now[record].get(name) == after:
            restored.append((record, name, before))
        elif record in now:
            left.add((state.system.lists[record.list_id] if record.list_id else record.fields[name]).label)
    added, removed = (
        {row: each[row] for row in each if state.has_field(row, "")} for each in (last.added, last.removed)
    )
    for row, entries in added.items():
        if now.get(row) == entries:
            state.discard(row)
        elif row in now:
            left.add(state.system.lists[row.list_id].label)
    for row, entries in removed.items():
        state.append(row)
        restored += [(row, name, entries.get(name)) for name in row.entered | entries]
    # A fleeting edit needs its formula's inputs back first.
    for record, name, entered in sorted(restored, key=lambda each: not each[0].fields[each[1]].keep_edits):
        record.enter(record.fields[name], *(entered or Entered(None))[:2])
    notes = [f"Changed since, and left alone: {', '.join(sorted(left))}."] if left else []
    return [f"Took back: {last.name}.", *notes]
