"""Reads and checks an action's steps."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Literal, assert_never, get_args

from rulepress.formula import nodes, types
from rulepress.formula.checker import Checker
from rulepress.formula.nodes import HAS_TARGET, OWN_ROW, TARGET, Expr
from rulepress.formula.parser import parse_loop
from rulepress.formula.types import BOOLEAN, UNKNOWN, Type
from rulepress.loader.limits import LONGEST_CHAIN, MOST_STEPS
from rulepress.loader.readers.fields import FieldReader, check_id
from rulepress.loader.readers.sending import Signature, read_send
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model import steps
from rulepress.model.steps import Step
from rulepress.model.system import Field

# The key that makes each kind of step, and the other keys that go with some.
StepKey = Literal[
    "roll",
    "let",
    "set",
    "clear",
    "refuse",
    "say",
    "whisper",
    "remove",
    "undo",
    "then",
    "for",
    "add",
    "run",
    "send",
    "offer",
]
_KINDS: tuple[StepKey, ...] = get_args(StepKey)
_COMPANIONS = {
    "for": ("do",),
    "add": ("from", "with", "as"),
    "run": ("with",),
    "send": ("with", "to", "label", "private"),
    "offer": ("with", "label"),
}


class StepReader:
    """Reads one action. Results are visible to every later step, as in a Python function."""

    def __init__(
        self, resolver: Resolver, fields: FieldReader, routines: Mapping[str, Map], scope: Scope
    ) -> None:
        self.resolver, self.fields, self.report = resolver, fields, resolver.report
        self.routines, self.scope = routines, scope
        self.results: dict[str, Type] = {}
        self.actions: Mapping[str, Signature] = {}  # that its steps may send
        self.removed: Collection[
            str
        ] = ()  # house rules that remove an action need not edit those that send it
        self._running: list[str] = []
        self._loop_items: set[str] = set()
        self._count = self._depth = 0

    def read(self, written: Iterable[Map]) -> tuple[Step, ...]:
        self._depth += 1
        found = tuple(step for spec in written for step in self._guarded(spec))
        self._depth -= 1
        return found

    def _guarded(self, spec: Map) -> tuple[Step, ...]:
        if self._depth > LONGEST_CHAIN:
            self.report.give_up(spec.place, f"steps and routines nest at most {LONGEST_CHAIN} deep")
        self._count += 1
        if self._count > MOST_STEPS:
            if self._count == MOST_STEPS + 1:
                self.report.error(
                    spec.place, f"an action has at most {MOST_STEPS} steps, its routines included"
                )
            return ()
        condition = self.resolver.optional(spec, "if", self.scope, BOOLEAN)
        kinds = [kind for key in spec for kind in _KINDS if kind == key]
        self._check_keys(spec, kinds)
        inner = tuple(step for kind in kinds for step in self._step(kind, spec))
        return (
            (steps.Branch(condition, inner, self.read(spec.get("else", ())), spec.place),)
            if condition
            else inner
        )

    def _check_keys(self, spec: Map, kinds: list[StepKey]) -> None:
        if len(kinds) > 1:
            message = f"one step cannot both `{kinds[0]}` and `{kinds[1]}`"
            self.report.error(spec.key(kinds[1]).place, message, "start a new step with `- `")
        elif spec.damaged:
            return
        elif not kinds:
            self.report.error(spec.place, "this step does nothing", f"add one of {', '.join(_KINDS)}")
        else:
            for key in spec:
                if key in ("then", "else") and "if" not in spec:
                    self.report.error(spec.key(key).place, f"`{key}` needs an `if` in the same step")
                elif key not in ("if", "else", kinds[0], *_COMPANIONS.get(kinds[0], ())):
                    self.report.error(spec.key(key).place, f"`{key}` does not go with `{kinds[0]}`")
            if kinds == ["for"] and "do" not in spec:
                self.report.error(spec.place, "`for` has no steps to repeat", "add `do:`")

    def _step(self, kind: StepKey, spec: Map) -> Iterable[Step]:
        match kind:
            case "roll":
                return [
                    steps.Roll(str(name), self._result(name, v, rolling=True))
                    for name, v in spec.entries(kind)
                ]
            case "let":
                return self._lets(spec, kind)
            case "set":
                return [step for target, value in spec.entries(kind) for step in self._assign(target, value)]
            case "clear":
                return self._assign(spec[kind], None)
            case "refuse":
                return [steps.Refuse(self.resolver.text(spec[kind], self.scope))]
            case "say" | "whisper":
                return [steps.Say(self.resolver.text(spec[kind], self.scope), secret=kind == "whisper")]
            case "then":
                return self.read(spec[kind])
            case "for":
                return self._each(spec)
            case "add":
                return self._add(spec)
            case "remove":
                return [steps.RemoveRow(self.resolver.compile(spec[kind], self.scope, _check_row))]
            case "run":
                return self._run(spec)
            case "undo":
                return [steps.Undo()]
            case "send" | "offer":
                if spec[kind] in self.removed and spec[kind] not in self.actions:
                    return []
                return read_send(spec, kind, self.scope, self.resolver, self.fields, self.actions)
        assert_never(kind)

    def _lets(self, spec: Map, key: str) -> list[Step]:
        return [steps.Let(str(name), self._result(name, value)) for name, value in spec.entries(key)]

    def check_free(self, name: Text) -> None:
        """A local that hid an attribute would make `let` look like `set`."""
        check_id(name, self.report)
        row = self.scope.types.get(OWN_ROW)
        on_sheet = name in self.resolver.attributes or (
            row is not None and name in self.resolver.members(row)
        )
        if (
            on_sheet
            or name == OWN_ROW
            or name in self._loop_items
            or (name == TARGET and HAS_TARGET in self.scope.types)
        ):
            hint = "choose another name" + ", or change the field with `set`" * on_sheet
            self.report.error(name.place, f"`{name}` already means something here", hint)

    def _result(self, name: Text, written: Text, rolling: bool = False) -> Expr:
        self.check_free(name)
        earlier = self.scope.types.get(name, UNKNOWN)
        settled = earlier != UNKNOWN and earlier != types.list_of(UNKNOWN)

        def check(checker: Checker, tree: Expr) -> Expr:
            return checker.expect(tree, earlier) if settled else checker.thrown(tree)

        value = self.resolver.compile(written, self.scope, check, rolling=rolling)
        self._define(str(name), earlier if settled else value.type)
        if rolling:
            self.scope.rolls.add(str(name))
        return value

    def _define(self, name: str, of: Type) -> None:
        # A later step may give a number any value.
        self.scope.types[name] = self.results[name] = types.FRACTION if of.is_number else of

    def _assign(self, written: Text, value: Text | None) -> list[Step]:
        """With no value, the field is cleared."""
        target = self.resolver.formula(written, self.scope)
        if not isinstance(target, nodes.Attribute | nodes.Member | nodes.Lookup) or (
            isinstance(target, nodes.Member) and target.owner.type.kind != "row"
        ):
            if target.type != UNKNOWN:
                hint = "change a result with `let`" if isinstance(target, nodes.Name) else ""
                if written.startswith(HAS_TARGET):
                    hint = "a target changes by its own rules: `send` it an action"
                self.report.error(written.place, f"`{written}` is not an attribute or a row's field", hint)
            if value is not None:
                self.resolver.formula(value, self.scope)
            return []
        fields = [
            self.resolver.lists[list_id].fields[name] if list_id else self.resolver.attributes[name]
            for list_id, name in steps.parts_of(steps.Assign(target, target)).sets
        ]
        if any(field.derived for field in fields):
            self.report.error(written.place, f"`{written}` is worked out by a formula, so it cannot be set")
        if value is None:
            return [steps.Assign(target, target, clears=True)]
        return [steps.Assign(target, self.resolver.formula(value, self.scope, target.type))]

    def _each(self, spec: Map) -> list[Step]:
        written: Text = spec["for"]
        if written.split() == [TARGET, "in", "targets"] and HAS_TARGET in self.scope.types:
            return [steps.EachTarget(self.read(spec.get("do", ())))]
        name = Text.at(written.place, next(iter(written.split()), ""))
        self.check_free(name)
        if name in self.scope.types:
            self.report.error(name.place, f"`{name}` already means something here", "choose another name")
        source = self.resolver.compile(written, self.scope, Checker.iterable, parse=parse_loop)
        self.scope.types[name] = source.type.element
        self._loop_items.add(name)
        body = self.read(spec.get("do", ()))
        self._loop_items.discard(name)
        self.scope.types.pop(name, None)
        return [steps.Each(str(name), source, body)]

    def _add(self, spec: Map) -> list[Step]:
        known = self.fields.known(spec["add"], self.resolver.lists, "list")
        list_id, values = str(spec["add"]), {}
        fields = self.resolver.lists[list_id].fields if known else {}
        editable = {name: field for name, field in fields.items() if not field.derived}
        for name, written in spec.entries("with"):
            usable = known and self.fields.known(name, editable, "editable field")
            values[str(name)] = self.resolver.formula(
                written, self.scope, fields[name].type if usable else UNKNOWN
            )
        source = self.resolver.compile(spec["from"], self.scope, _check_row) if "from" in spec else None
        rest = (field for name, field in editable.items() if name not in values)
        copied = tuple(self._copied(source, rest, spec["from"])) if source else ()
        if "as" in spec:
            self.check_free(spec["as"])
            of = types.row_of(list_id) if known else UNKNOWN
            if self.scope.types.get(spec["as"], of) != of:
                self.report.error(spec["as"].place, f"`{spec['as']}` already means something here")
            self._define(spec.words("as"), of)
        order = sorted(editable, key=lambda name: (fields[name].kind == "pool", bool(fields[name].follow)))
        return [
            steps.AddRow(list_id, values, spec.words("as"), source, copied, tuple(order) if source else ())
        ]

    def _copied(self, source: Expr, wanted: Iterable[Field], written: Text) -> Iterator[nodes.Member]:
        fields = self.resolver.members(source.type) if source.type.kind == "row" else {}
        for field in wanted:
            if (found := fields.get(field.id)) is None:
                continue
            if found.type == field.type or (found.type.is_number and field.type.is_number):
                yield nodes.Member(source, field.id, type=found.type)
            else:
                message = f"`{field.id}` is {found.type} there and {field.type} here, so it cannot be copied"
                self.report.error(written.place, message, "give it a value in `with`")

    def _run(self, spec: Map) -> list[Step]:
        name: Text = spec["run"]
        given = self._lets(spec, "with")
        if name in self._running:
            self.report.error(
                name.place, f"routines run each other in a cycle: {' -> '.join([*self._running, name])}"
            )
        elif self.fields.known(name, self.routines, "routine"):
            self.report.mentioned.add(f"{name}:")
            self._running.append(name)
            given += self.read(self.routines[name].get("steps", ()))
            self._running.pop()
        return given


def _check_row(checker: Checker, tree: Expr) -> Expr:
    row = checker.infer(tree)
    if row.type.kind not in ("row", "unknown"):
        return checker.fail(f"expected a row, but this is {row.type}", row.at)
    return row
