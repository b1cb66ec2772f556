"""Joins the runtime's modules into one script, leaving out what a system does not use."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import cache
from importlib import import_module
from pathlib import Path

# In the order that their top-level constants need.
MODULES = (
    *("numbers", "builtins", "fields", "graph", "plan", "storage", "record", "character", "fill", "queue"),
    *("opening", "edits", "performance", "cards", "prompts", "actions", "undo", "migrations", "transfer"),
)
# Parts of the generated rules that many systems have nowhere. See sheet_workers/rules.js.
OPTIONAL_PARTS = frozenset(
    {"makesEntries", "hasFills", "hasFollowers", "keepsTotals", "migrate", "formerNames", "remember"}
    | {"follow", "kept", "renamed"}
)

_DECLARATION = re.compile(r"^(?:export )?((?:const|let|function|class) (\w+))", re.MULTILINE)
_NOT_CODE = re.compile(r"^(?:import .*;| */[/*].*|)\n| // .*$", re.MULTILINE)
_METHOD = re.compile(r"^  (?!constructor)(\w+)\(.*\) \{\n(?:    .*\n)*  \}\n", re.MULTILINE)
_LONE_PARAMETER = re.compile(r"\((\w+)\) =>")
_GUARDED = r"^( *)if \(\w+\.(?:PARTS)(?:\)| && .*\)) (?:\{\n(?:\1 .*\n)*\1\}|.*;)\n(?! *else)"
_STRING = re.compile(r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"')
# A member keeps its dot, an author's variable its $, and an object's key its colon.
_WORD = re.compile(r"(?:\.\.\.)?+([.$]?[A-Za-z_]\w*+:?)", re.ASCII)


def link_runtime(program: str) -> str:
    """The declarations and methods that the program uses, directly or through others."""
    used = _words(program)
    declarations = _declarations(frozenset(part for part in OPTIONAL_PARTS if f"{part}:" not in used))
    chosen: dict[str, str] = {}
    while due := {
        name: code
        for name in declarations.keys() & used
        if (code := _with_used_methods(declarations[name], used)) != chosen.get(name)
    }:
        chosen |= due
        used |= _words("".join(due.values()))
    return "".join(chosen[name] for name in declarations if name in chosen)


def _words(code: str) -> set[str]:
    # Most of a big script is the same few words again, so each is looked at once.
    pieces = set(_STRING.sub("", code).replace("(", " ").replace(",", " ").split())
    return set(_WORD.findall(" ".join(pieces)))


def _with_used_methods(code: str, used: Collection[str]) -> str:
    if not code.startswith("class "):
        return code
    return _METHOD.sub(lambda method: method[0] if f".{method[1]}" in used else "", code)


@cache
def _declarations(absent_parts: frozenset[str]) -> dict[str, str]:
    """Each top-level declaration by name. One starts in the first column and runs up to the next."""
    never_run = re.compile(_GUARDED.replace("PARTS", "|".join(absent_parts)), re.MULTILINE)
    found: dict[str, str] = {}
    for module in MODULES:
        source = Path(import_module("rulepress.sheet_workers").__path__[0], f"{module}.js").read_text("utf-8")
        source = never_run.sub("", _NOT_CODE.sub("", source))
        _, *pieces = _DECLARATION.split(_LONE_PARAMETER.sub(r"\1 =>", source))
        for head, name, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            assert name not in found, f"the runtime's modules share one scope, and {name} is declared twice"
            found[name] = (head + body).rstrip() + "\n"
    return found
