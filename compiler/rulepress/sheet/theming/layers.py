"""The CSS that goes over the default: the look, then pictures and icons, then the author's own rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from jinja2 import Environment
from msgspec import Struct

from rulepress.mirroring import mirrored
from rulepress.model.icons import ICONS
from rulepress.model.styling import DEFAULT_LOOK, StyleRule
from rulepress.model.system import System
from rulepress.roll20.css_filter import risky_part

_FONTS = "https://fonts.googleapis.com/css?family="
# An author's rule must outweigh all of ours. On the sheet, an id that nothing has does that. Chat's parser
# is older, so there the root's class is repeated.
_SHEET_WEIGHT = ":not(#rp)"
_CARD_WEIGHT = 8


class Theming(Struct, frozen=True):
    templates: Environment
    context: Mapping[str, object]
    system: System

    def imports(self) -> str:
        """In the one form that Roll20 documents (C8). It must be the file's first line."""
        families = "|".join(name.replace(" ", "+") for name in self.system.theme.web_fonts)
        return families and f"@import url('{_FONTS}{families}&display=swap');\n"

    def cards(self, root: str) -> str:
        heavy = root * _CARD_WEIGHT
        own = self._own_rules(heavy, f"{heavy}.sheet-rolltemplate-darkmode", for_cards=True)
        return self._look("card.css", root) + own

    def sheet(self, root: str) -> str:
        # An address or a symbol may hold `&`, so this template is given the root by name.
        pictures = self.templates.get_template("looks/pictures.css").render(
            self.context, root=root, theme=self.system.theme, icons=dict(self._icons()), paths=ICONS
        )
        heavy = root + _SHEET_WEIGHT
        own = self._own_rules(heavy, f"body.sheet-darkmode {heavy}", for_cards=False)
        return self._look("sheet.css", root) + self._directed(pictures) + own

    def _look(self, file: str, root: str) -> str:
        look = self.system.theme.look
        if look == DEFAULT_LOOK:
            return ""
        css = self.templates.get_template(f"looks/{look}/{file}").render(self.context)
        return self._directed(css.replace("&", root))

    def _directed(self, css: str) -> str:
        return mirrored(css) if self.system.language.is_rtl else css

    def _icons(self) -> Iterator[tuple[str, str]]:
        """The selector of each field that has an icon, with that icon."""
        for list_id in ("", *self.system.lists):
            around = f".rp-id-{list_id} " if list_id else ""
            for field in self.system.fields(list_id).values():
                if field.icon and not risky_part(f"{list_id} {field.id}"):
                    yield f"{around}.rp-field.rp-id-{field.id}", field.icon

    def _own_rules(self, root: str, dark_root: str, *, for_cards: bool) -> str:
        rules = (rule for rule in self.system.theme.rules if rule.for_cards == for_cards)
        return "".join(f"{_written(rule, root, dark_root)}\n" for rule in rules)


def _written(rule: StyleRule, root: str, dark_root: str) -> str:
    selectors = ", ".join((dark_root if each.dark else root) + each.tail for each in rule.selectors)
    text = rule.body
    for head in filter(None, (selectors, *reversed(rule.within))):
        text = f"{head} {{ {text} }}"
    return text
