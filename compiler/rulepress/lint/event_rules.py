"""L5, L10 and L11: what a worker listens to, and how its handlers set one another off.

Only literal names are checked, not those that the script builds.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tree_sitter import Node

from rulepress.lint import script as js
from rulepress.lint.findings import Finding, fix_for
from rulepress.lint.script import Script
from rulepress.lint.sheet import BUILT_IN, Sheet


class Handler(NamedTuple):
    worker: Script
    call: Node
    events: list[str]  # as Roll20 reads the list: in lower case, and parted at spaces alone (W9)

    def calls(self, name: str) -> list[Node]:
        return self.worker.calls_within(self.call, name)


def check(sheet: Sheet) -> Iterator[Finding]:
    handlers = [
        Handler(worker, call, written.lower().split(" "))
        for worker in sheet.workers
        if not worker.root.has_error
        for call in worker.calls["on"]
        if (written := js.literal_text(js.first_argument(call)))
    ]
    raised = _raised(sheet)
    heard = {event for handler in handlers for event in handler.events}
    for handler in handlers:
        yield from _separators(sheet, handler, raised)
        yield from _unraised(sheet, handler, raised)
        yield from _rows(sheet, handler, heard)
    yield from _cascades(sheet, handlers)


def _raised(sheet: Sheet) -> set[str]:
    """The events that the HTML can raise (W10 to W17)."""
    events = {"sheet:opened", *(f"change:{name}" for name in BUILT_IN)}
    for section in sheet.sections:
        events |= {f"change:{section}", f"remove:{section}"}
    for element in sheet.elements:
        scopes = ("", f"{element.section}:") if element.section else ("",)
        if element.attribute:
            stem = element.attribute.removesuffix("_max")
            events |= {f"change:{scope}{name}" for scope in scopes for name in (stem, f"{stem}_max")}
        if element.tag.name == "button":
            events |= {f"clicked:{scope}{element['name'][4:].lower()}" for scope in scopes}
    return events


def _separators(sheet: Sheet, handler: Handler, raised: set[str]) -> Iterator[Finding]:
    spoilt = (each for each in handler.events if re.search(r"[\s,]", each))
    lost = [name for each in spoilt for name in re.findall(r"[^\s,]+", each) if name not in handler.events]
    if lost:
        real = [name for name in lost if name in raised]
        reason = f"only a space parts events, so `{(real or lost)[0]}` never reaches this handler"
        offset = handler.worker.offset(handler.call)
        yield sheet.html.finding(offset, "L5", reason, "use spaces alone", is_sure=bool(real))


def _unraised(sheet: Sheet, handler: Handler, raised: set[str]) -> Iterator[Finding]:
    """An idle listener harms nobody, and a Mod may write the attribute."""
    offset = handler.worker.offset(handler.call)
    for event in (each for each in handler.events if each not in raised and not re.search(r"[\s,]", each)):
        kind, *parts = event.split(":")
        section = parts.pop(0) if parts and parts[0].startswith("repeating_") else ""
        if kind not in ("change", "clicked", "remove") or "_reporder" in event:
            continue
        if section and section not in sheet.sections:
            # A name such as repeating_gear_weight may be a short row name, so it is not reported.
            if section.count("_") == 1:
                fix = fix_for(section, sheet.sections, "add it, or stop listening")
                yield sheet.html.warning(offset, "L5", f"there is no section `{section}`", fix)
        elif parts and (kind == "clicked" or (kind == "change" and not sheet.written.has(parts[0]))):
            known = sheet.declared[section] if kind == "change" else sheet.actions
            fix = fix_for(parts[0], known, "declare it in the HTML, or stop listening")
            yield sheet.html.warning(offset, "L5", f"nothing in the HTML raises `{event}`", fix)


def _rows(sheet: Sheet, handler: Handler, heard: set[str]) -> Iterator[Finding]:
    offset = handler.worker.offset(handler.call)
    for call in handler.calls("getSectionIDs"):
        name = (js.literal_text(js.first_argument(call)) or "").lower()
        section = f"repeating_{name.removeprefix('repeating_')}"
        sums = re.search(r"\+=|\.reduce\(", js.text_of(call))
        watches = any(event.startswith(f"change:{section}") for event in handler.events)
        if name and sums and watches and f"remove:{section}" not in heard:
            reason = f"this total goes stale when a row of `{section}` is deleted"
            yield sheet.html.warning(offset, "L10", reason, f"also listen to remove:{section}")
    if "sheet:opened" in handler.events:
        for name, node in (
            item for call in handler.calls("getAttrs") for item in js.read_names(call).items()
        ):
            row = re.fullmatch(r"(repeating_[^_]+)_(.+)", name)
            if row and row[2] in sheet.declared[row[1]]:
                reason = f"`{name}` names no row when the sheet opens"
                yield sheet.html.warning(
                    handler.worker.offset(node), "L10", reason, "go through getSectionIDs"
                )


def _cascades(sheet: Sheet, handlers: list[Handler]) -> Iterator[Finding]:
    watched = [{event[7:] for event in handler.events if event.startswith("change:")} for handler in handlers]
    watchers = Counter(name for names in watched for name in names)
    leads_to: dict[str, set[str]] = {}
    writes = []
    for handler, names in zip(handlers, watched, strict=True):
        for call in handler.calls("setAttrs"):
            is_silent = any(
                re.search(r"silent\W*:\s*true", js.text_of(each)) for each in js.arguments(call)[1:2]
            )
            for name, key in js.written_names(call).items():
                if not is_silent:
                    writes.append((handler, names - {name}, name, key))
                    for source in names - {name}:
                        leads_to.setdefault(source, set()).add(name)
                elif watchers[name] > (name in names):
                    reason = f"this write is silent, so the handler of `{name}` does not run"
                    yield sheet.html.warning(
                        handler.worker.offset(key), "L11", reason, "drop silent, or work out the rest here"
                    )

    @cache
    def reached_from(name: str) -> set[str]:
        reached, pending = set[str](), [name]
        while pending:
            fresh = leads_to.get(pending.pop(), set()) - reached
            reached |= fresh
            pending += fresh
        return reached

    for handler, sources, name, key in writes:
        if looped := sorted(reached_from(name) & sources):
            reason = f"`{name}` and `{looped[0]}` set each other off"
            yield sheet.html.warning(
                handler.worker.offset(key), "L11", reason, "work both out in one handler"
            )
