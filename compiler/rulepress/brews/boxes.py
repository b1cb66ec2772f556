"""Sorts a brew's lines into boxes, whichever way a site writes them: divs, braces or quotations."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rulepress.brews.brew import Brew, Line
from rulepress.handbook.prose.pasted import BRACE_TAGS

BREAK = "\\column"  # stands for every manual break, until the text on its two sides is joined
_DEEPEST = 12  # boxes within boxes; deeper ones give their text to the box around them

_BREAK = re.compile(r"\s*(?:\\(page|column)(?:break(?:Num)?)?(?: *\{[^{}]*\})?|(@=====+|======+))\s*")
_BREAK_IN_LINE = re.compile(r"(\\(?:page|column)(?:break(?:Num)?)?)(?!\w)")
_DIV = re.compile(r"(</?(?:div|blockquote)\b[^<>]*>)", re.IGNORECASE)
_CLASSES = re.compile(r"""class\s*=\s*(?:"([^"]*)|'([^']*)|([\w-]+))""", re.IGNORECASE)
_OPENING = re.compile(rf" *\{{\{{({BRACE_TAGS}|[^{{}}\s]*) *")
_QUOTED = re.compile(r" *> ?")
_STARTS_BLOCK = re.compile(r" *(?:$|[#<\\|]|[-*+] |\d+\. |___|---|\{\{|\}\}|:+ *$)")
_RULE = re.compile(r" *___+ *")


@dataclass
class Box:
    line: int
    classes: list[str]
    parts: list[Box | Line] = field(default_factory=list)

    def lines(self) -> Iterator[Line]:
        for part in self.parts:
            yield from part.lines() if isinstance(part, Box) else [part]


def boxed(brew: Brew, lines: list[Line], depth: int = 0) -> list[Box | Line]:
    opened = [Box(0, [])]
    at = 0
    while at < len(lines):
        line, parts = lines[at], opened[-1].parts
        if _QUOTED.match(line.text) and depth < _DEEPEST:
            quoted = _quotation(lines, at)
            classes = _quotation_classes(parts)
            parts.append(Box(line.number, classes, boxed(brew, quoted, depth + len(opened))))
            at += len(quoted)
            continue
        above = lines[at - 1].text if at else ""
        for piece in _pieces(line, underlined=not _STARTS_BLOCK.match(above)):
            _place(brew, piece, opened, depth)
        at += 1
    return opened[0].parts


def _pieces(line: Line, underlined: bool) -> list[Line]:
    """The line, cut so that each div's tag and each break stands alone."""
    text = line.text
    if found := _BREAK.fullmatch(text):
        heading = underlined and text.strip().startswith("=") and len(text.strip()) != len("======")
        return [Line(line.number, "===" if heading else f"\\{found[1] or 'page'}")]
    if text.lstrip().startswith(("|", "#")) and not _BREAK_IN_LINE.search(text):
        closing = re.fullmatch(r"(?i)((?:(?!<div).)*)(</div>) *", text)
        return [Line(line.number, each) for each in closing.groups()] if closing else [line]
    pieces = [each for piece in _DIV.split(text) for each in _BREAK_IN_LINE.split(piece)]
    return [Line(line.number, each.strip()) for each in pieces if each.strip()] if pieces[1:] else [line]


def _place(brew: Brew, line: Line, opened: list[Box], depth: int) -> None:
    text, parts = line.text, opened[-1].parts
    div = _DIV.fullmatch(text)
    braces = _OPENING.fullmatch(text) if brew.v3 else None
    if found := _BREAK.fullmatch(text):
        brew.omit("Page and column breaks", line.number)
        if found[1] == "page":  # a site reads each page alone, so whatever is open ends here
            del opened[1:]
        opened[-1].parts.append(Line(line.number, BREAK))
    elif (div and text.startswith("</")) or (brew.v3 and text.strip() == "}}"):
        if len(opened) > 1:
            opened.pop()
        else:
            parts.append(Line(line.number, ""))
    elif div or braces:
        named = _CLASSES.search(text)
        classes = braces[1].split(",") if braces else "".join(named.groups("")).split() if named else []
        if div and text.lower().startswith("<blockquote"):
            classes.append("note")
        if depth + len(opened) < _DEEPEST:
            opened.append(Box(line.number, classes))
            parts.append(opened[-1])
    else:
        parts.append(line)


def _quotation(lines: list[Line], start: int) -> list[Line]:
    """The quotation's lines without their marks. A paragraph may run on in lines that have none."""
    quoted: list[Line] = []
    for at in range(start, len(lines)):
        number, text = lines[at]
        if mark := _QUOTED.match(text):
            quoted.append(Line(number, text[mark.end() :]))
        elif quoted[-1].text.strip() and (not _STARTS_BLOCK.match(text) or text.startswith("|")):
            quoted.append(lines[at])
        else:
            break
    return quoted


def _quotation_classes(before: list[Box | Line]) -> list[str]:
    """One rule above a quotation makes it a stat block, and two a wide one. They are taken from `before`."""
    rules = 0
    while before and isinstance(last := before[-1], Line):
        if _RULE.fullmatch(last.text):
            rules += 1
        elif last.text.strip():
            break
        before.pop()
    return ["monster", "wide"][:rules] or ["note"]
