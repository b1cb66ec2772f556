"""Turns the SYSTEM arguments into systems."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rulepress.cli.reporting import show_problems
from rulepress.loader.load import load_system
from rulepress.loader.source.files import bundled_systems, find_system
from rulepress.model.system import System
from rulepress.problems import ContentError, Problem


def load(name: str) -> System:
    system = load_system(name)
    show_problems(system.warnings)
    return system


def load_each(names: Sequence[str], faults: list[Problem]) -> Iterator[System]:
    """The named systems, or else the bundled games. One that does not load adds to `faults`."""
    folders = [find_system(name) for name in names] or map(find_system, bundled_systems().values())
    for folder in dict.fromkeys(folders):
        try:
            system = load_system(folder)
            show_problems(system.warnings)
        except ContentError as error:
            faults += error.problems
        else:
            if names or not system.library:
                yield system
