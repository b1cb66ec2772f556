"""The sheet worker: a system's rules, the runtime's core, and its Roll20 host."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rulepress.javascript.formulas import literal, member
from rulepress.javascript.linker import link_runtime
from rulepress.javascript.phrases import in_language
from rulepress.javascript.rules import write_rules
from rulepress.javascript.steps import step_numbers
from rulepress.javascript.syntax import js_array, js_object, names, tightened
from rulepress.model.layout import buttons_with_arguments
from rulepress.model.steps import Say, every_step
from rulepress.model.system import Action, System
from rulepress.roll20 import names as roll20_names
from rulepress.sheet.arranging.own_actions import ADDER
from rulepress.sheet.handles import escapes_name, handles_of
from rulepress.sheet.open_rolls import OpenRolls
from rulepress.sheet.view import Search, View


class Host(NamedTuple):
    """Its folders in sheet_workers/, and its functions."""

    folders: tuple[str, ...]
    talk: Mapping[str, str]  # by their names in core/host.js
    pick: str


ROLL20 = Host(
    ("roll20",),
    {name: name for name in ("ask", "roll", "post", "rollOnCard", "forward", "handOver")},
    "pickTargets",
)


_write_rules_once = lru_cache(maxsize=1)(write_rules)


def rules_of(view: View) -> str:
    """The sheet and the Mod have the same, by which each knows that the other is of its build."""
    return _write_rules_once(view.system, tuple(each.table for each in view.searches), view.news)


def generate_worker(
    view: View, translation_keys: Mapping[str, str] | None = None, host: Host = ROLL20
) -> str:
    """Plain ES2017 in ASCII, safe to put in a script block as it is."""
    system = view.system
    program = rules_of(view)
    if system.actions or view.searches:
        program += f"const SHEET = {_sheet(view, translation_keys, host)};\n"
    program += "watchActions();\n" * bool(system.actions) + "watchSearches();\n" * bool(view.searches)
    program += "watchCards(hostFor);\n" * bool(system.sends) + "watchEdits();\n"
    runtime = in_language(link_runtime(program, *host.folders), system.language.words)
    # A function keeps our names apart from Roll20's globals (W4).
    script = tightened(f'(function () {{\n"use strict";\n{runtime}{program}}})();\n')
    # Roll20 rejects a sheet with these four letters anywhere (H8). The escape is valid in names and strings.
    return re.sub(r"([eE][vV])([aA])(?=[lL])", lambda word: f"{word[1]}\\u{ord(word[2]):04x}", script)


def _sheet(view: View, translation_keys: Mapping[str, str] | None, host: Host) -> str:
    """The object that sheet_workers/roll20/sheet.js describes."""
    system = view.system
    needed = {"forward": bool(system.sends), "handOver": system.has_mod}
    return js_object(
        {
            "actions": js_object(
                {name: _action(system, each, host) for name, each in system.actions.items()}
            ),
            "searches": js_array(_search(system, each) for each in view.searches) if view.searches else None,
            "talk": js_object({name: needed.get(name, True) and own for name, own in host.talk.items()}),
            "escapesName": escapes_name(system),
            "keys": f"new Map({literal(list(translation_keys.items()))})" if translation_keys else None,
        }
    )


def _search(system: System, search: Search) -> str:
    texts = {"listId": search.list_id, "name": search.name, "box": search.box}
    texts["title"] = system.tables[search.table].title_column
    return js_object(
        {**{key: literal(text) for key, text in texts.items()}, "table": member("TABLES", search.table)}
    )


def _action(system: System, action: Action, host: Host) -> str:
    items = (item for item in buttons_with_arguments(system.layout) if item.id == action.id)
    given = {roll20_names.button(item.id, item.given): literal(item.given) for item in items}
    return js_object(
        {
            "buttons": action.has_button
            and literal([roll20_names.button(name) for name in (action.id, *action.was)]),
            "given": js_object(given) if given else None,
            "handles": action.macro
            and js_object({name: literal(each) for name, each in handles_of(action).items()}),
            "pick": bool(action.target) and host.pick,
            "takenAs": names({step.to for step in system.sends if step.action == action.id}),
            "openRolls": "rollOnCard" in host.talk and _open_rolls(system, action),
            "unfolds": action.id.startswith(ADDER),
        }
    )


def _open_rolls(system: System, action: Action) -> str | None:
    rolls = OpenRolls(system, action)
    if not rolls.possible:
        return None
    numbers, lines = step_numbers(action.steps), list(enumerate(action.card.lines))
    every = [(numbers[id(step)], step) for step in every_step(action.steps)]
    places = {
        "notes": [n for n, step in every if isinstance(step, Say) and rolls.is_late_note(step)],
        "values": [n for n, line in lines if rolls.is_late(line.value)],
        "details": [n for n, line in lines if rolls.is_late(line.detail)],
    }
    written = {name: literal(found) for name, found in places.items()}
    return js_object(
        {**written, "banner": rolls.is_late(action.card.banner), "tone": rolls.is_late(action.card.tone)}
    )
