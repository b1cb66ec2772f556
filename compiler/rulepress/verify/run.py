"""Verifies a system: its worked examples, the tour, then seeded cases."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from msgspec import Struct, field

from rulepress.formula.prose import counted
from rulepress.model.dependencies import field_key
from rulepress.model.system import System
from rulepress.tabletop.driver import Tabletop
from rulepress.verify.comparator import comparator_for
from rulepress.verify.examples import ExampleFailed, play_example
from rulepress.verify.findings import Coverage, Mismatch, Unplayable
from rulepress.verify.moves import fields_on_sheet
from rulepress.verify.random_player import RandomPlayer
from rulepress.verify.shrink import shrink
from rulepress.verify.tour import play_tour


class Verification(Struct):
    """A run stops at its first mismatch; the counts are of what passed before it."""

    system: System
    coverage: Coverage
    examples: int = 0
    cases: int = 0
    mismatch: Mismatch | None = None
    # For each example that cannot be played on the sheet, the reason.
    engine_only: dict[str, str] = field(default_factory=dict)

    @property
    def actions_never_performed(self) -> list[str]:
        return [name for name in self.system.actions if not self.coverage.performed[name]]

    @property
    def fields_never_typed(self) -> list[str]:
        return [name for name in self._editable_fields() if not self.coverage.typed[name]]

    def _editable_fields(self) -> list[str]:
        return [
            field_key(list_id, each.id)
            for list_id in ("", *self.system.lists)
            for each in fields_on_sheet(self.system, list_id).values()
            if not each.derived
        ]

    def summary(self) -> str:
        """What was covered, and what was not."""
        coverage, refused = self.coverage, self.coverage.refused
        played = {
            "example": self.examples,
            "case": self.cases,
            "move": coverage.moves,
            "comparison": coverage.comparisons,
        }
        idle = [name + " (always refused)" * bool(refused[name]) for name in self.actions_never_performed]
        lines = [
            ", ".join(counted(number, noun, commas=True) for noun, number in played.items()),
            _share("Actions performed", len(self.system.actions), idle),
            _share("Fields typed in", len(self._editable_fields()), self.fields_never_typed),
            *(f"Checked on the engine only: “{title}”, as {why}" for title, why in self.engine_only.items()),
        ]
        return "\n".join(lines)


def _share(what: str, total: int, missed: list[str]) -> str:
    return f"{what}: {total - len(missed)} of {total}" + (f"; not {', '.join(missed)}" if missed else "")


def verify(
    system: System,
    *,
    cases: int = 50,
    seed: int = 0,
    examples: bool = True,
    files: Mapping[str, str] | None = None,
    tabletop: Tabletop | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    play: bool = False,
) -> Verification:
    """`files` replaces a fresh build. With no `tabletop`, starts Chromium or raises BrowserMissing.

    `play` verifies play.html, on a phone's screen, in place of the Roll20 sheet.
    """
    own = [each for each in system.examples if examples and not each.inherited]
    with comparator_for(system, files, tabletop, play) as comparator:
        report = Verification(system, comparator.coverage)
        try:
            for done, example in enumerate(own, 1):
                try:
                    play_example(comparator, example)
                    report.examples += 1
                except Unplayable as error:
                    report.engine_only[example.title] = str(error)
                progress(done, len(own) + cases)
            play_tour(comparator)
            for number in range(1, cases + 1):
                RandomPlayer(comparator, seed, number).play()
                report.cases += 1
                progress(len(own) + number, len(own) + cases)
        except ExampleFailed as failure:
            report.mismatch = failure
        except Mismatch as mismatch:
            report.mismatch = shrink(comparator, mismatch)
    return report
