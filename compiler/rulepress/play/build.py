"""Builds play.html from the Roll20 sheet's own markup and styles, the rules and the book."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path

from markupsafe import Markup, escape
from msgspec.structs import replace

from rulepress.javascript.linker import link
from rulepress.javascript.phrases import in_language
from rulepress.model.system import KIND, System
from rulepress.play.formulas import formulas_for_paper
from rulepress.sheet.build import sheet_view
from rulepress.sheet.shades import shades
from rulepress.sheet.worker import Host, generate_worker
from rulepress.templating import own_templates

PLAY_FILE = "play.html"
PAGE = Path(__file__).resolve().with_name("page")
# Where Roll20 takes the selected token, the page asks.
ANYONE = "choose who"

_HOST = Host(
    ("roll20", "play"),
    {"ask": "askOnPage", "roll": "rollOnPage", "post": "postOnPage", "forward": "keepParcels"},
    "pickOnPage",
)
_START = "window.rulepress = new Play(JSON.parse(byId('game').textContent), startRules);\n"


def build_play(system: System, files: Mapping[str, str]) -> str:
    """`files` has the built sheet.html, sheet.css and handbook.html."""
    view, language = sheet_view(system), system.language
    worded = replace(language, words={**language.words, "selected token": language.say(ANYONE)})
    rules = generate_worker(replace(view, system=replace(view.system, language=worded)), host=_HOST)
    markup, _, rest = files["sheet.html"].partition("<rolltemplate")
    pools = [each for each in system.attributes.values() if each.kind == "pool"]
    bars = system.fight.bars if system.fight else ()
    game = {
        "id": system.id,
        "name": system.name,
        "markup": markup,
        "card": rest.partition(">")[2].partition("</rolltemplate>")[0],
        "css": files["sheet.css"],
        "book": files.get("handbook.html", ""),
        "pools": [
            [each.id, sorted(each.kinds)] for each in sorted(pools, key=lambda pool: pool.id not in bars[:1])
        ],
        "out": view.out,
        "kind": KIND,
        "settings": [each.id for each in system.attributes.values() if each.setting],
        "longNames": {each.short: each.label for each in view.system.attributes.values() if each.short},
        "kinds": list(system.kinds) if system.has_kinds else [""],
        "formulas": formulas_for_paper(view.system),
    }
    return (
        own_templates("play", escape)
        .get_template("play.html")
        .render(
            system=system,
            say=language.say,
            light=shades(system.theme, dark=False),
            dark=shades(system.theme, dark=True),
            # Only these two could end the script block, or keep it from ending.
            game=Markup(json.dumps(game, ensure_ascii=False).replace("</", "<\\/").replace("<!", "\\u003c!")),
            rules=Markup(rules),
            page=Markup(in_language(link(_START, PAGE), language.words) + _START),
        )
    )
