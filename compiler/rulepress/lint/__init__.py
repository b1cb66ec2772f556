"""Checks any classic Roll20 sheet for the mistakes L1 to L20 of docs/lint.md."""

from __future__ import annotations

from pathlib import Path

from rulepress.lint import css_rules, html_rules, macro_rules, package_rules, worker_rules
from rulepress.lint.findings import Finding
from rulepress.lint.sheet import read_sheet

_RULES = (html_rules, macro_rules, css_rules, worker_rules, package_rules)


def lint_sheet(html: Path, css: Path | None = None) -> list[Finding]:
    """The findings in reading order. Raises ContentError for a file that cannot be read."""
    sheet = read_sheet(html, css)
    return sorted({finding for rules in _RULES for finding in rules.check(sheet)})
