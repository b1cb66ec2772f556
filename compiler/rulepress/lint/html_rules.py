"""L2, L3, L4, L15 and L16: fields, sections, buttons and tags."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from rulepress.lint.findings import Finding
from rulepress.lint.script import find
from rulepress.lint.sheet import Element, Sheet

_INPUT_TYPES = ("text", "number", "hidden", "checkbox", "radio", "range")
_BROKEN_INPUT_TYPES = ("color", "file")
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
_LISTENS = re.compile(r"""(?<![\w.])on\(\s*["'`](change|clicked|remove|sheet):""")


def check(sheet: Sheet) -> Iterator[Finding]:
    for rule in (_fields, _radios, _sections, _buttons, _tags, _scripts, _collisions, _shared_sections):
        yield from rule(sheet)


def _fields(sheet: Sheet) -> Iterator[Finding]:
    html = sheet.html
    for field in (each for each in sheet.fields if "charmancer" not in each.within):
        tag, name = field.tag.name, field["name"]
        is_edited = not (field.type == "hidden" or field.has("disabled") or field.has("readonly"))
        if not field.attribute and is_edited:
            # A box may only drive CSS, and a field with no name at all may be meant for jotting.
            is_typed = tag != "input" or field.type in ("", "text", "number")
            is_sure = is_typed and bool(name) and name[:5].lower() != "attr_" and not field.is_hidden
            reason = (
                f"`{name}` lacks attr_, so it is not saved" if name else "a field with no name is not saved"
            )
            yield html.finding(field.offset, "L2", reason, 'name it "attr_..."', is_sure=is_sure)
        if tag == "input" and field.type not in _INPUT_TYPES:
            # A browser takes a missing or unknown type for text, and published sheets rely on that.
            reason = f"Roll20 has no input of type `{field.type}`" if field.type else "this input has no type"
            is_sure = field.type in _BROKEN_INPUT_TYPES and not field.is_hidden
            yield html.finding(
                field.offset, "L2", reason, f"use one of {', '.join(_INPUT_TYPES)}", is_sure=is_sure
            )
        if not field.fieldset and "repeating_" in field.attribute:
            reason = f"Roll20's events take `{field.attribute}` for a row's field"
            yield html.warning(field.offset, "L3", reason, "leave repeating_ out of the name")


def _radios(sheet: Sheet) -> Iterator[Finding]:
    bare = [
        each for each in sheet.fields if each.type == "radio" and each.attribute and not each.has("value")
    ]
    counts = Counter((each.section, each.attribute) for each in bare if not each.is_hidden)
    for radio in bare:
        # One alone stores `on`, which no other radio of its group does.
        is_sure = counts[radio.section, radio.attribute] > 1
        reason = "radios with no value all store `on`, so the choice among them is lost"
        reason = reason if is_sure else "this radio has no value"
        yield sheet.html.finding(radio.offset, "L2", reason, "give each a value of its own", is_sure=is_sure)


def _sections(sheet: Sheet) -> Iterator[Finding]:
    html = sheet.html
    for fieldset in (each for each in sheet.elements if each.repeats):
        name, is_sure = fieldset.repeats.removeprefix("repeating_"), not fieldset.is_hidden
        fix = f"call it repeating_{name.lower().replace('_', '')}"
        if "_" in name:
            reason = f"the second underscore in `{fieldset.repeats}` stops its rows from saving"
            yield html.finding(fieldset.offset, "L3", reason, fix, is_sure=is_sure)
        elif name != name.lower():
            reason = f"Roll20 asks for a section's name in lower case, unlike `{fieldset.repeats}`"
            yield html.warning(fieldset.offset, "L3", reason, fix)
        if fieldset.fieldset:
            fix = "close the outer fieldset first"
            yield html.finding(fieldset.offset, "L3", "sections cannot nest", fix, is_sure=is_sure)


def _buttons(sheet: Sheet) -> Iterator[Finding]:
    html = sheet.html
    rolls: dict[tuple[str, str], Element] = {}
    for button in (each for each in sheet.buttons if "charmancer" not in each.within):
        name = button["name"]
        if button.type == "roll":
            if not name.startswith("roll_"):
                reason = "no macro can call a roll whose name lacks roll_"
                yield html.warning(button.offset, "L4", reason, 'name it "roll_..."')
            elif rolls.setdefault((button.section, name.lower()), button)["value"] != button["value"]:
                reason = f"another roll is called `{name}`, and macros reach only the last"
                yield html.warning(button.offset, "L4", reason, "rename one")
        elif button.type == "action" and name.startswith("act_"):
            if button.fieldset and "_" in name[4:]:
                fix = f"call it act_{name[4:].replace('_', '-')}"
                yield html.warning(
                    button.offset, "L4", f"the underscore in `{name}` may stop a row's click", fix
                )
        elif button.type != "compendium":
            fix = 'give it type="action" and a name "act_...", or type="roll"'
            is_sure = _has_work(sheet, button) and not button.is_hidden
            yield html.finding(button.offset, "L4", "pressing this button does nothing", fix, is_sure=is_sure)


def _has_work(sheet: Sheet, button: Element) -> bool:
    """Whether it holds a macro or a worker awaits its click. Otherwise it may be there for its looks."""
    name = re.sub("^(act|action|attr|roll)[_-]", "", button["name"].lower())
    return name in sheet.awaited_clicks or bool(re.search(r"\[\[|[@%&]\{|^/", button["value"]))


def _tags(sheet: Sheet) -> Iterator[Finding]:
    """None is an error: a tag that Roll20 drops leaves its content, and the rest of the sheet works."""
    html, known, unsure = sheet.html, set(_KNOWN_TAGS.split()), set(_UNSURE_TAGS.split())
    for element in (each for each in sheet.elements if "svg" not in each.within):
        tag, offset = element.tag.name, element.offset
        if tag in _ROOT_TAGS:
            yield html.warning(offset, "L15", f"`<{tag}>` can stop a sheet from loading", "remove the tag")
        elif tag in _REMOVED_TAGS:
            yield html.warning(offset, "L15", f"Roll20 removes `<{tag}>`", "use a div, and CSS")
        elif tag in unsure:
            yield html.warning(offset, "L15", f"Roll20 may remove `<{tag}>`", "use a div or a span")
        elif tag not in known:
            yield html.warning(offset, "L15", f"Roll20 does not know `<{tag}>`", "use a div or a span")
        for name in (each for each in element.tag.attrs if re.fullmatch("on[a-z]{3,}", each)):
            yield html.warning(offset, "L15", f"Roll20 removes `{name}`", "use an action button and a worker")


def _scripts(sheet: Sheet) -> Iterator[Finding]:
    html = sheet.html
    for script in sheet.scripts:
        if "text/worker" not in script[1]:
            # Some sheets carry a script for previewing them outside Roll20.
            is_sure = not sheet.workers and bool(_LISTENS.search(script[2]))
            fix = 'write <script type="text/worker">'
            yield html.finding(script.start(), "L15", "Roll20 discards this script", fix, is_sure=is_sure)
        elif not re.search(r"""type=(["'])text/worker\1>$""", script[1]) or not script[3]:
            fix = 'end the opening tag with type="text/worker">, and close it with </script>'
            is_sure = bool(script[2].strip())
            yield html.finding(
                script.start(), "L15", "Roll20 will not find this worker", fix, is_sure=is_sure
            )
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
        seen: set[str] = set()
        for offset, names in fieldsets.items():
            if seen and not seen & names:
                reason = f"`{section}` is shared by two different lists, so each shows the other's rows"
                yield sheet.html.warning(offset, "L16", reason, "give one a section of its own")
            seen |= names
