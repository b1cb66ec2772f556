"""Reads `theme`."""

from __future__ import annotations

from collections.abc import Iterator

from rulepress.loader.extending import Content
from rulepress.loader.limits import MOST_STYLESHEETS
from rulepress.loader.source.files import find_named, read_source
from rulepress.loader.source.yaml_tree import Map, Seq, Text
from rulepress.loader.theming.pictures import read_address
from rulepress.loader.theming.stylesheet import read_stylesheet
from rulepress.model.styling import DEFAULT_LOOK, LOOK_COLOURS, StyleRule
from rulepress.model.system import Theme
from rulepress.problems import Report
from rulepress.roll20.css_filter import risky_part

_FONT_KEYS = ("heading_font", "body_font")
# Roll20 has these already (C7), and the others are not Google's to serve.
_NOT_IMPORTED = (
    *("arial", "patrick hand", "contrail one", "shadows into light", "candal"),
    *("helvetica", "georgia", "verdana", "times new roman", "courier new"),
)


def read_theme(content: Content, report: Report) -> Theme:
    spec = content.tree.get("theme", Map(content.tree.place))
    look = spec.words("look", DEFAULT_LOOK)
    primary, accent, paper = LOOK_COLOURS[look]
    return Theme(
        look=look,
        primary=spec.words("primary", primary).lower(),
        accent=spec.words("accent", accent).lower(),
        paper=spec.words("paper", paper).lower(),
        heading_font=spec.words("heading_font"),
        body_font=spec.words("body_font"),
        web_fonts=_web_fonts(spec, report),
        logo=read_address(spec["logo"], report) if "logo" in spec else "",
        background=read_address(spec["background"], report) if "background" in spec else "",
        rules=_rules(spec.several("stylesheet"), content, report),
    )


def _web_fonts(spec: Map, report: Report) -> tuple[str, ...]:
    names: list[Text] = []
    if isinstance(spec.get("web_fonts"), Seq):
        names = spec["web_fonts"]
    elif spec.flag("web_fonts"):
        names = [spec[key] for key in _FONT_KEYS if key in spec]
        if not names and not spec.damaged:
            hint = "add `heading_font` or `body_font`, or list the fonts here"
            report.error(spec["web_fonts"].place, "the theme names no font to load", hint)
    for name in names:
        if part := risky_part(name):
            message = (
                f"the sheet cannot use {name}, as Roll20 may throw away a stylesheet that holds `{part}`"
            )
            report.error(name.place, message, "choose another font")
    tidied = (" ".join(name.split()) for name in names)
    return tuple(dict.fromkeys(name for name in tidied if name and name.lower() not in _NOT_IMPORTED))


def _rules(names: list[Text], content: Content, report: Report) -> tuple[StyleRule, ...]:
    if len(names) > MOST_STYLESHEETS:
        report.error(names[MOST_STYLESHEETS].place, f"a system may have {MOST_STYLESHEETS} stylesheets")
        return ()
    rules: list[StyleRule] = []
    for name in names:
        folder = content.layer_of(name.place).folder
        path = find_named(name, {".css": "CSS"}, name.place, folder, report)
        if source := path and read_source(path, report, within=folder):
            rules += read_stylesheet(source, set(_ids(content.tree)), report)
    return tuple(rules)


def _ids(tree: Map) -> Iterator[str]:
    """Of all that may be on the sheet."""
    for section in ("attributes", "settings", "actions", "lists", "fields", "kinds", "tabs", "sections"):
        part = tree.get(section)
        for key, spec in part.items() if isinstance(part, Map) else ():
            yield key
            if isinstance(spec, Map):
                yield from [f"{key}_max"] * (spec.get("type") == "pool")
                yield from _ids(spec)
    if "sheet" in tree:
        yield from _ids(tree["sheet"])
