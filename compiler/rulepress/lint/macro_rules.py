"""L6 and L19: the attributes that a macro reads, and its brackets."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulepress.lint.findings import Finding, fix_for
from rulepress.lint.sheet import BUILT_IN, Element, Sheet

_ATTRIBUTE = re.compile(r"@\{([^{}|@]+)(\|max)?\}")
_BRACKETS = (("{", "}"), ("[", "]"), ("(", ")"))


def check(sheet: Sheet) -> Iterator[Finding]:
    options = [each for each in sheet.elements if each.tag.name == "option"]
    fragments = _fragments(sheet)
    for element in (*sheet.buttons, *sheet.fields, *options):
        if "{" in element["value"] or "[[" in element["value"]:
            yield from _missing(sheet, element)
            if element.type == "roll":
                yield from _blank(sheet, element)
                yield from _quoting(sheet, element)
                if not any(name.lower() in fragments for name, _ in _ATTRIBUTE.findall(element["value"])):
                    yield from _balance(sheet, element)


def _fragments(sheet: Sheet) -> set[str]:
    """Attributes that hold half of a pair of brackets, for a macro to complete."""
    return {
        field.attribute
        for field in sheet.fields
        for tag in (field.tag, *(field.tag.find_all("option") if field.tag.name == "select" else ()))
        for value in (str(tag.get("value", "")),)
        if any(value.count(opening) != value.count(closing) for opening, closing in _BRACKETS)
    }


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


def _missing(sheet: Sheet, element: Element) -> Iterator[Finding]:
    macro = element["value"]
    # Outside a button, a value is only read if some roll names it. A Mod may keep attributes of its own.
    is_sent = element.type == "roll" and not (element.is_hidden or macro[:1] == "!" or "&{noerror}" in macro)
    missing: dict[bool, dict[str, str]] = {True: {}, False: {}}
    for match in _ATTRIBUTE.finditer(macro):
        stem = match[1].lower().strip()
        name = stem + "_max" * bool(match[2])
        if _fields_behind(sheet, element, name) or name in BUILT_IN or name.startswith("repeating_"):
            continue
        if not (sheet.written.has(name) or (match[2] and sheet.written.has(stem))):
            missing[is_sent and not _may_exist(sheet, element, name)][name] = match[0]
    for is_sure, names in missing.items():
        if names:
            where = f" in `{element.section}` or outside it" if element.section else ""
            reason = f"no field{where} stands behind {', '.join(f'`{each}`' for each in names.values())}"
            known = {*sheet.declared[element.section], *sheet.declared[""]}
            fix = fix_for(next(iter(names)), known, "add an input of that name; a hidden one will do")
            yield sheet.html.finding(element.offset, "L6", reason, fix, is_sure=is_sure)


def _may_exist(sheet: Sheet, element: Element, name: str) -> bool:
    stem = name.removesuffix("_max")
    # Either half of an attribute brings the other into being (H11).
    halves = (stem, f"{stem}_max")
    return any(
        _fields_behind(sheet, element, half) or half in sheet.set_from_outside for half in halves
    ) or sheet.written.might_have(stem)


def _blank(sheet: Sheet, button: Element) -> Iterator[Finding]:
    macro, blank = button["value"], {}
    rolled = _rolled_spans(macro)
    for match in _ATTRIBUTE.finditer(macro):
        name = match[1].lower() + "_max" * bool(match[2])
        fields = _fields_behind(sheet, button, name)
        if fields and all(map(_is_blank, fields)) and not sheet.written.has(name):
            as_operand = macro[: match.start()].rstrip().endswith(tuple("-+*/("))
            if (
                as_operand
                and macro[match.end() :][:1] != "0"
                and any(match.start() in span for span in rolled)
            ):
                blank[name] = f"`{match[0]}`"
    if blank:
        reason = f"this roll breaks until a player fills in {', '.join(blank.values())}"
        yield sheet.html.warning(button.offset, "L6", reason, 'give the field value="0"')


def _balance(sheet: Sheet, button: Element) -> Iterator[Finding]:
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


def _quoting(sheet: Sheet, button: Element) -> Iterator[Finding]:
    macro, warning = button["value"], sheet.html.warning
    bare = _ATTRIBUTE.sub("", macro)
    if re.search(r"\?\{[^}]*\?\{[^}&]*[|,}]", bare):
        fix = "in the inner query write &amp;#124; for |, &amp;#44; for a comma and &amp;#125; for }"
        yield warning(button.offset, "L19", "a query inside a query ends the outer one early", fix)
    exposed = next(
        (
            match[1]
            for match in _ATTRIBUTE.finditer(macro)
            if match[1].lower() not in BUILT_IN
            and any(map(_is_free_text, _fields_behind(sheet, button, match[1].lower())))
            and _ends_inside_markup(_ATTRIBUTE.sub("", macro[: match.start()]))
        ),
        None,
    )
    if exposed:
        reason = f"what a player types in `{exposed}` is read as macro code here"
        yield warning(button.offset, "L19", reason, "have a worker escape it into a hidden attribute")


def _ends_inside_markup(text: str) -> bool:
    """In a query, a label or a template's field. Within a roll, the text is meant to be read as code."""
    in_label = text.rfind("[") > max(text.rfind("]"), text.rfind("[[") + 1)
    in_field = text.rfind("{{") > text.rfind("}}") and text.count("[[") <= text.count("]]")
    return text.rfind("?{") > text.rfind("}") or in_label or in_field


def _is_free_text(field: Element) -> bool:
    is_text = field.tag.name == "textarea" or field.type == "text"
    return is_text and not (field.has("readonly") or field.has("disabled"))
