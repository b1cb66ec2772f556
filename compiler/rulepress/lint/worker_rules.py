"""L7 to L9, L11 and L12: what a worker reads, writes and rolls.

Only literal names are checked, not those that the script builds.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from tree_sitter import Node

from rulepress.lint import script as js
from rulepress.lint.findings import Finding
from rulepress.lint.script import Script
from rulepress.lint.sheet import Sheet

_NEED_A_CHARACTER = ("getAttrs", "setAttrs", "getSectionIDs", "removeRepeatingRow", "startRoll", "finishRoll")
_TIMERS = ("setTimeout", "setInterval", ".debounce", ".throttle", ".defer", ".delay")
_CONDITIONS = ("if_statement", "ternary_expression", "binary_expression", "switch_statement", "catch_clause")
_OWN_PROMISE = re.compile(r"fetch\(|Promise\.|new Promise")
_SETTLES_LATER = re.compile(r"\b(fetch|setTimeout|getAttrs|setAttrs|getSectionIDs)\(")
_LOOPS = ("for_statement", "for_in_statement", "while_statement", "do_statement")


def check(sheet: Sheet) -> Iterator[Finding]:
    for worker in (each for each in sheet.workers if not each.root.has_error):
        for rule in (_disabled_fields, _lost_character, _unconverted, _loops, _unfinished, _computed):
            yield from rule(sheet, worker)


def _disabled_fields(sheet: Sheet, worker: Script) -> Iterator[Finding]:
    used = [names for call in worker.calls["getAttrs"] for names in js.read_names(call).items()]
    used += [names for call in worker.calls["setAttrs"] for names in js.written_names(call).items()]
    for name, node in used:
        row = re.fullmatch(r"(repeating_[^_]+)_(.+)", name)
        fields = sheet.declared[row[1]].get(row[2]) if row else sheet.declared[""].get(name)
        if fields and all(field.has("disabled") for field in fields):
            reason = f"`{name}` is disabled, so it is an auto-calc field, which workers cannot rely on"
            yield sheet.html.warning(worker.offset(node), "L7", reason, "make it readonly instead")


def _lost_character(sheet: Sheet, worker: Script) -> Iterator[Finding]:
    # Some sheets forge Roll20's own message to get the character back (W39).
    if "setActiveCharacter" in sheet.worker_text:
        return
    # The character lingers after the promise of startRoll (W40).
    may_linger = any(
        len(js.arguments(call)) == 1 for each in sheet.workers for call in each.calls["startRoll"]
    )
    for name in _NEED_A_CHARACTER:
        for call in worker.calls[name]:
            if function := js.enclosing_function(call):
                when, is_sure = _when_lost(call, function)
                is_sure = is_sure and not may_linger
            else:
                when = "as the worker loads"
                is_sure = not any(each.type in _CONDITIONS for each in js.ancestors(call))
            if when:
                reason = f"no character is active {when}, so `{name}` does nothing"
                reason = reason if is_sure else f"`{name}` may find no character active {when}"
                fix = "call it from an event's handler, or from the callback of another Roll20 call"
                yield sheet.html.finding(worker.offset(call), "L8", reason, fix, is_sure=is_sure)


def _when_lost(call: Node, function: Node) -> tuple[str, bool]:
    """When the character is lost, if it may be, and whether that is sure."""
    is_async = any(child.type == "async" for child in function.children)
    awaits = js.find(function, "(await_expression) @it") if is_async else []
    for each in reversed(awaits):
        if each.end_byte <= call.start_byte and js.enclosing_function(each) == function:
            return _after(each.named_children[0], "after that await")
    holder = js.passed_to(function)
    if holder == ".then" and function.parent and function.parent.parent:
        return _after(function.parent.parent.child_by_field_name("function"), "inside then")
    return (f"inside `{holder.lstrip('.')}`", True) if holder in _TIMERS else ("", False)


def _after(promise: Node | None, when: str) -> tuple[str, bool]:
    # The promise of startRoll is safe, and one from a function of the sheet's may be that promise.
    text = js.text_of(promise)
    if not _OWN_PROMISE.match(text) or "startRoll" in text:
        return "", False
    return when, bool(_SETTLES_LATER.search(text))


def _parameter(function: Node) -> str:
    single, many = function.child_by_field_name("parameter"), function.child_by_field_name("parameters")
    first = single or next(iter(many.named_children if many else ()), None)
    return js.text_of(first) if first and first.type == "identifier" else ""


def _unconverted(sheet: Sheet, worker: Script) -> Iterator[Finding]:
    for call in worker.calls["getAttrs"]:
        callback = js.arguments(call)[-1] if js.arguments(call) else call
        values = _parameter(callback) if callback.type in js.FUNCTIONS else ""
        for use in js.find(callback, "[(member_expression) (subscript_expression)] @it") if values else ():
            if js.text_of(use.child_by_field_name("object")) != values:
                continue
            name = js.text_of(use.child_by_field_name("property")) or js.literal_text(
                use.child_by_field_name("index")
            )
            types = {field.type for field in sheet.declared[""].get((name or "").lower(), ())}
            if types & {"number", "checkbox"} and (fault := _misuse(callback, use, types)):
                yield sheet.html.warning(
                    worker.offset(use), "L9", f"`{name}` may be text, so {fault}", "wrap it in Number(...)"
                )
    for use in js.find(worker.root, '(member_expression property: (_) @name (#eq? @name "newValue")) @it'):
        around = use.parent
        if around and (around.type == "member_expression" or js.operator(around) in ("+", "-", "*", "/")):
            reason = "newValue is missing when a field is cleared or set to 0"
            yield sheet.html.warning(worker.offset(use), "L9", reason, "give it a fallback with ||")


@lru_cache(maxsize=1)
def _identifiers(function: Node) -> dict[str, list[Node]]:
    found = defaultdict(list)
    for each in js.find(function, "(identifier) @it"):
        found[js.text_of(each)].append(each)
    return found


def _misuse(callback: Node, use: Node, types: set[str]) -> str:
    holder = use.parent
    uses = [use]
    if holder and holder.type == "variable_declarator":
        name = js.text_of(holder.child_by_field_name("name"))
        uses = _identifiers(callback).get(name, [])
    for around in filter(None, (each.parent for each in uses)):
        if js.operator(around) == "+" and not js.find(around, "[(string) (template_string)] @it"):
            return "+ joins it instead of adding"
        if (
            around.type == "parenthesized_expression"
            and around.parent
            and around.parent.type == "if_statement"
        ):
            return '"0" counts as true' if "checkbox" in types else ""
    return ""


def _loops(sheet: Sheet, worker: Script) -> Iterator[Finding]:
    for call in worker.calls["setAttrs"]:
        for around in js.ancestors(call):
            if around.type in _LOOPS or js.passed_to(around) in (".forEach", ".each", ".map"):
                fix = "gather the values, and write them once after the loop"
                yield sheet.html.warning(worker.offset(call), "L11", "setAttrs in a loop is slow", fix)
            if around.type in (*_LOOPS, *js.FUNCTIONS):
                break


def _unfinished(sheet: Sheet, worker: Script) -> Iterator[Finding]:
    for call in worker.calls["startRoll"] if "finishRoll" not in sheet.worker_text else ():
        # A message that starts with ! was never meant to show (W47).
        is_sure = not re.match(r"""["'`]!""", js.text_of(js.first_argument(call)))
        reason, fix = "this roll is never finished", "call finishRoll(rollId, {})"
        yield sheet.html.finding(worker.offset(call), "L12", reason, fix, is_sure=is_sure)


def _computed(sheet: Sheet, worker: Script) -> Iterator[Finding]:
    for call in worker.calls["startRoll"]:
        macro = js.literal_text(js.first_argument(call)) or ""
        scope = js.enclosing_function(call) or worker.root
        fields = dict(re.findall(r"\{\{\s*([^={}]+?)\s*=(.*?)\}\}(?!\})", macro, re.DOTALL))
        # Whatever is pasted in between the fields may bring more of them.
        pastes = re.search(r"[@%?]\{|#", re.sub(r"\{\{.*?\}\}", "", macro))
        if not macro or pastes or len(worker.calls_within(scope, "startRoll")) != 1:
            continue
        for finish in worker.calls_within(scope, "finishRoll"):
            for name, key in js.keys_of(next(iter(js.arguments(finish)[1:]), None)).items():
                offset = worker.offset(key)
                if not re.search(r"\[\[|[@%?]\{|#", fields.get(name, "")):
                    reason = f"`{name}` is not a roll in the message, so its computed value is ignored"
                    is_sure = _is_shown(sheet, macro, name)
                    yield sheet.html.finding(
                        offset, "L12", reason, f"add {{{{{name}=[[0]]}}}}", is_sure=is_sure
                    )
                elif list(fields).index(name) >= 10:
                    reason = f"`{name}` comes after the tenth field, where computing may not work"
                    yield sheet.html.warning(offset, "L12", reason, "move it forward")


def _is_shown(sheet: Sheet, macro: str, name: str) -> bool:
    used = re.search(r"&\{template:([\w-]+)\}", macro)
    return used is not None and any(
        f'rolltemplate-{used[1]}"' in template[1] and f"{{{{computed::{name}}}}}" in template[2]
        for template in sheet.templates
    )
