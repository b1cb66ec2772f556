"""Everything that an action may read or change, so that a host can fetch it at once."""

from __future__ import annotations

from msgspec import Struct, field

from rulepress.formula.nodes import is_own_row
from rulepress.model import steps
from rulepress.model.dependencies import dependencies_of, field_key
from rulepress.model.system import CHARACTER_NAME, Action, Entry, System


class Footprint(Struct):
    """Keys are as in `Uses`. Those called `own` are fields of the button's own row."""

    reads: set[str] = field(default_factory=set)
    own: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=set)
    writes_own: set[str] = field(default_factory=set)
    saves: set[str] = field(default_factory=set)  # read only so that an undo can bring a row back
    saves_own: set[str] = field(default_factory=set)
    adds: set[str] = field(default_factory=set)  # lists that may gain a row
    picks: set[str] = field(default_factory=set)  # what its prompts read
    picks_own: set[str] = field(default_factory=set)


def footprint_of(system: System, action: Action) -> Footprint:
    uses = dependencies_of(system).of
    used = uses(*action.card.formulas, *steps.formulas_in(action.steps))
    found = Footprint({CHARACTER_NAME, *used.reads}, set(used.own))
    for asked in action.inputs.values():
        context = uses(asked.among, asked.follow, asked.when)
        found.picks |= context.reads
        found.picks_own |= context.own
        if asked.kind == "row":
            title = system.lists[asked.type.of].title_field
            found.picks |= {asked.type.of, field_key(asked.type.of, title) if title else asked.type.of}
    found.picks |= uses(action.target).reads
    found.picks_own |= uses(action.target).own
    if action.list and (
        action.target or any(each.among or each.follow or each.when for each in action.inputs.values())
    ):
        found.picks.add(action.list)
    found.reads |= found.picks
    found.own |= found.picks_own
    for step in steps.every_step(action.steps):
        _add_step(system, steps.parts_of(step), found)
    if action.is_undo:
        found.writes.update(system.lists, *(_editable(system, each) for each in ("", *system.lists)))
        found.adds.update(system.lists)
    if action.list:
        found.reads.add(action.list)
        if any(key.partition(".")[0] == action.list for key in found.writes | found.writes_own):
            found.adds.add(action.list)  # the row may not be stored yet
    return found


def fields_behind(system: System, footprint: Footprint, kind: str) -> tuple[set[str], set[str]]:
    """All that is read, through any formulas: in every row, and in the button's own."""
    found: set[tuple[str, bool]] = set()
    pending = [(key, False) for key in footprint.reads] + [(key, True) for key in footprint.own]
    while pending:
        key, is_own = reached = pending.pop()
        list_id, _, name = key.rpartition(".")
        if reached not in found and key not in system.lists and holder_of(system, key).is_for(kind):
            found.add(reached)
            uses = dependencies_of(system).of(system.fields(list_id)[name].rule)
            pending += [(each, False) for each in uses.reads] + [(each, is_own) for each in uses.own]
    return {key for key, is_own in found if not is_own}, {key for key, is_own in found if is_own}


def holder_of(system: System, key: str) -> Entry:
    """The attribute or list that says which kinds of character have a key."""
    name = key.partition(".")[0]
    return system.lists.get(name) or system.attributes[name]


def _add_step(system: System, step: steps.Parts, found: Footprint) -> None:
    is_own = step.row is not None and is_own_row(step.row)
    reads, writes = (found.own, found.writes_own) if is_own else (found.reads, found.writes)
    if step.adds_to:
        found.adds.add(step.adds_to)  # which stands for every field of the new row
    elif step.removes_from:
        found.writes.add(step.removes_from)
        if system.can_undo:
            (found.saves_own if is_own else found.saves).update(_editable(system, step.removes_from))
    else:
        for list_id, name in step.sets:
            writes.add(field_key(list_id, name))
            if system.fields(list_id)[name].kind == "pool":
                reads.add(field_key(list_id, f"{name}_max"))


def _editable(system: System, list_id: str) -> list[str]:
    return [field_key(list_id, each.id) for each in system.fields(list_id).values() if not each.derived]
