"""L1, L14 and L17: Roll20's CSS filter, roll templates' styles, and Roll20's own rules."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import tinycss2

from rulepress.lint.findings import File, Finding, blanked
from rulepress.lint.sheet import Sheet
from rulepress.roll20.css_filter import REJECTED, SUSPECTED, UNSEARCHED, why_rejected, why_suspected

_CARD = ".sheet-rolltemplate-"
_TAKEN_CLASSES = """
    modal tooltip panel close well btn container dialog content avatar divider clear attributes abilities
    sheet-character
"""
_ROLL_CLASSES = (
    "inlinerollresult",
    "fullcrit",
    "fullfail",
    "importantroll",
    "showtip",
    "basicdiceroll",
    "userscript-",
)
# The element, how specific Roll20's rule for it is, and what that rule sets (H35).
_ROLL20_RULES = (
    (r"^input\b.*\[type=number\]", (0, 3, 1), ("width",)),
    (r"^button\b[^:]*\[type=roll\][^:]*$", (0, 3, 1), ("padding", "margin", "font-size")),
    (r"^button\b.*\[type=roll\].*:before", (0, 3, 2), ("content", "font-family")),
    (r"^input\b", (0, 2, 1), ("height",)),
    (r"^label\b[^:]*$", (0, 1, 1), ("display", "width", "font-size", "font-weight")),
    (r"^textarea\b[^:]*$", (0, 1, 1), ("width", "height")),
)


class Rule(NamedTuple):
    offset: int
    selector: str
    properties: dict[str, str]  # those that are not !important


def check(sheet: Sheet) -> Iterator[Finding]:
    for match in re.finditer("eval", sheet.html.text):
        # Published sheets have these letters, and even call eval, so the warning of H8 may be out of date.
        reason = "the letters `eval` have been blamed for Roll20 rejecting a sheet"
        fix = "write ev&#97;l in the HTML, or ev\\u0061l in the worker"
        yield sheet.html.warning(match.start(), "L1", reason, fix)
    if css := sheet.css:
        rules = list(_rules(css))
        selectors = {rule.selector for rule in rules}
        styles_cards = bool(sheet.templates) and any(each.startswith(_CARD) for each in selectors)
        yield from _filter(css, is_needed=sheet.is_legacy or styles_cards)
        for rule in rules:
            if _CARD in rule.selector:
                yield from _template_rule(sheet, css, rule, selectors)
            else:
                yield from _sheet_rule(sheet, css, rule)


def _filter(css: File, *, is_needed: bool) -> Iterator[Finding]:
    """The filtered copy is for chat, and in legacy mode for the sheet too (C5)."""
    searched = UNSEARCHED.sub(lambda match: blanked(match[0]), css.text)
    for match in REJECTED.finditer(searched):
        if match[0].lower() == "@import":
            # Published sheets import fonts in forms that the known filter would refuse.
            fix = "write @import url('https://fonts.googleapis.com/css?family=...');"
            yield css.warning(
                match.start(), "L1", "Roll20 may refuse a stylesheet with this form of @import", fix
            )
        else:
            fix = "reword or remove it, even inside a longer name"
            fix = "type the character itself" if match[0][0] == "\\" else fix
            # The filter may look for data: only as a word of its own, unlike in `.userdata:hover`.
            is_in_a_name = match[0].lower().startswith("data:") and searched[match.start() - 1].isalnum()
            is_sure = is_needed and not is_in_a_name
            yield css.finding(match.start(), "L1", why_rejected(match[0]), fix, is_sure=is_sure)
    for match in SUSPECTED.finditer(searched):
        # A row of stars is one finding.
        if searched[match.start() - 1 : match.end()] != "***":
            yield css.warning(match.start(), "L1", why_suspected(match[0]), "avoid it if you can")


def _rules(css: File) -> Iterator[Rule]:
    pending = tinycss2.parse_stylesheet(css.text, skip_comments=True, skip_whitespace=True)
    while pending:
        node = pending.pop()
        if node.type == "at-rule" and node.lower_at_keyword in ("media", "supports") and node.content:
            pending += tinycss2.parse_rule_list(node.content, skip_comments=True, skip_whitespace=True)
        elif node.type == "qualified-rule":
            properties = {
                each.lower_name: _text(each.value)
                for each in tinycss2.parse_blocks_contents(node.content)
                if each.type == "declaration" and not each.important
            }
            selectors: list[list[Any]] = [[]]
            for token in node.prelude:
                selectors.append([]) if token == "," else selectors[-1].append(token)
            offset = css.offset(node.source_line, node.source_column - 1)
            for tokens in selectors:
                yield Rule(offset, re.sub("[\"']", "", " ".join(_text(tokens).split())), properties)


def _text(tokens: list[Any]) -> str:
    try:
        return str(tinycss2.serialize(tokens))
    except RecursionError:
        return ""


def _classes(selector: str) -> list[str]:
    return re.findall(r"\.([A-Za-z_][\w-]*)", re.sub(r"\[.*?\]", "", selector))


def _template_rule(sheet: Sheet, css: File, rule: Rule, selectors: set[str]) -> Iterator[Finding]:
    if not rule.selector.startswith(_CARD):
        reason = f"`{rule.selector}` may never reach chat"
        yield css.warning(rule.offset, "L14", reason, "start it with .sheet-rolltemplate-NAME")
        return
    # A class that no template has is Roll20's own, or came along when a style was shared with the sheet.
    renamed = [name for name in _classes(rule.selector) if name in sheet.renamed_classes]
    for name in (each for each in renamed if not each.startswith(_ROLL_CLASSES)):
        if rule.selector.replace(f".{name}", f".sheet-{name}") not in selectors:
            reason = f"Roll20 renames the class `{name}` inside a template"
            yield css.warning(rule.offset, "L14", reason, f"write .sheet-{name}")
    if any("var(" in value for value in rule.properties.values()):
        yield css.warning(
            rule.offset, "L14", "var() may be dropped from a template's styles", "write the value out"
        )


def _specificity(selector: str) -> tuple[int, int, int]:
    attributes = selector.count("[")
    plain = re.sub(
        r"::?(before|after)\b|::[\w-]+", " x", re.sub(r"\[.*?\]|:(not|is|has)(?=\()", "", selector)
    )
    classes = len(re.findall(r"[.:][A-Za-z_-]", plain))
    return plain.count("#"), classes + attributes, len(re.findall(r"(?:^|[\s>+~(])[a-z]", plain))


def _sheet_rule(sheet: Sheet, css: File, rule: Rule) -> Iterator[Finding]:
    compounds = re.findall(r"(?:\[.*?\]|\(.*?\)|[^\s>+~])+", rule.selector)
    subject = compounds[-1] if compounds else ""
    # Legacy mode prefixes every selector and class, which changes both of the next two answers.
    if not sheet.is_legacy:
        for pattern, theirs, properties in _ROLL20_RULES:
            lost = [name for name in properties if name in rule.properties]
            if lost and re.search(pattern, subject) and _specificity(rule.selector) < theirs:
                reason = f"Roll20's own rule overrides `{lost[0]}` in `{rule.selector}`"
                yield css.warning(rule.offset, "L17", reason, "start the selector with .ui-dialog .charsheet")
        for name in set(_classes(rule.selector)) & set(_TAKEN_CLASSES.split()) & sheet.classes:
            yield css.warning(
                rule.offset, "L17", f"Roll20 also styles the class `{name}`", "give it a prefix"
            )
    if any(name.startswith("repeating_") for name in _classes(subject)):
        reason = "a section's fieldset stays hidden, so this styles nothing"
        yield css.warning(rule.offset, "L17", reason, "style .repcontainer[data-groupname=...] or .repitem")
    for compound in (each for each in compounds if "[value" in each and "option" not in each):
        names = set(_classes(compound))
        named = re.search(r"\[name=(.*?)\]", compound)
        fields = [
            field
            for field in (sheet.fields_of_class(names) if names else sheet.fields if named else ())
            if not named or field["name"] == named[1]
        ]
        # A box's or a radio's value never changes, so testing it is sound.
        if fields and not any(field.type in ("hidden", "checkbox", "radio") for field in fields):
            reason = f"`{compound}` cannot see what a player types"
            yield css.warning(rule.offset, "L17", reason, "test a hidden input of the same name")
