"""Reads a YAML file into a tree, within the limits, and mends the slips that it reports."""

from __future__ import annotations

import re
from functools import partial
from typing import Any

import yaml

from rulepress.formula.limits import LONGEST_VALUE
from rulepress.loader.limits import DEEPEST, MOST_ALIASED_NODES, TEXT, VALUES
from rulepress.loader.source.yaml_faults import QUOTE_IT, explain
from rulepress.loader.source.yaml_places import locator
from rulepress.loader.source.yaml_tree import Map, Node, Seq, Text, drop_duplicate
from rulepress.problems import Place, Report, Source

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Keys that take several values, and keys that take words.
_LISTS = frozenset({"options", "show", "items", "was"})
_WORDS = frozenset({"say", "whisper", "refuse", "label", "help", "title", "text", "description", "name"})


class _Unreadable(Exception):
    """Already reported."""


def parse_yaml(source: Source, report: Report) -> Node | None:
    """The file's tree, or None where it is empty or cannot be read."""
    try:
        return _Builder(source, report).document()
    except yaml.MarkedYAMLError as error:
        report.error(*explain(source, error))
    except yaml.reader.ReaderError as error:
        before = source.text.partition(chr(error.character))[0].split("\n")
        place = Place(source, len(before), len(before[-1]) + 1)
        report.error(place, f"the control character U+{error.character:04X} is not allowed", "delete it")
    except _Unreadable:
        pass
    keys = re.findall(r"\b([a-z]\w*)\s*:", source.text)
    report.excused.update(keys, (f"{key}_max" for key in keys))
    return None


class _Builder:
    def __init__(self, source: Source, report: Report) -> None:
        self.source, self.report = source, report
        self.place_of = locator(source)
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
        place = self.place_of(event.start_mark)
        node: Node
        self.values += 1
        if self.values > VALUES.most:
            self.report.spend(VALUES, self.values, place)
        if depth > DEEPEST:
            self.give_up(place, f"this is nested more than {DEEPEST} levels deep")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                self.give_up(place, f"a leading * names an anchor, and there is no &{event.anchor}", QUOTE_IT)
            return self.expand(self.anchors[str(event.anchor)], place, depth)
        if event.tag:
            self.report.error(place, "a leading ! starts a YAML tag, which content cannot use", QUOTE_IT)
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

    def expand(self, node: Any, alias: Place, depth: int) -> Node:
        """A copy of what an alias stands for, since merging changes the tree."""
        self.aliased += 1
        if self.aliased > MOST_ALIASED_NODES or depth > DEEPEST:
            self.give_up(alias, f"aliases expand past {MOST_ALIASED_NODES:,} values or {DEEPEST} levels")
        if isinstance(node, Text):
            self.report.spend(TEXT, len(node), alias)
            return node
        inner = partial(self.expand, alias=alias, depth=depth + 1)
        if isinstance(node, Seq):
            return Seq(node.place, map(inner, node))
        pairs = Map(node.place)
        for key, value in node.items():
            inner(key)
            pairs[key] = inner(value)
        return pairs

    def mapping(self, place: Place, flow: bool, depth: int) -> Map:
        result = Map(place)
        inherited: list[Any] = []
        last: Text | None = None
        comma_reported = False
        while not isinstance(event := self.next_event(), yaml.MappingEndEvent):
            key, value = self.node(event, depth + 1), self.node(self.next_event(), depth + 1)
            if not isinstance(key, Text):
                self.give_up(key.place, "a key must be plain text", QUOTE_IT)
                continue
            if not value and isinstance(value, Text) and not value.style:
                rest = self.rest_of_line(self.place_of(event.end_mark))
                if rest.lstrip().startswith(":"):
                    if re.match(r":\s+#[0-9a-fA-F]{6}\b", rest):
                        self.report.error(key.place, "# starts a comment, so this has no value", QUOTE_IT)
                elif flow and (parted := self.part_at_colon(key)):
                    key, value = parted
                elif flow and last and (comma_reported or isinstance(result[last], Text)):
                    self.rejoin(result, last, key, quietly=comma_reported)
                    comma_reported = True
                    continue
            elif key in _WORDS and isinstance(value, Text) and not value.style:
                self.warn_if_cut_short(value)
            if key == "<<" and not key.style:
                inherited += value if isinstance(value, Seq) else [value]
            elif key in result:
                drop_duplicate(self.report, result, key, value)
            else:
                result[key], last, comma_reported = value, key, False
        for parent in inherited:
            if not isinstance(parent, Map):
                self.give_up(parent.place, "<< merges mappings only")
            result.update({key: value for key, value in parent.items() if key not in result})
        return result

    def rest_of_line(self, place: Place, skipped: int = 0) -> str:
        """Its start is enough, and one line may hold the whole file."""
        start = place.column - 1 + skipped
        return self.source.lines[place.line - 1][start : start + 200]

    def part_at_colon(self, glued: Text) -> tuple[Text, Text] | None:
        """Mends `{default:2}`, which YAML reads as a key with no value."""
        parts = re.fullmatch(r"([a-z_]+):(\S.*)", glued)
        if glued.style or not parts:
            return None
        self.report.error(
            glued.place, "a key needs a space after its colon", f"write `{parts[1]}: {parts[2]}`"
        )
        return Text.at(glued.place, parts[1]), Text.at(glued.locate(parts.start(2)), parts[2])

    def warn_if_cut_short(self, value: Text) -> None:
        """`Roll on table #2` loses its end. A comment that is meant has a space after its #."""
        after = self.rest_of_line(value.place, len(value))
        if re.match(r" #\w", after):
            self.report.warn(
                value.locate(len(value) + 1), "# starts a comment, so the text ends here", QUOTE_IT
            )

    def rejoin(self, mapping: Map, key: Text, rest: Text, quietly: bool) -> None:
        """Mends `{formula: max(a, b)}`, which YAML reads as two entries, so that checking can go on."""
        start: Text | Seq = mapping[key]
        if not quietly:
            fix = "put a list in brackets: [a, b]" if key in _LISTS else QUOTE_IT
            self.report.error(start.place, f"inside {{...}}, a comma ends the value of `{key}`", fix)
        if key in _LISTS:
            mapping[key] = Seq(start.place, [*(start if isinstance(start, Seq) else [start]), rest])
        else:
            mapping[key] = Text.at(start.place, f"{start}{'.' if rest.isdigit() else ', '}{rest}")
