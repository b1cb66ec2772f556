"""A brew while it is converted: its numbered lines, and what was not carried."""

from __future__ import annotations

import re
from typing import NamedTuple

from rulepress.problems import Source

# Noncharacters, which no text holds. With them a rewrite keeps every later line at its number.
NEW_LINE = "\ufdd3"  # starts a line that the brew does not have
GONE = "\ufdd4"  # stands where something was taken out
HELD = "\ufdd5"  # encloses the number of a piece of code

_V3 = re.compile(
    r"^renderer: *['\"]?V3|^ *\}\} *$|\{\{(?:pageNumber|footnote|frontCover|note|monster|wide)\b",
    re.MULTILINE,
)


class Line(NamedTuple):
    number: int  # in the brew
    text: str


class Omission(NamedTuple):
    """Something that is not in the book as it was in the brew."""

    kind: str  # a heading in the list
    line: int
    detail: str


class Brew:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.title = ""
        self.subtitle = ""
        self.omissions: list[Omission] = []
        self.definitions: dict[str, str] = {}  # of links and variables
        self.code: list[str] = []
        # Braces are markup only to Homebrewery's V3 renderer.
        self.v3 = bool(_V3.search(source.text)) and not re.search(r"(?m)^renderer: *legacy", source.text)

    def omit(self, kind: str, line: int, detail: str = "") -> None:
        self.omissions.append(
            Omission(kind, line, " ".join(self.with_code(detail).replace(GONE, "").split()))
        )

    def hold(self, code: str) -> str:
        """A token for the code, so that nothing in it is taken for markup."""
        self.code.append(code)
        return f"{HELD}{len(self.code) - 1}{HELD}"

    def with_code(self, text: str) -> str:
        return re.sub(rf"{HELD}(\d+){HELD}", lambda found: self.code[int(found[1])], text)
