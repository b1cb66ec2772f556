"""L13, and L12's part in templates: roll templates and their uses."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulepress.lint.findings import Finding, fix_for
from rulepress.lint.script import first_argument, text_of
from rulepress.lint.sheet import Sheet

_TEMPLATE_USE = re.compile(r"&(?:amp;)?\{template:([\w-]+)\}")
_TEMPLATE_NAME = re.compile(r"<rolltemplate\b[^<>]*?rolltemplate-([\w-]+)", re.IGNORECASE)
_EXACT_OPENING = re.compile(r'<rolltemplate\b[^>]*\sclass="sheet-rolltemplate-[\w-]+">')
_SECTION_TAG = re.compile(r"\{\{\s*([#^/])([^{}]*)\}\}")


def check(sheet: Sheet) -> Iterator[Finding]:
    html = sheet.html
    # Roll20 searches the text, so it finds a template even in a comment (R2).
    defined = {"default", *(name.lower() for name in _TEMPLATE_NAME.findall(html.text))}
    used = set()
    for offset, text, is_sent in _uses(sheet):
        for name in _TEMPLATE_USE.findall(text):
            used.add(name.lower())
            if name.lower() not in defined:
                fix = fix_for(name, defined, "define it")
                yield html.finding(offset, "L13", f"there is no roll template `{name}`", fix, is_sure=is_sent)
    for template in sheet.templates:
        named = _TEMPLATE_NAME.match(template[1])
        is_used = named is None or named[1].lower() in used
        if not _EXACT_OPENING.fullmatch(template[1]):
            fix = 'write exactly <rolltemplate class="sheet-rolltemplate-NAME">'
            is_sure = named is not None and is_used
            yield html.finding(
                template.start(), "L13", "Roll20 will not find this template", fix, is_sure=is_sure
            )
        yield from _sections(sheet, template, is_used)


def _uses(sheet: Sheet) -> Iterator[tuple[int, str, bool]]:
    """Each text that may name a template, and whether it is surely sent to chat."""
    for element in sheet.elements:
        yield element.offset, element["value"], element.type == "roll" and not element.is_hidden
    for worker in sheet.workers:
        sent = {first_argument(call) for call in worker.calls["startRoll"]}
        for string in (each for each in worker.strings if "template:" in text_of(each)):
            yield worker.offset(string), text_of(string), string in sent


def _sections(sheet: Sheet, template: re.Match[str], is_used: bool) -> Iterator[Finding]:
    html, opened = sheet.html, list[tuple[str, int]]()
    for tag in _SECTION_TAG.finditer(template[2]):
        mark, name, offset = tag[1], tag[2].strip(), template.start(2) + tag.start()
        if mark != "/":
            opened.append((name, offset))
            if mark == "#" and name.startswith("^") and "()" not in name:
                fix = f"write {{{{{name}}}}}"
                yield html.finding(offset, "L13", f"`{tag[0]}` never shows", fix, is_sure=is_used)
            if name.startswith("computed::"):
                reason = f"a section on `{name}` tests its placeholder, not its value"
                yield html.warning(offset, "L12", reason, f"use {{{{#rollTotal() {name} 1}}}}")
        elif not opened or opened[-1][0] != name:
            fix = f"close {{{{/{opened[-1][0]}}}}} first, spelt just as it opens" if opened else "remove it"
            yield html.finding(offset, "L13", f"`{tag[0]}` closes no open section", fix, is_sure=is_used)
            return
        else:
            opened.pop()
    for name, offset in opened:
        reason = f"the section `{name}` is never closed"
        yield html.finding(offset, "L13", reason, f"add {{{{/{name}}}}}", is_sure=is_used)
