"""Checks any classic Roll20 sheet for the mistakes of docs/lint.md.

An error is something that surely fails for a player. What may work, or does no harm, is a warning at most.
"""

from __future__ import annotations

from pathlib import Path

from rulepress.lint import (
    css_rules,
    event_rules,
    html_rules,
    macro_rules,
    package_rules,
    template_rules,
    translation_rules,
    worker_rules,
)
from rulepress.lint.findings import Finding, Outcome
from rulepress.lint.sheet import read_sheet
from rulepress.lint.silencing import Silencing

_RULES = (
    html_rules,
    macro_rules,
    template_rules,
    translation_rules,
    css_rules,
    event_rules,
    worker_rules,
    package_rules,
)


def check_sheet(html: Path, css: Path | None = None) -> Outcome:
    """Raises ContentError for a file that cannot be read."""
    sheet = read_sheet(html, css)
    silencing = Silencing(sheet)
    outcome = Outcome([], [])
    for finding in sorted({*silencing.faults, *(each for rules in _RULES for each in rules.check(sheet))}):
        (outcome.silenced if silencing.covers(finding) else outcome.findings).append(finding)
    return outcome


def lint_sheet(html: Path, css: Path | None = None) -> list[Finding]:
    """The findings that no comment silences, in reading order."""
    return check_sheet(html, css).findings
