"""Finds, checks and works out the formulas that prose names."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from rulepress.engine.aim import values_of_target
from rulepress.engine.character import Character
from rulepress.engine.examples import ExampleRun, run_example
from rulepress.formula import nodes, types
from rulepress.formula.limits import LONGEST_RANGE
from rulepress.formula.nodes import HAS_TARGET, OWN_ROW, TARGET, Expr, FormulaError
from rulepress.formula.types import BOOLEAN, Type, Value
from rulepress.handbook.content.budget import WorkBudget
from rulepress.handbook.content.faults import ProseError, pick, unknown
from rulepress.handbook.content.values import for_formula
from rulepress.model import system as model
from rulepress.model.action_calls import with_those_sent
from rulepress.model.names import compile_formula
from rulepress.model.steps import Let, Roll, every_step, parts_of

_WORK_PER_NODE = 10
_WORK_PER_CHARACTER = 2000


class Situation(Struct, frozen=True):
    """A character, and the locals that a formula sees beside its attributes."""

    character: Character
    local_types: Mapping[str, Type] = field(default_factory=dict)
    local_values: Mapping[str, Value] = field(default_factory=dict)

    def with_local(self, name: str, of: Type, value: Value) -> Situation:
        return Situation(self.character, {**self.local_types, name: of}, {**self.local_values, name: value})


def definitions(action: model.Action, result: str) -> list[Let | Roll]:
    """The steps that work a result out from a formula."""
    defining = (step for step in every_step(action.steps) if parts_of(step).result == result)
    return [step for step in defining if isinstance(step, Let | Roll)]


class Calculator:
    def __init__(self, system: model.System, budget: WorkBudget) -> None:
        self.system = system
        self.budget = budget
        self.examples = {example.id: example for example in system.examples}
        self.default_situation = Situation(Character(system))
        self._compiled: dict[tuple[str, tuple[tuple[str, Type], ...]], Expr] = {}
        self._known_steps: dict[int, tuple[Expr, int]] = {}  # by identity: hashing a tree walks all of it
        self._before_last: dict[str, Character] = {}
        self._runs: dict[str, ExampleRun] = {}

    def compile(self, text: object, local_types: Mapping[str, Type]) -> Expr:
        if not isinstance(text, str):
            raise ProseError("a formula goes in quotes")
        key = (text, tuple(local_types.items()))
        if key not in self._compiled:
            self.budget.spend(len(text) * _WORK_PER_NODE * 5)
            try:
                self._compiled[key] = compile_formula(self.system, text, local_types)
            except FormulaError as error:
                raise ProseError(error.message, error.hint, text, error.offset) from None
        return self._compiled[key]

    def evaluate(self, formula: Expr, situation: Situation) -> Value:
        self.budget.spend(self._total_steps(formula) * _WORK_PER_NODE)
        return situation.character.evaluate(formula, situation.local_values)

    def run(self, example: model.Example) -> ExampleRun:
        self.budget.spend(_WORK_PER_CHARACTER * (1 + len(example.calls)))
        return run_example(self.system, example)

    def finished(self, example: model.Example) -> ExampleRun:
        if example.id not in self._runs:
            self._runs[example.id] = self.run(example)
        return self._runs[example.id]

    def situation(self, example_id: object, given: Mapping[str, object]) -> Situation:
        """A new character or an example's, after edits. A name that is no attribute becomes a local."""
        edits = {name: value for name, value in given.items() if name in self.system.attributes}
        if example_id:
            example = pick("example", example_id, self.examples)
            run = self.run(example) if edits else self.finished(example)
            actions = with_those_sent(self.system.actions, example.calls, bool(run.target))
            results = {name: of for action in actions for name, of in action.results.items()}
            situation = Situation(run.character, results, run.results)
            if run.target:
                of_target = values_of_target(run.target, list(self.system.attributes))
                results |= {TARGET: BOOLEAN, HAS_TARGET: BOOLEAN}
                situation = Situation(run.character, results, {**run.results, **of_target})
        elif edits:
            self.budget.spend(_WORK_PER_CHARACTER)
            situation = Situation(Character(self.system))
        else:
            situation = self.default_situation
        for name, value in given.items():
            if name in edits:
                situation.character.set(name, self._edit(self.system.attributes[name], value))
            else:
                situation = situation.with_local(name, *for_formula(value))
        return situation

    def _edit(self, attribute: model.Field, given: object) -> Value:
        if attribute.derived:
            raise ProseError(f"`{attribute.id}` is worked out, so it cannot be set", word=attribute.id)
        of, value = for_formula(given)
        if attribute.type.kind == "choice" and of.kind in ("choice", "text"):
            if value or not attribute.optional:
                pick(f"option of {attribute.id}", value, self.system.tables[attribute.type.of].rows)
        elif not (of.is_number and attribute.type.is_number) and of != attribute.type:
            raise ProseError(f"`{attribute.id}` takes {attribute.type}, but this is {of}", word=attribute.id)
        return value

    def named(self, name: str) -> model.Entry | None:
        """The entry with this id, which may be `list.field`, `table.column` or `action.input`."""
        system = self.system
        first, _, second = name.partition(".")
        kinds: list[Mapping[str, model.Entry]] = [system.attributes, system.constants, system.functions]
        kinds += [system.lists, system.tables, system.actions, system.rulings, system.modifiers]
        kinds.append({each.id: each for each in system.families})
        if not second:
            return next((kind[name] for kind in kinds if name in kind), None)
        parts = [
            system.lists[first].fields if first in system.lists else {},
            system.tables[first].columns if first in system.tables else {},
            system.actions[first].inputs if first in system.actions else {},
        ]
        return next((part[second] for part in parts if second in part), None)

    def names(self) -> list[str]:
        system = self.system
        return [*system.attributes, *system.constants, *system.functions, *system.lists, *system.tables]

    def rule(self, text: object, situation: Situation) -> tuple[Expr, model.Action | None]:
        """The formula behind a name, or else the text as a formula; and the action that it is part of."""
        first, _, second = str(text).partition(".")
        if first in self.system.actions and second.isidentifier():
            action = self.system.actions[first]
            if steps := definitions(action, second):
                return self._only(steps, str(text)), action
            if first not in self.system.tables and first not in self.system.attributes:
                raise unknown(f"result of {first}", second, action.results)
        match self.named(str(text)):
            case model.Field(rule=formula) | model.Function(formula=formula) if formula:
                return formula, None
        return self.compile(text, situation.local_types), None

    def _only(self, steps: list[Let | Roll], name: str) -> Expr:
        if any(step.value != steps[0].value for step in steps):
            hint = "give the one you mean a name of its own, or print them all with steps(...)"
            raise ProseError(f"more than one step works out `{name}`", hint, name)
        return steps[0].value

    def for_entry(self, table: model.Table, entry_id: str) -> Situation:
        """The situation for a formula about a table's entry, whose columns are its locals."""
        local_types = {name: column.type for name, column in table.columns.items()}
        local_types[OWN_ROW] = types.choice_from(table.id)
        cells = {**table.rows[entry_id], OWN_ROW: entry_id}
        return Situation(self.default_situation.character, local_types, cells)

    def before_last_call(self, example: model.Example) -> Character:
        if example.id not in self._before_last:
            shorter = replace(
                example, calls=example.calls[:-1], last_edits=example.calls[-1].edits, expectations=()
            )
            self._before_last[example.id] = self.run(shorter).character
        return self._before_last[example.id]

    def _total_steps(self, formula: Expr) -> int:
        if id(formula) not in self._known_steps:
            self._known_steps[id(formula)] = (formula, self._steps(formula))
        return self._known_steps[id(formula)][1]

    def _steps(self, node: Expr) -> int:
        """An upper bound on the work in a formula, so that a runaway one is refused before it starts."""
        own = 1
        match node:
            case nodes.Comprehension(element, _, source, condition):
                each = self._steps(element) + (self._steps(condition) if condition else 0)
                return self._steps(source) + self._length(source) * each
            case nodes.Call(function):
                own = self._total_steps(self.system.functions[function].formula)
            case nodes.Operation("range") | nodes.Collection() | nodes.Name() if node.type.kind == "list":
                own = self._length(node) // 4
        return own + sum(map(self._steps, nodes.children(node)))

    def _length(self, node: Expr) -> int:
        match node:
            case nodes.ListOf(items):
                return len(items)
            case nodes.Comprehension(source=source):
                return self._length(source)
            case nodes.Operation("concat", (left, right)):
                return self._length(left) + self._length(right)
            case nodes.Operation("range", (nodes.Literal(first), nodes.Literal(last))):
                return max(0, min(int(last - first) + 1, LONGEST_RANGE))
        element = node.type.element
        if element.kind == "choice":
            return len(self.system.tables[element.of].rows)
        if element.kind == "row":
            return 1 + max((len(each.rows.get(element.of, ())) for each in self.system.examples), default=0)
        return LONGEST_RANGE
