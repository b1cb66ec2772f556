"""Turns the SYSTEM arguments into systems."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from rulepress.cli.reporting import note, show_problems
from rulepress.engine.character import Character
from rulepress.engine.character_file import load_character
from rulepress.system.files import bundled_systems, find_system
from rulepress.system.loader import load_system
from rulepress.system.model import System
from rulepress.system.problems import ContentError, Problem


def load(name: str) -> System:
    system = load_system(name)
    show_problems(system.warnings)
    return system


def load_or_new(system: System, character_file: Path | None) -> Character:
    character = load_character(system, character_file) if character_file else Character(system)
    for notice in character.notices:
        note(notice)
    return character


def load_each(names: Sequence[str], faults: list[Problem]) -> Iterator[System]:
    """The named systems, or else the bundled games. One that does not load adds to `faults`."""
    folders = [find_system(name) for name in names] or bundled_systems().values()
    for folder in dict.fromkeys(folders):
        try:
            system = load(str(folder))
        except ContentError as error:
            faults += error.problems
        else:
            if names or not system.library:
                yield system
