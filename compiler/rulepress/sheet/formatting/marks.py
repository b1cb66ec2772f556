"""How formatted text travels through formulas: as text, with characters that Unicode keeps for such use.

Emphasis stands between two equal marks, and never nests. A block runs from its mark to the next one.
sheet_workers/core/formatting.js reads them.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from rulepress.model.markdown import Block

_EMPHASIS = ("", "\ufdd0", "\ufdd1", "\ufdd2")  # by weight: none, italic, bold, both
_BLOCK = re.compile("\ufdd3[a-z0-9-]*\ufdd4")


def with_marks(blocks: Iterable[Block]) -> str:
    written, last = [], ""
    for style, runs in blocks:
        written += [f"\ufdd3{style}\ufdd4"] * bool(style or last)
        written += (_EMPHASIS[weight] + text + _EMPHASIS[weight] for text, weight in runs)
        last = style
    return "".join(written) + "\ufdd3\ufdd4" * bool(last)


def unmarked(text: str) -> str:
    return re.sub("[\ufdd0-\ufdd2]", "", _BLOCK.sub(" ", text))


def emphasised_words(text: str) -> list[str]:
    return [words for _, words in re.findall("([\ufdd0-\ufdd2])(.*?)\\1", text, re.DOTALL)]
