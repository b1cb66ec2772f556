"""Reads attributes, lists and functions, and has the resolver check their formulas."""

from __future__ import annotations

import re
from collections.abc import Mapping

from msgspec.structs import replace

from rulepress.formula import nodes, types
from rulepress.formula.builtins import BUILTINS, YIELDING
from rulepress.formula.checker import Bound
from rulepress.formula.nodes import OWN_ROW
from rulepress.formula.types import UNKNOWN, Type
from rulepress.loader.limits import MOST_COPIES
from rulepress.loader.readers.fields import FieldReader, check_id, entry_words
from rulepress.loader.readers.modifiers import ModifierReader
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text, report_duplicate
from rulepress.model.dependencies import field_key
from rulepress.model.names import Names
from rulepress.model.system import CHARACTER_NAME, Family, Field, Fill, Function, RowList


def _calls(formula: str, function: str) -> bool:
    return bool(re.search(rf"\b{re.escape(function)}\s*\(", formula))


class RuleReader:
    def __init__(self, fields: FieldReader, constants: dict[str, Field], families: list[Family]) -> None:
        self.fields, self.report = fields, fields.report
        self.attributes: dict[str, Field] = {}
        self.lists: dict[str, RowList] = {}
        self.functions: dict[str, Function] = {}
        names = Names(constants, self.attributes, self.lists, fields.tables, self.functions, families)
        self.resolver = Resolver(names, self.report)
        self.modifiers = ModifierReader(self.resolver, fields)
        self._derived: set[str] = set()
        self._narrowed: list[tuple[dict[str, Field], str, Text, Scope]] = []

    def read(self, tree: Map) -> None:
        if CHARACTER_NAME not in tree.get("attributes", ()):
            self.attributes[CHARACTER_NAME] = Field(
                id=CHARACTER_NAME, label="Name", kind="text", type=types.TEXT
            )
        for section in ("attributes", "settings"):
            for key, spec in tree.entries(section):
                self._field(key, spec, self.attributes, "", setting=section == "settings")
        for key, spec in tree.entries("lists"):
            self._list(key, spec)
        for key, spec in tree.entries("functions"):
            self._function(key, spec)
        self.modifiers.find_targets(tree, self._derived)
        self.resolver.check_deferred()
        for into, name, written, scope in self._narrowed:  # no value rests on these, so they make no cycle
            into[name] = replace(
                into[name], among=self.resolver.formula(written, scope, types.list_of(into[name].type))
            )

    def _add(self, field: Field, into: dict[str, Field]) -> bool:
        earlier = into.get(field.id)
        if earlier is None:
            into[field.id] = field
        elif field.place:
            places = Text.at(earlier.place or field.place, field.id), Text.at(field.place, field.id)
            if pool := field.pool or earlier.pool:
                message = f"`{field.id}` is already the maximum of the pool `{pool}`; see {places[0].place}"
                self.report.error(field.place, message, "put the formula in the pool's `max`")
            else:
                report_duplicate(self.report, *places)
        return earlier is None

    def _field(
        self, key: Text, spec: Map, into: dict[str, Field], list_id: str, setting: bool = False
    ) -> None:
        field = replace(self.fields.read(key, spec), setting=setting)
        if not self._add(field, into):
            return
        if list_id and "kinds" in spec:
            self.report.error(
                spec.key("kinds").place, "a row's field cannot have `kinds`", "put it on the list"
            )
        if "among" in spec and (field.kind not in ("choice", "") or "formula" in spec):
            self.report.error(
                spec.key("among").place, "`among` narrows a choice that players make", "remove it"
            )
        elif "among" in spec:
            self._narrowed.append((into, field.id, spec["among"], Scope.of_row(list_id, spec.bound)))
        if field.kind == "pool":
            self._pool(key, spec, into, list_id)
        elif "formula" in spec:
            self._defer_formula(field.id, spec, "formula", into, list_id)
        elif "follow" in spec:

            def check() -> None:
                scope = Scope.of_row(list_id, spec.bound)
                follow = self.resolver.formula(spec["follow"], scope, field.type)
                if "edits_for" in spec:
                    words = self.resolver.compile(
                        spec["edits_for"], scope, lambda checker, tree: checker.as_text(checker.infer(tree))
                    )
                    follow = nodes.Operation("edited_for", (follow, words), type=follow.type)
                into[field.id] = replace(field, follow=follow)

            self.resolver.defer(field_key(list_id, field.id), spec["follow"], check)

    def _pool(self, key: Text, spec: Map, into: dict[str, Field], list_id: str) -> None:
        pool = into[key]
        if "max" not in spec or "formula" in spec:
            if "formula" not in spec and not spec.damaged:
                self.report.error(key.place, f"the pool `{key}` has no `max`", "add `max:` and a formula")
            elif "max" not in spec and not spec.damaged:
                self.report.error(key.place, "a pool cannot have a `formula`", "call it `max`")
            self.report.excused.add(f"{key}_max")
            return
        top = replace(
            pool,
            id=f"{key}_max",
            label=f"Maximum {pool.label}",
            short="",
            icon="",
            kind="number",
            pool=pool.id,
            was=tuple(f"{former}_max" for former in pool.was),
        )
        if not self._add(top, into):
            return
        self._defer_formula(top.id, spec, "max", into, list_id)
        if "default" not in spec:

            def check() -> None:
                follow = self.resolver.formula(Text.at(key.place, top.id), Scope.of_row(list_id))
                into[pool.id] = replace(pool, follow=follow)

            self.resolver.defer(field_key(list_id, pool.id), spec["max"], check)

    def _defer_formula(
        self, field_id: str, spec: Map, key: str, into: dict[str, Field], list_id: str
    ) -> None:
        written: Text = spec[key]
        self._derived.add(field_key(list_id, field_id))

        def check() -> None:
            field = into[field_id]
            formula = self.resolver.formula(written, Scope.of_row(list_id, spec.bound), field.type)
            if not list_id:
                is_whole = formula.type == types.INTEGER and spec.get("type") != "number"
                typed = (
                    formula
                    if field.type == UNKNOWN or field.type.is_number
                    else replace(formula, type=field.type)
                )
                formula = (
                    self.modifiers.modified(field, typed, is_whole)
                    if self.modifiers.changes(field)
                    else formula
                )
            of = formula.type if field.type == UNKNOWN or field.type.is_number else field.type
            if "row" in (of.kind, of.element.kind) or of.element.kind == "list":
                hint = "name one of the row's fields, or make this a function"
                self.report.error(written.place, "a field cannot hold rows, or lists of lists", hint)
            kind = "number" if of.is_number and of != types.INTEGER else of.kind
            into[field_id] = replace(field, formula=formula, type=of, kind=kind, default=of.blank)

        self.resolver.defer(field_key(list_id, field_id), written, check)

    def _list(self, key: Text, spec: Map) -> None:
        check_id(key, self.report)
        list_id = str(key)
        fields: dict[str, Field] = {}
        self.lists[list_id] = RowList(**entry_words(key, spec), fields=fields, secret=spec.flag("secret"))
        for name, written in spec.entries("fields"):
            self._field(name, written, fields, list_id)
        if "fields" in spec and not fields and not spec["fields"].damaged:
            self.report.error(key.place, f"the list `{key}` has no fields")
        fill = spec.get("fill", {})
        if "field" not in fill or "with" not in fill or not self.fields.known(fill["field"], fields, "field"):
            return
        holder = fields[fill["field"]]
        if holder.kind != "choice" or {"formula", "follow"} & set(spec["fields"][holder.id]):
            self.report.error(
                fill["field"].place, "`fill` needs a choice with no formula to hold each row's entry"
            )
            return

        def check() -> None:
            entries = self.resolver.formula(fill["with"], Scope(), types.list_of(holder.type))
            self.lists[list_id] = replace(self.lists[list_id], fill=Fill(holder.id, entries))

        self.resolver.defer(list_id, fill["with"], check)

    def _function(self, key: Text, spec: Map) -> None:
        check_id(key, self.report)
        if key in BUILTINS and key not in YIELDING:
            self.report.error(key.place, f"`{key}` is a built-in function", "choose another id")
        parameters = {str(name): self._parameter(name, written) for name, written in spec.entries("params")}
        function = Function(**entry_words(key, spec), parameters=parameters, formula=nodes.Literal(""))
        self.functions[function.id] = function
        wanted = self.fields.declared_type(key, spec)[1] if "type" in spec else UNKNOWN

        def defer(checked: Function, known: Mapping[str, nodes.Literal]) -> None:
            free = {name: of for name, of in parameters.items() if name not in known}

            def check() -> None:
                formula = self.resolver.formula(
                    spec["formula"], Scope(free, bound=Bound(known, False)), wanted
                )
                self.functions[checked.id] = replace(checked, formula=formula)

            self.functions[checked.id] = checked
            self.resolver.defer(f"{checked.id}()", spec["formula"], check)

        copies: dict[object, str] = {}

        def copy_knowing(known: Mapping[str, nodes.Literal]) -> str:
            arguments = tuple((name, each.value) for name, each in known.items())
            if arguments not in copies and len(copies) < MOST_COPIES:
                copies[arguments] = f"{key}${len(copies) + 1}"
                defer(replace(function, id=copies[arguments], copy_of=function.id), known)
            return copies.get(arguments, function.id)

        if "formula" in spec:
            defer(function, {})
            if parameters and not _calls(spec["formula"], function.id):
                self.resolver.copiers[function.id] = copy_knowing

    def _parameter(self, name: Text, written: Map | Text) -> Type:
        if name == OWN_ROW:
            self.report.error(
                name.place, "`row` is kept for a list's own row", "call the parameter something else"
            )
        of = self.fields.read(name, written).type
        # Unlike a stored number, an argument is exact and may recur.
        return {
            types.DECIMAL: types.FRACTION,
            types.list_of(types.DECIMAL): types.list_of(types.FRACTION),
        }.get(of, of)
