"""Turns the `kinds` section into an attribute."""

from __future__ import annotations

from rulepress.loader.readers.fields import FieldReader
from rulepress.loader.source.merging import OF_A_KIND
from rulepress.loader.source.yaml_tree import Map, Seq, Text
from rulepress.model.system import KIND


def declare_kinds(tree: Map, removed: set[str], fields: FieldReader) -> None:
    """Adds the attribute that holds a character's kind, and drops what only removed kinds had."""
    kinds = dict(tree.entries("kinds"))
    sections = [tree.get(name, {}) for name in OF_A_KIND] + [tree.get("sheet", {}).get("tabs", {})]
    for section in sections:
        for key, spec in list(section.items()):
            if named := spec.several("kinds"):
                left = (name for name in named if name in kinds or name not in removed)
                spec["kinds"] = Seq(spec["kinds"].place, left)
                if not spec["kinds"]:
                    del section[key]
                    removed.add(key)
                for name in spec["kinds"]:
                    fields.known(name, kinds, "kind")
    if not kinds:
        return
    fields.has_kinds = True
    place = tree.key("kinds").place

    def mapping(**values: object) -> Map:
        made = Map(place)
        made.update({Text.at(place, name): value for name, value in values.items()})
        return made

    options, renamed = Map(place), Map(place)
    for key, spec in kinds.items():
        options[key] = spec.get("label", Text.at(key.place, ""))
        renamed.update(dict.fromkeys(spec.several("was"), key))
    choice = mapping(
        type=Text.at(place, "choice"), label=Text.at(place, "Kind"), options=options, renamed=renamed
    )
    written = tree.get("attributes", Map(place))
    if {"type", "formula", "follow", "kinds"} & {*written.get(KIND, ())}:
        message = f"`{KIND}` holds a character's kind, so only its label, help and default can be set"
        fields.report.error(written.key(KIND).place, message)
    else:
        choice.update(written.get(KIND, {}))
    attributes = Map(written.place, written.damaged)
    attributes[Text.at(place, KIND)] = choice
    attributes.update({key: spec for key, spec in written.items() if key != KIND})
    tree[Text.at(place, "attributes")] = attributes
