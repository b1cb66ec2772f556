"""How formatted text travels through formulas: as text, with characters that Unicode keeps for such use.

Emphasis stands between two equal marks, and never nests. A block runs from its mark to the next one.
sheet_workers/core/formatting.js reads them.
"""

from __future__ import annotations

import re

_EMPHASIS = ("", "\ufdd0", "\ufdd1", "\ufdd2")  # by weight: none, italic, bold, both
_BLOCK = re.compile("\ufdd3[a-z0-9-]*\ufdd4")


def emphasised(text: str, weight: int) -> str:
    return _EMPHASIS[weight] + text + _EMPHASIS[weight]


def block_start(style: str) -> str:
    return f"\ufdd3{style}\ufdd4"


def unmarked(text: str) -> str:
    return re.sub("[\ufdd0-\ufdd2]", "", _BLOCK.sub(" ", text))


def emphasised_words(text: str) -> list[str]:
    return [words for _, words in re.findall("([\ufdd0-\ufdd2])(.*?)\\1", text, re.DOTALL)]
