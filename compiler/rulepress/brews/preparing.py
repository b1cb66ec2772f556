"""Deals with what spans several lines of a brew: metadata, code, styles, comments and HTML's blocks."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress

import yaml
from bs4 import BeautifulSoup, Tag

from rulepress.brews.brew import GONE, NEW_LINE, Brew, Line
from rulepress.handbook.prose.pasted import HTML_TAGS

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufdd0-\ufdef\ufeff\ufffe\uffff]")
_OPAQUE = re.compile(
    r"^(?P<margin>[ >]*)(?P<fence>```+|~~~+)(?P<language>[^`\n]*)\n(?P<code>.*?)^[ >]*(?P=fence)[`~]*[ \t]*$"
    r"|(?<![\\`])(?P<ticks>`++)[^\n]+?(?<!`)(?P=ticks)(?!`)"
    r"|(?P<stray>^ *(?:```|~~~))"
    r"|(?P<escaped>\\[<{}])"
    r"|<!--(?P<comment>.*?)-->"
    r"|<(?P<hidden>style|script|svg)\b.*?</(?P=hidden)\s*>",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_TAG = re.compile(rf"</?(?:{HTML_TAGS})(?:\s[^<>]*)?>", re.IGNORECASE)
_TABLE = re.compile(r"<table\b(?:(?!<table\b).)*?</table\s*>", re.DOTALL | re.IGNORECASE)
_HEADING = re.compile(r"<h([1-6])\b[^<>]*>(.{0,1000}?)</h\1\s*>", re.DOTALL | re.IGNORECASE)
_LIST = re.compile(r"<([ou])l\b[^<>]*>(?:(?!<[ou]l\b).)*?</\1l\s*>", re.DOTALL | re.IGNORECASE)
_DEFINITION = re.compile(r"^ {0,3}\[([^\[\]\n]+)\]: *(\S.*)$", re.MULTILINE)
_GAP = NEW_LINE * 2

_Rewrite = Callable[[re.Match[str], int], str]


def prepared_lines(brew: Brew) -> list[Line]:
    text = _UNPRINTABLE.sub("", brew.source.text)
    text = _rewritten(_OPAQUE, text, lambda found, line: _opaque(brew, found, line))
    text = _rewritten(_TAG, text, lambda found, _: found[0].replace("\n", " "))
    text = _rewritten(_TABLE, text, _table)
    text = _rewritten(_HEADING, text, _heading)
    text = _rewritten(_LIST, text, _list)
    text = _rewritten(_DEFINITION, text, lambda found, _: _definition(brew, found))
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        if GONE not in line or line.strip(f"{GONE} \t>"):
            lines += [Line(number, part.expandtabs(4)) for part in line.replace(GONE, "").split(NEW_LINE)]
    return lines


def _rewritten(pattern: re.Pattern[str], text: str, rewrite: _Rewrite) -> str:
    """Each match becomes one line, padded to as many as it had."""
    line, reached = 1, 0

    def padded(found: re.Match[str]) -> str:
        nonlocal line, reached
        line, reached = line + text.count("\n", reached, found.start()), found.start()
        return rewrite(found, line) + f"\n{GONE}" * found[0].count("\n")

    return pattern.sub(padded, text)


def _opaque(brew: Brew, found: re.Match[str], line: int) -> str:
    if found["fence"]:
        return _fence(brew, found, line)
    if found["stray"]:
        return GONE
    if found["escaped"]:
        return f"&#{ord(found[0][1])};"
    if found["ticks"]:
        return brew.hold(found[0])
    if found["hidden"]:
        brew.omit({"style": "Styles", "script": "Scripts", "svg": "Pictures"}[found["hidden"].lower()], line)
    else:
        brew.omit("Comments", line, found["comment"])
    return GONE


def _fence(brew: Brew, found: re.Match[str], line: int) -> str:
    language, code = found["language"].strip(), found["code"]
    if not code.strip("> \n"):  # the legacy renderer's column break
        return found["margin"] + "\\column"
    if language == "metadata":
        with suppress(yaml.YAMLError, RecursionError):
            about = yaml.load(code, yaml.BaseLoader)
            for key, part in (("title", "title"), ("description", "subtitle")):
                if isinstance(about, dict) and isinstance(about.get(key), str):
                    setattr(brew, part, " ".join(about[key].split()))
        brew.omit("Metadata, apart from the title and description", line)
        return GONE
    before = found.string[: found.start()].strip()
    if language == "css" and (not before or (before.startswith("```metadata") and before.count("```") == 2)):
        brew.omit("Styles", line)
        return GONE
    margin = found["margin"]
    code = re.sub(rf"(?m)^[ >]{{0,{len(margin)}}}", "", code)
    held = brew.hold(f"{found['fence']}\n{code}{found['fence']}")
    return NEW_LINE.join(margin * (">" in margin) + part for part in ("", held, ""))


def _one_line(text: str) -> str:
    return " ".join(text.replace(GONE, "").replace(NEW_LINE, " ").split())


def _heading(found: re.Match[str], _line: int) -> str:
    return f"{_GAP}{'#' * int(found[1])} {_one_line(found[2])}{_GAP}"


def _list(found: re.Match[str], _line: int) -> str:
    before, *items = map(
        _one_line, re.split(r"(?i)<li\b[^<>]*>", re.sub(r"(?i)</(li|[ou]l)\s*>", "", found[0]))
    )
    bullet = "1." if found[1].lower() == "o" else "-"
    return before + _GAP + NEW_LINE.join(f"{bullet} {item}" for item in items) + _GAP


def _table(found: re.Match[str], _line: int) -> str:
    soup = BeautifulSoup(found[0], "html.parser")
    rows: list[list[str]] = []
    covered: set[tuple[int, int]] = set()  # by a cell that spans rows or columns
    # From the end, since a cell whose closing tag is left out holds the cells after it.
    found_rows = [
        [cell.extract() for cell in row.extract().find_all(["td", "th"])[::-1]][::-1]
        for row in soup.find_all("tr")[::-1]
    ][::-1]
    for number, cells in enumerate(found_rows):
        row: list[str] = []
        rows.append(row)
        for cell in cells:
            while (number, len(row)) in covered:
                row.append("")
            down, across = (range(_span(cell, name)) for name in ("rowspan", "colspan"))
            covered |= {(number + y, len(row) + x) for y in down for x in across}
            row.append(_one_line(cell.decode_contents()).replace("|", "\\|"))
    lines = [f"| {' | '.join(row)} |" for row in rows if row]
    caption = _one_line(soup.get_text(" "))
    table = NEW_LINE.join([lines[0], "|---|", *lines[1:]]) if lines else ""
    return f"{_GAP}{caption and '##### ' + caption}{_GAP}{table}{_GAP}"


def _span(cell: Tag, name: str) -> int:
    given = str(cell.get(name))
    return int(given) if re.fullmatch("[1-9][0-9]?", given) else 1


def _definition(brew: Brew, found: re.Match[str]) -> str:
    """A link's address or a variable is put where it is used, which may be in another chapter."""
    if found.string.count(f"[{found[1]}]") == 1:
        return "\\" + found[0].lstrip()
    brew.definitions.setdefault(found[1].casefold(), found[2].strip())
    return GONE
