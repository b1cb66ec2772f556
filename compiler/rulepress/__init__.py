"""Rulepress: a tabletop game's rules, written once. See docs/python-api.md."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulepress.engine.character import Character
    from rulepress.engine.character_file import character_data, load_character, save_character
    from rulepress.engine.dice_cup import DiceCup
    from rulepress.engine.explain import explain
    from rulepress.engine.outcome import Outcome, Refused
    from rulepress.engine.record import Row
    from rulepress.formula.nodes import FormulaError
    from rulepress.system.files import UnknownSystem
    from rulepress.system.loader import load_system
    from rulepress.system.model import System
    from rulepress.system.problems import ContentError
    from rulepress.system.values import BadValue

__all__ = [
    "BadValue",
    "Character",
    "ContentError",
    "DiceCup",
    "FormulaError",
    "Outcome",
    "Refused",
    "Row",
    "System",
    "UnknownSystem",
    "character_data",
    "explain",
    "load_character",
    "load_system",
    "save_character",
]

# Imported on first use, so that `rulepress --help` loads none of them.
_HOMES = {
    "engine.character": ["Character"],
    "engine.character_file": ["character_data", "load_character", "save_character"],
    "engine.dice_cup": ["DiceCup"],
    "engine.explain": ["explain"],
    "engine.outcome": ["Outcome", "Refused"],
    "engine.record": ["Row"],
    "formula.nodes": ["FormulaError"],
    "system.files": ["UnknownSystem"],
    "system.loader": ["load_system"],
    "system.model": ["System"],
    "system.problems": ["ContentError"],
    "system.values": ["BadValue"],
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"rulepress.{module}"), name)
    raise AttributeError(f"module 'rulepress' has no attribute {name!r}")
