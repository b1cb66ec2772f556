"""Changes prose as Jinja compiles it, so that it reports its place and its work to the sandbox."""

from __future__ import annotations

import re
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from rulepress.handbook.content.faults import ProseError, unknown
from rulepress.handbook.prose.state import ProseState
from rulepress.problems import Source

WORK_PER_NODE = 10
_REFUSED = (nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends, nodes.Block)


class InstrumentedEnvironment(SandboxedEnvironment):
    """What this module reads from the sandbox."""

    state: ProseState
    sources: list[Source]  # the chapters so far; the last is being compiled
    filter_names: tuple[str, ...]  # those that prose may use


def _hook(name: str, subject: nodes.Expr, *args: object) -> nodes.Filter:
    # A filter whose name has a space in it cannot be written in prose.
    return nodes.Filter(
        subject, name, [nodes.Const(arg) for arg in args], [], None, None, lineno=subject.lineno
    )


class Instrumenter(NodeTransformer):
    """Refuses what prose may not use, and makes each loop and macro count its work."""

    def __init__(self, sandbox: InstrumentedEnvironment) -> None:
        self.sandbox = sandbox
        self.source_index = len(sandbox.sources) - 1
        self.runnable = True
        self._work = 0  # of going once through every node so far

    def _refuse(self, node: nodes.Node, error: ProseError) -> None:
        self.sandbox.state.line = node.lineno
        self.sandbox.state.fault(error)
        self.runnable = False

    def visit(self, node: nodes.Node) -> nodes.Node:
        self._check(node)
        self._work += WORK_PER_NODE
        if isinstance(node, nodes.Literal):
            self._work += len(str(getattr(node, "data", None) or getattr(node, "value", "")))
        before = self._work
        self.generic_visit(node)
        if isinstance(node, nodes.For | nodes.Macro | nodes.CallBlock):
            cost = nodes.Const(self._work - before, lineno=node.lineno)
            charge = _hook(" charge", cost, self.source_index, node.lineno).set_environment(self.sandbox)
            node.body.insert(0, nodes.ExprStmt(charge, lineno=node.lineno))
            if isinstance(node, nodes.For) and node.test:
                node.test = nodes.And(charge, node.test)
        if isinstance(node, nodes.Concat):
            return _hook(" concat", nodes.List(node.nodes, lineno=node.lineno)).set_environment(self.sandbox)
        return node

    def _check(self, node: nodes.Node) -> None:
        if isinstance(node, _REFUSED):
            hint = "list each file as a chapter; a macro can be used in every later chapter"
            self._refuse(node, ProseError("prose cannot include other files", hint))
        elif isinstance(node, nodes.EvalContextModifier):
            self._refuse(node, ProseError("prose cannot change how text is escaped"))
        elif isinstance(node, nodes.Const) and re.search("[\ud800-\udfff]", str(node.value)):
            self._refuse(node, ProseError("this escape is half of a character", "type the character itself"))
        elif isinstance(node, nodes.Filter) and node.name not in self.sandbox.filter_names:
            self._refuse(node, unknown("filter", node.name, self.sandbox.filter_names))
        elif isinstance(node, nodes.Test) and node.name not in self.sandbox.tests:
            self._refuse(node, unknown("test", node.name, self.sandbox.tests))


class WatchingGenerator(CodeGenerator):
    """Passes each value through `Sandbox.watch`. Adding nodes for that would double compile time."""

    environment: InstrumentedEnvironment

    def visit(self, node: nodes.Node, *args: Any, **options: Any) -> None:
        if watched := _is_watched(node):
            self.write("environment.watch(")
        super().visit(node, *args, **options)
        if watched:
            self.write(f", {len(self.environment.sources) - 1}, {node.lineno})")


def _is_watched(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Name):
        return node.ctx == "load"
    if isinstance(node, nodes.Filter):
        return node.node is not None and node.name != " charge"
    return isinstance(node, nodes.Getattr | nodes.Getitem | nodes.Call)
