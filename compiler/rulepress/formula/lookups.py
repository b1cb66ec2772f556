"""Checks a use of a family: one member by its key, or all of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from msgspec import Struct

from rulepress.formula import nodes, types
from rulepress.formula.conversion import Converter
from rulepress.formula.nodes import Expr, Literal
from rulepress.formula.vocabulary import Members


class FamilyUse(Struct, frozen=True):
    converter: Converter
    name: str
    family: Members
    owner: Expr | None  # the row, for a family of a list's fields
    at: int

    def _member(self, name: str) -> nodes.Attribute | nodes.Member:
        vocabulary = self.converter.vocabulary
        if self.owner:
            return nodes.Member(
                self.owner, name, type=vocabulary.member_type(self.owner.type, name), at=self.at
            )
        found = vocabulary.resolve(name)
        return nodes.Attribute(name, type=found.type if found else types.UNKNOWN, at=self.at)

    def _all(self, make: Callable[[types.Type, tuple[nodes.Attribute | nodes.Member, ...]], Expr]) -> Expr:
        members = tuple(map(self._member, self.family.members.values()))
        found = {each.type for each in members}
        if types.UNKNOWN in found:
            return Literal("", at=self.at)
        if all(each.is_number for each in found):
            return make(types.widest(*found) if found else types.INTEGER, members)
        if len(found) > 1:
            return self.converter.fail(
                f"the members of `{self.name}` differ in type", self.at, "name one of them"
            )
        return make(members[0].type, members)

    def bare(self, bound: Sequence[Literal]) -> Expr:
        """Inside a like family it is the fellow member, and elsewhere the list of all."""
        if key := next((each for each in reversed(bound) if each.type == self.family.key), None):
            return self.by_key(key, is_written=False)
        return self._all(lambda of, members: nodes.ListOf(members, type=types.list_of(of), at=self.at))

    def by_key(self, key: Expr, is_written: bool) -> Expr:
        """A fixed key reads its own member alone, so that the others make no cycle."""
        if key.type == types.UNKNOWN:
            return key
        fixed = self.converter.vocabulary.fixed(key)
        if fixed and fixed.value in self.family.members:
            return self._member(self.family.members[fixed.value])
        if fixed and is_written:
            return self.converter.fail(f"`{self.name}` has no member for `{fixed.value}`", key.at)
        keys = tuple(Literal(each, type=self.family.key) for each in self.family.members)
        return self._all(
            lambda of, members: nodes.Lookup(self.family.label, key, keys, members, type=of, at=self.at)
        )


def on_target(read: Expr) -> Expr:
    """An attribute, or a lookup among some, as the target has it."""
    if isinstance(read, nodes.Attribute):
        return nodes.Name(nodes.HAS_TARGET + read.id, type=read.type, at=read.at)
    if not isinstance(read, nodes.Lookup):
        return read
    members = nodes.ListOf(tuple(map(on_target, read.members)), type=types.list_of(read.type))
    keys = nodes.ListOf(read.keys, type=types.list_of(read.key.type))
    place = nodes.Operation("position", (read.key, keys), type=types.INTEGER)
    return nodes.Operation("nth", (members, place, Literal(read.type.blank, type=read.type)), type=read.type)
