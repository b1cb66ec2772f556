"""The optional Mod script: the sheet's own rules and runtime core, with the Mod's host."""

from __future__ import annotations

from rulepress.javascript.formulas import literal
from rulepress.javascript.linker import link_runtime
from rulepress.javascript.phrases import in_language
from rulepress.javascript.syntax import js_object, tightened
from rulepress.sheet.view import View
from rulepress.sheet.worker import rules_of

MOD_FILE = "mod.js"


def generate_mod(view: View) -> str:
    system, fight = view.system, view.system.fight
    markers = {**(fight.markers if fight else {}), **({view.out: "dead"} if view.out else {})}
    pools = [each.id for each in system.attributes.values() if each.kind == "pool"]
    settings = {
        "order": literal(fight.order if fight else ""),
        "endTurn": literal(fight.end_turn if fight else ""),
        "bars": literal(fight.bars if fight else pools[:3]),
        "markers": js_object({name: literal(marker) for name, marker in markers.items()}),
        "out": literal(view.out),
    }
    program = f"{rules_of(view)}const MOD = {js_object(settings)};\nstartMod();\n"
    name = literal(f"{system.name} {system.version}")
    heading = f"// A Roll20 Mod for {name}. Use it with the sheet that was built with it.\n"
    runtime = in_language(link_runtime(program, "mod"), system.language.words)
    # All of a game's Mods share one scope.
    return heading + tightened(f'(function () {{\n"use strict";\n{runtime}{program}}})();\n')
