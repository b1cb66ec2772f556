"""Checks the keys that say how a layout item is drawn."""

from __future__ import annotations

from collections.abc import Iterable

from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.layout import LONGEST_TRACK, TRACKS
from rulepress.model.system import Field
from rulepress.problems import Report

_MOST = {"across": 6, "span": 12, "largest": LONGEST_TRACK}
_LIST_STYLES = ("table", "cards")


def count(spec: Map, key: str, report: Report, default: int = 1) -> int:
    if key not in spec:
        return default
    if not 1 <= int(spec[key]) <= _MOST[key]:
        report.error(spec[key].place, f"`{key}` is from 1 to {_MOST[key]}")
        return default
    return int(spec[key])


def width_of(cells: Iterable[Map | Text]) -> int:
    """How many of a grid's columns they fill."""
    return sum(count(cell, "span", Report()) if isinstance(cell, Map) else 1 for cell in cells)


def style(spec: Map, kind: str, report: Report) -> str:
    written = spec.words("style")
    if written and (written in _LIST_STYLES) != (kind == "list"):
        hint = "a list's style is table or cards" if kind == "list" else "write it beside `list`"
        report.error(spec["style"].place, f"a {kind} cannot have the style {written}", hint)
        return ""
    return written


def is_name(spec: Map, report: Report) -> bool:
    if spec.words("as", "name") != "name":
        report.error(spec["as"].place, f"a button cannot be drawn as {spec['as']}", "write `as: name`")
    return "as" in spec


def check_widget(spec: Map, field: Field, report: Report) -> None:
    widget = spec.words("as")
    is_meter = widget in ("bar", *TRACKS)
    has_maximum = "of" in spec or field.maximum is not None
    if "of" in spec and (not is_meter or field.kind == "pool"):
        report.error(spec.key("of").place, "`of` is the maximum of a bar or a track that shows no pool")
    elif "largest" in spec and widget not in TRACKS:
        report.error(spec.key("largest").place, "`largest` is the most marks that a track draws")
    elif widget == "name":
        report.error(
            spec["as"].place, "only a button can be drawn as a name", "write `{action: ID, as: name}`"
        )
    elif not field.kind:
        return
    elif widget in ("segments", "pad", "search") and field.kind != "choice":
        report.error(spec["as"].place, f"only a choice can be drawn as {widget}")
    elif is_meter and field.kind != "pool" and not (field.type.is_number and has_maximum):
        hint = "give a number its maximum with `of`" * field.type.is_number
        report.error(spec["as"].place, f"only a pool can be drawn as {widget}", hint)
