"""Finds each difference between earlier rules and a system."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msgspec import Struct, field

from rulepress.changes.edition import Edition, Entries, Part, Rule
from rulepress.changes.snapshot import DEFAULT, edition_of, former_keys, row_digest
from rulepress.model.system import System, Table


class Change(Struct, frozen=True):
    """A part of a rule, or a cell. None is a part that is not there, and a blank one has no words."""

    key: str
    label: str
    before: str | None
    after: str | None
    is_tangled: bool = False


class Changed(Struct, frozen=True):
    kind: str
    rule: Rule
    changes: tuple[Change, ...]


class TableChanges(Struct):
    label: str
    added: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    changed: list[tuple[str, tuple[Change, ...]]] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # the new ones


class Differences(Struct):
    added: list[tuple[str, Rule]] = field(default_factory=list)  # each with its kind
    removed: list[tuple[str, Rule]] = field(default_factory=list)
    renamed: list[tuple[str, str]] = field(default_factory=list)
    changed: list[Changed] = field(default_factory=list)
    tables: list[TableChanges] = field(default_factory=list)


def compare(earlier: Sequence[Edition], system: System) -> Differences:
    """House rules may have several bases. What agrees with any one of them is no change."""
    now, found = edition_of(system), Differences()
    heirs = {old: new for old, new in former_keys(system) if old not in now.rules}
    before: dict[str, list[Rule]] = {}
    for edition in earlier:
        for key, rule in edition.rules.items():
            before.setdefault(heirs.get(key, key), []).append(rule)
    for key, rule in now.rules.items():
        if key not in before:
            found.added += [(_kind(key), rule)] * _is_news(key, rule, before)
            continue
        olds = before[key]
        if changes := tuple(_changes(olds, rule)):
            found.changed.append(Changed(_kind(key), rule, changes))
        # A field's label starts with its list's, whose renaming is told once.
        if not rule.hidden and all(_own_label(key, each) != _own_label(key, rule) for each in olds):
            found.renamed.append((olds[0].label, _own_label(key, rule)))
    gone = ((key, rules[0]) for key, rules in before.items() if key not in now.rules)
    found.removed = [(_kind(key), rule) for key, rule in gone if _is_news(key, rule, now.rules)]
    _compare_tables(earlier, now, system, found)
    return found


def _kind(key: str) -> str:
    return key.partition(" ")[0]


def _own_label(key: str, rule: Rule) -> str:
    return rule.label.partition(": ")[2] if _kind(key) == "field" else rule.label


def _is_news(key: str, rule: Rule, others: dict[str, Rule] | dict[str, list[Rule]]) -> bool:
    """The fields of a list that comes or goes are not named one by one."""
    kind, _, name = key.partition(" ")
    return not rule.hidden and (kind != "field" or f"list {name.partition('.')[0]}" in others)


def _agree(old: Part | None, new: Part | None) -> bool:
    if old is None or new is None:
        return old is new
    return old.meaning == new.meaning or (_gist(old.words) == _gist(new.words) != [])


def _gist(words: str) -> list[str]:
    """A record keeps the wording of its day, and an article tells a player nothing."""
    return [word for word in words.split() if word != "the"]


def _changes(olds: list[Rule], new: Rule) -> Iterator[Change]:
    for key in {**new.parts, **olds[0].parts}:
        old, part = next((each.parts[key] for each in olds if key in each.parts), None), new.parts.get(key)
        if not any(_agree(each.parts.get(key), part) for each in olds):
            both = [each for each in (part, old) if each]
            if key != DEFAULT or (old and part):  # otherwise a formula has come or gone, which is told
                is_tangled = any(each.is_tangled for each in both)
                yield Change(
                    key, both[0].label, old.words if old else None, part.words if part else None, is_tangled
                )


def _compare_tables(earlier: Sequence[Edition], now: Edition, system: System, found: Differences) -> None:
    for name, table in now.tables.items():
        olds = [each.tables[name] for each in earlier if name in each.tables]
        if not olds:
            found.added.append(("table", Rule(table.label)))
            continue
        if all(each.label != table.label for each in olds):
            found.renamed.append((olds[0].label, table.label))
        found.tables.append(_table_changes(olds, table, system.tables[name], found))
    gone = {name: old for each in earlier for name, old in each.tables.items() if name not in system.tables}
    found.removed += [("table", Rule(each.label)) for each in gone.values()]


def _table_changes(olds: list[Entries], new: Entries, table: Table, found: Differences) -> TableChanges:
    changes = TableChanges(new.label)
    fresh = (name for name in new.columns if all(name not in old.columns for old in olds))
    changes.columns = [table.columns[name].label for name in fresh]
    before: dict[str, list[tuple[Entries, list[str]]]] = {}
    for old in olds:
        for key, row in old.rows.items():
            before.setdefault(key if key in new.rows else table.renamed.get(key, key), []).append((old, row))
    changes.removed = [rows[0][1][0] for key, rows in before.items() if key not in new.rows]
    for key, (title, *cells) in new.rows.items():
        if key not in before:
            changes.added.append(title)
            continue
        if all(row[0] != title for _, row in before[key]):
            found.renamed.append((before[key][0][1][0], title))
        by_column = dict(zip(new.columns, cells, strict=True))
        each_base = [tuple(_cell_changes(old, row[1:], by_column, table)) for old, row in before[key]]
        if all(each_base):
            changes.changed.append((title, min(each_base, key=len)))
    return changes


def _cell_changes(old: Entries, cells: list[str], now: dict[str, str], table: Table) -> Iterator[Change]:
    if old.is_brief:
        # With a column gone, a digest can no longer be matched.
        if {*old.columns} <= now.keys() and cells != [row_digest([now[name] for name in old.columns])]:
            yield Change("", "", "", "")
        return
    for name, cell in zip(old.columns, cells, strict=True):
        if now.get(name, cell) != cell:
            yield Change(name, table.columns[name].label, cell or "none", now[name] or "none")
