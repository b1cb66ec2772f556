"""The values of one scope: a character's attributes, or one row of a list."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple, Protocol

from rulepress.engine.value_cache import ValueCache
from rulepress.formula.evaluate import World, evaluate
from rulepress.formula.limits import PastLimit
from rulepress.formula.nodes import OWN_ROW, Expr
from rulepress.formula.numbers import ZERO, read_number, show_number
from rulepress.formula.types import Value
from rulepress.formula.vocabulary import suggestion
from rulepress.model.system import Entry, Field, System
from rulepress.model.values import BadValue, fit, read_typed
from rulepress.problems import ContentError, Place, Problem, Source


class Holder(World, Protocol):
    """What a record needs of the character that holds it."""

    system: System
    cache: ValueCache

    def settle(self) -> None: ...


class Entered(NamedTuple):
    """What was put in a field."""

    value: Value | None  # None where the text is unreadable, so that the default or the formula applies
    typed: str = ""  # the text, if it is unreadable or past a limit
    basis: tuple[Value, Value] = (None, None)  # for a fleeting edit, `Record.basis` at the time


def text_of(given: object) -> str:
    if isinstance(given, tuple | list):
        return ", ".join(map(text_of, given))
    if isinstance(given, Fraction):
        return show_number(given)
    return (
        format(Decimal(repr(given)), "f") if isinstance(given, float) else "" if given is None else str(given)
    )


def complaint(field: Field) -> str:
    """What an unreadable text is."""
    return {
        "dice": "not dice",
        "faces": "not faces",
        "modifiers": "not understood",
        "choice": "no longer offered",
    }.get(field.kind, "not a number")


def read_entry(field: Field, given: object, system: System) -> Value | None:
    """What a typed or given value counts as. None is no entry, so the field's default applies."""
    if given is None:
        return None
    if field.type.is_number and isinstance(given, int | Fraction) and not isinstance(given, bool):
        return fit(field, Fraction(given))
    text = text_of(given)
    if field.kind == "boolean" and not text.strip():
        return None
    try:
        value = read_typed(system, field, text)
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
        self.entered: dict[str, Entered] = {}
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
            value = self._work_out(field, field.formula)
            return max(ZERO, value) if field.pool else value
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

    def basis(self, field: Field) -> tuple[Value, Value]:
        """What must stay the same for a fleeting edit to last: the value followed, and `edits_for`."""
        if field.keep_edits:
            return None, None
        return self.unedited(field), self._work_out(field, field.edits_for) if field.edits_for else None

    def entry(self, field: Field) -> Value | None:
        """The entered value that is in force, if any."""
        entered = self.entered.get(field.id)
        in_force = entered and (field.keep_edits or entered.basis == self.basis(field))
        return entered.value if entered and in_force else None

    def is_following(self, name: str) -> bool:
        return bool(self.fields[name].follow) and self.entry(self.fields[name]) is None

    def enter(self, field: Field, value: Value | None, typed: str = "") -> None:
        if not typed and (value is None or (field.follow and value == "" and field.kind != "choice")):
            self.entered.pop(field.id, None)
        else:
            self.entered[field.id] = Entered(value, typed, self.basis(field))
        self._state.cache.forget((self, field.id))

    def enter_as_typed(self, field: Field, text: str) -> None:
        """Keeps the text too, where it is unreadable or past a limit."""
        try:
            value = read_entry(field, text, self._state.system)
        except BadValue:
            value = None
        is_limited = field.type.is_number and value is not None and read_number(text) != value
        self.enter(field, value, text if is_limited or (value is None and text.strip()) else "")

    def edit(self, name: str, given: object, *, keeps_unreadable: bool = False) -> None:
        """As on the sheet, but an unreadable number just counts as the default unless `keeps_unreadable`."""
        field = self.editable(name)
        value = read_entry(field, given, self._state.system)
        is_kept = (
            value is None
            and (field.kind in ("dice", "faces", "modifiers") or keeps_unreadable)
            and text_of(given).strip()
        )
        self.enter(field, value, text_of(given) if is_kept else "")

    def editable(self, name: str) -> Field:
        field = self.field(name)
        if field.derived:
            raise BadValue(f"`{name}` is worked out by a formula, so it cannot be set")
        return field

    def words_for(self, name: str) -> str:
        within = f" in {self._state.system.lists[self.list_id].label}" if self.list_id else ""
        return self.fields[name].label + within

    def fault(self, name: str) -> str:
        """Why a field's entry does not count as it was typed, if it does not."""
        value, typed, _ = self.entered.get(name, Entered(None))
        if not typed:
            return ""
        holds = f'{self.words_for(name)} holds "{typed}"'
        if value is None:
            return f"{holds}, which is {complaint(self.fields[name])}."
        return f"{holds}, which counts as {show_number(value)} under these rules."

    @property
    def untouched(self) -> set[str]:
        """The editable fields that hold just what they would hold unedited."""
        fields = (each for each in self.fields.values() if not each.derived and not self.fault(each.id))
        return {each.id for each in fields if self[each.id] == self.unedited(each)}


class Row(Record):
    """One row of a list. Read a field with `row["weight"]`."""

    def set(self, name: str, value: object) -> None:
        """Edits a field as a player would on the sheet."""
        self.edit(name, value)
        self._state.settle()

    @property
    def title(self) -> str:
        name = self._state.system.lists[self.list_id].title_field
        return str(self[name]) if name else ""

    def __repr__(self) -> str:
        return f"<Row of {self.list_id}: { ({name: each.value for name, each in self.entered.items()}) }>"
