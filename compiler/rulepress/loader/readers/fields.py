"""Reads what fields, columns and inputs declare. Their formulas are checked later, by the resolver."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from rulepress.formula import types
from rulepress.formula.dice_text import read_dice
from rulepress.formula.lexer import KEYWORDS
from rulepress.formula.numbers import read_number
from rulepress.formula.types import UNKNOWN, Type, Value
from rulepress.formula.vocabulary import suggestion
from rulepress.loader.source.yaml_tree import Map, Node, Seq, Text
from rulepress.loader.theming.pictures import read_icon
from rulepress.model.system import Field, System, Table
from rulepress.model.values import BadValue, fit, read_exactly, read_typed
from rulepress.model.wording import humanise
from rulepress.problems import Report

SIMPLE_TYPES = {
    "integer": types.INTEGER,
    "number": types.DECIMAL,
    "boolean": types.BOOLEAN,
    "text": types.TEXT,
    "colour": types.TEXT,
    "dice": types.DICE,
}
# A table or list with one of these ids keeps it.
_YIELDING_TYPES = {"faces": types.list_of(types.INTEGER), "modifiers": types.TEXT}
_NUMBERS = ("integer", "number")
_KINDS_TAKING = {
    "min": _NUMBERS,
    "signed": _NUMBERS,
    "max": (*_NUMBERS, "pool"),
    "multiline": ("text",),
    "formulas": ("text",),
    "list": ("row",),
    **dict.fromkeys(("options", "table", "optional", "renamed"), ("choice",)),
    **dict.fromkeys(("follow", "keep_edits", "edits_for"), (*SIMPLE_TYPES, "choice", "modifiers")),
    "to": ("modifiers",),
}
_ID = re.compile(r"[a-z][a-z0-9_]*")
_ENTRY_ID = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_-]*")
_DICE_LIKE = re.compile(r"d\d+(k[hl]\d+)?")


def check_id(key: Text, report: Report) -> None:
    if not _ID.fullmatch(key):
        tidy = re.sub(r"[^a-z0-9]+", "_", key.lower()).strip("_")
        hint = f"write `{tidy}`, and give it a label" if _ID.fullmatch(tidy) else "start it with a letter"
        report.error(key.place, f"`{key}` is not an id: use lower-case letters, digits and _", hint)
        report.excused.add(tidy)
    elif key in KEYWORDS or _DICE_LIKE.fullmatch(key):
        report.error(key.place, f"`{key}` already means something in formulas", "choose another id")


def check_entry_id(key: Text, report: Report) -> None:
    if not _ENTRY_ID.fullmatch(key):
        report.error(key.place, f"`{key}` is not an id: use letters, digits, _ and -", "write `id: Its Name`")


def entry_words(key: Text, spec: Map) -> dict[str, Any]:
    """The arguments that every Entry takes."""
    return {
        "id": str(key),
        "label": spec.words("label") or humanise(key),
        "help": spec.words("help"),
        "origin": spec.words("origin", "source"),
        "was": tuple(former.lower() for former in spec.several("was")),
        "kinds": tuple(dict.fromkeys(map(str, spec.several("kinds")))),
        "place": key.place,
    }


def long_form(spec: Map | Text, key: str) -> Map:
    """`name: text` is short for `name: {type: text}`."""
    if isinstance(spec, Map):
        return spec
    full = Map(spec.place)
    full[Text.at(spec.place, key)] = spec
    return full


def title_column(column_id: str = "name") -> Field:
    return Field(id=column_id, label=humanise(column_id), kind="text", type=types.TEXT)


class FieldReader:
    def __init__(self, report: Report, tables: dict[str, Table], list_ids: Collection[str]) -> None:
        self.report, self.tables, self.list_ids = report, tables, list_ids
        # These name attributes, so they are checked once all else is read.
        self.changeable: list[Text] = []
        self.naming: list[tuple[Field, Text, Report]] = []
        self.has_kinds = False
        self.removed: Collection[str] = ()  # entries that house rules took out; cells naming them are blank

    def read(self, key: Text, written: Map | Text) -> Field:
        spec = long_form(written, "type")
        check_id(key, self.report)
        kind, of = self.declared_type(key, spec)
        self._check_keys(kind, spec)
        limited = kind in _NUMBERS
        field = Field(
            **entry_words(key, spec),
            kind=kind,
            type=types.list_of(of) if spec.flag("many") else of,
            short=spec.words("short"),
            icon=read_icon(spec, self.report),
            minimum=self._limit(spec, "min", kind) if limited else None,
            maximum=self._limit(spec, "max", kind) if limited else None,
            optional=spec.flag("optional"),
            multiline=spec.flag("multiline"),
            signed=spec.flag("signed"),
            keep_edits=spec.flag("keep_edits", True) and "edits_for" not in spec,
            to=tuple(map(str, spec.several("to"))),
        )
        if kind == "modifiers":
            self.changeable += spec.several("to")
            if not field.to and not spec.damaged:
                self.report.error(
                    key.place, f"`{key}` does not say what it may change", "add `to: [armour, speed]`"
                )
        if field.minimum is not None and field.maximum is not None and field.minimum > field.maximum:
            self.report.error(spec["max"].place, "`max` is below `min`")
        return replace(field, default=self._default(field, spec.get("default")))

    def declared_type(self, key: Text, spec: Map) -> tuple[str, Type]:
        written = spec.get("type")
        if written is None:
            if "formula" not in spec and not spec.damaged:
                fix = "add one, such as `type: integer`; to change an inherited entry, spell its id the same"
                self.report.error(key.place, f"`{key}` has neither a type nor a formula", fix)
            return "", UNKNOWN
        kind = str(written)
        if kind in SIMPLE_TYPES:
            return kind, SIMPLE_TYPES[kind]
        if kind == "pool":
            return kind, types.DECIMAL
        if kind in _YIELDING_TYPES and kind not in self.tables and kind not in self.list_ids:
            return kind, _YIELDING_TYPES[kind]
        if kind == "choice":
            return kind, self._choice(key, spec)
        if kind == "row" and "list" in spec:
            known = self.known(spec["list"], self.list_ids, "list")
            return kind, types.row_of(str(spec["list"])) if known else UNKNOWN
        if kind in self.list_ids:
            return "row", types.row_of(kind)
        if self.known(written, [*SIMPLE_TYPES, "choice", *self.tables, *self.list_ids], "type"):
            return "choice", types.choice_from(kind)
        return "", UNKNOWN

    def known(self, name: Text, names: Collection[str], noun: str) -> bool:
        if noun in ("table", "type"):
            self.report.mentioned.add(name)
        if name not in names and name not in self.report.excused:
            self.report.error(name.place, f"unknown {noun} `{name}`", suggestion(name, names))
        return name in names

    def _choice(self, key: Text, spec: Map) -> Type:
        if ("table" in spec) == bool(spec.get("options")):
            if not spec.damaged:
                self.report.error(
                    key.place, "a choice needs either `options` or a `table`", "add `options: [a, b]`"
                )
            return UNKNOWN
        if "table" in spec:
            known = self.known(spec["table"], self.tables, "table")
            return types.choice_from(str(spec["table"])) if known else UNKNOWN
        rows: dict[str, Mapping[str, Value]] = {}
        options = spec["options"]
        for option in options:
            check_entry_id(option, self.report)
            if option in rows:
                self.report.error(option.place, f"`{option}` is an option twice", "remove one")
            label = options[option] if isinstance(options, Map) else ""
            rows[str(option)] = {"name": str(label) or humanise(option)}
        name = f"the options of {key}"
        while name in self.tables and list(self.tables[name].rows.items()) != list(rows.items()):
            name += "'"
        self.tables[name] = Table(
            id=name,
            label=humanise(key),
            columns={"name": title_column()},
            rows=rows,
            inline=True,
            renamed=self.renamed(spec, rows),
        )
        return types.choice_from(name)

    def renamed(self, spec: Map, rows: Collection[str]) -> dict[str, str]:
        return {str(old): str(new) for old, new in spec.entries("renamed") if self.known(new, rows, "entry")}

    def _check_keys(self, kind: str, spec: Map) -> None:
        for key in spec:
            if "formula" in spec and key in ("default", "min", "max", "follow", "keep_edits", "edits_for"):
                hint = "use clamp(...), min(...) or max(...) in it" if key in ("min", "max") else "remove one"
                self.report.error(spec.key(key).place, f"a field with a formula cannot have `{key}`", hint)
            elif key == "edits_for" and "follow" not in spec:
                self.report.error(
                    spec.key(key).place, "`edits_for` needs a `follow` to go back to", "add one"
                )
            elif kind and key in _KINDS_TAKING and kind not in _KINDS_TAKING[key]:
                self.report.error(
                    spec.key(key).place, f"a field of type {kind} cannot have `{key}`", "remove it"
                )

    def _limit(self, spec: Map, key: str, kind: str) -> Fraction | None:
        if key not in spec:
            return None
        limit = read_number(spec[key])
        if limit is None:
            self.report.error(spec[key].place, f"`{key}` must be a number", "only a pool's max is a formula")
        elif kind == "integer" and limit.denominator != 1:
            self.report.error(spec[key].place, f"an integer's `{key}` must be a whole number")
        return limit

    def _default(self, field: Field, written: Node | None) -> Value:
        if written is not None and (value := self.value(field, written)) is not None:
            return fit(field, value) if field.kind == "pool" else value
        if field.type.kind == "choice" and not field.optional:
            return next(iter(self.tables[field.type.of].rows), "")
        return fit(field, field.type.blank) if field.type.is_number else field.type.blank

    def value(self, field: Field, written: Node) -> Value | None:
        """A value written in content, or None where it is absent or was reported as wrong."""
        if field.type.kind == "list" and field.kind != "faces":
            items = written if isinstance(written, Seq) else [written]
            values = [self._one_value(field, field.type.element, item) for item in items]
            return tuple(value for value in values if value not in (None, ""))
        return self._one_value(field, field.type, written)

    def _one_value(self, field: Field, of: Type, written: Node) -> Value | None:
        if not isinstance(written, Text):
            hint = "put text in quotes" if of.kind == "text" else "a column with `many: true` holds a list"
            self.report.error(written.place, f"`{field.id}` holds one value", hint)
            return None
        if of.kind == "unknown" or (of.kind != "text" and written.is_null):
            return None
        try:
            value = read_exactly(field, written, self.tables)
        except BadValue as error:
            lost = of.kind == "choice" and (written in self.removed or self.tables[of.of].damaged)
            if written not in self.report.excused and not lost:
                self.report.error(written.place, error.message, error.hint)
            return None
        if field.kind == "modifiers" or (of == types.DICE and value and read_dice(value, {}) is None):
            self.naming.append((field, written, self.report))
        return fit(field, value) if field.kind == "faces" else value

    def check_names_in_values(self, system: System) -> None:
        for name in self.changeable:
            self.known(name, [*system.attributes, *(each.id for each in system.families)], "attribute")
        for field, written, report in self.naming:
            try:
                read_typed(
                    system, replace(field, type=field.type.item or field.type), written, former_names=False
                )
            except BadValue as error:
                if not report.excused.intersection([*re.findall(r"\w+", written), *field.to]):
                    report.error(written.place, error.message, error.hint)
