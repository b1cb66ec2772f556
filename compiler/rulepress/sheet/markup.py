"""The HTML: the page and the chat card, as ASCII in which content stays text."""

from __future__ import annotations

import re

from jinja2 import Environment
from markupsafe import Markup, escape

from rulepress.engine.character import Character
from rulepress.model.system import Action, System
from rulepress.roll20.names import NAME_AS_TEXT, macro_call
from rulepress.roll20.stored_text import stored_text
from rulepress.sheet.view import View

CARD_ROLLS = 6  # inline rolls in a card's dice strip; STRIP_SLOTS in cards.js

_UNSAFE = re.compile(r"[{}\x00-\x1f\x7f]")
_FORBIDDEN_WORD = re.compile("e(?=val)", re.IGNORECASE)  # H8


def as_text(value: object) -> str:
    """Escapes markup, and the braces that Roll20 reads as macro code."""
    return value if isinstance(value, Markup) else Markup(_UNSAFE.sub(_entity, str(escape(value))))


def render_html(templates: Environment, view: View, worker: str) -> str:
    system = view.system
    page = templates.get_template("sheet.html").render(view=view, system=system, defaults=defaults(system))
    lines = max((len(action.card.lines) for action in system.actions.values()), default=0)
    card = templates.get_template("card.html").render(lines=lines, rolls=CARD_ROLLS)
    compact = "\n".join(line.lstrip() for line in (page + card).split("\n"))
    html = _FORBIDDEN_WORD.sub(_entity, compact).encode("ascii", "xmlcharrefreplace").decode("ascii")
    return f'{html}<script type="text/worker">\n{worker.rstrip()}\n</script>\n'


def defaults(system: System) -> dict[str, dict[str, str]]:
    """What each input holds before anything is stored (W24), by list id; the attributes are under ""."""
    character = Character(system)
    found: dict[str, dict[str, str]] = {}
    for list_id in ("", *system.lists):
        holder = character.blank_row(list_id) if list_id else character
        # The worker fills a following field on opening; a blank tells it that nobody has edited it.
        found[list_id] = {
            each.id: "" if each.follow else stored_text(system, each, holder[each.id])
            for each in system.fields(list_id).values()
        }
        for each in system.form_fields(list_id):
            found[list_id][each.id] = stored_text(system, each, each.default)
        for each in system.fields(list_id).values():
            if each.old_default is not None:
                found[list_id][each.id] = each.old_default
    for action in system.actions.values():
        if action.macro and action.list:
            found[action.list][macro_call(action.id)] = _row_is_gone(action)
    return found


def _row_is_gone(action: Action) -> str:
    """A row's macro runs the default of the row's attribute once the row is gone."""
    title = re.sub(r"[^\w ]", _entity, action.label)
    reason = "That row is gone, or still empty. If it is back, drag its handle to the macro bar again."
    fields = {"who": f"@{{{NAME_AS_TEXT}}}", "title": title, "refused": reason}
    return " ".join(["&{template:rulepress}", *(f"{{{{{name}={text}}}}}" for name, text in fields.items())])


def _entity(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"
