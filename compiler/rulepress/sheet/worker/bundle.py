"""Joins the runtime's modules into one script, leaving out what a system does not use."""

from __future__ import annotations

import re
from functools import cache
from importlib import resources

# In the order that their top-level constants need.
MODULES = (
    *("numbers", "builtins", "fields", "record", "plan", "character", "fill", "queue", "opening", "edits"),
    *("performance", "cards", "prompts", "actions", "undo", "migrations", "transfer"),
)

_DECLARATION = re.compile(r"^(?:export )?((?:const|let|function|class) (\w+))", re.MULTILINE)
_NOT_CODE = re.compile(r"^(?:import .*;|\s*/[/*].*)\n| // .*$", re.MULTILINE)
# Skips strings, authors' variables and members.
_NAME = re.compile(r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"|\.\.\.|[.$]\w++|([A-Za-z_]\w*+)', re.ASCII)


@cache
def _declarations() -> dict[str, str]:
    """Each top-level declaration by name. One starts in the first column and runs up to the next."""
    found: dict[str, str] = {}
    for module in MODULES:
        source = (
            resources.files("rulepress.sheet_workers").joinpath(f"{module}.js").read_text(encoding="utf-8")
        )
        _, *pieces = _DECLARATION.split(_NOT_CODE.sub("", source))
        for head, name, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            assert name not in found, f"the runtime's modules share one scope, and {name} is declared twice"
            found[name] = (head + body).rstrip() + "\n"
    return found


def link_runtime(program: str) -> str:
    """The declarations that the program uses, directly or through others."""
    declarations = _declarations()
    used: set[str] = set()
    pending = [program]
    while pending:
        for name in set(_NAME.findall(pending.pop())) & declarations.keys() - used:
            used.add(name)
            pending.append(declarations[name])
    chosen = (code for name, code in declarations.items() if name in used)
    return "".join(f"\n{code}\n" if code.count("\n") > 1 else code for code in chosen).replace(
        "\n\n\n", "\n\n"
    )
