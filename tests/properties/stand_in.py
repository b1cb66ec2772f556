"""Runs workers in QuickJS, against roll20_stand_in.js."""

import json
from pathlib import Path

import quickjs
from bs4 import BeautifulSoup

SOURCE = (Path(__file__).parent / "roll20_stand_in.js").read_text(encoding="utf-8")
ALL_REPLIES = 100_000


def html_defaults(markup):
    """What each name reads as while it is unstored (W24). A row's field goes by `repeating_list_field`."""
    found = {}
    for control in BeautifulSoup(markup, "html.parser").select("input[name], select[name], textarea[name]"):
        section = control.find_parent("fieldset")
        name = (f"{section['class'][0]}_" if section else "") + control["name"].removeprefix("attr_")
        if control.name == "select":
            value = (control.find("option", selected=True) or control.find("option"))["value"]
        elif control.get("type") == "checkbox":
            value = "1" if control.has_attr("checked") else "0"
        else:
            value = control.get("value", control.get_text())
        found.setdefault(name, value)
    return found


class StandIn:
    def __init__(self, **options):
        self.context = quickjs.Context()
        self.context.eval(f"(() => {{ {SOURCE} }})()")
        self.configure(**options)

    def call(self, function, *args):
        return self.context.get(function)(*args)

    def configure(self, **options):
        self.call("configure", json.dumps(options))

    def paste(self, sheet, players=1):
        markup, _, script = sheet.partition('<script type="text/worker">')
        self.configure(defaults=html_defaults(markup))
        self.call("load", script.removesuffix("</script>\n"), players)

    def fire(self, event, source="", **info):
        self.call("fire", event, json.dumps({"sourceAttribute": source, **info}))

    def type(self, name, text):
        self.call("typeIn", name, text)
        event = "_".join(name.split("_")[:2]) if name.startswith("repeating_") else name
        self.fire(f"change:{event}", name.lower(), newValue=text)

    def settle(self):
        """Delivers every reply, and gives the stand-in's state."""
        self.call("deliver", ALL_REPLIES)
        return json.loads(self.call("snapshot"))
