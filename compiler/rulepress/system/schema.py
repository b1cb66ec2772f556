"""The content's JSON Schema, and a quick test of whether a tree plainly fits it."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any

import jsonschema_rs
import msgspec

from rulepress.system.yaml_tree import Map

SCHEMA_FILE = "rulepress.schema.json"  # the copy in a new system's folder, for editors

# Scalars are still text in the tree. These are their usual spellings; `validation` accepts more.
_SPELLINGS = {
    "integer": "-?[0-9]{1,15}",
    "number": r"-?[0-9]{1,15}(\.[0-9]{1,15})?",
    "boolean": "true|false",
}


def schema_text() -> str:
    return Path(__file__).with_name("schema.json").read_text(encoding="utf-8")


def plainly_fits(tree: Map) -> bool:
    """True only where `validation` would find nothing to do, which takes ten times as long to learn."""
    return _quick_validator().is_valid(msgspec.to_builtins(tree, enc_hook=str))


@cache
def _quick_validator() -> jsonschema_rs.Draft7Validator:
    return jsonschema_rs.Draft7Validator(json.loads(schema_text(), object_hook=_with_scalars_as_text))


def _with_scalars_as_text(part: dict[str, Any]) -> dict[str, Any]:
    written = part.get("type")
    types = [written] if isinstance(written, str) else written if isinstance(written, list) else []
    spellings = [_SPELLINGS[name] for name in types if name in _SPELLINGS]
    if "string" in types or not spellings:
        return part
    return part | {"type": [*types, "string"], "pattern": f"^({'|'.join(spellings)})$"}
