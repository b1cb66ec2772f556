"""Reads `always`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from rulepress.formula import nodes
from rulepress.formula.types import BOOLEAN, Type, row_of
from rulepress.loader.extending import Content
from rulepress.loader.readers.fields import FieldReader, check_id, long_form
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.dependencies import field_key
from rulepress.model.system import Action, Family, Invariant
from rulepress.model.wording import humanise
from rulepress.problems import Report


def read_invariants(
    content: Content,
    resolver: Resolver,
    fields: FieldReader,
    actions: Mapping[str, Action],
    families: Sequence[Family],
) -> Iterator[Invariant]:
    report = resolver.report
    for key, written in content.tree.entries("always"):
        spec = long_form(written, "holds")
        inherited = content.layer_of(spec.get("holds", key).place) is not content.layers[-1]
        # House rules may remove what an inherited one needs; it is then left out.
        resolver.report = fields.report = Report() if inherited else report
        check_id(key, resolver.report)
        if "holds" not in spec:
            resolver.report.error(
                key.place, f"`{key}` does not say what must hold", "add `holds:` with a formula"
            )
        found = (
            _invariant(key, spec, inherited, resolver, fields, actions, families) if "holds" in spec else None
        )
        is_sound = not resolver.report.failed
        resolver.report = fields.report = report
        if found and is_sound:
            yield found


def _invariant(
    key: Text,
    spec: Map,
    inherited: bool,
    resolver: Resolver,
    fields: FieldReader,
    actions: Mapping[str, Action],
    families: Sequence[Family],
) -> Invariant:
    def named(names: Iterable[Text], known: Collection[str], of_actions: bool) -> frozenset[str]:
        groups = {
            each.id if of_actions else field_key(each.list, each.id): [
                name if of_actions else field_key(each.list, name) for name in each.members.values()
            ]
            for each in families
            if each.of_actions == of_actions
        }
        usable = (
            name
            for name in names
            if fields.known(name, [*known, *groups], "action" if of_actions else "editable field")
        )
        return frozenset(member for name in usable for member in groups.get(name, [str(name)]))

    holders = {"": resolver.attributes, **{name: each.fields for name, each in resolver.lists.items()}}
    editable = [
        field_key(list_id, name) for list_id, own in holders.items() for name in own if not own[name].derived
    ]
    after, edits = named(spec.several("after"), actions, True), named(spec.several("edits"), editable, False)
    scope = _scope([actions[name] for name in sorted(after)] if not edits else [])
    holds = resolver.formula(spec["holds"], scope, BOOLEAN)
    looks_back = any(
        isinstance(node, nodes.Operation) and node.op == nodes.BEFORE for node in nodes.walk(holds)
    )
    if "after" not in spec:  # an undo is meant to go back
        after = frozenset(name for name, each in actions.items() if not (looks_back and each.is_undo))
    return Invariant(
        id=str(key),
        label=humanise(key),
        help=spec.words("help"),
        place=key.place,
        holds=holds,
        written=" ".join(spec["holds"].split()),
        actions=after - named(spec.several("except"), actions, True),
        edits=edits,
        looks_back=looks_back,
        is_standing=not (looks_back or "after" in spec),
        inherited=inherited,
    )


def _scope(actions: Sequence[Action]) -> Scope:
    """The inputs and results of those actions, and their row if they have one list."""
    types: dict[str, Type] = {nodes.HAS_BEFORE: BOOLEAN}
    for action in actions:
        types |= {name: each.type for name, each in action.inputs.items()} | dict(action.results)
    if len(lists := {action.list for action in actions}) == 1 and (list_id := lists.pop()):
        types[nodes.OWN_ROW] = row_of(list_id)
    return Scope(types, {name for action in actions for name in action.rolls})
