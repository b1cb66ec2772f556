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
    from rulepress.loader.load import load_system
    from rulepress.loader.source.files import UnknownSystem
    from rulepress.model.system import System
    from rulepress.model.values import BadValue
    from rulepress.problems import ContentError
    from rulepress.simulate.running import simulate_fights
    from rulepress.simulate.summary import Simulation

__all__ = [
    "BadValue",
    "Character",
    "ContentError",
    "DiceCup",
    "FormulaError",
    "Outcome",
    "Refused",
    "Row",
    "Simulation",
    "System",
    "UnknownSystem",
    "character_data",
    "explain",
    "load_character",
    "load_system",
    "save_character",
    "simulate_fights",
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
    "loader.source.files": ["UnknownSystem"],
    "loader.load": ["load_system"],
    "model.system": ["System"],
    "problems": ["ContentError"],
    "model.values": ["BadValue"],
    "simulate.running": ["simulate_fights"],
    "simulate.summary": ["Simulation"],
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"rulepress.{module}"), name)
    raise AttributeError(f"module 'rulepress' has no attribute {name!r}")
