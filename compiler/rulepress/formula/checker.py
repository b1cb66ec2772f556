"""Resolves a formula's names and checks its types, collecting every fault."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from rulepress.formula import nodes, types
from rulepress.formula.builtin_types import BuiltinCall
from rulepress.formula.builtins import BUILTINS, YIELDING
from rulepress.formula.conversion import Converter
from rulepress.formula.dice_checks import as_dice, dice_sum, dice_term, doubt_about
from rulepress.formula.lookups import FamilyUse, on_target
from rulepress.formula.nodes import (
    HAS_TARGET,
    OWN_ROW,
    TARGET,
    Expr,
    FormulaError,
    Literal,
    Member,
    Name,
    Operation,
)
from rulepress.formula.numbers import decimal_places
from rulepress.formula.types import BOOLEAN, DECIMAL, FRACTION, INTEGER, TEXT, UNKNOWN, Type
from rulepress.formula.vocabulary import Vocabulary, suggestion

ROLL_PARTS = {"natural": INTEGER, "faces": types.list_of(INTEGER), "dropped": types.list_of(INTEGER)}
_ITEM_CALLED_ROW = "_row"
_OTHER_SPELLINGS = {"len": "count", "int": "floor", "ceiling": "ceil"}


class Bound(Struct, frozen=True):
    values: Mapping[str, Literal]
    are_entries: bool = True  # so a family's name alone means its member for one of them

    def with_value(self, name: str, value: Literal) -> Bound:
        return Bound({**self.values, name: value}, self.are_entries)

    @property
    def entries(self) -> list[Literal]:
        return list(self.values.values()) if self.are_entries else []


UNBOUND = Bound({})


class Checker(Converter):
    """Checks one formula. `rolls` names the locals that came from dice; `rolling` lets dice appear.

    `bound` has names whose values are known already, such as the entry that a family's member is for.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        local_types: Mapping[str, Type],
        rolls: Collection[str] = (),
        rolling: bool = False,
        bound: Bound = UNBOUND,
    ) -> None:
        super().__init__(vocabulary)
        self.local_types = local_types
        self.rolls = rolls
        self.rolling = rolling
        self.bound = bound
        self.warnings: list[FormulaError] = []
        self.parts = 0  # checked so far

    def taken(self, node: Expr) -> Expr:
        """Where a bound name settles a condition, the other branch is never read, nor depended on."""
        while self.bound.values and isinstance(node, nodes.Conditional):
            names = {each.id for each in nodes.walk(node.condition) if isinstance(each, Name)}
            if names.isdisjoint(self.bound.values) or not names.isdisjoint(self.local_types):
                break
            holds = self.vocabulary.fixed(self.expect(node.condition, BOOLEAN))
            if holds is None:
                break
            node = node.then if holds.value else node.otherwise
        return node

    def expect(self, node: Expr, wanted: Type) -> Expr:
        node = self.taken(node)
        if wanted == types.DICE:
            return as_dice(self, node)
        if isinstance(node, nodes.Conditional) and wanted.kind == "choice":
            then, otherwise = self.expect(node.then, wanted), self.expect(node.otherwise, wanted)
            return nodes.Conditional(self.expect(node.condition, BOOLEAN), then, otherwise, type=wanted)
        return self.convert(self.thrown(node) if wanted.is_number else self.infer(node, wanted), wanted)

    def thrown(self, node: Expr) -> Expr:
        """Checks a node; in a roll, a value of type dice is thrown."""
        checked = self.infer(node)
        if self.rolling and checked.type == types.DICE:
            return nodes.Throw(checked, type=INTEGER, at=node.at)
        return checked

    def infer(self, node: Expr, beside: Type = UNKNOWN) -> Expr:
        """Checks a node. `beside` is the type that it meets, which sharpens the advice for a bare word."""
        self.parts += 1
        node = self.taken(node)
        match node:
            case Name():
                return self._name(node, beside)
            case Member():
                return self._member(node)
            case Operation():
                return self._operation(node)
            case nodes.Call():
                return self._call(node)
            case nodes.Conditional(condition, then, otherwise):
                condition = self.expect(condition, BOOLEAN)
                common, branches = self.agree(self.thrown(then), self.thrown(otherwise))
                return nodes.Conditional(condition, *branches, type=common, at=node.at)
            case nodes.ListOf(items):
                common, items = self.agree(*(self.infer(item, beside) for item in items))
                return nodes.ListOf(items, type=types.list_of(common), at=node.at)
            case nodes.Comprehension():
                return self._comprehension(node)
            case nodes.Dice(count, sides, suffix):
                if not self.rolling:
                    hint = (
                        "roll them in an action, as in `- roll: {hit: 1d20}`, or give the field `type: dice`"
                    )
                    return self.fail("dice can appear only in a roll", node.at, hint)
                count, sides = self.expect(count, INTEGER), self.expect(sides, INTEGER)
                return nodes.Dice(count, sides, suffix, type=INTEGER, at=node.at)
            case nodes.Template(parts):
                parts = tuple(self.as_text(self.infer(part)) for part in parts)
                return parts[0] if len(parts) == 1 else nodes.Template(parts, type=TEXT, at=node.at)
            case Literal() | nodes.Attribute() | nodes.Collection() | nodes.Throw() | nodes.Lookup():
                return node
        assert_never(node)

    def _name(self, node: Name, beside: Type) -> Expr:
        if node.id == OWN_ROW and _ITEM_CALLED_ROW in self.local_types:
            return Name(_ITEM_CALLED_ROW, type=self.local_types[_ITEM_CALLED_ROW], at=node.at)
        if node.id in self.local_types:
            return Name(node.id, type=self.local_types[node.id], at=node.at)
        if node.id in self.bound.values:
            return replace(self.bound.values[node.id], at=node.at)
        row_type = self.local_types.get(OWN_ROW)
        row_fields = self.vocabulary.members(row_type) if row_type and row_type.kind == "row" else ()
        if row_type and node.id in row_fields:
            field_type = self.vocabulary.member_type(row_type, node.id)
            return Member(Name(OWN_ROW, type=row_type), node.id, type=field_type, at=node.at)
        if resolved := self.vocabulary.resolve(node.id):
            return replace(resolved, at=node.at)
        if family := self.family(node.id, node.at):
            return family.bare(self.bound.entries)
        if self.vocabulary.excused(node.id):
            return Literal("", at=node.at)
        if beside.kind == "choice" and node.id in (self.vocabulary.options(beside.of) or ()):
            hint = f"an option goes in quotes: '{node.id}'"
        elif node.id == TARGET:
            hint = "an action that has `target: true` can read it, in its steps and on its card"
        elif re.match(r"d\d+[rd]", node.id):
            hint = f"if these are dice, write 1{node.id}"
        elif node.id in self.vocabulary.functions() or node.id in BUILTINS:
            hint = f"it is a function: write {node.id}(...)"
        else:
            hint = suggestion(
                node.id,
                [
                    *(each for each in self.local_types if each not in (HAS_TARGET, nodes.HAS_BEFORE)),
                    *self.bound.values,
                    *row_fields,
                    *self.vocabulary.names(),
                ],
            )
        return self.fail(f"unknown name `{node.id}`", node.at, hint)

    def family(self, name: str, at: int, owner: Expr | None = None) -> FamilyUse | None:
        """Of the owner's fields; or with none, of the own row's fields or the attributes."""
        own = self.local_types.get(OWN_ROW)
        for row in [owner] if owner else [*([Name(OWN_ROW, type=own)] if own else []), None]:
            is_row = row is None or row.type.kind == "row"
            if is_row and (found := self.vocabulary.family(row.type.of if row else "", name)):
                return FamilyUse(self, name, found, row, at)
        return None

    def _lookup(self, family: FamilyUse, args: tuple[Expr, ...]) -> Expr:
        if len(args) != 1:
            return self.fail(f"`{family.name}` is a family", family.at, f"write {family.name}(entry)")
        key = self.infer(args[0], family.family.key)
        is_wider = key.type.kind == "choice" == family.family.key.kind and self.within(
            family.family.key.of, key.type.of
        )
        return family.by_key(
            key if is_wider else self.convert(key, family.family.key), isinstance(args[0], Literal)
        )

    def _member(self, node: Member) -> Expr:
        owner, name = self.infer(node.owner), node.name
        if owner.type == UNKNOWN:
            return owner
        if self._is_target(owner):
            return self._of_target(node)
        if isinstance(owner, Name) and owner.id in self.rolls:
            if name not in ROLL_PARTS:
                return self.fail(f"a roll has no `{name}`", node.at, suggestion(name, ROLL_PARTS))
            return Name(f"{owner.id}.{name}", type=ROLL_PARTS[name], at=node.at)
        if isinstance(owner, nodes.Collection):
            return self._entry(owner, node)
        if owner.type.kind not in ("row", "choice"):
            pool_max = isinstance(owner, nodes.Attribute) and name == "max"
            hint = "a pool's maximum is written with _max" if pool_max else ""
            return self.fail(f"{owner.type} has no `{name}`", node.at, hint)
        members = self.vocabulary.members(owner.type)
        if name in members:
            member = Member(owner, name, type=self.vocabulary.member_type(owner.type, name), at=node.at)
            is_known = self.bound.values and isinstance(owner, Literal) and member.type.kind != "list"
            return (is_known and self.vocabulary.fixed(member)) or member
        if family := self.family(name, node.at, owner):
            return family.bare(self.bound.entries)
        if self.vocabulary.excused(name):
            return Literal("", at=node.at)
        noun = "field" if owner.type.kind == "row" else "column"
        return self.fail(f"{owner.type.of} has no {noun} `{name}`", node.at, suggestion(name, members))

    def _is_target(self, owner: Expr) -> bool:
        return (
            HAS_TARGET in self.local_types
            and isinstance(owner, Name)
            and (owner.id, owner.type) == (TARGET, BOOLEAN)
        )

    def _of_target(self, node: Member) -> Expr:
        found = self.vocabulary.resolve(node.name)
        if isinstance(found, nodes.Attribute):
            return on_target(replace(found, at=node.at))
        if self.vocabulary.excused(node.name):
            return Literal("", at=node.at)
        hint = (
            suggestion(node.name, self.vocabulary.names()) if found is None else "only attributes can be read"
        )
        return self.fail(f"a target has no attribute `{node.name}`", node.at, hint)

    def _entry(self, table: nodes.Collection, node: Member) -> Expr:
        """`weapons.club`."""
        options = self.vocabulary.options(table.id)
        if table.type.element.kind == "row" and node.name not in (options or ()):
            hint = f"go through its rows, as in sum(item.{node.name} for item in {table.id})"
            return self.fail(f"`{table.id}` is a whole list", node.at, hint)
        return self.convert(Literal(node.name, type=TEXT, at=node.at), types.choice_from(table.id))

    def _comprehension(self, node: nodes.Comprehension) -> Expr:
        source = self.iterable(node.source)
        outer, outer_rolls = self.local_types, self.rolls
        # `for row in bag` is natural to write, but must not pass for a formula's own row.
        variable = _ITEM_CALLED_ROW if node.variable == OWN_ROW else node.variable
        self.local_types = {**outer, variable: source.type.element}
        self.rolls = [name for name in outer_rolls if name != node.variable]
        condition = node.condition and self.expect(node.condition, BOOLEAN)
        element = self.thrown(node.element)
        self.local_types, self.rolls = outer, outer_rolls
        result = types.list_of(element.type)
        return nodes.Comprehension(element, variable, source, condition, type=result, at=node.at)

    def iterable(self, node: Expr) -> Expr:
        source = self.infer(node)
        if source.type.kind not in ("list", "unknown"):
            return self.fail(f"expected a list or a table, but this is {source.type}", node.at)
        return source

    def _call(self, node: nodes.Call) -> Expr:
        name = node.function
        if (builtin := BUILTINS.get(name)) and not (name in YIELDING and name in self.vocabulary.functions()):
            args = tuple(
                as_dice(self, arg) if builtin.takes_dice and not place else self.thrown(arg)
                for place, arg in enumerate(node.args)
            )
            call = BuiltinCall(self, name, args, node.at, builtin.example)
            if len(call.args) in builtin.counts:
                return builtin.check(call)
            message = f"`{name}` cannot take {len(call.args)} arguments"
            return self.fail(message, node.at, f"write {builtin.example}")
        if (
            name == nodes.BEFORE
            and nodes.HAS_BEFORE in self.local_types
            and name not in self.vocabulary.functions()
        ):
            if len(node.args) != 1:
                return self.fail("`before` takes one formula", node.at, "write before(hp)")
            earlier = self.infer(node.args[0])
            return Operation(name, (earlier,), type=earlier.type, at=node.at)
        if name.startswith("."):
            owner = self.infer(node.args[0])
            if self._is_target(owner) and (members := self.vocabulary.family("", name[1:])):
                return on_target(
                    self._lookup(FamilyUse(self, name[1:], members, None, node.at), node.args[1:])
                )
            if family := self.family(name[1:], node.at, owner):
                return self._lookup(family, node.args[1:])
            return (
                owner if owner.type == UNKNOWN else self.fail(f"`{name[1:]}` is no family of fields", node.at)
            )
        if name not in self.vocabulary.functions():
            if family := self.family(name, node.at):
                return self._lookup(family, node.args)
            for arg in node.args:
                self.infer(arg)
            if self.vocabulary.excused(name):
                return Literal("", at=node.at)
            hint = suggestion(_OTHER_SPELLINGS.get(name, name), [*self.vocabulary.functions(), *BUILTINS])
            return self.fail(f"unknown function `{name}`", node.at, hint)
        parameters = self.vocabulary.parameters(name)
        if len(parameters) != len(node.args):
            hint = f"write {name}({', '.join(parameters)})"
            return self.fail(f"`{name}` cannot take {len(node.args)} arguments", node.at, hint)
        args = tuple(map(self.expect, node.args, parameters.values()))
        name = self.vocabulary.variant(name, args)
        return nodes.Call(name, args, type=self.vocabulary.result(name), at=node.at)

    def _operation(self, node: Operation) -> Expr:
        if node.op == "not":
            return replace(node, args=(self.expect(node.args[0], BOOLEAN),), type=BOOLEAN)
        if node.op == "neg":
            operand = self.expect(node.args[0], FRACTION)
            if isinstance(operand, Literal) and operand.type.is_number:
                return Literal(-operand.value, type=operand.type, at=node.at)
            return replace(node, args=(operand,), type=types.widest(operand.type))
        if node.op in ("and", "or"):
            return self._logic(node)
        if node.op in ("+", "-", "*", "/", "%"):
            return self._arithmetic(node)
        left = self.thrown(node.args[0])
        if node.op == "in":
            return self._membership(left, self.infer(node.args[1], left.type))
        right = (
            self.infer(node.args[1], left.type) if left.type.kind == "choice" else self.thrown(node.args[1])
        )
        self.warnings += filter(None, [doubt_about(node.op, left, right)])
        common, args = self.agree(left, right)
        if node.op not in ("==", "!="):
            ordered = common.kind == "choice"
            args = tuple(
                self.position(replace(arg, type=common)) if ordered else self.convert(arg, FRACTION)
                for arg in args
            )
        return replace(node, args=args, type=BOOLEAN)

    def _logic(self, node: Operation) -> Expr:
        left, right = (self.infer(arg) for arg in node.args)
        alike = left.type == right.type or (left.type.is_number and right.type.is_number)
        if node.op == "or" and alike and left.type != BOOLEAN:
            common, args = self.agree(left, right)
            return Operation("otherwise", args, type=common, at=node.at)
        return replace(node, args=(self.convert(left, BOOLEAN), self.convert(right, BOOLEAN)), type=BOOLEAN)

    def _arithmetic(self, node: Operation) -> Expr:
        left, right = (self.thrown(arg) for arg in node.args)
        if node.op == "+" and left.type == right.type == TEXT:
            return nodes.Template((left, right), type=TEXT, at=node.at)
        if node.op == "+" and left.type.kind == right.type.kind == "list":
            common, args = self.agree(left, right)
            return Operation("concat", args, type=common, at=node.at)
        if UNKNOWN in (left.type, right.type):
            return Literal("", at=node.at)
        if node.op in ("+", "-") and types.DICE in (left.type, right.type):
            return dice_sum(node.op, dice_term(self, left), dice_term(self, right))
        self.warnings += filter(None, [doubt_about(node.op, left, right)])
        faults = len(self.errors)
        left, right = self.convert(left, FRACTION), self.convert(right, FRACTION)
        result = types.widest(left.type, right.type) if len(self.errors) == faults else UNKNOWN
        if node.op == "/" and result != UNKNOWN:
            ends = isinstance(right, Literal) and right.value and decimal_places(1 / right.value) is not None
            result = types.widest(result, DECIMAL if ends else FRACTION)
        return replace(node, args=(left, right), type=result)

    def _membership(self, item: Expr, container: Expr) -> Expr:
        if container.type == TEXT:
            return Operation("contains", (self.convert(item, TEXT), container), type=BOOLEAN, at=item.at)
        if container.type.kind not in ("list", "unknown"):
            return self.fail(f"`in` needs a list or text, but this is {container.type}", container.at)
        element = container.type.element
        if item.type.kind == "choice" and element.kind != "choice":
            container = self.convert(container, types.list_of(item.type))
        elif not (item.type.is_number and element.is_number):
            item = self.convert(item, element)
        return Operation("in", (item, container), type=BOOLEAN, at=item.at)
