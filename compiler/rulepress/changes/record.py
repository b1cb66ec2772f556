"""released_rules.json: the rules of the last two releases.

Two, so that a build after `release` still has the one before to compare with.
"""

from __future__ import annotations

import json
from itertools import pairwise
from pathlib import Path

import msgspec
from msgspec.structs import replace

from rulepress.changes.edition import Edition
from rulepress.changes.example_results import example_results
from rulepress.changes.snapshot import compacted, edition_of
from rulepress.loader.source.files import read_source
from rulepress.model.system import System
from rulepress.problems import Place, Report

RULES_RECORD = "released_rules.json"
_KEPT = 2


def rules_record_path(system: System) -> Path:
    return system.folders[0] / RULES_RECORD


def read_editions(system: System) -> list[Edition]:
    """Oldest first. Raises ContentError if the record is damaged."""
    path, report = rules_record_path(system), Report()
    source = read_source(path, report, within=path.parent) if path.exists() else None
    editions: list[Edition] = []
    if source:
        try:
            editions = msgspec.json.decode(source.text, type=list[Edition])
            is_whole = all(map(_has_whole_rows, editions))
        except (msgspec.DecodeError, RecursionError):
            is_whole = False
        if not is_whole:
            hint = "restore it from version control, or delete it and go without “What is new”"
            report.error(Place(source), "the record of released rules is damaged", hint)
    report.raise_errors()
    return editions[:1] + [_filled_in(later, earlier) for earlier, later in pairwise(editions)]


def _filled_in(edition: Edition, earlier: Edition) -> Edition:
    same = set(edition.as_before)
    rules = {key: each for key, each in earlier.rules.items() if key in same}
    tables = {key: each for key, each in earlier.tables.items() if key in same}
    return replace(edition, rules=rules | edition.rules, tables=tables | edition.tables, as_before=[])


def _without_repeats(edition: Edition, earlier: Edition) -> Edition:
    rules = {key: each for key, each in edition.rules.items() if earlier.rules.get(key) != each}
    tables = {key: each for key, each in edition.tables.items() if earlier.tables.get(key) != each}
    same = [key for key in (*edition.rules, *edition.tables) if key not in rules and key not in tables]
    return replace(edition, rules=rules, tables=tables, as_before=same)


def _has_whole_rows(edition: Edition) -> bool:
    return all(
        len(row) == 1 + (1 if table.is_brief else len(table.columns))
        for table in edition.tables.values()
        for row in table.rows.values()
    )


def recorded(system: System) -> Edition:
    """The edition as a record keeps it."""
    edition = edition_of(system)
    tables = {name: compacted(table) for name, table in edition.tables.items()}
    return replace(edition, tables=tables, examples=example_results(system))


def with_release(system: System) -> str:
    """The record's text, with today's rules as the latest release."""
    earlier = [each for each in read_editions(system) if each.version != system.version]
    return _as_text([*earlier, recorded(system)][-_KEPT:])


def with_earlier_release(system: System, earlier: System) -> str:
    """The record's text, with `earlier` as the release before today's version."""
    today = [each for each in read_editions(system) if each.version == system.version]
    return _as_text([recorded(earlier), *today])


def _as_text(editions: list[Edition]) -> str:
    kept = editions[:1] + [_without_repeats(later, earlier) for earlier, later in pairwise(editions)]
    return _lines(msgspec.to_builtins(kept), 3) + "\n"


def _lines(data: object, depth: int) -> str:
    """One rule, table or example to a line."""
    if depth and data and isinstance(data, list) and isinstance(data[0], dict):
        return "[\n" + ",\n".join(_lines(each, depth - 1) for each in data) + "\n]"
    if depth and data and isinstance(data, dict):
        pairs = (f"{_lines(key, 0)}:{_lines(each, depth - 1)}" for key, each in data.items())
        return "{\n" + ",\n".join(pairs) + "\n}"
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
