"""L5 and L7 to L12: what a worker listens to, reads, writes and rolls.

Only literal names are checked, not those that the script builds.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from rulepress.formula.vocabulary import suggestion
from rulepress.lint import script as js
from rulepress.lint.findings import Finding
from rulepress.lint.script import Script
from rulepress.lint.sheet import BUILT_IN, Sheet

_NEED_A_CHARACTER = ("getAttrs", "setAttrs", "getSectionIDs", "removeRepeatingRow", "startRoll", "finishRoll")
_LOSE_THE_CHARACTER = ("setTimeout", "setInterval", ".debounce", ".throttle", ".defer", ".delay", ".then")
_LOOPS = ("for_statement", "for_in_statement", "while_statement", "do_statement")


class Handler(NamedTuple):
    worker: Script
    call: Node
    written: str  # its list of events

    @property
    def events(self) -> list[str]:
        return self.written.lower().split()

    def calls(self, name: str) -> list[Node]:
        return [
            each
            for each in self.worker.calls[name]
            if self.call.start_byte < each.start_byte < self.call.end_byte
        ]


def check(sheet: Sheet) -> Iterator[Finding]:
    workers = [each for each in sheet.workers if not each.root.has_error]
    handlers = [
        Handler(worker, call, written)
        for worker in workers
        for call in worker.calls["on"]
        if (written := js.literal_text(next(iter(js.arguments(call)), None)))
    ]
    for handler in handlers:
        yield from _events(sheet, handler)
        yield from _rows(sheet, handler, handlers)
    yield from _cascades(sheet, handlers)
    for worker in workers:
        for rule in (_disabled_fields, _lost_character, _unconverted, _loops, _rolls):
            yield from rule(sheet, worker)


def _events(sheet: Sheet, handler: Handler) -> Iterator[Finding]:
    html, offset = sheet.html, handler.worker.offset(handler.call)
    # Indentation after a line break separates the names anyway, but the break stays on the name before it.
    if re.search(r"[^ \t\n,][\t\n,]|[\t\n,][^ \t\n,]", handler.written):
        yield html.error(
            offset, "L5", "only a space parts events, so some of these never fire", "use single spaces"
        )
        return
    if handler.written != handler.written.lower():
        yield html.error(offset, "L5", "an event with a capital letter fires only at times", "use lower case")
    for event in handler.events:
        kind, *parts = event.split(":")
        section = parts.pop(0) if parts and parts[0].startswith("repeating_") else ""
        if kind not in ("change", "clicked", "remove") or parts[:1] == ["_reporder"]:
            continue
        if section and section not in sheet.sections:
            # A name such as repeating_gear_weight may be a short row name, so it is not reported.
            if section.count("_") == 1:
                yield html.error(
                    offset,
                    "L5",
                    f"there is no section `{section}`",
                    suggestion(section, sheet.sections) or "add it",
                )
        elif parts and (known := _names_for(sheet, kind, section)) is not None and parts[0] not in known:
            # A worker or a Mod may write an attribute that has no field.
            written = kind == "change" and parts[0] in sheet.words_outside_events
            if not written or not _is_written(sheet, parts[0]):
                level = "warning" if written else "error"
                advice = suggestion(parts[0], known)
                fix = advice if advice.startswith("did") else "declare it in the HTML"
                yield html.finding(level, offset, "L5", f"nothing in the HTML raises `{event}`", fix)


def _is_written(sheet: Sheet, name: str) -> bool:
    return any(name in _written_names(call) for worker in sheet.workers for call in worker.calls["setAttrs"])


def _names_for(sheet: Sheet, kind: str, section: str) -> set[str] | None:
    if kind == "clicked":
        return {each["name"][4:].lower() for each in sheet.buttons if not section or each.section == section}
    if kind == "remove":
        return None
    scopes = [sheet.declared[section]] if section else list(sheet.declared.values())
    names = {name for scope in scopes for name in scope}
    names |= {each.attribute for each in sheet.elements if each.attribute and each.tag.name == "span"}
    return (
        names
        | {name.removesuffix("_max") for name in names}
        | {f"{name}_max" for name in names}
        | set(BUILT_IN)
    )


def _written_names(call: Node) -> dict[str, Node]:
    return {name.lower(): key for name, key in js.keys_of(next(iter(js.arguments(call)), None)).items()}


def _read_names(call: Node) -> dict[str, Node]:
    given = next(iter(js.arguments(call)), None)
    items = given.named_children if given and given.type == "array" else ()
    return {name.lower(): item for item in items if (name := js.literal_text(item))}


def _disabled_fields(sheet: Sheet, worker: Script) -> Iterator[Finding]:
    used = [names for call in worker.calls["getAttrs"] for names in _read_names(call).items()]
    used += [names for call in worker.calls["setAttrs"] for names in _written_names(call).items()]
    for name, node in used:
        row = re.fullmatch(r"(repeating_[^_]+)_(.+)", name)
        fields = sheet.declared[row[1]].get(row[2]) if row else sheet.declared[""].get(name)
        if fields and all(field.has("disabled") for field in fields):
            reason = f"`{name}` is disabled, so it is an auto-calc field that workers cannot use"
            yield sheet.html.error(worker.offset(node), "L7", reason, "make it readonly instead")


def _lost_character(sheet: Sheet, worker: Script) -> Iterator[Finding]:
    # Some sheets forge Roll20's own message to get the character back (W39).
    if "setActiveCharacter" in sheet.worker_text:
        return
    for name in _NEED_A_CHARACTER:
        for call in worker.calls[name]:
            if when := _when_lost(call):
                fix = "call it from an event's handler, or from the callback of another Roll20 call"
                yield sheet.html.error(
                    worker.offset(call), "L8", f"no character is active {when}, so {name} does nothing", fix
                )


def _when_lost(call: Node) -> str:
    function = js.enclosing_function(call)
    if function is None:
        return "as the worker loads"
    holder = js.passed_to(function)
    if holder in _LOSE_THE_CHARACTER:
        source = (
            function.parent
            and function.parent.parent
            and function.parent.parent.child_by_field_name("function")
        )
        # The promise of startRoll is safe, and one from a function of the sheet's may be that promise.
        is_sure = holder != ".then" or js.text_of(source).startswith(("fetch", "Promise", "new Promise"))
        return f"inside {holder.lstrip('.')}" if is_sure else ""
    if not js.text_of(function).startswith("async"):
        return ""
    awaits = js.find(function, "(await_expression) @it")
    before = [
        each
        for each in awaits
        if each.end_byte <= call.start_byte and js.enclosing_function(each) == function
    ]
    awaited = js.text_of(before[-1].named_children[0]) if before else ""
    return "after that await" if awaited.startswith(("fetch", "Promise", "new Promise")) else ""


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
            if (fault := _misuse(callback, use, types)) and types & {"number", "checkbox"}:
                yield sheet.html.warning(
                    worker.offset(use), "L9", f"`{name}` may be text, so {fault}", "wrap it in Number(...)"
                )
    for use in js.find(worker.root, '(member_expression property: (_) @name (#eq? @name "newValue")) @it'):
        around = use.parent
        if around and (around.type == "member_expression" or _operator(around) in ("+", "-", "*", "/")):
            reason = "newValue is missing when a field is cleared or set to 0"
            yield sheet.html.warning(worker.offset(use), "L9", reason, "give it a fallback with ||")


def _operator(node: Node) -> str:
    return js.text_of(node.child_by_field_name("operator")) if node.type == "binary_expression" else ""


def _misuse(callback: Node, use: Node, types: set[str]) -> str:
    holder = use.parent
    uses = [use]
    if holder and holder.type == "variable_declarator":
        name = js.text_of(holder.child_by_field_name("name"))
        uses = [each for each in js.find(callback, "(identifier) @it") if js.text_of(each) == name]
    for around in filter(None, (each.parent for each in uses)):
        if _operator(around) == "+" and not js.find(around, "[(string) (template_string)] @it"):
            return "+ joins it instead of adding"
        if (
            around.type == "parenthesized_expression"
            and around.parent
            and around.parent.type == "if_statement"
        ):
            return '"0" counts as true' if "checkbox" in types else ""
    return ""


def _rows(sheet: Sheet, handler: Handler, handlers: list[Handler]) -> Iterator[Finding]:
    offset = handler.worker.offset(handler.call)
    for call in handler.calls("getSectionIDs"):
        name = (js.literal_text(next(iter(js.arguments(call)), None)) or "").lower()
        section = f"repeating_{name.removeprefix('repeating_')}"
        sums = re.search(r"\+=|\.reduce\(", js.text_of(call))
        watches = any(event.startswith(f"change:{section}") for event in handler.events)
        if name and sums and watches and not any(f"remove:{section}" in each.events for each in handlers):
            reason = f"this total goes stale when a row of `{section}` is deleted"
            yield sheet.html.warning(offset, "L10", reason, f"also listen to remove:{section}")
    if "sheet:opened" in handler.events:
        for name, node in (item for call in handler.calls("getAttrs") for item in _read_names(call).items()):
            row = re.fullmatch(r"(repeating_[^_]+)_(.+)", name)
            if row and row[2] in sheet.declared[row[1]]:
                reason = f"`{name}` names no row when the sheet opens"
                yield sheet.html.warning(
                    handler.worker.offset(node), "L10", reason, "go through getSectionIDs"
                )


def _loops(sheet: Sheet, worker: Script) -> Iterator[Finding]:
    for call in worker.calls["setAttrs"]:
        for around in js.ancestors(call):
            if around.type in _LOOPS or js.passed_to(around) in (".forEach", ".each", ".map"):
                fix = "gather the values, and write them once after the loop"
                yield sheet.html.warning(worker.offset(call), "L11", "setAttrs in a loop is slow", fix)
            if around.type in (*_LOOPS, *js.FUNCTIONS):
                break


def _cascades(sheet: Sheet, handlers: list[Handler]) -> Iterator[Finding]:
    watched = [{event[7:] for event in handler.events if event.startswith("change:")} for handler in handlers]
    leads_to: dict[str, set[str]] = {}
    writes = []
    for handler, names in zip(handlers, watched, strict=True):
        for call in handler.calls("setAttrs"):
            is_silent = any(
                re.search(r"silent\W*:\s*true", js.text_of(each)) for each in js.arguments(call)[1:2]
            )
            for name, key in _written_names(call).items():
                if not is_silent:
                    writes.append((handler, names - {name}, name, key))
                    for source in names - {name}:
                        leads_to.setdefault(source, set()).add(name)
                elif any(name in others for others in watched if others is not names):
                    reason = f"this write is silent, so the handler of `{name}` does not run"
                    yield sheet.html.warning(
                        handler.worker.offset(key), "L11", reason, "drop silent, or work out the rest here"
                    )
    for handler, sources, name, key in writes:
        reached, pending = set[str](), [name]
        while pending:
            fresh = leads_to.get(pending.pop(), set()) - reached
            reached |= fresh
            pending += fresh
        if looped := sorted(reached & sources):
            reason = f"`{name}` and `{looped[0]}` set each other off"
            yield sheet.html.warning(
                handler.worker.offset(key), "L11", reason, "work both out in one handler"
            )


def _rolls(sheet: Sheet, worker: Script) -> Iterator[Finding]:
    html = sheet.html
    for call in worker.calls["startRoll"]:
        if "finishRoll" not in sheet.worker_text:
            yield html.error(
                worker.offset(call), "L12", "this roll is never finished", "call finishRoll(rollId, {})"
            )
        macro = js.literal_text(next(iter(js.arguments(call)), None))
        scope = js.enclosing_function(call) or worker.root
        inside = {
            name: [c for c in worker.calls[name] if scope.start_byte <= c.start_byte < scope.end_byte]
            for name in ("startRoll", "finishRoll")
        }
        if not macro or "@{" in re.sub(r"\{\{.*?\}\}", "", macro) or len(inside["startRoll"]) != 1:
            continue
        rolled = re.findall(r"\{\{([^=}]+)=(?:(?!\}\}).)*?(?:\[\[|@\{)", macro)
        fields = re.findall(r"\{\{([^=}]+)=", macro)
        for name, key in (
            item
            for c in inside["finishRoll"]
            for each in js.arguments(c)[1:2]
            for item in js.keys_of(each).items()
        ):
            if name not in rolled:
                reason = f"`{name}` is not a roll in the message, so its computed value is ignored"
                yield html.error(worker.offset(key), "L12", reason, f"add {{{{{name}=[[0]]}}}}")
            elif fields.index(name) >= 10:
                level = "error" if rolled.index(name) >= 10 else "warning"
                yield html.finding(
                    level,
                    worker.offset(key),
                    "L12",
                    f"`{name}` comes after the tenth field",
                    "move it forward",
                )
