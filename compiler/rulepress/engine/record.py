"""The values of one scope: a character's attributes, or one row of a list."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Protocol

from rulepress.engine.value_cache import ValueCache
from rulepress.formula.evaluate import World, evaluate
from rulepress.formula.limits import PastLimit
from rulepress.formula.nodes import OWN_ROW, Expr
from rulepress.formula.types import Value
from rulepress.formula.vocabulary import suggestion
from rulepress.model.system import Entry, Field, System
from rulepress.model.values import BadValue, fit, read_as
from rulepress.problems import ContentError, Place, Problem, Source


class Holder(World, Protocol):
    """What a record needs of the character that holds it."""

    system: System
    cache: ValueCache

    def settle(self) -> None: ...


def read_entry(field: Field, given: object, system: System) -> Value | None:
    """What a typed or given value counts as. None is no entry, so the field's default applies."""
    if given is None:
        return None
    if field.type.is_number and isinstance(given, int | Fraction) and not isinstance(given, bool):
        return fit(field, Fraction(given))
    text = format(Decimal(repr(given)), "f") if isinstance(given, float) else str(given)
    if field.kind == "boolean" and not text.strip():
        return None
    try:
        value = read_as(field.type, text, system.tables)
    except BadValue:
        if field.kind in ("choice", "boolean"):  # the sheet offers no way to mistype these
            raise
        return None
    return None if field.kind == "choice" and not value and not field.optional else fit(field, value)


def runaway(entry: Entry, error: PastLimit) -> ContentError:
    place = entry.place or Place(Source("the sheet's layout", ""))
    return ContentError(
        [Problem(place, f"`{entry.id}` cannot be worked out: {error}", "look for what runs away")]
    )


class Record:
    def __init__(self, state: Holder, list_id: str = "") -> None:
        self._state = state
        self.list_id = list_id
        self.fields: Mapping[str, Field] = state.system.fields(list_id)
        # Each entered value, with what the field's formula gave when it was entered.
        self.entered: dict[str, tuple[Value, Value]] = {}
        self.former: dict[str, str] = {}  # what a file held under names that are gone

    def field(self, name: str) -> Field:
        if name not in self.fields:
            noun = f"field of {self.list_id}" if self.list_id else "attribute"
            raise BadValue(f"unknown {noun} `{name}`", suggestion(name, self.fields))
        return self.fields[name]

    def __getitem__(self, name: str) -> Value:
        return self._state.cache.recall((self, name), self.afresh, name)

    def afresh(self, name: str) -> Value:
        """A field's value, whatever is remembered of it."""
        field = self.field(name)
        if field.formula:
            return self._work_out(field, field.formula)
        entry = self.entry(field)
        return self.unedited(field) if entry is None else entry

    def _work_out(self, field: Field, formula: Expr) -> Value:
        try:
            return evaluate(formula, self._state, {OWN_ROW: self})
        except PastLimit as error:
            raise runaway(field, error) from None

    def unedited(self, field: Field) -> Value:
        """What an editable field holds when nobody has entered anything."""
        return fit(field, self._work_out(field, field.follow)) if field.follow else field.default

    def entry(self, field: Field) -> Value | None:
        """The entered value that is in force, if any."""
        if field.id not in self.entered:
            return None
        value, basis = self.entered[field.id]
        return value if field.keep_edits or basis == self.unedited(field) else None

    def enter(self, field: Field, value: Value | None) -> None:
        if value is None or (field.follow and value == "" and field.kind != "choice"):
            self.entered.pop(field.id, None)
        else:
            self.entered[field.id] = (value, None if field.keep_edits else self.unedited(field))
        self._state.cache.forget((self, field.id))

    def editable(self, name: str) -> Field:
        field = self.field(name)
        if field.derived:
            raise BadValue(f"`{name}` is worked out by a formula, so it cannot be set")
        return field

    @property
    def untouched(self) -> set[str]:
        """The editable fields that hold just what they would hold unedited."""
        return {f.id for f in self.fields.values() if not f.derived and self[f.id] == self.unedited(f)}


class Row(Record):
    """One row of a list. Read a field with `row["weight"]`."""

    def set(self, name: str, value: object) -> None:
        """Edits a field as a player would on the sheet."""
        field = self.editable(name)
        self.enter(field, read_entry(field, value, self._state.system))
        self._state.settle()

    def __repr__(self) -> str:
        return f"<Row of {self.list_id}: { ({name: entry[0] for name, entry in self.entered.items()}) }>"
