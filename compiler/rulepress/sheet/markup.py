"""The HTML: the page and the chat card, as ASCII in which content stays text."""

from __future__ import annotations

import re

from jinja2 import Environment
from markupsafe import Markup, escape

from rulepress.engine.character import Character
from rulepress.model.system import TONES, Action, System
from rulepress.roll20.names import MODE, NAME_AS_TEXT
from rulepress.roll20.stored_text import stored_text
from rulepress.sheet.handles import handles_of
from rulepress.sheet.view import ListPart, View, every_part

# The card's slots, and what a computed number means. sheet_workers/roll20/cards.js has the same.
_CARD = {"die_slots": 40, "roll_slots": 10, "block_slots": 60}
_MARKS = ("", "dropped", "good", "bad")

_UNSAFE = re.compile(r"[{}\x00-\x1f\x7f]")
_FORBIDDEN_WORD = re.compile("e(?=val)", re.IGNORECASE)  # H8


def as_text(value: object) -> str:
    """Escapes markup, and the braces that Roll20 reads as macro code."""
    return value if isinstance(value, Markup) else Markup(_UNSAFE.sub(_entity, str(escape(value))))


def render_html(templates: Environment, view: View, worker: str) -> str:
    system = view.system
    page = templates.get_template("sheet.html").render(view=view, system=system, defaults=defaults(view))
    card = templates.get_template("card.html").render(
        _card_slots(system), say=system.language.say, marks=_MARKS, tones=("", *TONES)
    )
    compact = "\n".join(line.lstrip() for line in (page + card).split("\n"))
    html = _FORBIDDEN_WORD.sub(_entity, compact).encode("ascii", "xmlcharrefreplace").decode("ascii")
    return f'{html}<script type="text/worker">\n{worker.rstrip()}\n</script>\n'


def _card_slots(system: System) -> dict[str, int]:
    actions = system.actions.values()
    slots = {**_CARD, "lines": max((len(action.card.lines) for action in actions), default=0)}
    if not any(action.rolls for action in actions):
        slots |= {"die_slots": 0, "roll_slots": 0}
    return slots if any(action.card.text for action in actions) else slots | {"block_slots": 0}


def defaults(view: View) -> dict[str, dict[str, str]]:
    """What each input holds before anything is stored (W24), by list id; the attributes are under ""."""
    system = view.system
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
    for part in every_part(view.parts):
        if isinstance(part, ListPart) and part.only and not part.adder:
            found[part.id][part.only] = ""  # or the row that +Add makes could not be seen
    found[""][MODE] = "1"
    for action in system.actions.values():
        if action.macro and action.list:
            found[action.list] |= dict.fromkeys(handles_of(action), _row_is_gone(action))
    return found


def _row_is_gone(action: Action) -> str:
    """A row's macro runs the default of the row's attribute once the row is gone."""
    title = re.sub(r"[^\w ]", _entity, action.label)
    reason = "That row is gone, or still empty. If it is back, drag its handle to the macro bar again."
    fields = {"who": f"@{{{NAME_AS_TEXT}}}", "title": title, "refused": reason}
    return " ".join(["&{template:rulepress}", *(f"{{{{{name}={text}}}}}" for name, text in fields.items())])


def _entity(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"
