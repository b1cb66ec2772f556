"""Compares what the sheet shows, and what its worker asked of Roll20, with the engine."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping

from rulepress.engine.character import Character
from rulepress.engine.record import Record, read_entry
from rulepress.formula.numbers import read_number
from rulepress.model.system import Field
from rulepress.model.wording import describe
from rulepress.roll20 import names as roll20_names
from rulepress.roll20.stored_text import stored_text
from rulepress.tabletop.records import Screen, ScreenRow, WorkerCall
from rulepress.verify.controls import NOTICE
from rulepress.verify.findings import Comparison
from rulepress.verify.moves import row_words

NON_VALUES = ("NaN", "undefined", "null", "Infinity", "[object Object]")


def rows_on(screen: Screen, list_id: str) -> list[ScreenRow]:
    return screen.sections.get(roll20_names.section(list_id).removeprefix("repeating_"), [])


class ScreenCheck:
    """Remembers what was typed, since a field may keep its spelling and a form keeps its last value."""

    def __init__(self, character: Character) -> None:
        self._character, self._system = character, character.system
        self.notice = ""
        self._inputs = {name: self._system.form_fields(name) for name in ("", *self._system.lists)}
        # An import makes new records, yet leaves the forms that are in no row. Those go under None.
        self._forms: dict[Record | None, dict[str, str]] = {}
        self._names: dict[tuple[str, str], str] = {}

    def note_form(self, record: Record, field: Field, text: str) -> None:
        self._forms.setdefault(record if record.list_id else None, {})[field.id] = text

    def compare(self, screen: Screen, check: Comparison) -> None:
        state = self._character.state
        self._forms = {row: typed for row, typed in self._forms.items() if row is None or state.holds(row)}
        check.same("The notice", self.notice, screen.attributes.get(NOTICE))
        self._compare_record(state.top, screen.attributes, "", check)
        for list_id, rows in state.rows.items():
            shown = rows_on(screen, list_id)
            if check.same(f"Rows in {self._system.lists[list_id].label}", len(rows), len(shown)):
                for number, (row, on_screen) in enumerate(zip(rows, shown, strict=True)):
                    place = f" in {row_words(self._system, list_id, number)}"
                    self._compare_record(row, on_screen.fields, place, check)

    def _compare_record(
        self, record: Record, shown: Mapping[str, str], place: str, check: Comparison
    ) -> None:
        for field in (
            each for each in record.fields.values() if self._character.state.has_field(record, each.id)
        ):
            value = record[field.id] if record.list_id else self._character[field.id]
            expected, found = stored_text(self._system, field, value), shown.get(field.id)
            typed = record.entered[field.id].typed if field.id in record.entered else ""
            holds = found == expected or (found is not None and self._counts_as(record, field, found))
            name = self._name(record, field) + place
            check.require(found == typed if typed else holds, name, repr(typed or expected), repr(found))
            self._compare_mark(field, bool(typed), shown, name, check)
        form = self._forms.get(record if record.list_id else None, {})
        for field in self._inputs[record.list_id]:
            typed = form.get(field.id, stored_text(self._system, field, field.default))
            name = self._name(record, field) + place
            check.same(name, typed, shown.get(field.id))
            self._compare_mark(field, self._is_faulty(field, typed), shown, name, check)
        for name in sorted(shown.keys() - record.fields.keys()):
            check.require(shown[name] not in NON_VALUES, name + place, "a value", shown[name])

    def _compare_mark(
        self, field: Field, is_marked: bool, shown: Mapping[str, str], name: str, check: Comparison
    ) -> None:
        if field.flag:
            check.same(f"Whether {name} is marked", is_marked, bool(shown.get(field.flag)))

    def _is_faulty(self, field: Field, typed: str) -> bool:
        """Whether a form's entry is unreadable, or counts as another number."""
        if not typed.strip():
            return False
        value = read_entry(field, typed, self._system)
        return value is None or (field.type.is_number and read_number(typed) != value)

    def _counts_as(self, record: Record, field: Field, found: str) -> bool:
        """Whether text that differs from the stored form still shows the engine's value."""
        value = record[field.id]
        if field.type.kind == "text":
            # A one-line box drops the line breaks of what it is given.
            return not field.multiline and found == value.replace("\n", "")
        if field.derived or not (field.type.is_number or field.kind in ("dice", "faces")):
            return False
        if not found.strip():
            return bool(
                value == field.default
                if field.setting and field.type.is_number
                else not value and not field.type.is_number
            )
        return bool(
            (read_number(found) if field.type.is_number else read_entry(field, found, self._system)) == value
        )

    def _name(self, record: Record, field: Field) -> str:
        # Wording a formula is slow, and every field is named after every move.
        key = record.list_id, field.id
        if key not in self._names:
            label = field.label
            if field.id.startswith(roll20_names.OWN_PREFIX) and field.formula:
                label = f"The layout's “{describe(self._system, field.formula)}”"
            self._names[key] = f"{label} ({field.id})"
        return self._names[key]


def check_calls(calls: Iterable[WorkerCall], check: Comparison, *, edit: bool) -> None:
    """Nothing but values is stored, and an edit costs one read, one write and no roll."""
    counts: Counter[str] = Counter()
    for call in calls:
        counts[call.function] += 1
        for name, value in call.arguments[0].items() if call.function == "setAttrs" else ():
            # The log is JSON, in which NaN has become null.
            check.require(isinstance(value, str | int | float), f"Stored in {name}", "a value", "NaN or none")
    for function, most in (("getAttrs", 1), ("setAttrs", 1), ("startRoll", 0)) if edit else ():
        check.require(
            counts[function] <= most, f"Calls of {function} for one edit", f"at most {most}", counts[function]
        )
