"""Joins JavaScript modules to a generated program, leaving out unused declarations."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

import tree_sitter_javascript
from msgspec import Struct
from tree_sitter import Language, Node, Parser, Query, QueryCursor

_LANGUAGE = Language(tree_sitter_javascript.language())
_NAMES = Query(_LANGUAGE, "[(identifier) (shorthand_property_identifier)] @name")


class _Declaration(Struct, frozen=True):
    code: str
    uses: frozenset[str]


def link_runtime(program: str, *hosts: str) -> str:
    """What the program needs of the core and of a host's folders, directly or through others."""
    folder = Path(import_module("rulepress.sheet_workers").__path__[0]).resolve()
    return link(program, *(folder / part for part in ("core", *hosts)))


def link(program: str, *folders: Path) -> str:
    """What the program needs of the modules in these folders, and of those that they import."""
    root = parse(program)
    own = {name for name, _ in _top_level(root)}
    runtime = {name: each for name, each in _declarations(folders).items() if name not in own}
    used, pending = set[str](), set(_names_in(root))
    while due := pending & runtime.keys() - used:
        used |= due
        pending = {name for each in due for name in runtime[each].uses}
    return "".join(f"{each.code}\n" for name, each in runtime.items() if name in used)


@cache
def _declarations(folders: tuple[Path, ...]) -> dict[str, _Declaration]:
    """By name, with each module after those that it imports."""
    found: dict[str, _Declaration] = {}
    seen: set[Path] = set()

    def visit(path: Path) -> None:
        if path in seen:
            return
        seen.add(path)
        imported, declared = _module(path)
        for each in imported:
            visit(each)
        for name, declaration in declared.items():
            assert name not in found, f"the runtime's modules share one scope, and {name} is declared twice"
            found[name] = declaration

    for folder in folders:
        for path in sorted(folder.rglob("*.js"), key=Path.as_posix):
            visit(path)
    return found


@cache
def _module(path: Path) -> tuple[list[Path], dict[str, _Declaration]]:
    """What it imports and declares. Several hosts share most modules."""
    root = parse(path.read_text("utf-8"))
    declared, imported = dict(_top_level(root)), []
    visible = set(declared)  # any other name is a local or a global, whatever another module declares
    for statement in root.named_children:
        if source := statement.child_by_field_name("source"):
            imported.append((path.parent / source_of(source).strip('"')).resolve())
            visible |= _names_in(statement)
    return imported, {
        name: _Declaration(source_of(node), _names_in(node) & visible) for name, node in declared.items()
    }


def parse(source: str) -> Node:
    return Parser(_LANGUAGE).parse(source.encode("utf-8")).root_node


def _top_level(root: Node) -> Iterator[tuple[str, Node]]:
    """Each function, class and variable, without its `export`."""
    for statement in root.named_children:
        node = statement.child_by_field_name("declaration") or statement
        holder = node.named_children[0] if node.type == "lexical_declaration" else node
        if name := holder.child_by_field_name("name"):
            yield source_of(name), node


def _names_in(node: Node) -> frozenset[str]:
    return frozenset(map(source_of, QueryCursor(_NAMES).captures(node).get("name", ())))


def source_of(node: Node) -> str:
    return (node.text or b"").decode("utf-8")
