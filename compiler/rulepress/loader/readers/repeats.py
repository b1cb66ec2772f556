"""Turns a layout item that has `each`, or names a family, into one item for each entry."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from rulepress.formula.checker import Bound
from rulepress.formula.nodes import Literal
from rulepress.loader.entries import read_each
from rulepress.loader.limits import LAYOUT_ITEMS
from rulepress.loader.readers.fields import long_form
from rulepress.loader.resolver import Resolver
from rulepress.loader.source.yaml_tree import Map, Seq, Text
from rulepress.model.system import Family

Written = Map | Text


class Repeater:
    def __init__(
        self,
        resolver: Resolver,
        families: Iterable[Family],
        named: Callable[[str], Mapping[str, Collection[str]]],
    ) -> None:
        self.resolver, self.named = resolver, named
        self.families = {
            ("action" if each.of_actions else "field", each.list, each.id): each for each in families
        }

    def family_of(self, written: Written, list_id: str) -> Family | None:
        if isinstance(written, Text) and any(written in names for names in self.named(list_id).values()):
            return None
        for kind in ("field", "action"):
            name = written if isinstance(written, Text) else written.get(kind, "")
            if (kind, list_id, name) in self.families and name not in self.named(list_id)[kind]:
                return self.families[kind, list_id, name]
        return None

    def loop(self, written: Text, bound: Bound) -> list[tuple[Literal, Bound]]:
        name, _, keys = read_each(written, self.resolver, bound)
        if keys and self.resolver.resolve(name):
            self.resolver.report.error(
                written.place, f"`{name}` already means something here", "choose another name"
            )
        return [(key, bound.with_value(name, key)) for key in keys]

    def over(self, family: Family, bound: Bound) -> list[tuple[Literal, Bound]]:
        keys = (Literal(value, type=family.key) for value in family.members)
        return [(key, bound.with_value(family.variable, key)) for key in keys]

    def items(self, written: Written, list_id: str, bound: Bound) -> Iterator[tuple[Written, Bound]]:
        repeats = isinstance(written, Map) and "each" in written and not isinstance(written.get("grid"), Seq)
        loop = self.loop(written["each"], bound) if repeats and isinstance(written, Map) else None
        family = self.family_of(written, list_id)
        for outer in [bound] if loop is None else [each for _, each in loop]:
            is_picked = family is None or any(each.type == family.key for each in outer.entries)
            for inner in (
                [each for _, each in self.over(family, outer)] if family and not is_picked else [outer]
            ):
                self.resolver.report.spend(LAYOUT_ITEMS, 1, written.place)
                if (item := self.member(written, list_id, inner)) is not None:
                    yield item, inner

    def member(self, written: Written, list_id: str, bound: Bound) -> Written | None:
        """The item, with the member for a bound entry in place of any family. None if there is none."""
        family = self.family_of(written, list_id)
        if family is None:
            return written
        key = next((each.value for each in reversed(bound.entries) if each.type == family.key), None)
        if key not in family.members:
            return None
        kind = "action" if family.of_actions else "field"
        spec = Map(written.place)
        spec.update(long_form(written, kind))
        spec[kind] = Text.at(spec[kind].place, family.members[key])
        return spec
