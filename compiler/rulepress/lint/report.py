"""The findings as text: grouped by kind, with a summary at the end."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from rulepress.formula.prose import counted
from rulepress.lint.findings import Finding, Outcome

PLACES_SHOWN = 3


def report(outcome: Outcome, *, show_all: bool) -> str:
    groups: dict[tuple[str, str, str], list[Finding]] = defaultdict(list)
    # Errors come last, where a terminal leaves them in view.
    for finding in sorted(outcome.findings, key=lambda each: each.level == "error"):
        groups[finding.kind].append(finding)
    limit = len(outcome.findings) if show_all else PLACES_SHOWN
    blocks = ["\n".join(_group(findings, limit)) for findings in groups.values()]
    left_out = sum(len(findings[limit:]) for findings in groups.values())
    return "\n\n".join([*blocks, _summary(outcome, left_out)])


def _group(findings: list[Finding], limit: int) -> Iterator[str]:
    shown = findings[:limit]
    share_a_fix = len({each.fix for each in shown}) == 1
    for finding in shown:
        yield finding.headline if share_a_fix and finding is not shown[-1] else str(finding)
    if len(findings) > limit:
        yield f"    and {len(findings) - limit} more like these, {len(findings)} in all"


def _summary(outcome: Outcome, left_out: int) -> str:
    errors = sum(finding.level == "error" for finding in outcome.findings)
    counts = [counted(errors, "error"), counted(len(outcome.findings) - errors, "warning")]
    if outcome.silenced:
        counts.append(f"{len(outcome.silenced)} silenced")
    return ", ".join(counts) + (f". --all shows the {left_out} left out." if left_out else ".")
