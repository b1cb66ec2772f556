"""Generates an action: what it reads and writes, its steps, and its card."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr, is_own_row
from rulepress.formula.types import Type
from rulepress.javascript.emitter import Emitter
from rulepress.javascript.formulas import literal, member, variable
from rulepress.javascript.syntax import indent, js_array, js_object, names
from rulepress.model import steps
from rulepress.model.dependencies import field_key
from rulepress.model.system import Action, Field, Line
from rulepress.model.wording import humanise
from rulepress.roll20 import names as roll20_names
from rulepress.sheet.worker.open_rolls import OpenRolls, is_sum

IsLate = Callable[[steps.Say], bool]

_CARD_PARTS = ("title", "subtitle", "banner", "text", "colour", "whisper")


def _is_undo(action: Action) -> bool:
    return action.steps == (steps.Undo(),)


class ActionWriter:
    def __init__(self, emitter: Emitter) -> None:
        self.emitter, self.system = emitter, emitter.system
        self.can_undo = any(map(_is_undo, self.system.actions.values()))

    def write(self, action: Action) -> str:
        rolls = OpenRolls(self.emitter, action)
        every = list(steps.every_step(action.steps))
        asks = any(field.kind == "row" or not action.form for field in action.inputs.values())
        return js_object(
            {
                "label": literal(action.label),
                "button": literal(roll20_names.button(action.id)),
                "formerButtons": names(map(roll20_names.button, action.was)),
                "list": action.list and literal(action.list),
                "inputs": self._inputs(action),
                "ask": "ask" if asks else None,
                **self._footprint(action, every),
                "isQuiet": action.quiet,
                "isUndo": _is_undo(action),
                "hasSecrets": any(isinstance(step, steps.Say) and step.secret for step in every),
                "rollsOpenly": rolls.possible,
                **self.procedure(action.steps, action.results, rolls.is_late_note),
                "card": self._card(action, rolls),
            }
        )

    def procedure(
        self, body: tuple[steps.Step, ...], results: Mapping[str, Type], is_late: IsLate = lambda _: False
    ) -> dict[str, str | None]:
        """The steps as a function, and what their results count as until they are made."""
        made_first: dict[str, bool] = {}  # whether a result's first step always runs
        for outer in body:
            for step in steps.every_step([outer]):
                if isinstance(step, steps.Let | steps.Roll | steps.AddRow):
                    made_first.setdefault(step.name, step is outer)
        blanks = {name: literal(of.blank) for name, of in results.items() if not made_first[name]}
        for step in steps.every_step(body):
            if isinstance(step, steps.Roll):
                blanks |= {f"{step.name}.natural": "0", f"{step.name}.faces": "[]"}
        return {
            "blanks": js_object(blanks) if blanks else None,
            "steps": f"(c, v, run) => {self._block(body, is_late, frozenset())}",
        }

    def _inputs(self, action: Action) -> str:
        inputs, labels = {}, set()
        for field in action.inputs.values():
            # Roll20 asks a question once and reuses the answer (R22).
            label = field.label if field.label not in labels else f"{field.label} ({field.id})"
            labels.add(label)
            inputs[field.id] = js_object({"label": literal(label), **self._input(action, field)})
        return js_object(inputs)

    def _input(self, action: Action, field: Field) -> dict[str, str | bool | None]:
        if field.kind == "row":
            self.emitter.ordered_lists.add(field.type.of)
            title = self.system.lists[field.type.of].title_field
            return {"list": literal(field.type.of), "title": title and literal(title)}
        spec = self.emitter.editable(field)
        if action.form:
            spec["stored"] = literal(roll20_names.form_input(action.id, field.id))
        elif field.kind == "choice":
            title = self.system.tables[field.type.of].title_column
            self.emitter.table(field.type.of, [title])
            spec["title"] = literal(title)
        if field.among:
            spec |= {"among": f"(c) => {self.emitter.code(field.among)}", "default": '""', "optional": True}
        return spec

    def _footprint(self, action: Action, every: list[steps.Step]) -> dict[str, str | None]:
        """Everything that the action may read or write, so that one getAttrs serves it."""
        card = action.card
        formulas: list[Expr | None] = [getattr(card, part) for part in _CARD_PARTS]
        formulas += [each for line in card.lines for each in (line.value, line.detail, line.condition)]
        formulas += [formula for step in every for formula in steps.parts_of(step).formulas]
        uses = self.emitter.uses(*formulas)
        reads, own = set(uses.reads), set(uses.own)
        writes, writes_own, adds, picks = set[str](), set[str](), set[str](), set[str]()
        for field in action.inputs.values():
            picks |= self.emitter.uses(field.among).reads
            if field.kind == "row":
                title = self.system.lists[field.type.of].title_field
                picks |= {field.type.of, field_key(field.type.of, title) if title else field.type.of}
        for step in every:
            match step:
                case steps.Assign(nodes.Attribute(name)):
                    writes.add(name)
                    reads |= self._pool_maximum("", name)
                case steps.Assign(nodes.Member(owner, name)):
                    (writes_own if is_own_row(owner) else writes).add(field_key(owner.type.of, name))
                    (own if is_own_row(owner) else reads).update(self._pool_maximum(owner.type.of, name))
                case steps.AddRow(list_id):
                    adds.add(list_id)
                case steps.RemoveRow(row):
                    writes.add(row.type.of)
                    if self.can_undo:
                        (own if is_own_row(row) else reads).update(self._keys(row.type.of))
                case steps.Undo():
                    writes.update(self.system.lists, *map(self._keys, ["", *self.system.lists]))
                    adds.update(self.system.lists)
        if action.list:
            reads.add(action.list)
            if any(key.partition(".")[0] == action.list for key in writes | writes_own):
                adds.add(action.list)  # the row may not be stored yet
        footprint = {"reads": (reads | picks) - writes, "own": own, "writes": writes, "writesOwn": writes_own}
        return {name: names(keys) for name, keys in (footprint | {"adds": adds, "picks": picks}).items()}

    def _keys(self, list_id: str) -> list[str]:
        return [
            field_key(list_id, field.id)
            for field in self.system.fields(list_id).values()
            if not field.derived
        ]

    def _pool_maximum(self, list_id: str, name: str) -> set[str]:
        return (
            {field_key(list_id, f"{name}_max")} if self.system.fields(list_id)[name].kind == "pool" else set()
        )

    def _block(self, body: Iterable[steps.Step], is_late: IsLate, bound: frozenset[str]) -> str:
        lines = "\n".join(self._step(step, is_late, bound) for step in body)
        return f"{{\n{indent(lines)}\n}}" if lines else "{}"

    def _step(self, step: steps.Step, is_late: IsLate, bound: frozenset[str]) -> str:
        def code(formula: Expr) -> str:
            return self.emitter.code(formula, bound)

        match step:
            case steps.Let(name, value):
                return f"{member('v', name)} = {code(value)};"
            case steps.Roll(name, value):
                about = ", ".join(map(literal, (name, humanise(name), is_sum(value))))
                return f"run.roll({about}, () => {code(value)});"
            case steps.Assign(nodes.Attribute(name), value):
                return f"run.set(c.top, {literal(name)}, {code(value)});"
            case steps.Assign(nodes.Member(owner, name), value):
                return f"run.set({code(owner)}, {literal(name)}, {code(value)});"
            case steps.Refuse(message):
                return f"run.refuse({code(message)});"
            case steps.Say(message, True):
                return f"run.whisper({code(message)});"
            case steps.Say(message):
                return f"run.say({code(message)}{', true' * is_late(step)});"
            case steps.Branch(condition, then, otherwise):
                rest = f" else {self._block(otherwise, is_late, bound)}" if otherwise else ""
                return f"if ({code(condition)}) {self._block(then, is_late, bound)}{rest}"
            case steps.Each(name, source, body):
                block = self._block(body, is_late, bound | {name})
                return f"for (const {variable(name)} of {code(source)}) {block}"
            case steps.AddRow(list_id, values, name):
                call = (
                    f"run.add({literal(list_id)}, {js_object({key: code(v) for key, v in values.items()})});"
                )
                return f"{member('v', name)} = {call}" if name else call
            case steps.RemoveRow(row):
                return f"run.remove({code(row)});"
        return "undo(run);"

    def _function(self, formula: Expr | None) -> str | None:
        return f"(c, v) => {self.emitter.code(formula)}" if formula else None

    def _card(self, action: Action, rolls: OpenRolls) -> str:
        tracked = next(
            (line for line in action.card.lines if line.result and line.result == action.tracker), None
        )
        return js_object(
            {
                **{part: self._function(getattr(action.card, part)) for part in _CARD_PARTS},
                "isBannerLate": rolls.is_late(action.card.banner),
                "hasLateNotes": rolls.has_late_notes,
                "lines": js_array(self._line(line, rolls, line is tracked) for line in action.card.lines),
            }
        )

    def _line(self, line: Line, rolls: OpenRolls, is_tracked: bool) -> str:
        return js_object(
            {
                "label": literal(line.label),
                "result": line.result and literal(line.result),
                "when": self._function(line.condition),
                "value": self._function(line.value),
                "detail": self._function(line.detail),
                "isRoll": line.result in rolls.pure_rolls,
                "isLate": rolls.is_late(line.value),
                "isDetailLate": rolls.is_late(line.detail),
                "isTracked": is_tracked,
            }
        )
