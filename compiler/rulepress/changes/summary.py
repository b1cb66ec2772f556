"""Puts the differences into a player's words, grouped, and cut to a length that will be read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from rulepress.changes.compare import Change, Changed, Differences, TableChanges
from rulepress.changes.edition import DIGESTED, Rule
from rulepress.changes.example_results import Shift
from rulepress.formula.prose import listed

_KINDS = {
    "attribute": "On the sheet",
    "list": "Lists",
    "field": "In lists",
    "action": "Actions",
    "modifier": "Modifiers",
    "table": "Tables",
    "setting": "Settings",
    "ruling": "Rulings",
}
_NUMBER = re.compile(r"\d+(\.\d+)?")
_CONTEXT = 4  # words kept on each side of a change in a long formula


class Length(Struct, frozen=True):
    lines: int  # that give before and after, under one heading
    names: int  # in one sentence
    examples: int
    details: int  # of one rule, entry or example
    formula: int  # characters


SHORT = Length(lines=10, names=8, examples=4, details=2, formula=110)
LONG = Length(lines=60, names=40, examples=6, details=6, formula=300)
WHOLE = Length(lines=10**9, names=10**9, examples=10**9, details=10**9, formula=10**9)


class Line(Struct, frozen=True):
    subject: str
    words: str


class Section(Struct, frozen=True):
    title: str
    lines: tuple[Line, ...]


def some_of(names: Iterable[str], most: int) -> str:
    once = list(dict.fromkeys(names))
    kept = once if len(once) <= most + 1 else [*once[:most], f"{len(once) - most} more"]
    is_unclear = len(kept) > 1 and any(", " in each or " and " in each for each in kept)
    return f"{'; '.join(kept[:-1])}; and {kept[-1]}" if is_unclear else listed(kept)


def summarise(found: Differences, shifts: Sequence[Shift], length: Length) -> tuple[Section, ...]:
    writer = _Writer(length)
    renames = writer.naming("New names", (f"“{old}” is now “{new}”" for old, new in found.renamed))
    sections = {
        "Rules that changed": [*writer.rules(found.changed), *renames],
        "Entries": writer.tables(found.tables),
        "New": writer.by_kind(found.added),
        "Gone": writer.by_kind(found.removed),
        "In the worked examples": writer.examples(shifts),
    }
    written = (Section(title, tuple(lines)) for title, lines in sections.items())
    return tuple(each for each in written if each.lines)


def _shared(one: list[str], other: list[str]) -> int:
    pairs = list(zip(one, other, strict=False))
    return next((number for number, (a, b) in enumerate(pairs) if a != b), len(pairs))


def _excerpts(before: str, after: str) -> tuple[str, str]:
    """Each without the long start and end that they share."""
    both = [before.split(), after.split()]
    start = _shared(*both)
    end = _shared(*(words[start:][::-1] for words in both))
    start, end = max(0, start - _CONTEXT), max(0, end - _CONTEXT)
    old, new = (" ".join(["…"] * bool(start) + w[start : len(w) - end] + ["…"] * bool(end)) for w in both)
    return old, new


class _Writer:
    def __init__(self, length: Length) -> None:
        self.length = length

    def naming(self, subject: str, names: Iterable[str]) -> list[Line]:
        words = some_of(names, self.length.names)
        return [Line(subject, f"{words}.")] if words else []

    def clause(self, change: Change) -> str:
        """Blank where the words are missing or too many."""
        before, after = change.before, change.after
        if "" in (before, after) or any(each and each.startswith(DIGESTED) for each in (before, after)):
            return ""
        if before and after and max(len(before), len(after)) > self.length.formula:
            before, after = _excerpts(before, after)
        if max(len(before or ""), len(after or "")) > self.length.formula:
            return ""
        label = f"{change.label}: " * bool(change.label)
        before = before and re.sub(r"\.”$", "”", before)
        if before is None or after is None:
            return f"{label}now {after}" if after else f"{label}no longer {before}"
        return f"{label}was {before}{';' if ' ' in before else ','} now {after}"

    def sentences(self, changes: Sequence[Change], rest: str = "it changes in other ways too") -> str:
        clauses = list(filter(None, map(self.clause, changes)))[: self.length.details]
        clauses += [rest] * (0 < len(clauses) < len(changes))
        return " ".join(each[:1].upper() + each[1:] + "." * (not each.endswith(".”")) for each in clauses)

    def rules(self, changed: Sequence[Changed]) -> Iterator[Line]:
        families: dict[object, list[Changed]] = {}
        for number, each in enumerate(changed):
            shape = (each.rule.family, *(change.key for change in each.changes))
            families.setdefault(shape if each.rule.family and self.length != WHOLE else number, []).append(
                each
            )
        told, untold, is_crowded = [], [], len(families) > self.length.lines
        for first, *others in families.values():
            if words := self.sentences(_worth_telling(first, is_crowded)):
                likewise = some_of((each.rule.label for each in others), self.length.names)
                told.append((first, Line(first.rule.label, words + f" See also {likewise}." * bool(others))))
            else:
                untold.append(first)
        # Where not all fit, the plainest changes are the ones spelt out.
        plainest = sorted(range(len(told)), key=lambda n: len(told[n][1].words))[: self.length.lines]
        yield from (line for number, (_, line) in enumerate(told) if number in plainest)
        untold += [each for number, (each, _) in enumerate(told) if number not in plainest]
        groups: dict[str, list[str]] = {"Values": [], "Actions": [], "Rulings": []}
        # In a crowd, what players never see goes unnamed.
        for each in [each for each in untold if not each.rule.hidden] if is_crowded else untold:
            group = {"action": "Actions", "ruling": "Rulings"}.get(each.kind, "Values")
            groups[group].append(each.rule.family or each.rule.label)
        for group, names in groups.items():
            yield from self.naming(f"{group} that {'also ' * bool(told)}changed", names)

    def tables(self, tables: Sequence[TableChanges]) -> Iterator[Line]:
        room = self.length.lines
        for table in tables:
            told = [(title, words) for title, changes in table.changed if (words := self.sentences(changes))]
            told = told[: min(room, self.length.lines // 2)]
            room -= len(told)
            spelt_out = {title for title, _ in told}
            groups = {
                "New": table.added,
                "Gone": table.removed,
                "Also changed" if told else "Changed": [
                    title for title, _ in table.changed if title not in spelt_out
                ],
                "Each now has": table.columns if self.length != SHORT else [],
            }
            said = [
                f"{lead}: {some_of(names, self.length.names)}." for lead, names in groups.items() if names
            ]
            yield from (Line(f"{title} ({table.label})", words) for title, words in told)
            yield from [Line(table.label, " ".join(said))] * bool(said)

    def by_kind(self, rules: Sequence[tuple[str, Rule]]) -> Iterator[Line]:
        for kind, subject in _KINDS.items():
            names = [each.family or each.label for its, each in rules if its == kind]
            if kind == "field" and len(names) > self.length.names:
                lists = some_of((name.partition(": ")[0] for name in names), self.length.names)
                yield Line(subject, f"Fields of {lists}.")
            else:
                yield from self.naming(subject, names)

    def examples(self, shifts: Sequence[Shift]) -> Iterator[Line]:
        rest, told = [], 0
        for shift in (each for each in shifts if each.results):
            changes = [Change("", label, old or "blank", new or "blank") for label, old, new in shift.results]
            if told < self.length.examples and (words := self.sentences(changes, "others change too")):
                told += 1
                yield Line(shift.title, words)
            else:
                rest.append(f"“{shift.title}”")
        if rest:
            yield Line("Others" if told else "With new results", f"{some_of(rest, self.length.examples)}.")
        yield from self.naming(
            "No longer play out as written", (f"“{s.title}”" for s in shifts if not s.results)
        )


def _worth_telling(changed: Changed, is_crowded: bool) -> Sequence[Change]:
    """Those that are not lose their words, and count as other changes."""

    def is_clear(change: Change) -> bool:
        if change.before is None or change.after is None:
            # A step that comes or goes says little alone.
            return not is_crowded and changed.kind != "action"
        is_retuned = _NUMBER.sub("", change.before) == _NUMBER.sub("", change.after)
        return is_retuned or not (is_crowded and (change.is_tangled or changed.rule.hidden))

    return [each if is_clear(each) else Change(each.key, each.label, "", "") for each in changed.changes]
