"""L6, L13, L18 and L19: macros, roll templates and translation keys."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulepress.formula.vocabulary import suggestion
from rulepress.lint.findings import Finding
from rulepress.lint.script import arguments, literal_text, text_of
from rulepress.lint.sheet import BUILT_IN, Element, Sheet

_ATTRIBUTE = re.compile(r"@\{([^{}|@]+)(\|max)?\}")
_TEMPLATE_USE = re.compile(r"&(?:amp;)?\{template:([\w-]+)\}")
_EXACT_OPENING = re.compile(r'<rolltemplate\b[^>]*\sclass="sheet-rolltemplate-[\w-]+">')
_SECTION_TAG = re.compile(r"\{\{([#^/])\s*(.*?)\s*\}\}")
_ON_A_SPAN = "put data-i18n on a span around the words alone"
_TRANSLATED = (
    "data-i18n",
    "data-i18n-title",
    "data-i18n-placeholder",
    "data-i18n-aria-label",
    "data-i18n-alt",
)


def check(sheet: Sheet) -> Iterator[Finding]:
    for element in (
        *sheet.buttons,
        *sheet.fields,
        *(each for each in sheet.elements if each.tag.name == "option"),
    ):
        if "{" in element["value"] or "[[" in element["value"]:
            yield from _references(sheet, element)
            if element.type == "roll":
                yield from _shape(sheet, element)
    yield from _templates(sheet)
    yield from _translations(sheet)


def _fields_behind(sheet: Sheet, element: Element, name: str) -> list[Element]:
    """In a row, the row's field comes before the character's (H27)."""
    for scope in (element.section, ""):
        if fields := sheet.declared[scope].get(name):
            return fields
    return []


def _rolled_spans(macro: str) -> list[range]:
    spans, opened = [], []
    for bracket in re.finditer(r"\[\[|\]\]", macro):
        if bracket[0] == "[[":
            opened.append(bracket.end())
        elif opened:
            spans.append(range(opened.pop(), bracket.start()))
    return spans


def _is_blank(field: Element) -> bool:
    return field.tag.name == "input" and field.type in ("text", "number") and not field["value"].strip()


def _references(sheet: Sheet, element: Element) -> Iterator[Finding]:
    macro, missing, blank = element["value"], {}, {}
    rolled = _rolled_spans(macro)
    for match in _ATTRIBUTE.finditer(macro):
        name = match[1].lower() + "_max" * bool(match[2])
        fields = _fields_behind(sheet, element, name)
        in_a_section = any(name in names for section, names in sheet.declared.items() if section)
        # A worker may write an attribute that has no input.
        may_be_written = name in sheet.worker_words and not in_a_section
        if not fields and name not in BUILT_IN and not name.startswith("repeating_") and not may_be_written:
            missing[name] = True
        elif fields and all(map(_is_blank, fields)) and name not in sheet.worker_words:
            as_operand = re.search(r"[-+*/(]\s*$", macro[: match.start()]) and macro[match.end() :][:1] != "0"
            if as_operand and any(match.start() in span for span in rolled):
                blank[name] = True
    if missing:
        known = [*sheet.declared[element.section], *sheet.declared[""]]
        where = f"in {element.section} or outside it" if element.section else "behind it"
        reason = f"{', '.join(f'@{{{name}}}' for name in missing)}: there is no such field {where}"
        advice = suggestion(next(iter(missing)), known)
        fix = advice if advice.startswith("did") else "add an input of that name; a hidden one will do"
        # Outside a button, a value is only read if some roll names it.
        level = "error" if element.type == "roll" or element.has("disabled") else "warning"
        yield sheet.html.finding(level, element.offset, "L6", reason, fix)
    if blank:
        reason = f"{', '.join(f'@{{{name}}}' for name in blank)} starts blank, which breaks this roll"
        yield sheet.html.error(element.offset, "L6", reason, 'give the field value="0"')


def _shape(sheet: Sheet, button: Element) -> Iterator[Finding]:
    macro, warning = button["value"], sheet.html.warning
    for opening, closing in ("{}", "[]"):
        # In a nested query the closing bracket is an entity, and the opening one may be too.
        escaped = len(re.findall(f"#{ord(closing)};|rbra[ck]+e?;|rcub;|rsqb;", macro))
        if not 0 <= macro.count(opening) - macro.count(closing) <= escaped:
            reason = (
                f"this macro has {macro.count(opening)} `{opening}` and {macro.count(closing)} `{closing}`"
            )
            yield warning(button.offset, "L19", reason, "balance them")
    for span in _rolled_spans(macro):
        roll = re.sub(r"\?\{[^}]*\}|(?<!\[)\[[^][]*\]", "", macro[span.start : span.stop])
        if roll.count("(") != roll.count(")"):
            reason = f"a roll in this macro has {roll.count('(')} `(` and {roll.count(')')} `)`"
            yield warning(button.offset, "L19", reason, "balance them")
    bare = _ATTRIBUTE.sub("", macro)
    if re.search(r"\?\{[^}]*\?\{[^}&]*[|,}]", bare):
        fix = "in the inner query write &amp;#124; for |, &amp;#44; for a comma and &amp;#125; for }"
        yield warning(button.offset, "L19", "a query inside a query ends the outer one early", fix)
    exposed = [
        match[1]
        for match in _ATTRIBUTE.finditer(macro)
        if any(map(_is_free_text, _fields_behind(sheet, button, match[1].lower())))
        and re.search(
            r"\?\{[^}]*$|(?<!\[)\[[^][]*$|\{\{(?!.*\}\})", _ATTRIBUTE.sub("", macro[: match.start()])
        )
        and match[1].lower() not in BUILT_IN
    ]
    if exposed:
        reason = f"what a player types in `{exposed[0]}` is read as macro code here"
        yield warning(button.offset, "L19", reason, "have a worker escape it into a hidden attribute")


def _is_free_text(field: Element) -> bool:
    is_text = field.tag.name == "textarea" or field.type == "text"
    return is_text and not (field.has("readonly") or field.has("disabled"))


def _templates(sheet: Sheet) -> Iterator[Finding]:
    html, defined = sheet.html, {"default"}
    for template in sheet.templates:
        defined.update(name.lower() for name in re.findall(r"rolltemplate-([\w-]+)", template[1]))
        if not _EXACT_OPENING.fullmatch(template[1]):
            fix = 'write exactly <rolltemplate class="sheet-rolltemplate-NAME">'
            yield html.error(template.start(), "L13", "Roll20 will not find this template", fix)
        yield from _template_sections(sheet, template)
    uses = [(element.offset, element["value"]) for element in sheet.elements]
    uses += [
        (w.offset(each), text_of(each))
        for w in sheet.workers
        for each in w.strings
        if "template:" in text_of(each)
    ]
    for offset, text in uses:
        for name in (each for each in _TEMPLATE_USE.findall(text) if each.lower() not in defined):
            fix = suggestion(name, sorted(defined)) or "define it"
            yield html.error(offset, "L13", f"there is no roll template `{name}`", fix)


def _template_sections(sheet: Sheet, template: re.Match[str]) -> Iterator[Finding]:
    html, opened = sheet.html, list[tuple[str, int]]()
    for tag in _SECTION_TAG.finditer(template[2]):
        mark, name, offset = tag[1], tag[2], template.start(2) + tag.start()
        if mark != "/":
            opened.append((name, offset))
            if mark == "#" and name.startswith("^") and "()" not in name:
                yield html.error(offset, "L13", f"{tag[0]} never shows", f"write {{{{{name}}}}}")
            if name.startswith("computed::"):
                reason = f"a section on `{name}` tests its placeholder, not its value"
                yield html.error(offset, "L12", reason, f"use {{{{#rollTotal() {name} 1}}}}")
        elif not opened or opened[-1][0] != name:
            fix = f"close {{{{/{opened[-1][0]}}}}} first, spelt just as it opens" if opened else "remove it"
            yield html.error(offset, "L13", f"{tag[0]} closes no open section", fix)
            return
        else:
            opened.pop()
    for name, offset in opened:
        yield html.error(offset, "L13", f"the section `{name}` is never closed", f"add {{{{/{name}}}}}")


def _translations(sheet: Sheet) -> Iterator[Finding]:
    html, keys = sheet.html, list[tuple[int, str]]()
    for element in sheet.elements:
        keys += [(element.offset, element[name]) for name in _TRANSLATED if name in element.tag.attrs]
        keys += [(element.offset, key) for key in re.findall(r"\^\{([^{}@]+)\}", element["value"])]
        if element.has("data-i18n") and element.tag.find(["input", "select", "textarea", "button"]):
            yield html.error(
                element.offset, "L18", "translating this element deletes the fields inside it", _ON_A_SPAN
            )
        elif element.has("data-i18n") and element.tag.name != "option" and element.tag.find(True):
            yield html.warning(
                element.offset, "L18", "translating this element replaces the tags inside it", _ON_A_SPAN
            )
    for template in sheet.templates:
        found = re.finditer(r'data-i18n="([^"{]+)"', template[2])
        keys += [(template.start(2) + match.start(), match[1]) for match in found]
    for worker in sheet.workers:
        for call in worker.calls["getTranslationByKey"]:
            keys += [
                (worker.offset(call), key) for each in arguments(call)[:1] if (key := literal_text(each))
            ]
    strings = sheet.json("translation.json")
    if isinstance(strings, dict):
        for offset, key in (each for each in keys if each[1] and each[1] not in strings):
            yield html.error(offset, "L18", f"translation.json has no key `{key}`", "add it")
    elif keys and "translation.json" not in sheet.companions:
        reason = "the sheet uses translation keys, and no translation.json is beside it"
        yield html.warning(keys[0][0], "L18", reason, "put it there, so that the keys can be checked")
