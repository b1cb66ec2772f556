"""Turns what was given for an action's inputs into values, as the sheet's prompts would."""

from __future__ import annotations

from collections.abc import Mapping

from rulepress.engine.outcome import Refused
from rulepress.engine.readiness import check_answer
from rulepress.engine.record import Row, read_entry
from rulepress.engine.state import State
from rulepress.formula import types
from rulepress.formula.evaluate import evaluate
from rulepress.formula.numbers import show_number
from rulepress.formula.types import Value
from rulepress.formula.vocabulary import suggestion
from rulepress.model.system import Field
from rulepress.model.values import BadValue, fit


class NotOffered(BadValue):
    """A prompt would not have offered this answer. A button that passes it gets the `refusal`."""

    def __init__(self, field: Field, given: str, offered: list[str]) -> None:
        super().__init__(f"`{field.id}` cannot be `{given}` now", suggestion(given, offered))
        self.refusal = f"{field.label}: that is not on offer now."


class Prompt:
    """One input, after the `earlier` answers and the row."""

    def __init__(self, state: State, field: Field, earlier: Mapping[str, Value]) -> None:
        self.state, self.field, self.earlier = state, field, earlier

    @property
    def is_asked(self) -> bool:
        return not self.field.when or bool(evaluate(self.field.when, self.state, self.earlier))

    @property
    def offered(self) -> list[Value] | None:
        """None where any value of its type will do."""
        field = self.field
        if field.among:
            found = dict.fromkeys(evaluate(field.among, self.state, self.earlier))
            return [each for each in found if each not in ("", None) and each == fit(field, each)]
        return list(self.state.collection(field.type)) if field.kind == "row" else None

    @property
    def default(self) -> Value:
        """What it counts as if it is not asked."""
        field = self.field
        return fit(field, evaluate(field.follow, self.state, self.earlier)) if field.follow else field.default

    @property
    def preset(self) -> Value:
        """The answer that the prompt starts with."""
        default, offered = self.default, self.offered
        return (
            default if offered is None or default in offered else next(iter(offered), self.field.type.blank)
        )

    def answer(self, given: object) -> Value:
        field = self.field
        if not self.is_asked:
            return self.default
        value = given if field.kind == "row" else read_entry(field, given, self.state.system)
        check_answer(field, given, value)
        offered = self.offered
        if offered == [] and field.type == types.INTEGER:
            raise Refused(f"{field.label}: there is nothing to choose from.")
        if value is None or (offered is not None and (value == "" or not offered)):
            return self.preset
        if offered is not None and value not in offered:
            raise NotOffered(field, _name(value), list(map(_name, offered)))
        return value


def _name(value: Value) -> str:
    if isinstance(value, Row):
        return value.title
    return value if isinstance(value, str) else show_number(value)
