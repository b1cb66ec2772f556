"""Runs an example on the engine, and prints its set-up, results and working."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from msgspec.structs import replace

from rulepress.engine.examples import ExampleRun
from rulepress.formula import nodes, types
from rulepress.formula.nodes import Expr, free_names
from rulepress.formula.prose import listed
from rulepress.formula.types import Value
from rulepress.handbook import document as doc
from rulepress.handbook.content.calculator import Situation, definitions
from rulepress.handbook.content.phrasing import FormulaStyle, Phraser, result_label
from rulepress.handbook.content.simplify import rewrite
from rulepress.handbook.content.values import for_prose, printed
from rulepress.model.steps import Let, Roll
from rulepress.model.system import Action, ActionCall, Edit, Example, Field


class WorkedExample:
    def __init__(self, phraser: Phraser, example: Example, words: Mapping[str, str] | None = None) -> None:
        self.words = words or {}
        self.phraser = phraser
        self.calculator = phraser.calculator
        self.system = phraser.system
        self.example = example
        self.run: ExampleRun = self.calculator.finished(example)
        self.end = self.calculator.situation(example.id, {})
        self.action = self.system.actions[example.calls[-1].action] if example.calls else None

    def box(self, title: doc.Runs = (), show: Sequence[object] = ()) -> doc.Box:
        formulas = [self.calculator.compile(text, self.end.local_types) for text in show]
        items = [self._result(each) for each in formulas or (e.formula for e in self.example.expectations)]
        if self.run.refusal:
            items.insert(0, (doc.strong("Refused:"), doc.Text(f" “{self.run.refusal}”")))
        results = doc.ItemList(tuple((doc.Paragraph(item),) for item in items))
        blocks = doc.paragraphs(" ".join(self._set_up())) + ((results,) if items else ())
        return doc.Box("example", title or doc.text_runs(self.example.title), blocks)

    def _shown(self, of: types.Type, value: Value) -> str:
        return printed(for_prose(self.system, of, value)) or "nothing"

    def _fields(self, fields: Mapping[str, Field], values: Mapping[str, Value]) -> list[str]:
        return [
            fields[name].label
            if value is True
            else f"{fields[name].label} {self._shown(fields[name].type, value)}"
            for name, value in values.items()
        ]

    def _set_up(self) -> Iterator[str]:
        if given := self._fields(self.system.attributes, self.example.given):
            yield f"Start with {listed(given)}."
        for list_id, rows in self.example.rows.items():
            held = self.system.lists[list_id]
            yield f"{held.label}: {'; '.join(', '.join(self._fields(held.fields, row)) for row in rows)}."
        if self.example.target and (given := self._fields(self.system.attributes, self.example.target.given)):
            yield f"The target has {listed(given)}."
        for call in self.example.calls:
            yield from map(self._edit, call.edits)
            yield self._call(call)
        yield from map(self._edit, self.example.last_edits)
        if self.example.dice:
            yield f"The dice show {listed([str(face) for face in self.example.dice])}."

    def _edit(self, edit: Edit) -> str:
        values = listed(self._fields(self.system.fields(edit.list), edit.values))
        if not edit.list:
            return f"Change to {values}."
        rows, row = self.system.lists[edit.list].label, edit.row.replace("#", "row ")
        words = {"add": f"Add to {rows}: {values}.", "remove": f"Take {row} out of {rows}."}
        return words.get(edit.how, f"In {rows}, give {row} {values}.")

    def _call(self, call: ActionCall) -> str:
        action = self.system.actions[call.action]
        inputs = []
        for name, typed in call.inputs.items():
            asked = action.inputs.get(name)
            if asked and asked.type.kind == "choice" and typed in self.system.tables[asked.type.of].rows:
                typed = self.system.tables[asked.type.of].title(typed)
            inputs.append(f"{asked.label} {typed}" if asked else typed)
        return f"{action.label}: {', '.join(inputs)}." if inputs else f"{action.label}."

    def _result(self, formula: Expr) -> doc.Runs:
        value = self.calculator.evaluate(formula, self.end)
        label = self.phraser.words(formula, self.action, self.words)
        words = self._working(formula, value) or self._shown(formula.type, value)
        return (doc.strong(f"{label[:1].upper()}{label[1:]}:"), doc.Text(f" {words}"))

    def _working(self, formula: Expr, value: Value) -> str:
        """The working that gives the number; blank where no single formula gives it."""
        if not formula.type.is_number:
            return ""
        if isinstance(formula, nodes.Attribute) and (rule := self.system.attributes[formula.id].formula):
            return self._simplified_working(rule, self.end, {})
        done = len(self.run.outcomes) == len(self.example.calls)
        if not (isinstance(formula, nodes.Name) and self.action and done):
            return ""
        for step in reversed(definitions(self.action, formula.id)):
            if isinstance(step.value, nodes.Literal):
                continue  # it shows no working, and may match without having run
            situation, rule = self._at_step(self.action, step)
            # A result may be worked out more than once, and a later step may change what it read.
            needed = free_names(rule)
            usable = step.name not in needed and needed <= situation.local_values.keys()
            if usable and not nodes.has_dice(rule) and self.calculator.evaluate(rule, situation) == value:
                own = {name: result_label(self.action, name) for name in needed & self.action.results.keys()}
                own |= {name: self.action.inputs[name].label for name in needed & self.action.inputs.keys()}
                return self._simplified_working(rule, situation, own)
        return ""

    def _at_step(self, action: Action, step: Let | Roll) -> tuple[Situation, Expr]:
        """The situation at the step, and its formula with a local in place of the dice rolled."""
        outcome = self.run.outcomes[-1]
        character = self.calculator.before_last_call(self.example)
        values = {**{name: of.blank for name, of in action.results.items()}, **outcome.values}
        values |= outcome.dice_values
        offers = (
            each for earlier in self.run.outcomes[:-1] for each in earlier.offers if each.action == action.id
        )
        values |= character.read_inputs(
            action,
            {
                **self.example.calls[-1].inputs,
                **{name: text for each in offers for name, text in each.inputs.items()},
            },
        )
        situation = replace(self.end, character=character, local_values=values)
        throws = [throw for throw in outcome.throws if throw.name == step.name]
        if len(throws) != 1:
            return situation, step.value
        name, total = str(throws[0].handful), Fraction(throws[0].fall.total)

        def thrown(node: Expr) -> Expr | None:
            return nodes.Name(name, type=node.type) if isinstance(node, nodes.Dice | nodes.Throw) else None

        rule = rewrite(step.value, thrown, lambda node: self.calculator.evaluate(node, situation))
        return situation.with_local(name, types.INTEGER, total), rule

    def _simplified_working(self, rule: Expr, situation: Situation, own: Mapping[str, str]) -> str:
        def evaluate(node: Expr) -> Value:
            return self.calculator.evaluate(node, situation)

        def taken(node: Expr) -> Expr | None:
            """Leaves out the branch that was not taken, and a fixed limit that was not reached."""
            if not free_names(node) <= situation.local_values.keys():
                return None
            match node:
                case nodes.Conditional(condition, then, otherwise):
                    return rewrite(then if evaluate(condition) else otherwise, taken, evaluate)
                case nodes.Operation("min" | "max", (nodes.ListOf(items),)):
                    varying = [item for item in items if not isinstance(item, nodes.Literal)]
                    if len(varying) == 1 and evaluate(varying[0]) == evaluate(node):
                        return rewrite(varying[0], taken, evaluate)
            return None

        simple = self.phraser.simplified(rewrite(rule, taken, evaluate), situation, FormulaStyle(plain=True))
        return self.phraser.worked(simple, situation, {**own, **self.words})
