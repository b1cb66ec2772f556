"""Tells what happens in an example whose author wrote no story."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import groupby

from rulepress.formula.prose import listed
from rulepress.formula.types import Type, Value
from rulepress.handbook.content.values import for_prose, printed
from rulepress.model.system import ActionCall, Edit, Example, Field, System
from rulepress.model.wording import row_title


def shown(system: System, of: Type, value: Value) -> str:
    if of.kind == "list":
        return listed([shown(system, of.element, item) for item in value]) or "empty"
    words = printed(for_prose(system, of, value))
    return f"“{words}”" if words and of.kind == "text" else words or "blank"


def _facts(system: System, fields: Mapping[str, Field], values: Mapping[str, Value], verb: str = "is") -> str:
    def state(of: Type, value: Value) -> str:
        return ("marked" if value else "unmarked") if of.kind == "boolean" else shown(system, of, value)

    return listed(
        [f"{fields[name].label} {verb} {state(fields[name].type, v)}" for name, v in values.items()]
    )


def _row(system: System, list_id: str, values: Mapping[str, Value]) -> str:
    named_by, title = row_title(system, list_id, values)
    facts = _facts(system, system.fields(list_id), {n: v for n, v in values.items() if n != named_by})
    if title:
        return f"{title}, whose {facts}" if facts else title
    return f"an entry whose {facts}" if facts else "a blank entry"


def set_up(system: System, example: Example) -> Iterator[str]:
    if example.given:
        yield f"Suppose that {_facts(system, system.attributes, example.given)}."
    for list_id, rows in example.rows.items():
        each = [_row(system, list_id, row) for row in rows]
        is_long = len(each) > 1 and any("whose" in words for words in each)
        held = f"{'; '.join(each[:-1])}; and {each[-1]}" if is_long else listed(each) or "nothing"
        yield f"In {system.lists[list_id].label} you have {held}."
    if example.target and example.target.given:
        yield f"The target’s {_facts(system, system.attributes, example.target.given)}."
    events = []
    for call in example.calls:
        events += [*(_edit(system, edit) for edit in call.edits), _call(system, call)]
    events += [_edit(system, edit) for edit in example.last_edits]
    for number, (event, same) in enumerate(groupby(events)):
        times = len(list(same))
        again = "" if times == 1 else ", twice" if times == 2 else f", {times} times"
        yield f"Then {event}{again}." if number else f"{event[:1].upper()}{event[1:]}{again}."
    if example.dice:
        faces = listed([printed(face) for face in example.dice])
        yield f"The dice show {faces}." if len(example.dice) > 1 else f"The die shows {faces}."


def _edit(system: System, edit: Edit) -> str:
    changes = _facts(system, system.fields(edit.list), edit.values, "becomes")
    if not edit.list:
        return changes
    rows, row = system.lists[edit.list].label, edit.row.replace("#", "entry ")
    if edit.how == "add":
        return f"{rows} gains {_row(system, edit.list, edit.values)}"
    return f"you take {row} out of {rows}" if edit.how == "remove" else f"for {row} in {rows}, {changes}"


def _call(system: System, call: ActionCall) -> str:
    action = system.actions[call.action]
    facts, row = [], ""
    for name, typed in call.inputs.items():
        if not (asked := action.inputs.get(name)):
            row = f" for {typed.replace('#', 'entry ')}"
            continue
        if asked.type.kind == "choice" and typed in system.tables[asked.type.of].rows:
            typed = system.tables[asked.type.of].title(typed)
        elif asked.type.kind == "boolean":
            typed = {"true": "yes", "false": "no"}.get(typed.lower(), typed)
        elif asked.type.is_number:
            typed = typed.replace("-", "−")
        facts.append(f"{asked.label.rstrip('?')} is {typed or 'blank'}")
    return f"you choose “{action.label}”{row}{f', where {listed(facts)}' if facts else ''}"
