"""L20: what Roll20's editor and its sheet repository ask of the files.

The repository's wishes are warnings, since a sheet that is pasted into a game need not meet them (P7).
"""

from __future__ import annotations

import json
from collections.abc import Iterator

from rulepress.lint.findings import File, Finding
from rulepress.lint.script import find, text_of
from rulepress.lint.sheet import UNREADABLE, Sheet
from rulepress.roll20.css_filter import UNSAVED

_AFTER_ES2017 = """[(optional_chain) (field_definition) (object (spread_element))
    (object_pattern (rest_pattern)) (catch_clause !parameter) "??" "??=" "||=" "&&="] @it"""


def check(sheet: Sheet) -> Iterator[Finding]:
    for file in filter(None, (sheet.html, sheet.css, *sheet.companions.values())):
        if (offset := file.text.find("\r\n")) >= 0:
            yield file.warning(
                offset, "L20", "Roll20's sheet repository rejects CRLF line ends", "save it with LF"
            )
        if (offset := file.text.find(UNREADABLE)) >= 0:
            yield file.warning(offset, "L20", "this character is not UTF-8", "retype it, and save as UTF-8")
    for file in filter(None, (sheet.html, sheet.css)):
        for match in UNSAVED.finditer(file.text):
            reason = f"`U+{ord(match[0]):X}`, like most emoji, has been blamed for a sheet failing to save"
            yield file.warning(match.start(), "L20", reason, "write it as an entity, or remove it")
    for name, file in sheet.companions.items():
        yield from _json(sheet, name, file)
    if table := next((each for each in sheet.elements if each.tag.name == "table"), None):
        yield sheet.html.warning(
            table.offset, "L20", "the repository's reviewers turn down tables", "use CSS grid"
        )
    for worker in sheet.workers:
        for node in find(worker.root, _AFTER_ES2017)[:1]:
            reason = f"`{text_of(node)[:20]}` is newer than ES2017, and may crash a game's Mod sandbox"
            yield sheet.html.warning(worker.offset(node), "L20", reason, "write it the older way")


def _json(sheet: Sheet, name: str, file: File) -> Iterator[Finding]:
    is_needed = name == "translation.json" and any(each["data-i18n"] for each in sheet.elements)
    try:
        data = json.loads(file.text)
    except (ValueError, RecursionError) as error:
        reason = f"this is not JSON: {getattr(error, 'msg', error)}"
        yield file.finding(getattr(error, "pos", 0), "L20", reason, "mend it", is_sure=is_needed)
        return
    if not isinstance(data, dict):
        yield file.finding(0, "L20", "this must be one JSON object", "put it in { }", is_sure=is_needed)
    elif name == "sheet.json":
        if "legacy" not in data:
            yield file.warning(
                0, "L20", "there is no `legacy` key", f'add "legacy": {json.dumps(sheet.is_legacy)}'
            )
        present = {path.name for path in sheet.folder.iterdir()}
        for key in ("html", "css", "preview"):
            if key not in data:
                yield file.warning(0, "L20", f"there is no `{key}` key", "name that file")
            elif "/" not in str(data[key]) and str(data[key]) not in present:
                yield file.warning(
                    max(0, file.text.find(f'"{key}"')), "L20", f"there is no file `{data[key]}`", "add it"
                )
