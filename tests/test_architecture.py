"""Imports run one way: each package uses only those above it in docs/architecture.md."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "compiler" / "rulepress"
DOCUMENTED = re.findall(r"`compiler/rulepress/(\w+)", (ROOT / "docs/architecture.md").read_text("utf-8"))


def imported_by(path):
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    names = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            names += [f"{node.module}.{each.name}" for each in node.names]
    return {name.split(".")[1] for name in names if name.startswith("rulepress.")}


def test_each_package_imports_only_those_before_it():
    parts = {path: path.relative_to(SOURCE).parts[0].removesuffix(".py") for path in SOURCE.rglob("*.py")}
    parts = {path: part for path, part in parts.items() if not part.startswith("__")}
    assert set(parts.values()) == set(DOCUMENTED)
    for path, part in parts.items():
        assert imported_by(path) <= set(DOCUMENTED[: DOCUMENTED.index(part) + 1]), path
