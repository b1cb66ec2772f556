"""YAML as a tree of text that remembers its place. Scalars get their types later, from the fields."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

from rulepress.formula.limits import LONGEST_VALUE
from rulepress.system.limits import DEEPEST, MOST_ALIASED_NODES, TEXT, VALUES
from rulepress.system.problems import Place, Report, Source
from rulepress.system.values import read_boolean

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_QUOTE_IT = 'put the whole value in quotes: "..."'


class Text(str):
    __slots__ = ("place", "style")
    place: Place
    style: str  # YAML's: empty where unquoted

    @classmethod
    def at(cls, place: Place, value: str, style: str = "") -> Text:
        text = cls(value)
        text.place, text.style = place, style
        return text

    @property
    def is_null(self) -> bool:
        return not self.style and self in ("", "~", "null")

    def locate(self, offset: int) -> Place:
        """Where a character stands in the file, through quotes, folded lines and indentation."""
        source = self.place.source
        line, column = self.place.line - 1, self.place.column - 1
        if self.style in ("|", ">"):
            line, column = line + 1, 0
        elif self.style:
            column += 1
        found = self.place
        for character in "".join(self[: offset + 1].split()):
            while line < len(source.lines) and (column := source.lines[line].find(character, column)) < 0:
                line, column = line + 1, 0
            if line >= len(source.lines):
                return self.place
            column += 1
            found = Place(source, line + 1, column + (offset >= len(self)))
        return found


class Map(dict[str, Any]):
    __slots__ = ("damaged", "place")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.damaged = False  # a fault was reported and cut out, so what is missing is no news

    def key(self, name: str) -> Text:
        return next(key for key in self if key == name and isinstance(key, Text))

    def entries(self, section: str) -> Iterator[tuple[Text, Any]]:
        yield from self.get(section, {}).items()

    def flag(self, name: str, default: bool = False) -> bool:
        return read_boolean(self[name]) is True if name in self else default

    def words(self, name: str, default: str = "") -> str:
        return str(self.get(name, default)).strip()

    def several(self, name: str) -> list[Any]:
        """A key that takes one value or a sequence of them."""
        value = self.get(name, [])
        return value if isinstance(value, list) else [value] if value else []


class Seq(list[Any]):
    __slots__ = ("place",)

    def __init__(self, place: Place) -> None:
        self.place = place


Node = Text | Map | Seq


def report_duplicate(report: Report, first: Text, second: Text) -> None:
    hint = "keep one, and move any entries under it" if second.place.column == 1 else "remove or rename one"
    report.error(second.place, f"`{second}` is defined twice; the first is at {first.place}", hint)


class _Unreadable(Exception):
    """Already reported."""


def parse_yaml(source: Source, report: Report) -> Node | None:
    """The file's tree, or None where it is empty or cannot be read."""
    tree, found = _parsed(source)
    report.absorb(found, Place(source))
    return _copy(tree) if isinstance(tree, Map | Seq) else tree  # merging changes the tree


@lru_cache(maxsize=64)  # a save in the preview changes one file, and games share libraries
def _parsed(source: Source) -> tuple[Node | None, Report]:
    report = Report()
    return _parse(source, report), report


def _copy(node: Map | Seq) -> Map | Seq:
    if isinstance(node, Seq):
        items = Seq(node.place)
        items += [item if type(item) is Text else _copy(item) for item in node]
        return items
    pairs = Map(node.place)
    pairs |= {key: value if type(value) is Text else _copy(value) for key, value in node.items()}
    return pairs


def _parse(source: Source, report: Report) -> Node | None:
    try:
        return _Builder(source, report).document()
    except yaml.MarkedYAMLError as error:
        report.error(*_explain(source, error))
    except yaml.reader.ReaderError as error:
        before = source.text.partition(chr(error.character))[0].split("\n")
        place = Place(source, len(before), len(before[-1]) + 1)
        report.error(place, f"the control character U+{error.character:04X} is not allowed", "delete it")
    except _Unreadable:
        pass
    keys = re.findall(r"\b([a-z]\w*)\s*:", source.text)
    report.excused.update(keys, (f"{key}_max" for key in keys))
    return None


def _explain(source: Source, error: yaml.MarkedYAMLError) -> tuple[Place, str, str]:
    mark = error.problem_mark or error.context_mark
    place = Place(source, mark.line + 1, mark.column + 1) if mark else Place(source)
    line = source.lines[place.line - 1] if place.line <= len(source.lines) else ""
    problem, context = error.problem or "", error.context or ""
    opened = error.context_mark and Place(source, error.context_mark.line + 1, error.context_mark.column + 1)
    # These two come with text copied from a web page or a chat.
    if line.startswith("```"):
        return place, "this is a Markdown fence, not YAML", "delete the lines of backticks"
    for number, earlier in enumerate(source.lines[: place.line], 1):
        if match := re.match(r"[ -]*(\w+:)?\u00a0", earlier):
            return Place(source, number, match.end()), "this is a no-break space", "type a plain space"
    # Inside quotes and brackets a tab is allowed, so there the fault is something else.
    if "\t" in line[: len(line) - len(line.lstrip())] and "quoted" not in context and "flow" not in context:
        return (
            Place(source, place.line, line.index("\t") + 1),
            "a tab cannot indent YAML",
            "indent with spaces",
        )
    if "nesting" in problem or "depth" in problem:
        return place, f"this is nested more than {DEEPEST} levels deep", ""
    if "mapping values" in problem:
        if ": " in line[: place.column - 1]:
            return place, "a colon followed by a space starts a new key", _QUOTE_IT
        return (
            place,
            "this key is indented under a line that already has a value",
            "line it up with its siblings",
        )
    if opened and "quoted scalar" in context and "end of" in problem:
        return opened, "this quote is never closed", "close it"
    if "escape" in problem or "hexdecimal" in problem:
        return place, "a backslash starts an escape inside double quotes", "use single quotes"
    if opened and "flow" in context:
        if opened.line == place.line:
            return (
                place,
                "inside {...} or [...], a value cannot hold : [ ] { } or start with a quote",
                _QUOTE_IT,
            )
        return opened, "this bracket is never closed", "close it"
    if opened and "simple key" in context:
        return opened, "this line has no key", "write `key: value`, with a space after the colon"
    if line[: place.column - 1].strip(" -"):
        return place, "YAML cannot read this value", _QUOTE_IT
    return place, f"YAML cannot read this line: {problem}", "check its indentation"


class _Builder:
    def __init__(self, source: Source, report: Report) -> None:
        self.source, self.report = source, report
        self.next_event = _Loader(source.text).get_event
        self.anchors: dict[str, Node] = {}
        self.aliased = self.values = 0

    def document(self) -> Node | None:
        root = None
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 1)
                if isinstance(node, Text) and node.is_null:
                    continue
                if root is not None:
                    self.give_up(node.place, "a file holds one YAML document", "remove the --- above")
                root = node
        self.report.spend(VALUES, self.values + self.aliased, Place(self.source))
        return root

    def give_up(self, place: Place, message: str, hint: str = "") -> None:
        self.report.error(place, message, hint)
        raise _Unreadable

    def node(self, event: Any, depth: int) -> Node:
        mark = event.start_mark
        place = Place(self.source, mark.line + 1, mark.column + 1)
        node: Node
        self.values += 1
        if self.values > VALUES.most:
            self.report.spend(VALUES, self.values, place)
        if type(event) is yaml.ScalarEvent and not (event.tag or event.anchor) and len(event.value) < 100:
            # Nearly every node is one of these, so it is made with as few calls as can be.
            node = Text(event.value)
            node.place, node.style = place, event.style or ""
            return node
        if depth > DEEPEST:
            self.give_up(place, f"this is nested more than {DEEPEST} levels deep")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                self.give_up(
                    place, f"a leading * names an anchor, and there is no &{event.anchor}", _QUOTE_IT
                )
            return self.expand(self.anchors[str(event.anchor)], place, depth)
        if event.tag:
            self.report.error(place, "a leading ! starts a YAML tag, which content cannot use", _QUOTE_IT)
        if isinstance(event, yaml.ScalarEvent):
            if len(event.value) > LONGEST_VALUE:
                self.give_up(place, f"this value is longer than {LONGEST_VALUE:,} characters")
            node = Text.at(place, event.value, event.style or "")
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Seq(place)
            while not isinstance(inner := self.next_event(), yaml.SequenceEndEvent):
                node.append(self.node(inner, depth + 1))
        else:
            node = self.mapping(place, bool(event.flow_style), depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def expand(self, node: Node, alias: Place, depth: int) -> Node:
        """Counts what an alias stands for. `parse_yaml` gives each use its own copy."""
        self.aliased += 1
        if self.aliased > MOST_ALIASED_NODES or depth > DEEPEST:
            self.give_up(alias, f"aliases expand past {MOST_ALIASED_NODES:,} values or {DEEPEST} levels")
        if isinstance(node, Text):
            self.report.spend(TEXT, len(node), alias)
        else:
            parts: list[Any] = [*node, *node.values()] if isinstance(node, Map) else node
            for inner in parts:
                self.expand(inner, alias, depth + 1)
        return node

    def mapping(self, place: Place, flow: bool, depth: int) -> Map:
        result = Map(place)
        inherited: list[Any] = []
        last: Text | None = None
        comma_reported = False
        node, next_event = self.node, self.next_event
        while type(event := next_event()) is not yaml.MappingEndEvent:
            key, value = node(event, depth + 1), node(next_event(), depth + 1)
            if not isinstance(key, Text):
                self.give_up(key.place, "a key must be plain text", _QUOTE_IT)
                continue
            if not value and isinstance(value, Text) and not value.style:
                rest = self.source.lines[event.end_mark.line][event.end_mark.column :]
                if flow and last and isinstance(result[last], Text) and not rest.lstrip().startswith(":"):
                    self.rejoin(result, last, key, quietly=comma_reported)
                    comma_reported = True
                    continue
                if re.match(r":\s+#[0-9a-fA-F]{6}\b", rest):
                    self.report.error(key.place, "# starts a comment, so this has no value", _QUOTE_IT)
            if key == "<<" and not key.style:
                inherited += value if isinstance(value, Seq) else [value]
            elif key in result:
                report_duplicate(self.report, result.key(key), key)
            else:
                result[key], last, comma_reported = value, key, False
        for parent in inherited:
            if not isinstance(parent, Map):
                self.give_up(parent.place, "<< merges mappings only")
            result.update({key: value for key, value in parent.items() if key not in result})
        return result

    def rejoin(self, mapping: Map, key: Text, rest: Text, quietly: bool) -> None:
        """Mends `{formula: max(a, b)}`, which YAML reads as two entries, so that checking can go on."""
        start: Text = mapping[key]
        if not quietly:
            self.report.error(start.place, f"inside {{...}}, a comma ends the value of `{key}`", _QUOTE_IT)
        mapping[key] = Text.at(start.place, f"{start}{'.' if rest.isdigit() else ', '}{rest}")
