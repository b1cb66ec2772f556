"""Places an entry that no chapter prints after the stat block of the entry that is most like it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from rulepress.handbook.content.links import slug
from rulepress.handbook.content.values import TableEntries, TableEntry
from rulepress.handbook.upkeep.coverage import is_unlisted
from rulepress.model.system import System, Table

_MOST_PLACED = 200  # of one table; each is compared with every block


class Fellows:
    def __init__(self, waiting: dict[TableEntry, list[TableEntry]] | None = None) -> None:
        self.waiting = waiting or {}  # for each entry, those to print after it
        self._blocks: Counter[TableEntry] = Counter()

    def claim(self, entry: TableEntry) -> list[TableEntry]:
        return self.waiting.pop(entry, [])

    def release(self, entry: TableEntry, claimed: list[TableEntry]) -> None:
        self.waiting[entry] = claimed

    def printed(self, entry: TableEntry) -> list[TableEntry]:
        """Notes the entry's stat block, and gives those that are still to follow it."""
        self._blocks[entry] += 1
        return self.claim(entry)

    def blocks_of(self, entry: TableEntry) -> int:
        return self._blocks[entry]

    def unplaced(self, system: System, anchored: Collection[str]) -> dict[TableEntry, list[TableEntry]]:
        """Only where most of a table is printed: a few blocks from a long one are a selection."""
        waiting: dict[TableEntry, list[TableEntry]] = {}
        for table in {each.table.id: each.table for each in self._blocks}.values():
            shown = [each for each in self._blocks if each.table is table]
            missing = [
                each
                for each in TableEntries(system, table)
                if slug(each.target) not in anchored
                and slug(str(each)) not in anchored
                and not is_unlisted(system, each.target)
            ]
            if len(missing) <= min(_MOST_PLACED, len(table.rows) // 2):
                for entry in missing:
                    waiting.setdefault(_most_like(table, entry, shown), []).append(entry)
        return waiting


def _most_like(table: Table, entry: TableEntry, shown: list[TableEntry]) -> TableEntry:
    """Each choice that two share counts for more the rarer it is. The last wins a tie."""
    cells = table.rows[entry.id]
    scores = dict.fromkeys(reversed(shown), 0.0)
    for name in (each.id for each in table.columns.values() if each.kind == "choice"):
        alike = [each for each in shown if table.rows[each.id][name] == cells[name]]
        for each in alike:
            scores[each] += 1 / len(alike)
    return max(scores, key=scores.__getitem__)
