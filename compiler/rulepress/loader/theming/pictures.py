"""Checks pictures' addresses and icons, which are written into the CSS between quotes."""

from __future__ import annotations

import re
from urllib.parse import quote

from rulepress.formula.vocabulary import suggestion
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.icons import ICONS
from rulepress.model.system import System
from rulepress.problems import Report
from rulepress.roll20.css_filter import REJECTED, SUSPECTED, UNSAVED, risky_part, why_rejected, why_suspected

_HOST = re.compile(r"https://[A-Za-z0-9][A-Za-z0-9.-]*(:\d+)?(?=/)")
_UNSAFE = re.compile(r"[^A-Za-z0-9._~:/?#@!$&+,=%-]")
_LONGEST_ADDRESS = 2000
_LONGEST_SYMBOL = 2


def read_address(written: Text, report: Report) -> str:
    """Blank if it is left blank, which takes an inherited picture away, or if it is faulty."""
    if written.is_null or not written:
        return ""
    if not _HOST.match(written):
        hint = "put the picture on a public site, and write https://SITE/PICTURE.png"
        report.error(written.place, f"`{written}` is not the https address of a picture", hint)
    elif len(written) > _LONGEST_ADDRESS:
        report.error(written.place, f"an address may have {_LONGEST_ADDRESS:,} characters")
    elif found := _UNSAFE.search(written):
        hint = f"write {quote(found[0], errors='replace')} in its place"
        report.error(written.locate(found.start()), f"an address cannot hold {found[0]!a}", hint)
    elif found := REJECTED.search(written):
        report.error(
            written.locate(found.start()), why_rejected(found[0]), "give the picture another address"
        )
    else:
        if found := SUSPECTED.search(written):
            hint = "give the picture another address or format"
            report.warn(written.locate(found.start()), why_suspected(found[0]), hint)
        return str(written)
    return ""


def read_icon(spec: Map, report: Report) -> str:
    written: Text | None = spec.get("icon")
    if not written or written.is_null:
        return ""
    if written in ICONS:
        return str(written)
    if len(written) <= _LONGEST_SYMBOL:
        return _symbol(written, report)
    if "/" in written or "." in written:
        return read_address(written, report)
    hint = suggestion(written, ICONS) or f"write a symbol, an https address or one of {', '.join(ICONS)}"
    report.error(written.place, f"there is no icon called `{written}`", hint)
    return ""


def _symbol(written: Text, report: Report) -> str:
    hint = "choose another symbol, or a built-in icon"
    if found := UNSAVED.search(written):
        report.error(written.place, f"Roll20 cannot save a sheet that holds {found[0]!a}", hint)
    elif part := risky_part(written):
        report.error(written.place, why_rejected(part), hint)
    elif not written.isprintable() or re.search(r'["\\]|/\*|\*/', written):
        report.error(written.place, f"{str(written)!a} cannot be an icon", hint)
    else:
        return str(written)
    return ""


def warn_of_lost_icons(system: System, report: Report) -> None:
    """An icon's rule names its field and that field's list."""
    for list_id in ("", *system.lists):
        for field in system.fields(list_id).values():
            if field.icon and field.place and (part := risky_part(f"{list_id} {field.id}")):
                message = (
                    f"`{field.id}` gets no icon, as Roll20 may throw away a stylesheet that holds `{part}`"
                )
                report.warn(field.place, message, f"choose an id without `{part}`")
