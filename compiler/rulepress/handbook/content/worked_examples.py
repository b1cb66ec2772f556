"""Runs an example on the engine, and prints its set-up, results and working."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec.structs import replace

from rulepress.engine.examples import ExampleRun
from rulepress.engine.record import Row
from rulepress.formula import nodes, types
from rulepress.formula.nodes import Expr, free_names
from rulepress.formula.prose import listed
from rulepress.formula.types import Value
from rulepress.handbook import document as doc
from rulepress.handbook.content.calculator import Situation, definitions
from rulepress.handbook.content.example_story import set_up, shown
from rulepress.handbook.content.phrasing import FormulaStyle, Phraser, result_label
from rulepress.handbook.content.simplify import rewrite
from rulepress.handbook.content.untangling import capitalised
from rulepress.model.steps import Let, Roll
from rulepress.model.system import Action, Example
from rulepress.model.wording import row_title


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
            items.insert(0, (doc.Text("It is "), doc.strong("refused"), doc.Text(f": “{self.run.refusal}”")))
        results = doc.ItemList(tuple((doc.Paragraph(item),) for item in items))
        blocks = doc.paragraphs(" ".join(set_up(self.system, self.example))) + ((results,) if items else ())
        return doc.Box("example", title or doc.text_runs(self.example.title), blocks)

    def _result(self, formula: Expr) -> doc.Runs:
        value = self.calculator.evaluate(formula, self.end)
        if formula.type == types.BOOLEAN and isinstance(formula, nodes.Operation):
            truth = formula if value else nodes.Operation("not", (formula,), type=types.BOOLEAN)
            return doc.text_runs(f"{capitalised(self.phraser.words(truth, self.action, self.words))}.")
        subject, rest = (
            formula,
            f"is {self._working(formula, value) or shown(self.system, formula.type, value)}",
        )
        if formula.type == types.BOOLEAN:
            rest = "applies" if value else "does not apply"
        elif each := self._by_row(formula, value):
            subject, rest = each
        label = self._subject(subject)
        return (doc.strong(capitalised(label)), doc.Text(f" {rest}{'.' * (not rest.endswith('.”'))}"))

    def _subject(self, formula: Expr) -> str:
        """A row's field is called by the row's name, as in "Eevee’s HP"."""
        if (
            isinstance(formula, nodes.Member)
            and formula.owner.type.kind == "row"
            and not nodes.is_own_row(formula.owner)
        ) and (title := self._title(self.calculator.evaluate(formula.owner, self.end))):
            own = replace(formula, owner=nodes.Name(nodes.OWN_ROW, type=formula.owner.type))
            return f"{title}’s {self.phraser.words(own, self.action, self.words)}"
        return self.phraser.words(formula, self.action, self.words)

    def _title(self, row: Row | None) -> str:
        if not row:
            return ""
        return row_title(
            self.system, row.list_id, {name: row[name] for name in self.system.fields(row.list_id)}
        )[1]

    def _by_row(self, formula: Expr, values: Value) -> tuple[Expr, str] | None:
        """A field of several rows: `HP`, and `is 70 for Eevee and 90 for Slowpoke`."""
        match formula:
            case nodes.Comprehension(nodes.Member(nodes.Name() as item) as field) if (
                values and item.type.kind == "row" and item.id == formula.variable
            ):
                rows = self.calculator.evaluate(replace(formula, element=item), self.end)
                titles = [self._title(row) for row in rows]
                if all(titles) and len({*titles}) == len(titles):
                    each = zip(values, titles, strict=True)
                    words = listed([f"{shown(self.system, field.type, v)} for {title}" for v, title in each])
                else:
                    words = shown(self.system, formula.type, values) + ", in that order" * (len(rows) > 1)
                return replace(field, owner=replace(item, id=nodes.OWN_ROW)), f"is {words}"
        return None

    def _working(self, formula: Expr, value: Value, through: tuple[str, ...] = ()) -> str:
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
                # Where it only passes an earlier result on, that one's working says more.
                taken = self._as_taken(rule, situation)
                is_earlier = isinstance(taken, nodes.Name) and taken.id not in through
                earlier = is_earlier and self._working(taken, value, (*through, formula.id))
                return earlier or self._simplified_working(rule, situation, own)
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
        return self.phraser.worked(self._as_taken(rule, situation), situation, {**own, **self.words})

    def _as_taken(self, rule: Expr, situation: Situation) -> Expr:
        def evaluate(node: Expr) -> Value:
            return self.calculator.evaluate(node, situation)

        def taken(node: Expr) -> Expr | None:
            """Leaves out the branch that was not taken, a limit that was not reached, and idle rounding."""
            if not free_names(node) <= situation.local_values.keys():
                return None
            match node:
                case nodes.Conditional(condition, then, otherwise):
                    return rewrite(then if evaluate(condition) else otherwise, taken, evaluate)
                case nodes.Operation("floor" | "ceil", (part,)) if evaluate(part) == evaluate(node):
                    return rewrite(part, taken, evaluate)
                case nodes.Operation("min" | "max", (nodes.ListOf(items),)):
                    varying = [item for item in items if not isinstance(item, nodes.Literal)]
                    if len(varying) == 2 and isinstance(varying[0], nodes.Name) and not evaluate(varying[0]):
                        del varying[0]  # a limit with a name of its own
                    if len(varying) == 1 and evaluate(varying[0]) == evaluate(node):
                        return rewrite(varying[0], taken, evaluate)
            return None

        return self.phraser.simplified(rewrite(rule, taken, evaluate), situation, FormulaStyle(plain=True))
