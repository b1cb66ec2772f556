"""Imports inside handbook/ run one way, those for type checking included."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

from rulepress import handbook

FOLDER = Path(handbook.__file__).parent
ORDER = ["document", "content", "upkeep", "prose", "front_matter", "layout", "writers", "build"]
MODULES = {
    ".".join(path.relative_to(FOLDER).with_suffix("").parts): path
    for path in FOLDER.rglob("*.py")
    if path.stem != "__init__"
}


def imported_by(module):
    nodes = [
        node for node in ast.walk(ast.parse(MODULES[module].read_bytes())) if type(node) is ast.ImportFrom
    ]
    names = {node.module for node in nodes} | {
        f"{node.module}.{n.name}" for node in nodes for n in node.names
    }
    return {other for other in MODULES if f"rulepress.handbook.{other}" in names}


def test_each_part_imports_only_those_before_it():
    rank = {module: ORDER.index(module.partition(".")[0]) for module in MODULES}
    assert [(a, b) for a in MODULES for b in imported_by(a) if rank[b] > rank[a]] == []


def test_no_modules_import_each_other():
    TopologicalSorter({module: imported_by(module) for module in MODULES}).prepare()
