"""The book's stylesheets, coloured from the system's theme."""

from __future__ import annotations

import re

from jinja2 import Template

from rulepress.colours import ink_on, mix, readable
from rulepress.handbook.layout import fonts
from rulepress.model.system import Theme
from rulepress.templating import own_templates


def template(name: str) -> Template:
    return own_templates("handbook").get_template(name)


def stylesheet(theme: Theme, layout: str, page: str, **more: object) -> str:
    """`layout` is web or paged. In the CSS files, `&` stands for `page`: the element that holds the text."""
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
        "body_font": fonts.body_family(theme),
        "heading_font": fonts.heading_family(theme),
        **more,
    }
    css = "".join(template(f"{name}.css.j2").render(values) for name in ("book", layout))
    # A blank line would end the style block for a Markdown parser.
    lines = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL).replace("&", page).splitlines()
    return "".join(f"{line}\n" for line in lines if line.strip())
