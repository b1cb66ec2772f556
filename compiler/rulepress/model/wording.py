"""Puts a system's formulas and values into its own words."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr
from rulepress.formula.numbers import show_number
from rulepress.formula.prose import to_prose
from rulepress.formula.types import Type, Value
from rulepress.model.system import CHARACTER_NAME, System


def humanise(name: str) -> str:
    words = name.replace("_", " ")
    return words[:1].upper() + words[1:]


def show_value(system: System, of: Type, value: Value) -> str:
    """A value as a reader sees it: choices by name, booleans as yes or no."""
    if of.is_number:
        return show_number(value)
    if of.kind == "boolean":
        return "yes" if value else "no"
    if of.kind == "choice":
        return system.tables[of.of].title(value)
    if of.kind == "list":
        return ", ".join(filter(None, (show_value(system, of.element, item) for item in value)))
    return str(value)


def row_title(system: System, list_id: str, values: Mapping[str, Value]) -> tuple[str, str]:
    """The field that names a row, and the name: its title, or else its first choice."""
    rows = system.lists[list_id]
    choice = next((f.id for f in rows.fields.values() if f.kind == "choice"), "")
    if choice and system.tables[rows.fields[choice].type.of].inline:
        choice = ""  # a few options describe a row, and do not name it
    for name in (rows.title_field or "", choice):
        if values.get(name):
            return name, show_value(system, rows.fields[name].type, values[name])
    return "", ""


def describe(system: System, formula: Expr, instead: Callable[[Expr], str | None] | None = None) -> str:
    """A formula in prose. `instead` may supply the words for any node."""
    return to_prose(formula, lambda node: _label(system, node), instead or (lambda _: None))


def _label(system: System, node: Expr) -> str | None:
    match node:
        case nodes.Attribute(name):
            return system.attributes[name].label
        case nodes.Collection(name):
            return (system.lists if node.type.element.kind == "row" else system.tables)[name].label
        case nodes.Literal(value) if node.type.kind == "choice" and value:
            return system.tables[node.type.of].title(value)
        case nodes.Name(nodes.TARGET) if node.type.kind == "boolean":
            return "there is a target"
        case nodes.Name(name) if name.startswith(nodes.HAS_TARGET) and (
            read := system.attributes.get(name.partition(".")[2])
        ):
            return "the target" if read.id == CHARACTER_NAME else f"the target’s {read.label}"
        case nodes.Name(name) if name in system.functions:
            return system.functions[name].label
        case nodes.Member(owner, name) if owner.type.kind == "row":
            return system.lists[owner.type.of].fields[name].label
        case nodes.Member(owner, name):
            table = system.tables[owner.type.of]
            is_title = name == table.title_column and not nodes.is_own_row(owner)
            return "" if is_title else table.columns[name].label
    return None
