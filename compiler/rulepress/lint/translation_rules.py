"""L18: translation keys, and what translating an element replaces."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from rulepress.lint.findings import Finding
from rulepress.lint.script import first_argument, literal_text
from rulepress.lint.sheet import FIELD_TAGS, Element, Sheet

_HINTS = ("data-i18n-title", "data-i18n-placeholder", "data-i18n-aria-label", "data-i18n-alt")
_ON_A_SPAN = "put data-i18n on a span around the words alone"


def check(sheet: Sheet) -> Iterator[Finding]:
    html, strings = sheet.html, sheet.json("translation.json")
    keys = [each for each in _keys(sheet) if each[1]]
    if isinstance(strings, dict):
        for offset, key, is_label in (each for each in keys if each[1] not in strings):
            reason = f"translation.json has no key `{key}`" + ", so players see it in brackets" * is_label
            yield html.finding(offset, "L18", reason, "add it", is_sure=is_label)
    elif keys and "translation.json" not in sheet.companions:
        reason = "the sheet uses translation keys, and no translation.json is beside it"
        yield html.warning(keys[0][0], "L18", reason, "put it there, so that the keys can be checked")
    for element in (each for each in sheet.elements if each["data-i18n"]):
        text = strings.get(element["data-i18n"]) if isinstance(strings, dict) else None
        yield from _replaced(sheet, element, text)


def _keys(sheet: Sheet) -> Iterator[tuple[int, str, bool]]:
    """Each key in use, and whether its text is surely in a player's view."""
    for element in sheet.elements:
        is_label = not element.is_hidden and element.tag.name not in FIELD_TAGS
        yield element.offset, element["data-i18n"], is_label
        for name in _HINTS:
            yield element.offset, element[name], False
        for key in re.findall(r"\^\{([^{}@]+)\}", element["value"]):
            yield element.offset, key, False
    for template in sheet.templates:
        for match in re.finditer(r'data-i18n="([^"{]+)"', template[2]):
            yield template.start(2) + match.start(), match[1], False
    for worker in sheet.workers:
        for call in worker.calls["getTranslationByKey"]:
            yield worker.offset(call), literal_text(first_argument(call)) or "", False


def _replaced(sheet: Sheet, element: Element, text: Any) -> Iterator[Finding]:
    # A translation may hold the markup too.
    if "<" in str(text) or element.tag.name == "option" or not element.tag.find(True):
        return
    if element.tag.find([*FIELD_TAGS, "button"]):
        reason = "translating this element deletes the fields inside it"
        is_sure = text is not None and not element.is_hidden
        yield sheet.html.finding(element.offset, "L18", reason, _ON_A_SPAN, is_sure=is_sure)
    else:
        reason = "translating this element replaces the tags inside it"
        yield sheet.html.warning(element.offset, "L18", reason, _ON_A_SPAN)
