"""Reads worked examples."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec.structs import astuple, replace

from rulepress.formula import types
from rulepress.formula.nodes import HAS_TARGET, TARGET
from rulepress.formula.types import Value
from rulepress.loader.extending import Content
from rulepress.loader.limits import LONGEST_CHAIN
from rulepress.loader.readers.fields import FieldReader
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.action_calls import read_call, with_those_sent
from rulepress.model.system import Action, ActionCall, Edit, Example, Expectation, Field, Setup
from rulepress.model.values import BadValue
from rulepress.problems import Report


def _bases_first(specs: list[Map], report: Report) -> list[tuple[int, Map]]:
    """The examples, numbered as written, with each one after the one that it is `like`."""
    by_id = {spec.words("id"): spec for spec in specs if "id" in spec}

    def bases(spec: Map) -> int:
        seen: set[str] = set()
        while (name := spec.words("like")) in by_id and name not in seen:
            seen.add(name)
            if len(seen) > LONGEST_CHAIN:
                report.give_up(
                    spec.place, f"a chain of examples, each like the next, has at most {LONGEST_CHAIN}"
                )
            spec = by_id[name]
        return len(seen)

    def depth(spec: Map) -> int:
        return max(bases(spec), bases(spec["target"]) if "target" in spec else 0)

    return sorted(enumerate(specs, 1), key=lambda numbered: depth(numbered[1]))


class ExampleReader:
    def __init__(self, resolver: Resolver, fields: FieldReader, actions: Mapping[str, Action]) -> None:
        self.resolver, self.fields, self.actions = resolver, fields, actions
        self.examples: dict[str, Example] = {}

    def read(self, content: Content) -> tuple[Example, ...]:
        report = self.resolver.report
        for number, spec in _bases_first(content.tree.get("examples", []), report):
            inherited = content.layer_of(spec.place) is not content.layers[-1]
            # House rules may remove what an inherited example needs; it is then left out.
            self._report_to(Report() if inherited else report)
            example = self._example(spec, spec.words("id") or f"example {number}", inherited)
            earlier = self.examples.get(example.id)
            if earlier and not earlier.inherited:
                report.error(
                    spec["id"].place, f"`{example.id}` is defined twice; the first is at {earlier.place}"
                )
            elif not (inherited and self.resolver.report.failed):
                self.examples[example.id] = example
        self._report_to(report)
        return tuple(self.examples.values())

    def _report_to(self, report: Report) -> None:
        self.resolver.report = self.fields.report = report

    def _example(self, spec: Map, example_id: str, inherited: bool) -> Example:
        given, rows = astuple(self._setup(spec))
        calls: list[ActionCall] = []
        edits: list[Edit] = []
        is_whole = True
        for written in spec.several("do"):
            if isinstance(written, Map):
                edits += self._edit(written)
            elif call := self._call(written):
                calls.append(replace(call, edits=tuple(edits)))
                edits.clear()
            else:
                is_whole = False
        expectations = self._expectations(spec, tuple(calls)) if is_whole else ()
        return Example(
            id=example_id,
            title=spec.words("title", example_id),
            given=given,
            rows=rows,
            target=self._setup(spec["target"]) if "target" in spec else None,
            calls=tuple(calls),
            last_edits=tuple(edits),
            dice=tuple(map(int, spec.several("dice"))),
            expectations=expectations,
            refused=spec.words("refused") if "refused" in spec else None,
            inherited=inherited,
            place=spec.place,
        )

    def _setup(self, spec: Map) -> Setup:
        given: dict[str, Value] = {}
        rows: dict[str, tuple[Mapping[str, Value], ...]] = {}
        if "like" in spec and self.fields.known(spec["like"], self.examples, "example"):
            given.update(self.examples[spec["like"]].given)
            rows.update(self.examples[spec["like"]].rows)
        given.update(self._edits(spec.get("given", Map(spec.place)), self.resolver.attributes))
        for list_id, written in spec.entries("rows"):
            if self.fields.known(list_id, self.resolver.lists, "list"):
                added = (self._edits(row, self.resolver.lists[list_id].fields) for row in written)
                rows[str(list_id)] = (*rows.get(list_id, ()), *added)
        return Setup(given, rows)

    def _edits(self, written: Map, fields: Mapping[str, Field]) -> dict[str, Value]:
        edits = {}
        for name, text in written.items():
            key = written.key(name)
            if not self.fields.known(key, fields, "field"):
                continue
            if fields[key].derived:
                self.fields.report.error(
                    key.place, f"`{key}` is worked out by a formula", "move it to `expect`"
                )
            elif (value := self.fields.value(fields[key], text)) is not None:
                edits[str(key)] = value
        return edits

    def _edit(self, spec: Map) -> list[Edit]:
        list_name = spec.get("add", spec.get("list"))
        if list_name is not None and not self.fields.known(list_name, self.resolver.lists, "list"):
            return []
        list_id = str(list_name or "")
        fields = self.resolver.lists[list_id].fields if list_id else self.resolver.attributes
        if spec.keys() in ({"set"}, {"set", "list", "row"}):
            return [Edit("set", self._edits(spec["set"], fields), list_id, spec.words("row"))]
        if spec.keys() in ({"add"}, {"add", "with"}):
            return [Edit("add", self._edits(spec.get("with", Map(spec.place)), fields), list_id)]
        if spec.keys() == {"remove", "list"}:
            return [Edit("remove", {}, list_id, spec.words("remove"))]
        hint = "an edit is {set: ...}, {set, list, row}, {add: LIST, with: ...} or {remove: ROW, list: ...}"
        self.fields.report.error(spec.place, "this is neither an action nor an edit", hint)
        return []

    def _call(self, written: Text) -> ActionCall | None:
        try:
            return replace(read_call(written, self.actions), place=written.place)
        except BadValue as error:
            if not self.fields.report.excused.intersection(written.replace("=", " ").split()):
                self.fields.report.error(written.place, error.message, error.hint)
            return None

    def _expectations(self, spec: Map, calls: tuple[ActionCall, ...]) -> tuple[Expectation, ...]:
        scope = Scope()
        for action in with_those_sent(self.actions, calls, "target" in spec):
            scope.types.update(action.results)
            scope.rolls |= action.rolls
        if "target" in spec:
            scope.types |= {TARGET: types.BOOLEAN, HAS_TARGET: types.BOOLEAN}
        expectations = []
        for written, text in spec.entries("expect"):
            formula = self.resolver.formula(written, scope)
            of = types.FRACTION if formula.type.is_number else formula.type
            value = self.fields.value(Field(id=str(written), label="", kind=of.kind, type=of), text)
            expectations.append(
                Expectation(str(written), formula, of.blank if value is None else value, text.place)
            )
        return tuple(expectations)
