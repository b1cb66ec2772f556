"""Reads a call of an action, such as `strike penalty=2`."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Mapping

from rulepress.formula.nodes import OWN_ROW
from rulepress.formula.vocabulary import suggestion
from rulepress.model.system import Action, ActionCall
from rulepress.model.values import BadValue


def find_action(actions: Mapping[str, Action], name: str) -> Action:
    wanted = name.replace("-", "_")
    action = actions.get(wanted) or next((each for each in actions.values() if wanted in each.was), None)
    if action is None:
        raise BadValue(f"unknown action `{name}`", suggestion(name, actions))
    return action


def check_input_names(action: Action, names: Mapping[str, object]) -> None:
    known = [*action.inputs, *[OWN_ROW] * bool(action.list)]
    for name in names:
        if name not in known:
            raise BadValue(f"`{action.id}` has no input `{name}`", suggestion(name, known))
    if action.list and OWN_ROW not in names:
        raise BadValue(f"`{action.id}` acts on a row of {action.list}", "add row=NAME")


def read_call(text: str, actions: Mapping[str, Action]) -> ActionCall:
    try:
        name, *words = shlex.split(text) or [""]
    except ValueError:
        raise BadValue(f"a quote in `{text}` is never closed", 'write row="King\'s Rock"') from None
    action, inputs = find_action(actions, name), {}
    for word in words:
        key, equals, value = word.partition("=")
        if not equals:
            raise BadValue(
                f"expected INPUT=VALUE, found `{word}`", "quote a value with spaces: row='Long Sword'"
            )
        if key in inputs:
            raise BadValue(f"`{key}` is given twice")
        inputs[key] = value
    check_input_names(action, inputs)
    return ActionCall(action.id, inputs)


def with_those_sent(
    actions: Mapping[str, Action], calls: Iterable[ActionCall], has_target: bool
) -> list[Action]:
    """The actions that some calls may lead to. Those called come last, so their results have their way."""
    called = [actions[call.action] for call in calls]
    sent: dict[str, Action] = {}
    pending = list(called) if has_target else []
    while pending:
        fresh = {step.action for step in pending.pop().sends if step.to != "self"} - sent.keys()
        sent |= {name: actions[name] for name in sorted(fresh)}
        pending += (actions[name] for name in sorted(fresh))
    return [*sent.values(), *called]
