"""Replaces finished runs and blocks with numbered tokens while Jinja and the Markdown parser run.

Each printed value is kept here, and only its token goes into the Markdown. So the parser reads only
what the author typed, and asterisks or pipes in a value are not taken for markup.
"""

from __future__ import annotations

import re

from msgspec.structs import replace

from rulepress.handbook import document as doc
from rulepress.handbook.content.values import RESERVED, clean
from rulepress.handbook.prose.state import ProseState
from rulepress.problems import Place

_RUNS, _BLOCKS, _END = tuple(RESERVED)
_TOKEN = re.compile(rf"([{_RUNS}{_BLOCKS}]\d{{1,9}}{_END})")
_WORK_PER_PART = 20


def _placed(blocks: doc.Blocks, place: Place) -> doc.Blocks:
    """Gives the place to each block that has none."""

    def placed(block: doc.Block) -> doc.Block:
        if isinstance(block, doc.Wide):
            return replace(block, blocks=_placed(block.blocks, place))
        return replace(block, place=place) if isinstance(block, doc.Placed) and not block.place else block

    return tuple(map(placed, blocks))


class Fragments:
    def __init__(self, state: ProseState) -> None:
        self.state = state
        self._runs: dict[str, tuple[doc.Runs, int]] = {}
        self._blocks: dict[str, tuple[doc.Blocks, int, Place]] = {}

    def _charge_size(self, parts: tuple[doc.Part, ...]) -> int:
        weight = sum(_WORK_PER_PART + len(getattr(part, "text", "")) for part in doc.walk(parts))
        self.state.budget.spend(weight)
        return weight

    def hold_runs(self, *runs: doc.Run) -> str:
        token = f"{_RUNS}{len(self._runs)}{_END}"
        self._runs[token] = (runs, self._charge_size(runs))
        return token

    def hold_blocks(self, *blocks: doc.Block) -> str:
        token = f"{_BLOCKS}{len(self._blocks)}{_END}"
        place = self.state.place()
        self._blocks[token] = (_placed(blocks, place), self._charge_size(blocks), place)
        return token

    def protect(self, text: str) -> str:
        """The text as tokens only, so that none of it is parsed as Markdown."""
        return "".join(self._protected(piece) for piece in _TOKEN.split(text) if piece)

    def _protected(self, piece: str) -> str:
        if piece in self._blocks:
            return f"\n\n{piece}\n\n"
        return piece if piece in self._runs else self.hold_runs(*doc.text_runs(clean(piece)))

    def runs(self, text: str) -> doc.Runs:
        """Plain text with its tokens filled in."""
        runs: list[doc.Run] = []
        for piece in _TOKEN.split(text):
            if piece in self._runs:
                held, weight = self._runs[piece]
                self.state.budget.spend(weight)
                runs.extend(held)
            elif piece in self._blocks:
                self.state.report.error(self._blocks[piece][2], "this block cannot go inside a line")
            else:
                runs.extend(doc.text_runs(clean(piece)))
        return tuple(runs)

    def blocks(self, text: str) -> doc.Blocks | None:
        """The blocks that the text stands for, if it is one block token."""
        if text not in self._blocks:
            return None
        blocks, weight, _ = self._blocks[text]
        self.state.budget.spend(weight)
        return blocks

    def plain(self, text: str) -> str:
        return doc.plain_text(self.runs(text))
