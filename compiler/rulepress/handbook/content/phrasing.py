"""Puts formulas and an action's steps into words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import assert_never

from msgspec import Struct, field
from msgspec.structs import replace

from rulepress.engine.explain import working
from rulepress.formula import nodes, types
from rulepress.formula.nodes import OWN_ROW, Expr, Literal, free_names
from rulepress.formula.prose import limit_of, listed
from rulepress.handbook import document as doc
from rulepress.handbook.content.calculator import Calculator, Situation, definitions
from rulepress.handbook.content.faults import unknown
from rulepress.handbook.content.simplify import (
    drop_neutral,
    rewrite,
    whole_results,
    without_idle_rounding,
    without_starting_values,
)
from rulepress.handbook.content.untangling import Untangler, capitalised
from rulepress.handbook.content.values import CellText, for_prose, printed
from rulepress.model import steps
from rulepress.model.system import Action
from rulepress.model.wording import describe, humanise

_WORK_PER_NODE = 30
_MAY_BE_NEUTRAL = (nodes.Attribute, nodes.Name, nodes.Member, nodes.Conditional, nodes.Call, Literal)

_WHO_TAKES = {
    "target": "The target resolves ",
    "area": "Everyone in the area resolves ",
    "party": "Each member of the party resolves ",
    "sender": "Whoever caused this resolves ",
    "self": "You may follow this with ",
}


class FormulaStyle(Struct, frozen=True):
    """The options for printing a formula. docs/writing/handbook.md describes each."""

    without: tuple[str, ...] = ()
    expand: tuple[str, ...] = ()
    plain: bool = False
    words: Mapping[str, str] = field(default_factory=dict)


def _name(node: Expr) -> str:
    match node:
        case nodes.Attribute(name) | nodes.Name(name) | nodes.Member(_, name) | nodes.Call(name):
            return name
        case nodes.Collection(name):
            return name
    return ""


class Phraser:
    def __init__(self, calculator: Calculator) -> None:
        self.calculator = calculator
        self.system = calculator.system
        self._whole: dict[str, set[str]] = {}  # by action

    def simplified(
        self, formula: Expr, situation: Situation, style: FormulaStyle, action: Action | None = None
    ) -> Expr:
        met: set[str] = set()

        def evaluate(node: Expr) -> object:
            return self.calculator.evaluate(node, situation)

        def substitute(node: Expr) -> Expr | None:
            self.calculator.budget.spend(_WORK_PER_NODE)
            name = _name(node)
            met.add(name)
            setting = isinstance(node, nodes.Attribute) and self.system.attributes[name].setting
            if setting or name in style.without:
                return self._fixed(node, situation, action)
            if name in style.expand and (inner := self._definition(node, action)):
                return rewrite(inner, substitute, evaluate)
            return None

        simple = rewrite(formula, substitute, evaluate)
        for name in (*style.without, *style.expand, *style.words):
            # A name that the system has may have left this formula since the prose was written.
            if name not in met and not self._is_defined(name):
                raise unknown("part of this formula", name, sorted(met - {""}))
        if style.plain:
            return drop_neutral(
                simple, lambda node, neutral: self._is_neutral(node, neutral, situation), evaluate
            )
        return simple

    def _is_defined(self, name: str) -> bool:
        system = self.system
        scopes: list[Mapping[str, object]] = [system.attributes, system.functions, system.lists]
        scopes += [each.fields for each in system.lists.values()]
        scopes += [names for each in system.actions.values() for names in (each.results, each.inputs)]
        return any(name in names for names in scopes)

    def _fixed(self, node: Expr, situation: Situation, action: Action | None) -> Expr:
        """The node's value as a literal. An input or row that the situation lacks takes its default."""
        match node:
            case nodes.Name(name) if action and name not in situation.local_values:
                if name in action.inputs:
                    return Literal(action.inputs[name].default, type=node.type)
                if step := self._definition(node, action):
                    return Literal(self.calculator.evaluate(step, situation), type=node.type)
            case nodes.Member(owner, name) if owner.type.kind == "row" and not situation.local_values:
                return Literal(self.system.lists[owner.type.of].fields[name].default, type=node.type)
        value = self.calculator.evaluate(node, situation)
        if node.type.kind == "list":
            return nodes.ListOf(
                tuple(Literal(each, type=node.type.element) for each in value), type=node.type
            )
        return Literal(value, type=node.type)

    def _definition(self, node: Expr, action: Action | None) -> Expr | None:
        match node:
            case nodes.Attribute(name):
                return self.system.attributes[name].rule
            case nodes.Member(nodes.Name(id=owner_name) as owner, name) if owner.type.kind == "row":
                return self.system.lists[owner.type.of].fields[name].rule if owner_name == OWN_ROW else None
            case nodes.Call(name, args):
                function = self.system.functions[name]
                given = dict(zip(function.parameters, args, strict=True))
                return rewrite(
                    function.formula,
                    lambda part: given.get(part.id) if isinstance(part, nodes.Name) else None,
                    lambda part: self.calculator.evaluate(part, self.calculator.default_situation),
                )
            case nodes.Name(name) if action and len(found := definitions(action, name)) == 1:
                return found[0].value if isinstance(found[0], steps.Let) else None
        return None

    def _is_neutral(self, node: Expr, neutral: Fraction, situation: Situation) -> bool:
        total = isinstance(node, nodes.Operation) and node.op in ("sum", "product")
        if not (total or isinstance(node, _MAY_BE_NEUTRAL)) or nodes.has_dice(node):
            return False
        if (
            neutral
            and isinstance(node, nodes.Attribute)
            and (node.type == types.INTEGER or not self.system.attributes[node.id].derived)
        ):
            return False  # a level that starts at 1 is still a real factor, as is a total made from it
        known = free_names(node) <= situation.local_values.keys()
        return known and bool(self.calculator.evaluate(node, situation) == neutral)

    def words(self, formula: Expr, action: Action | None = None, own: Mapping[str, str] | None = None) -> str:
        def instead(node: Expr) -> str | None:
            name = _name(node)
            if own and name in own:
                return own[name]
            if isinstance(node, nodes.Name) and action and name.partition(".")[0] in action.results:
                return result_label(action, name)
            if isinstance(node, nodes.Name) and action and name in action.inputs:
                return action.inputs[name].label
            return None

        return describe(self.system, formula, instead)

    def untangler(self, action: Action | None = None, own: Mapping[str, str] | None = None) -> Untangler:
        def words(node: Expr) -> str:
            self.calculator.budget.spend(len(nodes.walk(node)))
            return self.words(node, action, own)

        return Untangler(words)

    def worked(self, formula: Expr, situation: Situation, own: Mapping[str, str]) -> str:
        """The formula with each name's value, then its answer."""
        answer = printed(for_prose(self.system, formula.type, self.calculator.evaluate(formula, situation)))
        local_values = dict(situation.local_values)

        def renamed(node: Expr) -> Expr | None:
            if _name(node) not in own or not free_names(node) <= situation.local_values.keys():
                return None
            local_values[own[_name(node)]] = self.calculator.evaluate(node, situation)
            return nodes.Name(own[_name(node)], type=node.type)

        shown = rewrite(formula, renamed, lambda node: self.calculator.evaluate(node, situation))
        words = working(situation.character, shown, local_values, "−")
        if isinstance(formula, Literal):
            return answer
        return f"{words}, which makes {answer}" if limit_of(formula) else f"{words} = {answer}"

    def step_list(self, action: Action, some: Iterable[steps.Step]) -> doc.ItemList:
        is_whole = some is action.steps
        tidy = without_starting_values(action, self._settled) if is_whole else some
        items = tuple(item for step in tidy for item in self._step(action, step))
        return doc.ItemList(items, 1 if is_whole else None)

    def _settled(self, node: Expr) -> object:
        return self.calculator.evaluate(node, self.calculator.default_situation)

    def _step(self, action: Action, step: steps.Step) -> list[doc.Blocks]:
        if action.id not in self._whole:
            self._whole[action.id] = whole_results(action)
        whole = self._whole[action.id]
        if isinstance(step, steps.Assign):
            step = replace(step, value=without_idle_rounding(step.value, whole))

        def simple(formula: Expr) -> Expr:
            exact = without_idle_rounding(formula, whole)
            return self.simplified(exact, self.calculator.default_situation, FormulaStyle())

        def say(formula: Expr) -> str:
            return self.words(simple(formula), action)

        def rule(*lead: doc.Run, value: Expr) -> list[doc.Blocks]:
            return [self.untangler(action).item(lead, simple(value), 1)]

        def line(*parts: str | doc.Run, inside: tuple[steps.Step, ...] = ()) -> list[doc.Blocks]:
            runs = tuple(doc.Text(part) if isinstance(part, str) else part for part in parts)
            inner = self.step_list(action, inside)
            match inner.items:
                case ((doc.Paragraph(only),),):
                    return [(doc.Paragraph((*runs, doc.Text(" "), *only)),)]
            return [(doc.Paragraph(runs), *([inner] if inner.items else []))]

        match step:
            case steps.Roll(name, value):
                return rule(
                    doc.Text("Roll "), doc.strong(result_label(action, name)), doc.Text(":"), value=value
                )
            case steps.Let(name, nodes.Operation("+" | "-" as sign, (nodes.Name(same), amount))) if (
                same == name
            ):
                change = " goes up by" if sign == "+" else " goes down by"
                return rule(doc.strong(result_label(action, name)), doc.Text(change), value=amount)
            case steps.Let(name, nodes.Operation("or", (nodes.Name(same), also))) if (
                same == name and also.type == types.BOOLEAN
            ):
                return rule(doc.strong(result_label(action, name)), doc.Text(" also applies if"), value=also)
            case steps.Let(name, value) if value.type == types.BOOLEAN and not isinstance(
                simple(value), Literal
            ):
                return rule(doc.strong(result_label(action, name)), doc.Text(" applies if"), value=value)
            case steps.Let(name, value) if name in free_names(value):
                return rule(doc.strong(result_label(action, name)), doc.Text(" becomes"), value=value)
            case steps.Let(name, value):
                return rule(doc.strong(result_label(action, name)), doc.Text(" is"), value=value)
            case steps.Assign(target, clears=True):
                return line(doc.strong(self.words(target, action)), " goes back to its usual value.")
            case steps.Assign(target, nodes.Operation("+" | "-" as sign, (same, amount))) if same == target:
                change = " goes up by" if sign == "+" else " goes down by"
                return rule(
                    doc.strong(capitalised(self.words(target, action))), doc.Text(change), value=amount
                )
            case steps.Assign(target, Literal(bool() as marked)):
                return line("Mark " if marked else "Clear ", doc.strong(self.words(target, action)), ".")
            case steps.Assign(target, Literal("")):
                return line("Clear ", doc.strong(self.words(target, action)), ".")
            case steps.Assign(target, value):
                return rule(
                    doc.strong(capitalised(self.words(target, action))), doc.Text(" becomes"), value=value
                )
            case steps.Refuse(message):
                return line("You cannot do this: ", *self._quoted(message, action))
            case steps.Say(message, secret):
                return line("The GM is told " if secret else "The card says ", *self._quoted(message, action))
            case steps.Branch(condition, (steps.Refuse(message),), ()) if not isinstance(
                simple(condition), Literal
            ):
                return line(f"You cannot do this if {say(condition)}: ", *self._quoted(message, action))
            case steps.Branch(condition, then, otherwise):
                if isinstance(
                    known := self.simplified(condition, self.calculator.default_situation, FormulaStyle()),
                    Literal,
                ):
                    taken = then if known.value else otherwise
                    return [item for each in taken for item in self._step(action, each)]
                alternative = line("Otherwise:", inside=otherwise) if otherwise else []
                return line(f"If {say(condition)}:", inside=then) + alternative
            case steps.Each(name, source, inside):
                return line(f"For each {name.replace('_', ' ')} in {say(source)}:", inside=inside)
            case steps.AddRow(list_id, values):
                rows = self.system.lists[list_id]
                given = listed(
                    [f"{rows.fields[name].label} is {say(value)}" for name, value in values.items()]
                )
                what = (
                    f"a copy of {'this row' if _name(step.source) == OWN_ROW else say(step.source)}"
                    if step.source
                    else "a row"
                )
                return line(f"Add {what} to {rows.label}{given and f', where {given}'}.")
            case steps.RemoveRow(row):
                return line(f"Remove {'this row' if _name(row) == OWN_ROW else say(row)}.")
            case steps.Undo():
                return line("Take back what the last action changed.")
            case steps.Send(name, values, to):
                sent = self.system.actions[name]
                given = listed(
                    [f"{sent.inputs[each].label} is {say(value)}" for each, value in values.items()]
                )
                return line(_WHO_TAKES[to], doc.strong(sent.label), f"{given and f', where {given}'}.")
            case steps.EachTarget(inside):
                return line("For each target:", inside=inside)
        assert_never(step)

    def _quoted(self, message: Expr, action: Action) -> doc.Runs:
        parts = message.parts if isinstance(message, nodes.Template) else (message,)
        words = (
            part.value if isinstance(part, Literal) else f"[{self.words(part, action)}]" for part in parts
        )
        return doc.Text("“"), *CellText("".join(map(str, words))).runs, doc.Text("”")


def result_label(action: Action, name: str) -> str:
    """What the action's card calls a result."""
    result, _, part = name.partition(".")
    label = next((line.label for line in action.card.lines if line.result == result), humanise(result))
    words = {"natural": "dice", "faces": "faces", "dropped": "dropped dice"}
    return f"the {words[part]} of {label}" if part else label
