"""The book's stylesheets, coloured from the system's theme."""

from __future__ import annotations

import re

from jinja2 import Template

from rulepress.colours import ink_on, mix, readable
from rulepress.handbook import document as doc
from rulepress.handbook.layout import fonts
from rulepress.handbook.layout.scripts import scripts_of
from rulepress.mirroring import mirrored
from rulepress.templating import own_templates


def template(name: str) -> Template:
    return own_templates("handbook").get_template(name)


def _css_text(text: str) -> str:
    """For a string in CSS, where it must end neither the string nor the style block."""
    return re.sub(r"[^\w ]", lambda found: f"\\{ord(found[0]):06x} ", text)


def stylesheet(document: doc.Document, layout: str, page: str, **more: object) -> str:
    """`layout` is web or paged. In the CSS files, `&` stands for `page`: the element that holds the text."""
    theme, language, scripts = document.theme, document.language, scripts_of(document)
    tint = mix(theme.paper, theme.primary, 0.09)
    values = {
        "paper": theme.paper,
        "primary": theme.primary,
        "accent": theme.accent,
        "ink": readable("#24211d", tint),
        "faint": readable("#6b645a", tint),
        "heading": readable(theme.primary, tint),
        "subheading": readable(theme.accent, tint),
        "on_primary": ink_on(theme.primary),
        "tint": tint,
        "warm": mix(theme.paper, theme.accent, 0.13),
        "rule": mix(theme.paper, theme.primary, 0.3),
        "night": mix(theme.primary, "#000000", 0.62),
        "dusk": mix(theme.primary, "#000000", 0.4),
        "body_font": fonts.font_stack(fonts.body_family(theme), scripts),
        "heading_font": fonts.font_stack(fonts.heading_family(theme), scripts),
        "language": language,
        "example": _css_text(language.say("Example")),
        **more,
    }
    css = "".join(template(f"{name}.css.j2").render(values) for name in ("book", layout))
    if language.is_rtl:
        css = mirrored(css) + template("rtl.css.j2").render()
    # A blank line would end the style block for a Markdown parser.
    lines = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL).replace("&", page).splitlines()
    return "".join(f"{line}\n" for line in lines if line.strip())
