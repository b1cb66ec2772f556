"""What measuring must know of scripts other than Latin: their characters, joining and line breaks."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from rulepress.handbook import document as doc

# The scripts that have bundled fonts, each with the characters that those fonts are used for.
RANGES = {
    "cyrillic": ((0x400, 0x45F), (0x490, 0x491), (0x4B0, 0x4B1), (0x2116, 0x2116)),
    "greek": ((0x370, 0x3FF),),
    "arabic": ((0x600, 0x6FF), (0x750, 0x77F), (0xFB50, 0xFDFF), (0xFE70, 0xFEFC)),
}
_PATTERNS = {
    name: re.compile(f"[{''.join(f'{chr(low)}-{chr(high)}' for low, high in spans)}]")
    for name, spans in RANGES.items()
}
_LETTERS = "\u3041-\u3096\u30a1-\u30fa\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7a3"
# Chinese, Japanese and Korean characters, which are at most an em wide in any font.
SQUARE = re.compile(f"[{_LETTERS}\u3000-\u3020\u309b-\u30ff\uff01-\uff60]")
# Only breaks that every browser allows: none before a stop or a small kana, or after an opening bracket.
_SMALL_KANA = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
SQUARE_BREAK = re.compile(
    f"(?<=[{_LETTERS}、。，：；！？）」』】》ー・])(?=[{_LETTERS}（「『【《0-9A-Za-z])(?![{_SMALL_KANA}])"
    f"|(?<=[0-9A-Za-z])(?=[{_LETTERS}])(?![{_SMALL_KANA}])"
)


def is_in(script: str, text: str) -> bool:
    return bool(_PATTERNS[script].search(text))


def scripts_of(document: doc.Document) -> tuple[str, ...]:
    return tuple(name for name in RANGES if is_in(name, document.characters))


@cache
def _arabic_forms() -> dict[tuple[str, str], str]:
    """The character for each letter's initial, medial and final shape."""
    forms = {}
    for code in (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEF5)):
        shape, *letters = unicodedata.decomposition(chr(code)).split() or [""]
        if len(letters) == 1:
            forms[chr(int(letters[0], 16)), shape.strip("<>")] = chr(code)
    return forms


def joined(text: str) -> str:
    """Arabic letters in the shapes that their neighbours give them, without vowel marks."""
    if not is_in("arabic", text):
        return text
    forms = _arabic_forms()
    letters = [each for each in text if not unicodedata.combining(each)]
    shapes, after_join = [], False
    for letter, following in zip(letters, [*letters[1:], ""], strict=False):
        joins = (letter, "initial") in forms and (following, "final") in forms
        shape = ("medial" if joins else "final") if after_join else ("initial" if joins else "")
        shapes.append(forms.get((letter, shape), letter))
        after_join = joins
    return "".join(shapes)
