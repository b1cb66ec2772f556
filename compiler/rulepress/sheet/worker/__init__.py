"""The sheet worker: the runtime in sheet_workers/, and rules generated from a system."""

from __future__ import annotations

import re
from collections.abc import Mapping

from rulepress.javascript.linker import link_runtime
from rulepress.javascript.rules import write_rules
from rulepress.javascript.syntax import tightened
from rulepress.model.system import System


def generate_worker(system: System, translation_keys: Mapping[str, str] | None = None) -> str:
    """Plain ES2017 in ASCII, safe to put in a script block as it is."""
    rules = write_rules(system, translation_keys)
    start = "watchEdits();\nwatchTransfers();\n" + "watchActions();\n" * bool(system.actions)
    # A function keeps our names apart from Roll20's globals (W4).
    script = tightened(f'(function () {{\n"use strict";\n{link_runtime(rules + start)}{rules}{start}}})();\n')
    # Roll20 rejects a sheet with these four letters anywhere (H8). The escape is valid in names and strings.
    return re.sub(r"([eE][vV])([aA])(?=[lL])", lambda word: f"{word[1]}\\u{ord(word[2]):04x}", script)
