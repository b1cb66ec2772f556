"""Verifies a system: its worked examples first, then seeded cases."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from msgspec import Struct, field

from rulepress.model.dependencies import field_key
from rulepress.model.system import System
from rulepress.tabletop.driver import Tabletop
from rulepress.verify.examples import ExampleFailed, play_example
from rulepress.verify.findings import Coverage, Mismatch, Unplayable
from rulepress.verify.moves import fields_on_sheet
from rulepress.verify.player import Player
from rulepress.verify.session import open_comparator
from rulepress.verify.shrink import shrink


class Verification(Struct):
    """A run stops at its first mismatch; the counts are of what passed before it."""

    system: System
    coverage: Coverage
    examples: int = 0
    cases: int = 0
    mismatch: Mismatch | None = None
    engine_only: dict[str, str] = field(
        default_factory=dict
    )  # why, for each example with no way on the sheet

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
        played = (
            _count(self.examples, "example"),
            _count(self.cases, "case"),
            _count(coverage.moves, "move"),
            _count(coverage.comparisons, "comparison"),
        )
        idle = [name + " (always refused)" * bool(refused[name]) for name in self.actions_never_performed]
        lines = [
            ", ".join(played),
            _share("Actions performed", len(self.system.actions), idle),
            _share("Fields typed in", len(self._editable_fields()), self.fields_never_typed),
            *(f"Checked on the engine only: “{title}”, as {why}" for title, why in self.engine_only.items()),
        ]
        return "\n".join(lines)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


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
) -> Verification:
    """`files` stands in for a fresh build. With no `tabletop`, starts Chromium or raises BrowserMissing."""
    own = [each for each in system.examples if examples and not each.inherited]
    with open_comparator(system, files, tabletop) as comparator:
        report = Verification(system, comparator.coverage)
        try:
            for done, example in enumerate(own, 1):
                try:
                    play_example(comparator, example)
                    report.examples += 1
                except Unplayable as error:
                    report.engine_only[example.title] = str(error)
                progress(done, len(own) + cases)
            for number in range(1, cases + 1):
                Player(comparator, seed, number).play()
                report.cases += 1
                progress(len(own) + number, len(own) + cases)
        except ExampleFailed as failure:
            report.mismatch = failure
        except Mismatch as mismatch:
            report.mismatch = shrink(comparator, mismatch)
    return report
