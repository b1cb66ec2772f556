"""Characters as data: `{attributes: {...}, lists: {bag: [{...}]}}`, in YAML or JSON."""

from __future__ import annotations

import json
import re
import sys
from fractions import Fraction
from pathlib import Path
from typing import Any

import yaml
from msgspec.structs import asdict

from rulepress.engine.character import Character
from rulepress.engine.character_reader import read_character
from rulepress.engine.record import Record, text_of
from rulepress.engine.state import State
from rulepress.files import write_file
from rulepress.formula.numbers import show_number
from rulepress.formula.types import Value
from rulepress.loader.source.files import read_source
from rulepress.loader.source.yaml_reader import parse_yaml
from rulepress.model.dependencies import field_key
from rulepress.model.history import records_after
from rulepress.model.system import CHARACTER_NAME, System
from rulepress.problems import Place, Report, Source

# JSON is read as YAML, for the places of its faults. These two are where the languages differ.
_SURROGATE_PAIR = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_SPECIAL_IN_YAML = re.compile(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def plain(value: Value) -> Any:
    """A value as JSON holds it."""
    if isinstance(value, Fraction):
        return round(value) if value.denominator == 1 or abs(value) > sys.float_info.max else float(value)
    return [plain(item) for item in value] if isinstance(value, tuple) else value


def character_data(character: Character) -> dict[str, Any]:
    """Every value, the computed ones included."""
    system, state = character.system, character.state
    attributes = {name: plain(character[name]) for name, each in system.attributes.items() if state.has(each)}
    if not attributes[CHARACTER_NAME]:
        del attributes[CHARACTER_NAME]
    lists = {
        list_id: [{name: plain(row[name]) for name in row.fields} for row in rows]
        for list_id, rows in state.rows.items()
        if state.has(system.lists[list_id])
    }
    return {"attributes": attributes, "lists": lists}


def save_character(character: Character, path: str | Path) -> None:
    """Writes what was entered, so that a field that follows a formula still does when the file is read.

    What was not entered is noted apart, so that it stays as it is if the rules change it.
    """
    state, system = character.state, character.system
    data: dict[str, Any] = {
        "system": system.name,
        "version": system.version,
        "attributes": _entries(state.top),
        "lists": {list_id: list(map(_entries, rows)) for list_id, rows in state.rows.items()}
        | state.former_lists,
    }
    following = [
        each for each in system.attributes.values() if each.follow and each.id not in state.top.entered
    ]
    notes = {
        "filled": {list_id: offered for list_id, offered in state.filled.items() if offered},
        "as_typed": any(each.value is None for record in state.records() for each in record.entered.values()),
        "defaults": _defaults(state),
        "followed": {each.id: _exact(state.top[each.id]) for each in following},
        "systems": [
            asdict(each) | {"migrations": list(each.migrations)}
            for each in records_after(system, state.played_under)
        ],
    }
    data |= {name: note for name, note in notes.items() if note}
    as_json = to_json(data)
    if _is_json(path):
        text = as_json + "\n"
    else:
        # PyYAML writes Unicode's line breaks bare, and would then read them as spaces.
        text = yaml.safe_dump(data, sort_keys=False, allow_unicode="\\u" not in as_json)
    write_file(path, text)


def _exact(value: Value) -> Any:
    if isinstance(value, tuple):
        return text_of(value)
    loses_digits = isinstance(value, Fraction) and Fraction(repr(plain(value))) != value
    return show_number(value) if loses_digits else plain(value)


def _entries(record: Record) -> dict[str, Any]:
    entered = ((name, record.entered[name]) for name in record.fields if name in record.entered)
    return {name: each.typed or _exact(each.value) for name, each in entered} | record.former


def _defaults(state: State) -> dict[str, Any]:
    """Those that some record is at. A setting that nobody touched is meant to follow the rules."""
    return {
        field_key(record.list_id, each.id): _exact(each.default)
        for record in state.records()
        for each in record.fields.values()
        if not (each.rule or each.setting or each.id in record.entered or each.id == CHARACTER_NAME)
    }


def to_json(data: dict[str, Any]) -> str:
    """JSON that `load_character` reads back unchanged."""
    return _escape_specials(json.dumps(data, indent=2, ensure_ascii=False))


def _escape_specials(text: str) -> str:
    return _SPECIAL_IN_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def _is_json(path: str | Path) -> bool:
    return Path(path).suffix.lower() == ".json"


def _one_character(escape: re.Match[str]) -> str:
    return escape[0] if escape[0] == "\\\\" else str(json.loads(f'"{escape[0]}"'))


def load_character(system: System, path: str | Path) -> Character:
    """Reads a character file. Raises ContentError, with every fault and its place."""
    report = Report()
    source = read_source(Path(path), report)
    if source and _is_json(path):
        source = Source(source.name, _escape_specials(_SURROGATE_PAIR.sub(_one_character, source.text)))
    tree = parse_yaml(source, report) if source else None
    character = Character(system)
    if tree is not None:
        character.state, character.notices = read_character(system, tree, report)
    elif source and not report.failed:  # as a failed export leaves it
        report.error(Place(source), "this file is empty", "for a new character, write `attributes: {}`")
    report.raise_errors()
    return character
