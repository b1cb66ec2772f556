"""Writes the results that examples now give over those that they expect, and touches nothing else."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from pathlib import Path

import yaml
from msgspec import Struct

from rulepress.engine.examples import ExampleRun, agrees
from rulepress.formula.numbers import show_number
from rulepress.formula.types import Type, Value
from rulepress.loader.source.yaml_places import locator
from rulepress.model.system import Expectation
from rulepress.problems import Place, Problem, Source

_NEEDS_NO_QUOTES = re.compile(r"(?!null$)-?\w([\w.+ -]*\w)?")
_LINE_END = re.compile(r"\r\n|\r|\n")


class Rewrite(Struct):
    files: dict[Path, bytes]
    count: int
    left: list[Problem]  # the results that must be changed by hand


class _Span(Struct, frozen=True):
    start: Place
    end: Place
    style: str | None  # a scalar's quotes
    items: tuple[_Span, ...] | None = None  # a sequence's


def _as_written(of: Type, value: Value) -> str:
    if of.kind == "list":
        return ", ".join(_as_written(of.element, each) for each in value)
    if of.kind == "boolean":
        return "true" if value else "false"
    return show_number(value) if of.is_number else str(value)


def _scalar(text: str, style: str | None) -> str:
    if style == "'" and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    if not style and _NEEDS_NO_QUOTES.fullmatch(text):
        return text
    return json.dumps(text, ensure_ascii=not text.isprintable())


def _edits(span: _Span | None, of: Type, value: Value) -> list[tuple[_Span, str]]:
    """Last first. There are none if a comment could be lost."""
    if span is None:
        return []
    if span.items is None:
        return [(span, _scalar(_as_written(of, value), span.style))]
    if of.kind != "list":
        return []
    words = [_as_written(of.element, each) for each in value]
    if words and len(words) == len(span.items):
        return [(item, _scalar(each, item.style)) for item, each in zip(span.items, words, strict=True)][::-1]
    is_one_line = span.style == "[" and span.start.line == span.end.line
    return [(span, f"[{', '.join(_scalar(each, None) for each in words)}]")] * is_one_line


def rewrite_results(runs: Sequence[ExampleRun]) -> Rewrite:
    """Raises OSError if a file cannot be read again."""
    stale: dict[Source, dict[Place, tuple[Expectation, Value]]] = {}
    for run in (each for each in runs if not each.is_derailed):
        for expectation, actual in run.checks:
            if not agrees(expectation, actual):
                stale.setdefault(expectation.place.source, {})[expectation.place] = expectation, actual
    rewrite = Rewrite({}, 0, [])
    for source, results in stale.items():
        path, spans = Path(source.name).absolute(), _own_values(source)
        text = path.read_bytes().decode("utf-8", "replace")
        is_as_loaded = _LINE_END.sub("\n", text).removeprefix("\ufeff") == source.text
        starts = [int(text.startswith("\ufeff")), *(each.end() for each in _LINE_END.finditer(text))]
        for place in sorted(results, key=lambda each: (each.line, each.column), reverse=True):
            expectation, actual = results[place]
            written = _as_written(expectation.formula.type, actual)
            edits = _edits(spans.get(place), expectation.formula.type, actual)
            if not is_as_loaded or not edits:
                why = "is shared, blank or on several lines" if is_as_loaded else "was edited just now"
                message = f"`{expectation.written}` {why}, so it was left"
                rewrite.left.append(Problem(place, message, f"write {_scalar(written, None)} by hand"))
                continue
            for span, words in edits:
                first, last = (starts[each.line - 1] + each.column - 1 for each in (span.start, span.end))
                text = text[:first] + words + text[last:]
            rewrite.files[path] = text.encode("utf-8")
            rewrite.count += 1
    return rewrite


def _own_values(source: Source) -> dict[Place, _Span]:
    """Each scalar, and each sequence of them. One that an alias repeats belongs to other examples too."""
    events, place_of = list(yaml.parse(source.text, yaml.SafeLoader)), locator(source)
    repeated = {each.anchor for each in events if isinstance(each, yaml.AliasEvent)}
    spans, is_shared = {}, [False]
    opened: yaml.SequenceStartEvent | None = None  # while all its items are scalars of its own
    items: list[_Span] = []
    for event in events:
        sequence, opened = opened, None
        if isinstance(event, yaml.CollectionStartEvent):
            is_shared.append(is_shared[-1] or event.anchor in repeated)
            if isinstance(event, yaml.SequenceStartEvent) and not (is_shared[-1] or event.anchor):
                opened, items = event, []
        elif isinstance(event, yaml.CollectionEndEvent):
            is_shared.pop()
            if sequence:
                start, style = place_of(sequence.start_mark), "[" if sequence.flow_style else None
                spans[start] = _Span(start, place_of(event.end_mark), style, tuple(items))
        elif isinstance(event, yaml.ScalarEvent):
            is_simple = event.style in ("'", '"') or (event.value and not event.style)
            if is_simple and not (is_shared[-1] or event.anchor):
                span = _Span(place_of(event.start_mark), place_of(event.end_mark), event.style)
                spans[span.start], opened = span, sequence
                items.append(span)
    return spans
