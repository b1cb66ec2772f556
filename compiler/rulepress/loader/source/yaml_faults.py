"""Puts PyYAML's errors in an author's words, each with its likely fix."""

from __future__ import annotations

import re

import yaml

from rulepress.loader.limits import DEEPEST
from rulepress.loader.source.yaml_places import UNSEEN_BREAK, locator
from rulepress.problems import Place, Source

QUOTE_IT = 'put the whole value in quotes: "..."'


def explain(source: Source, error: yaml.MarkedYAMLError) -> tuple[Place, str, str]:
    mark, place_of = error.problem_mark or error.context_mark, locator(source)
    place = place_of(mark) if mark else Place(source)
    line = source.lines[place.line - 1]
    problem, context = error.problem or "", error.context or ""
    opened = error.context_mark and place_of(error.context_mark)
    for at in filter(None, (place, opened)) if "quoted" not in context else ():
        if found := UNSEEN_BREAK.search(source.lines[at.line - 1], 0, at.column):
            message = f"the unseen character U+{ord(found[0]):04X} ends the line here"
            return Place(source, at.line, found.end()), message, "delete it, or type a space"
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
            return place, "a colon followed by a space starts a new key", QUOTE_IT
        return (
            place,
            "this key is indented under a line that already has a value",
            "line it up with its siblings",
        )
    if opened and "quoted scalar" in context and "end of" in problem:
        return opened, "this quote is never closed", "close it"
    if "Unicode character escape" in problem:
        return place, "this escape is half of a character, or none", "type the character itself"
    if "escape" in problem or "hexdecimal" in problem:
        return place, "a backslash starts an escape inside double quotes", "use single quotes"
    if opened and "flow" in context:
        if opened.line == place.line:
            return (
                place,
                "inside {...} or [...], a value cannot hold : [ ] { } or start with a quote",
                QUOTE_IT,
            )
        return opened, "this bracket is never closed", "close it"
    if opened and "simple key" in context:
        return opened, "this line has no key", "write `key: value`, with a space after the colon"
    if line[: place.column - 1].strip(" -"):
        return place, "YAML cannot read this value", QUOTE_IT
    return place, f"YAML cannot read this line: {problem}", "check its indentation"
