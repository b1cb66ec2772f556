"""Replaces each declaration that has `each` with its members, in the tree."""

from __future__ import annotations

import re
from collections.abc import Mapping

from msgspec.structs import replace

from rulepress.formula.checker import UNBOUND, Bound
from rulepress.formula.nodes import Literal
from rulepress.formula.types import UNKNOWN, Value
from rulepress.loader.entries import as_id, filled_in, read_each, title_of
from rulepress.loader.extending import Content, Layer, make_room, take_out
from rulepress.loader.limits import MEMBERS
from rulepress.loader.readers.fields import FieldReader, check_id, entry_words
from rulepress.loader.resolver import Resolver
from rulepress.loader.source.merging import KeyPath
from rulepress.loader.source.yaml_tree import Map, Seq, Text, report_duplicate
from rulepress.model.dependencies import field_key
from rulepress.model.names import Names
from rulepress.model.system import Family, Field
from rulepress.model.wording import humanise


def expand_families(content: Content, fields: FieldReader, constants: Mapping[str, Field]) -> list[Family]:
    tree = content.tree
    expander = _Expander(content, Resolver(Names(constants, {}, {}, fields.tables, {}), fields.report))
    paths: list[KeyPath] = [
        (name,) for name in ("attributes", "settings", "modifiers", "actions") if name in tree
    ]
    paths += [("lists", name, "fields") for name, spec in tree.entries("lists") if "fields" in spec]
    families = [family for path in paths for family in expander.expand(path)]
    for path in (
        path for path, is_found in content.of_members if not is_found and path not in expander.removals
    ):
        take_out(tree, path, fields.report)
    return families


def _copy(spec: Map) -> Map:
    made = Map(spec.place, spec.damaged)
    made.update({key: _copy(value) if isinstance(value, Map) else value for key, value in spec.items()})
    return made


def _lay(under: Map, over: Map) -> None:
    under.damaged |= over.damaged
    for key, value in over.items():
        if isinstance(under.get(key), Map) and isinstance(value, Map):
            _lay(under[key], value)
        else:
            under[key] = value


class _Expander:
    def __init__(self, content: Content, resolver: Resolver) -> None:
        self.content, self.resolver, self.report = content, resolver, resolver.report
        self.removals: set[str] = set()  # those that a member answered to

    def expand(self, path: KeyPath) -> list[Family]:
        section = self.content.tree
        for name in path:
            section = section[name]
        plain = Map(section.place)
        plain.update({key: spec for key, spec in section.items() if "each" not in spec})
        for spec in (spec for spec in plain.values() if "id" in spec and not spec.damaged):
            self.report.error(
                spec.key("id").place, "`id` names the members of a family", "add `each`, or remove it"
            )
        declared = [(key, spec) for key, spec in section.items() if isinstance(key, Text)]
        section.clear()
        families, made = [], Map(section.place)
        for key, spec in declared:
            if "each" not in spec:
                section.setdefault(key, spec)
                continue
            family, members = self._family(key, spec, path)
            for name, member in members:
                if name in made:
                    report_duplicate(self.report, made.key(name), name)
                elif settled := self._settled(name, member, plain, path):
                    made[name] = section[name] = settled
            kept = {value: name for value, name in family.members.items() if name in made}
            families += [replace(family, members=kept)] * (family.key != UNKNOWN and path != ("modifiers",))
            if family.key != UNKNOWN and spec.get("type") == "pool":
                maxima = {value: f"{name}_max" for value, name in kept.items()}
                families.append(
                    replace(family, id=f"{key}_max", label=f"Maximum {family.label}", members=maxima)
                )
        return families

    def _family(self, key: Text, spec: Map, path: KeyPath) -> tuple[Family, list[tuple[Text, Map]]]:
        check_id(key, self.report)
        variable, of, keys = read_each(spec["each"], self.resolver, UNBOUND)
        if of == UNKNOWN:
            self.report.excused.add(key)
        self.report.spend(MEMBERS, len(keys), key.place)
        usual = f"{key}_{{{variable}}}" if of.is_number else f"{{{variable}}}_{key}"
        pattern = spec.get("id", Text.at(key.place, usual))
        words = entry_words(key, spec)
        words["was"] = ()  # it is each member's
        if "{" in words["label"]:
            words["label"] = humanise(key)
        ids: dict[Value, str] = {}
        members = []
        for each in keys:
            bound = Bound({variable: each})
            name = Text.at(key.place, as_id(filled_in(pattern, self.resolver, bound, ids=True)))
            if name:
                ids[each.value] = str(name)
                members.append((name, self._member(spec, words["label"], pattern, bound, path)))
        list_id = spec.words("list") if path == ("actions",) else path[1] if path[0] == "lists" else ""
        self._note_former_members(pattern, variable, of.of, list_id if path[0] == "lists" else "", spec)
        family = Family(
            **words,
            list=str(list_id),
            of_actions=path == ("actions",),
            variable=variable,
            key=of,
            members=ids,
        )
        return family, members

    def _member(self, spec: Map, label: str, pattern: Text, bound: Bound, path: KeyPath) -> Map:
        member = _copy(spec)
        member.bound = bound
        for name in ("each", "id"):
            member.pop(name, None)
        ((variable, key),) = bound.values.items()
        if path != ("modifiers",):  # whose words may read the character, and are worked out with its formulas
            self._fill_words(member, bound)
        if "{" not in spec.words("label"):
            is_bare = pattern == f"{{{variable}}}" and "label" not in spec
            member[Text.at(spec.place, "label")] = Text.at(spec.place, self._label(label, key, is_bare))
        formers = [as_id(filled_in(each, self.resolver, bound, ids=True)) for each in spec.several("was")]
        renamed = self.resolver.tables[key.type.of].renamed if key.type.kind == "choice" else {}
        for old in (old for old, new in renamed.items() if new == key.value):
            formers += _ids_for(old, variable, [pattern, *spec.several("was")])
        if formers:
            member[Text.at(spec.place, "was")] = Seq(
                spec.place, (Text.at(spec.place, each) for each in formers)
            )
        return member

    def _label(self, label: str, key: Literal, is_bare: bool) -> str:
        """Strength, Strength save, or Slots 3."""
        title = title_of(key, self.resolver)
        if key.type.is_number:
            return f"{label} {title}"
        return (
            title
            if is_bare
            else f"{title} {label if label[1:2].isupper() else label[:1].lower() + label[1:]}"
        )

    def _fill_words(self, member: Map, bound: Bound) -> None:
        for spec in (each for each in (member, *member.get("inputs", {}).values()) if isinstance(each, Map)):
            for name in spec.keys() & {"label", "short", "help", "icon"}:
                spec[name] = filled_in(spec[name], self.resolver, bound)
            for name in spec.keys() & {"default", "min", "max"}:
                if spec[name].startswith("{") and (spec is member or name != "default"):
                    spec[name] = filled_in(spec[name], self.resolver, bound, ids=spec.get("type") != "text")

    def _note_former_members(self, pattern: Text, variable: str, table: str, list_id: str, spec: Map) -> None:
        """An entry that is retired or removed takes its members with it."""
        tree = self.content.tree
        retired = [each for each in tree.several("retired") if each.startswith(f"{table}.")]
        for each in retired if table else ():
            names = _ids_for(each.partition(".")[2], variable, [pattern, *spec.several("was")])
            names += [f"{name}_max" for name in names if spec.get("type") == "pool"]
            gone = [Text.at(each.place, field_key(list_id, name)) for name in names]
            tree["retired"] = Seq(each.place, tree.several("retired") + gone)
        rows = self.resolver.tables[table].rows if table else self.content.removed
        for entry in self.content.removed - {*rows}:
            self.content.removed.update(_ids_for(entry, variable, [pattern]))

    def _came_with(self, member: Map, layer: Layer) -> bool:
        """Whether a member's entry is there without any system that extends its family's."""
        (key,) = member.bound.values.values()
        rows = self.content.tree.get("tables", {}).get(key.type.of, {}).get("rows")
        return not rows or self.content.layer_of(rows.key(key.value).place).folder in (
            layer.folder,
            *layer.ancestors,
        )

    def _settled(self, name: Text, member: Map, plain: Map, path: KeyPath) -> Map | None:
        """A member after `remove`, and with the changes of an entry that has its id."""
        holder = root = Map(member.place)
        for step in path:
            holder = holder.setdefault(step, Map(member.place))
        holder[name] = member
        for removal, _ in self.content.of_members:
            if f"{removal}.".startswith(".".join([*path, name, ""])) and take_out(root, removal, None):
                self.removals.add(removal)
                self.content.removed.add(removal.rpartition(".")[2])
        change: Map | None = plain.get(name)
        if name not in holder or change is None:
            return holder.get(name, change)
        key, (layer, own) = plain.key(name), map(self.content.layer_of, (change.place, member.place))
        is_whole = "type" in change or ("formula" in change and "formula" not in member)
        if is_whole and (layer.folder in own.ancestors or not self._came_with(member, own)):
            return change  # the family was written without knowing of it, so it stands as it is
        if "type" in change and layer is own:
            hint = "to change that member, leave out `type`"
            self.report.error(key.place, f"`{name}` is also a member of the family at {member.place}", hint)
        elif path[-1] in ("attributes", "settings", "fields"):
            make_room(key, member, change, self.report)
            if (*path, name) in layer.defines:
                layer.defines[*path, name] = True
        _lay(member, change)
        return member


def _ids_for(entry: str, variable: str, patterns: list[Text]) -> list[str]:
    """For an entry that the table no longer has, so only a pattern that needs no column of it will do."""
    filled = (re.sub(rf"\{{\s*{variable}\s*\}}", as_id(entry), pattern) for pattern in patterns)
    return [as_id(name) for name in filled if "{" not in name]
