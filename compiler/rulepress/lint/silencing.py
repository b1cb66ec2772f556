"""Comments that silence a rule for a line or for the sheet, and L21: such a comment that is misspelt."""

from __future__ import annotations

import re
from collections.abc import Iterator

import tinycss2

from rulepress.lint.findings import File, Finding
from rulepress.lint.script import find, text_of
from rulepress.lint.sheet import Sheet

RULES = {f"L{number}" for number in range(1, 22)}
# Neither holds anything that Roll20's CSS filter looks for (C3).
_FOR_A_LINE, _FOR_THE_SHEET = "rulepress-ignore", "rulepress-ignore-sheet"
_DIRECTIVE = re.compile(r"(?:<!--|/\*+|//)\s*(rulepress-[\w-]+):?([^:]*)", re.IGNORECASE)
_COMMENT_END = re.compile(r"(?:-->|\*/)\Z")
_CODE = re.compile(r"\S")


class Silencing:
    def __init__(self, sheet: Sheet) -> None:
        self.faults: list[Finding] = []
        self._everywhere: set[str] = set()
        self._lines: set[tuple[str, int, str]] = set()
        for file, comments in _comments(sheet):
            code = _without(file.text, comments)
            for start, end in comments:
                if directive := _DIRECTIVE.match(_COMMENT_END.sub("", file.text[start:end])):
                    rules = self._rules(file, start, directive)
                    if directive[1].lower() == _FOR_THE_SHEET:
                        self._everywhere |= rules
                    else:
                        line = _line_meant(file, code, start, end)
                        self._lines |= {(file.name, line, rule) for rule in rules}

    def covers(self, finding: Finding) -> bool:
        return finding.rule in self._everywhere or (finding.file, finding.line, finding.rule) in self._lines

    def _rules(self, file: File, offset: int, directive: re.Match[str]) -> set[str]:
        def fault(reason: str, fix: str) -> None:
            self.faults.append(file.warning(offset, "L21", reason, fix))

        if directive[1].lower() not in (_FOR_A_LINE, _FOR_THE_SHEET):
            fault(f"`{directive[1]}` silences nothing", f"write {_FOR_A_LINE} or {_FOR_THE_SHEET}")
            return set()
        words = directive[2].replace(",", " ").split()
        if not words:
            fault("this comment names no rule", f"write {directive[1]} L6, for example")
        for word in (each for each in words if each.upper() not in RULES):
            fault(f"there is no rule `{word}`", f"use L1 to L{len(RULES)}, and put any remark after a colon")
        return RULES & {word.upper() for word in words}


def _comments(sheet: Sheet) -> Iterator[tuple[File, list[tuple[int, int]]]]:
    """Where each comment starts and ends, in the files that may have a directive."""
    if "rulepress-" in sheet.html.text.lower():
        spans = list(sheet.comments)
        for worker in sheet.workers:
            for comment in find(worker.root, "(comment) @it"):
                spans.append((worker.offset(comment), worker.offset(comment) + len(text_of(comment))))
        yield sheet.html, sorted(spans)
    if (css := sheet.css) and "rulepress-" in css.text.lower():
        spans, pending = [], tinycss2.parse_component_value_list(css.text)
        while pending:
            token = pending.pop()
            pending += getattr(token, "content", None) or getattr(token, "arguments", ())
            if token.type == "comment":
                start = css.offset(token.source_line, token.source_column - 1)
                end = css.text.find("*/", start + 2)
                spans.append((start, end + 2 if end >= 0 else len(css.text)))
        yield css, sorted(spans)


def _without(text: str, spans: list[tuple[int, int]]) -> str:
    characters = list(text)
    for start, end in spans:
        characters[start:end] = " " * len(text[start:end])
    return "".join(characters)


def _line_meant(file: File, code: str, start: int, end: int) -> int:
    """The comment's own line if code comes before it there, and otherwise that of the next code."""
    line = file.line(start)
    if _CODE.search(code, file.offset(line, 0), start):
        return line
    following = _CODE.search(code, end)
    return file.line(following.start()) if following else line
