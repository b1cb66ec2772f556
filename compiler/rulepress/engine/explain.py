"""Shows how a number came about."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from rulepress.engine.character import Character
from rulepress.engine.outcome import RolledDice
from rulepress.engine.record import Record, Row
from rulepress.formula import nodes
from rulepress.formula.nodes import OWN_ROW, Expr
from rulepress.formula.types import Value
from rulepress.model.steps import Let, Roll
from rulepress.model.wording import describe, humanise, show_value

_DEEPEST = 30


def working(
    character: Character, formula: Expr, local_values: Mapping[str, Value] | None = None, minus: str = "-"
) -> str:
    """A formula in words, with the value of each name after it."""
    system, known = character.system, local_values or {}

    def name_of(node: Expr) -> str:
        """A cell is named by its entry, as in "Rewards for Hard"."""
        if isinstance(node, nodes.Member) and node.owner.type.kind == "choice":
            table, entry = system.tables[node.owner.type.of], character.evaluate(node.owner, known)
            if entry and node.name != table.title_column:
                return f"{table.columns[node.name].label} for {table.title(entry)}"
        return describe(system, node)

    def with_value(node: Expr) -> str | None:
        if isinstance(node, nodes.Operation) and node.op == "modified":
            lines = character.evaluate(nodes.Operation("sources", node.args[1:2])).splitlines()
            start = working(character, node.args[0], known, minus)
            return f"{start}, with modifiers [{'; '.join(lines)}]" if lines else start
        named = isinstance(node, nodes.Attribute | nodes.Name | nodes.Member | nodes.Call | nodes.Lookup)
        if not named or node.type.kind in ("row", "list", "unknown") or not _can_work_out(node, known):
            return None
        value = show_value(system, node.type, character.evaluate(node, known))
        value = value.replace("-", minus) if node.type.is_number else value
        picked = node.member(character.evaluate(node.key, known)) if isinstance(node, nodes.Lookup) else None
        return f"{name_of(picked or node)} [{value or 'none'}]"

    return describe(system, formula, with_value)


def _can_work_out(node: Expr, known: Mapping[str, Value]) -> bool:
    """False inside a loop, where a name has many values, and for dice."""
    return nodes.free_names(node) <= known.keys() and not nodes.has_dice(node)


def explain(character: Character, name: str) -> str:
    """An attribute's formula and value, and under it those of everything it rests on."""
    return "\n".join(_Explanation(character).field(character.state.top, name, 0))


class _Result(Struct, frozen=True, eq=False):
    head: str
    earlier: tuple[_Result, ...]
    sources: tuple[str, ...]


class Workings:
    """Explains an action's results. Give `watch` to `Character.do`, since later steps change the values."""

    def __init__(self, character: Character) -> None:
        self._character = character
        self._results: dict[str, _Result] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._results

    def watch(
        self, step: Let | Roll, value: Value, known: Mapping[str, Value], throws: Sequence[RolledDice]
    ) -> None:
        character, formula = self._character, step.value
        if "row" in (formula.type.kind, formula.type.element.kind):
            return
        shown = show_value(character.system, formula.type, value) or "none"
        head = f"{humanise(step.name)} = {shown}: {working(character, formula, known)}"
        read = (node.id.partition(".")[0] for node in nodes.walk(formula) if isinstance(node, nodes.Name))
        record = known.get(OWN_ROW) or character.state.top
        self._results[step.name] = _Result(
            head=f"{head} ({'; '.join(map(str, throws))})" if throws else head,
            earlier=tuple(self._results[name] for name in read if name in self._results),
            sources=tuple(_Explanation(character).sources(formula, record, known, 1)),
        )

    def explain(self, name: str) -> str:
        return "\n".join(self._lines(self._results[name], 0, set()))

    def _lines(self, result: _Result, depth: int, told: set[_Result]) -> Iterator[str]:
        if result in told or depth > _DEEPEST:
            return
        told.add(result)
        yield "  " * depth + result.head
        for earlier in result.earlier:
            yield from self._lines(earlier, depth + 1, told)
        yield from ("  " * depth + line for line in result.sources)


class _Explanation:
    def __init__(self, character: Character) -> None:
        self.character, self.system = character, character.system
        self.told: set[tuple[Record, str]] = set()

    def field(self, record: Record, name: str, depth: int) -> Iterator[str]:
        field = record.field(name)
        if (record, name) in self.told or depth > _DEEPEST:
            return
        self.told.add((record, name))
        value = record[name] if isinstance(record, Row) else self.character[name]
        head = f"{'  ' * depth}{field.label} = {show_value(self.system, field.type, value) or 'none'}"
        if not self.character.state.has_field(record, name):
            yield f"{head} (not for this kind of character)"
            return
        if record.entry(field) is not None or not field.rule:
            yield f"{head} ({'default' if record.entry(field) is None else 'entered'})"
            return
        scope = {OWN_ROW: record} if isinstance(record, Row) else {}
        yield f"{head}: {'follows ' * (not field.derived)}{working(self.character, field.rule, scope)}"
        base = nodes.children(field.rule)[0] if field.changes else field.rule
        yield from self.sources(base, record, scope, depth + 1)

    def sources(self, formula: Expr, record: Record, scope: Mapping[str, Value], depth: int) -> Iterator[str]:
        for node in self._read(formula, scope):
            if isinstance(node, nodes.Attribute):
                yield from self.field(self.character.state.top, node.id, depth)
            elif isinstance(node, nodes.Member) and node.owner == nodes.Name(OWN_ROW, type=node.owner.type):
                yield from self.field(record, node.name, depth)
            elif isinstance(node, nodes.Call) and _can_work_out(node, scope):
                yield from self._call(node, record, scope, depth)
            elif isinstance(node, nodes.Comprehension) and node.source.type.element.kind == "row":
                yield from self._rows(node, scope, depth)

    def _read(self, node: Expr, scope: Mapping[str, Value]) -> Iterator[Expr]:
        """Every node, but of a family only the member that is picked."""
        yield node
        inner = nodes.children(node)
        if isinstance(node, nodes.Lookup) and _can_work_out(node, scope):
            inner = tuple(filter(None, (node.key, node.member(self.character.evaluate(node.key, scope)))))
        for child in inner:
            yield from self._read(child, scope)

    def _call(
        self, call: nodes.Call, record: Record, scope: Mapping[str, Value], depth: int
    ) -> Iterator[str]:
        if call.type.kind == "row" or call.type.element.kind == "row" or depth > _DEEPEST:
            return
        function = self.system.functions[call.function]
        arguments = [self.character.evaluate(arg, scope) for arg in call.args]
        inner = dict(zip(function.parameters, arguments, strict=True))
        value = show_value(self.system, call.type, self.character.evaluate(call, scope))
        yield f"{'  ' * depth}{function.label} = {value}: {working(self.character, function.formula, inner)}"
        yield from self.sources(function.formula, record, inner, depth + 1)

    def _rows(self, loop: nodes.Comprehension, scope: Mapping[str, Value], depth: int) -> Iterator[str]:
        if not _can_work_out(loop, scope):
            return
        for number, row in enumerate(self.character.evaluate(loop.source, scope), 1):
            inner = {**scope, loop.variable: row}
            if loop.condition is None or self.character.evaluate(loop.condition, inner):
                row_list = self.system.lists[row.list_id]
                title = row.title or f"#{number}"
                counted = loop.element.type.kind == "row"
                share = "counts" if counted else working(self.character, loop.element, inner)
                yield f"{'  ' * depth}{row_list.label}, {title}: {share}"
