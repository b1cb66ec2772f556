"""The language that a game is written in, and Rulepress's own words in it."""

from __future__ import annotations

import re
from collections.abc import Mapping

from msgspec import Struct, field

SLOT = re.compile(r"\{(\d)\}")

_RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}
_RIGHT_TO_LEFT_SCRIPTS = {"adlm", "arab", "hebr", "nkoo", "syrc", "thaa"}


class Language(Struct, frozen=True):
    tag: str = "en"  # as in HTML's `lang`
    words: Mapping[str, str] = field(default_factory=dict)  # by their English, where they differ from it

    @property
    def code(self) -> str:
        """Without its script or region."""
        return self.tag.partition("-")[0].lower()

    @property
    def is_rtl(self) -> bool:
        script = next((part for part in self.tag.lower().split("-")[1:] if len(part) == 4), "")
        return script in _RIGHT_TO_LEFT_SCRIPTS if script else self.code in _RIGHT_TO_LEFT

    @property
    def direction(self) -> str:
        return "rtl" if self.is_rtl else "ltr"

    def say(self, english: str, *values: object) -> str:
        """A phrase of templates/languages/en.yaml, with the values in place of {1} and {2}."""
        phrase = self.words.get(english, english)
        return SLOT.sub(lambda slot: str(values[int(slot[1]) - 1]), phrase) if values else phrase
