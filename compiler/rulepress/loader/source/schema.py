"""Reports where the tree's shape breaks the schema, and cuts each fault out so that checking can go on."""

from __future__ import annotations

import json
import re
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from jsonschema import Draft7Validator, ValidationError, validators

from rulepress.formula.numbers import read_number
from rulepress.formula.vocabulary import suggestion
from rulepress.loader.source.yaml_tree import Map, Node, Seq, Text, excuse
from rulepress.model.values import read_boolean
from rulepress.problems import MOST_ERRORS, Report

SCHEMA_FILE = "rulepress.schema.json"  # the copy in a new system's folder, for editors

# An editor sees one file, which may hold only part of an entry. So it must not know the second.
_REQUIRED = ("required", "requiredOnceMerged")
_LOOKS_LIKE_A_SLIP = 74  # out of 100. `while` is not a slip for `whisper`
_SHAPES = {
    "object": "`key: value` pairs",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
}
_OTHER_WORDS = {
    **dict.fromkeys(("description", "desc", "tooltip"), "help"),
    **{"name": "label", "color": "colour", "minimum": "min", "maximum": "max", "parameters": "params"},
    **{"if": "when", "when": "if"},
    **{"string": "text", "str": "text", "int": "integer", "float": "number", "bool": "boolean"},
}


def schema_text() -> str:
    return Path(__file__).with_name("schema.json").read_text(encoding="utf-8")


def top_level_types() -> dict[str, object]:
    return {key: spec["type"] for key, spec in _validator().schema["properties"].items()}


def _is_number(_: Any, node: Any) -> bool:
    return isinstance(node, Text) and read_number(node) is not None


@cache
def _validator() -> Any:
    """Scalars are still text here, so a type matches whatever can be read as it."""
    checker = Draft7Validator.TYPE_CHECKER.redefine_many(
        {
            "number": _is_number,
            "integer": lambda _, node: _is_number(_, node) and node.strip().lstrip("+-").isdigit(),
            "boolean": lambda _, node: isinstance(node, Text) and read_boolean(node) is not None,
        }
    )
    schema = json.loads(schema_text())
    del schema["$schema"]  # it would switch back to the stock validator
    keywords = dict.fromkeys(_REQUIRED, Draft7Validator.VALIDATORS["required"])
    return validators.extend(Draft7Validator, keywords, type_checker=checker)(schema)  # type: ignore[no-untyped-call]


def validate(tree: Map, report: Report) -> None:
    """Afterwards every value has the shape that the schema gives it, though required keys may be missing."""
    while errors := list(islice(_validator().iter_errors(tree), MOST_ERRORS)):
        misshapen = [error for error in errors if error.validator not in _REQUIRED]
        if not misshapen:
            for error in errors:
                _report_missing(tree, error, report)
            return
        # Find every parent before any repair moves things.
        for error, parent in [(error, _parent(tree, error)) for error in misshapen]:
            if error.validator == "additionalProperties":
                _repair_keys(error, report)
            else:
                _repair_value(error, parent, report)


def _parent(tree: Any, error: ValidationError) -> Any:
    for step in list(error.absolute_path)[:-1]:
        tree = tree[step]
    return tree


def _subject(error: ValidationError) -> str:
    *_, before, last = ["", "the system", *error.absolute_path]
    return f"an item of `{before}`" if isinstance(last, int) else f"`{last}`" if error.absolute_path else last


def _report_missing(tree: Map, error: ValidationError, report: Report) -> None:
    mapping: Any = error.instance
    last = error.absolute_path[-1]
    place = last.place if isinstance(last, Text) else mapping.place
    required: Any = error.validator_value
    for key in required:
        if key not in mapping and not mapping.damaged:
            report.error(place, f"{_subject(error)} has no `{key}`", f"add `{key}:`")


def _repair_keys(error: ValidationError, report: Report) -> None:
    mapping: Any = error.instance
    schema: Any = error.schema
    known = schema["properties"]
    for key in [key for key in mapping if key not in known]:
        value = mapping.pop(key)
        word = _OTHER_WORDS.get(key.lower(), key)
        hint = suggestion(word if word in known else key, known, closeness=_LOOKS_LIKE_A_SLIP)
        if ":" in key:
            hint = "put a space after the colon"
        report.error(key.place, f"{_subject(error)} has no key called `{key}`", hint)
        meant = next((name for name in known if hint == f"did you mean `{name}`?"), None)
        if meant and meant not in mapping:
            mapping[Text.at(key.place, meant)] = value
        else:
            mapping.damaged = True
            excuse(key, value, report)


def _repair_value(error: ValidationError, parent: Any, report: Report) -> None:
    node: Any = error.instance
    wanted: Any = error.validator_value
    key = error.absolute_path[-1]
    in_place = any(item is node for item in parent) if isinstance(parent, Seq) else parent.get(key) is node
    if not in_place:
        return  # an earlier fault of the same value removed it
    if error.validator == "type":
        wanted = [wanted] if isinstance(wanted, str) else wanted
        if (
            isinstance(node, Text)
            and node.is_null
            and wanted in (["object"], ["array"])
            and isinstance(parent, Map)
        ):
            parent[str(key)] = Map(node.place) if wanted == ["object"] else Seq(node.place)
            return
        shapes = (
            ["text"] if wanted[0] == "string" else [_SHAPES[name] for name in wanted[:2] if name in _SHAPES]
        )
        report.error(
            node.place, f"{_subject(error)} must be {' or '.join(shapes)}", _shape_advice(node, wanted)
        )
    elif error.validator == "enum":
        word = str(node) if isinstance(node, Text) else ""
        hint = suggestion(_OTHER_WORDS.get(word.lower(), word), wanted)
        report.error(node.place, f"{_subject(error)} cannot be {f'`{word}`' if word else 'this'}", hint)
    else:
        schema: Any = error.schema
        report.error(node.place, f"{_subject(error)} cannot be `{node}`", schema["description"])
    excuse(key, node, report)
    if isinstance(parent, Map):
        del parent[str(key)]
        parent.damaged = True
    else:
        parent[:] = [item for item in parent if item is not node]


def _shape_advice(node: Node, wanted: list[str]) -> str:
    if isinstance(node, Text) and re.match(r"[a-z_]+:\S", node) and "object" in wanted:
        return "put a space after the colon"
    if "string" in wanted and not isinstance(node, Text):
        return 'if it is text that starts with { or [, or holds a colon, put it in quotes: "..."'
    if "array" in wanted:
        return "start each item with `- `, or write [a, b]"
    if "object" in wanted and isinstance(node, Seq):
        return "drop the dashes, and give each entry an id: `id: {...}`"
    return "write {key: value, ...}" if "object" in wanted else ""
