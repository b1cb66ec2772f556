"""L2, L3, L4, L15 and L16: fields, sections, buttons and tags."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from rulepress.lint.findings import Finding
from rulepress.lint.script import find
from rulepress.lint.sheet import Element, Sheet

_INPUT_TYPES = ("text", "number", "hidden", "checkbox", "radio", "range")
_ROOT_TAGS = ("html", "head", "title", "body", "form")
_REMOVED_TAGS = ("svg", "meter", "progress", "link", "meta", "video", "iframe")
_KNOWN_TAGS = """
    div span p br hr b i strong em h1 h2 h3 h4 h5 h6 ul ol li img label input textarea select option
    optgroup button fieldset table caption thead tbody tfoot tr th td main section header footer nav
    article aside figure figcaption details summary datalist a mobile web charmancer
"""
# Real HTML that Roll20's unpublished list may or may not allow.
_UNSURE_TAGS = """
    abbr address big blockquote canvas center cite code col colgroup dd del dfn dialog dl dt font hgroup
    ins kbd legend mark output pre q s samp small strike style sub sup template time tt u var wbr
"""


def check(sheet: Sheet) -> Iterator[Finding]:
    for rule in (_fields, _sections, _buttons, _tags, _scripts, _collisions, _shared_sections):
        yield from rule(sheet)


def _is_in(element: Element, tag: str) -> bool:
    return element.tag.find_parent(tag) is not None


def _fields(sheet: Sheet) -> Iterator[Finding]:
    html = sheet.html
    for field in (each for each in sheet.fields if not _is_in(each, "charmancer")):
        tag = field.tag.name
        if not field.attribute:
            # A box with no name at all is a known way to drive CSS, and a constant needs no saving.
            level = "error" if field["name"] or field.type in ("", "text", "number") else "warning"
            level = "warning" if field.has("disabled") or field.has("readonly") else level
            yield html.finding(level, field.offset, "L2", f"this {tag} is not saved", 'name it "attr_..."')
        if tag == "input" and field.type not in _INPUT_TYPES:
            reason = f"an input cannot be of type `{field.type}`" if field.type else "this input has no type"
            yield html.error(field.offset, "L2", reason, f"use one of {', '.join(_INPUT_TYPES)}")
        elif field.type in ("checkbox", "radio") and field.attribute and not field.has("value"):
            yield html.error(field.offset, "L2", f"this {field.type} has no value", 'add value="1"')
        if not field.fieldset and "repeating_" in field.attribute:
            reason = f"Roll20 takes `{field.attribute}` for a row's field"
            yield html.error(field.offset, "L3", reason, "leave repeating_ out of the name")


def _sections(sheet: Sheet) -> Iterator[Finding]:
    for fieldset in (each for each in sheet.elements if each.repeats):
        name = fieldset.repeats.removeprefix("repeating_")
        if name != (tidy := name.lower().replace("_", "")):
            reason = f"rows of `{fieldset.repeats}` will not save"
            yield sheet.html.error(fieldset.offset, "L3", reason, f"call it repeating_{tidy}")
        if fieldset.fieldset:
            yield sheet.html.error(
                fieldset.offset, "L3", "sections cannot nest", "close the outer fieldset first"
            )


def _buttons(sheet: Sheet) -> Iterator[Finding]:
    html = sheet.html
    rolls: dict[tuple[str, str], Element] = {}
    for button in sheet.buttons:
        name, prefix = button["name"], {"roll": "roll_", "action": "act_"}.get(button.type)
        if prefix is None:
            if button.type != "compendium" and not _is_in(button, "charmancer"):
                yield html.error(
                    button.offset, "L4", "this button does nothing", 'give it type="roll" or type="action"'
                )
        elif not name.startswith(prefix):
            # A roll button works with no name, but then no macro can call it.
            level = "warning" if button.type == "roll" else "error"
            yield html.finding(
                level, button.offset, "L4", f"this button's name lacks {prefix}", f'name it "{prefix}..."'
            )
        elif button.type == "action" and button.fieldset and "_" in name[4:]:
            fix = f"call it act_{name[4:].replace('_', '-')}"
            yield html.error(button.offset, "L4", f"the underscore in `{name}` stops a row's click", fix)
        elif button.type == "roll":
            first = rolls.setdefault((button.section, name.lower()), button)
            if first["value"] != button["value"]:
                reason = f"another roll is called `{name}`, and macros reach only the last"
                yield html.error(button.offset, "L4", reason, "rename one")


def _tags(sheet: Sheet) -> Iterator[Finding]:
    html, known, unsure = sheet.html, set(_KNOWN_TAGS.split()), set(_UNSURE_TAGS.split())
    for element in sheet.elements:
        tag = element.tag.name
        if tag in _ROOT_TAGS:
            yield html.error(
                element.offset, "L15", f"<{tag}> can stop a sheet from loading", "remove the tag"
            )
        elif tag in _REMOVED_TAGS:
            yield html.error(element.offset, "L15", f"Roll20 removes <{tag}>", "use a div, and CSS")
        elif tag in unsure:
            yield html.warning(element.offset, "L15", f"Roll20 may remove <{tag}>", "use a div or a span")
        elif tag not in known and not _is_in(element, "svg"):
            yield html.error(element.offset, "L15", f"Roll20 does not know <{tag}>", "use a div or a span")
        for name in (each for each in element.tag.attrs if re.fullmatch("on[a-z]{3,}", each)):
            yield html.error(
                element.offset, "L15", f"Roll20 removes `{name}`", "use an action button and a worker"
            )


def _scripts(sheet: Sheet) -> Iterator[Finding]:
    html = sheet.html
    for script in sheet.scripts:
        if "text/worker" not in script[1]:
            yield html.error(
                script.start(), "L15", "Roll20 discards this script", 'write <script type="text/worker">'
            )
        elif not re.search(r"""type=(["'])text/worker\1>$""", script[1]) or not script[3]:
            fix = 'end the opening tag with type="text/worker">, and close it with </script>'
            yield html.error(script.start(), "L15", "Roll20 will not find this worker", fix)
    blocks = [script for script in sheet.scripts if "text/worker" in script[1]]
    if len(blocks) > 1:
        reason = f"there are {len(blocks)} worker blocks, which may not share their names"
        yield html.error(blocks[1].start(), "L15", reason, "join them into one, at the end of the file")
    for worker in (each for each in sheet.workers if each.root.has_error):
        fault = next(iter(find(worker.root, "[(ERROR) (MISSING)] @it")), worker.root)
        fix = "mend it; inside a string, write <\\/script>"
        yield html.error(
            worker.offset(fault), "L15", "this worker is not valid JavaScript, so none of it runs", fix
        )


def _collisions(sheet: Sheet) -> Iterator[Finding]:
    html, top = sheet.html, sheet.declared[""]
    for section, names in list(sheet.declared.items()):
        for name, fields in names.items():
            if other := next((each for each in fields if each["name"] != fields[0]["name"]), None):
                reason = f"`{other['name']}` and `{fields[0]['name']}` are one attribute"
                yield html.warning(other.offset, "L16", reason, "write both in lower case, or rename one")
            if section and name in top:
                reason = f"`{name}` is both a row's field and an attribute, and their events mix"
                yield html.warning(fields[0].offset, "L16", reason, "rename one")
            stem = names.get(name.removesuffix("_max")) if name.endswith("_max") else None
            is_typed = any(each.type in ("text", "number") for each in stem or ())
            if (
                stem
                and not is_typed
                and any(each.type in ("checkbox", "radio") or each.tag.name != "input" for each in stem)
            ):
                reason = f"`{name}` is stored as the maximum of `{name[:-4]}`"
                yield html.warning(fields[0].offset, "L16", reason, "rename it, unless that is meant")
            values: set[str] = set()
            for radio in (each for each in fields if each.type == "radio"):
                if radio["value"] in values:
                    reason = f"a second group of radios called `{name}` steals the first one's selection"
                    yield html.warning(radio.offset, "L16", reason, "use a hidden input for the copy")
                    break
                values.add(radio["value"])
    ids: set[str] = set()
    for element in (each for each in sheet.elements if each["id"]):
        if element.fieldset or element["id"] in ids:
            where = "is copied into every row" if element.fieldset else "is used twice"
            yield html.warning(element.offset, "L16", f"the id `{element['id']}` {where}", "use a class")
        ids.add(element["id"])


def _shared_sections(sheet: Sheet) -> Iterator[Finding]:
    """Two views of one list have some field in common; two lists that share a name by mistake have none."""
    copies: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    for field in sheet.fields:
        if field.fieldset and field.attribute:
            copies[field.section][field.fieldset.offset].add(field.attribute)
    for section, fieldsets in copies.items():
        for (_, first), (offset, second) in combinations(fieldsets.items(), 2):
            if not first & second:
                reason = f"`{section}` is shared by two different lists, so each shows the other's rows"
                yield sheet.html.warning(offset, "L16", reason, "give one a section of its own")
