"""An action does not run on input that cannot be read: it would do something else than the sheet shows."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from rulepress.engine.outcome import Refused
from rulepress.engine.record import Row, complaint, text_of
from rulepress.engine.state import State
from rulepress.formula.numbers import read_number, show_number
from rulepress.formula.types import Value
from rulepress.model.dependencies import field_key
from rulepress.model.footprint import Footprint, fields_behind, footprint_of
from rulepress.model.system import Action, Field
from rulepress.model.values import trimmed


def check_answer(field: Field, given: object, value: Value | None) -> None:
    """`value` is what the answer was read as. A blank one is the default."""
    text = text_of(given)
    if value is None and text.strip() and field.kind != "choice":
        raise Refused(f'{field.label}: "{text}" is {complaint(field)}.')
    number = given if isinstance(given, Fraction) else read_number(text)
    if field.type.is_number and value is not None and number is not None and trimmed(field, number) != value:
        raise Refused(
            f"{field.label} must be at {'least' if number < value else 'most'} {show_number(value)}."
        )


def check_fields(state: State, action: Action, row: Row | None) -> None:
    """Refuses if a number or dice that the action rests on is unreadable."""
    _check(state, row, lambda: footprint_of(state.system, action))


def check_attribute(state: State, name: str) -> None:
    _check(state, None, lambda: Footprint({name}))


def _check(state: State, row: Row | None, footprint: Callable[[], Footprint]) -> None:
    unreadable = [
        (record, name)
        for record in state.records()
        for name, entered in record.entered.items()
        if entered.value is None and record.fields[name].kind != "choice"
    ]
    if not unreadable:
        return
    anywhere, own = fields_behind(state.system, footprint(), state.kind)
    faults = {
        record.fault(name)
        for record, name in unreadable
        if field_key(record.list_id, name) in (anywhere | own if record is row else anywhere)
    }
    if faults:
        raise Refused(" ".join(sorted(faults)))
