"""Joins the trees of one system's files, in which nothing may be defined twice."""

from __future__ import annotations

from collections.abc import Iterator

from rulepress.loader.source.yaml_tree import Map, Seq, Text, drop_duplicate
from rulepress.problems import Report

KeyPath = tuple[str, ...]
OF_A_KIND = ("attributes", "settings", "lists", "modifiers", "actions")  # sections that a kind can hold


def _spans_files(path: KeyPath) -> bool:
    match path:
        case (_,) | ("tables", _) | ("tables", _, "rows") | ("sheet", "tabs") | ("book", "chapters"):
            return True
        case ("kinds", _) | ("kinds", _, "sheet") | ("kinds", _, "sheet", "tabs"):
            return True
        case ("kinds", _, section):
            return section in OF_A_KIND
    return False


def _is_blank(node: object) -> bool:
    return isinstance(node, Text) and node.is_null


def definitions(tree: Map, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Text]]:
    """The keys that no other file may repeat."""
    for key, value in tree.items():
        here = (*path, key)
        if isinstance(value, Map) and _spans_files(here):
            yield from definitions(value, here)
        elif isinstance(key, Text) and here != ("examples",) and not _is_blank(value):
            yield here, key


def join(into: Map, other: Map, path: KeyPath, report: Report) -> None:
    into.damaged |= other.damaged
    for key, value in other.items():
        here, present, blank = (*path, key), into.get(key), _is_blank(value)
        if key not in into or (_spans_files(here) and _is_blank(present)):
            into[key] = value
        elif isinstance(present, Map) and _spans_files(here) and (blank or isinstance(value, Map)):
            join(present, value if isinstance(value, Map) else Map(value.place), here, report)
        elif here == ("examples",) and isinstance(present, Seq) and (blank or isinstance(value, Seq)):
            present.extend([] if blank else value)
        else:
            drop_duplicate(report, into, other.key(key), value)
