"""Turns the SYSTEM arguments into systems."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from rulepress.cli.reporting import show_problems
from rulepress.system.files import bundled_systems, find_system
from rulepress.system.loader import check_draft, load_system, read_draft
from rulepress.system.model import Book, System
from rulepress.system.problems import ContentError, Problem


def load(name: str) -> System:
    system = load_system(name)
    show_problems(system.warnings)
    return system


def load_each(
    names: Sequence[str],
    faults: list[Problem],
    on_read: Callable[[Book], Book] = lambda book: book,
    on_rules: Callable[[System], object] = lambda system: None,
) -> Iterator[System]:
    """The named systems, or else the bundled games. One that does not load adds to `faults`.

    `on_read` is given each system's book before the rules are checked, and gives the book to use.
    `on_rules` is as in `check_draft`.
    """
    folders = [find_system(name) for name in names] or map(find_system, bundled_systems().values())
    for folder in dict.fromkeys(folders):
        try:
            draft = read_draft(folder)
            system = check_draft(replace(draft, book=on_read(draft.book)), on_rules)
            show_problems(system.warnings)
        except ContentError as error:
            faults += error.problems
        else:
            if names or not system.library:
                yield system
