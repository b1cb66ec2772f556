"""sheet.json, for the Sheet Sandbox and Roll20's sheet repository. A pasted sheet has none (P7)."""

from __future__ import annotations

import json

from rulepress.model.system import Field, System
from rulepress.roll20.stored_text import stored_text
from rulepress.sheet.preview_picture import PREVIEW


def render_manifest(system: System) -> str:
    manifest = {
        "html": "sheet.html",
        "css": "sheet.css",
        "preview": PREVIEW,
        "authors": ", ".join(system.authors),
        "roll20userid": "",
        "instructions": "\n\n".join(filter(None, (system.description, system.credits))) or system.name,
        "legacy": False,
        "printable": True,
        "useroptions": [
            _user_option(system, each)
            for each in system.attributes.values()
            if each.setting and not each.rule
        ],
    }
    return json.dumps(manifest, indent=2) + "\n"


def _user_option(system: System, setting: Field) -> dict[str, object]:
    option: dict[str, object] = {
        "attribute": setting.id,
        "displayname": setting.label,
        "description": setting.help,
    }
    default = stored_text(system, setting, setting.default)
    if setting.kind == "boolean":
        return (
            option | {"type": "checkbox", "value": "1"} | ({"checked": "checked"} if setting.default else {})
        )
    if setting.kind == "choice":
        table = system.tables[setting.type.of]
        # An option is `Label|value`, so a label cannot hold the bar.
        options = [f"{table.title(row).replace('|', '/')}|{row}" for row in table.rows]
        blank = ["None|"] if setting.optional else []
        return option | {"type": "select", "options": blank + options, "default": default}
    return option | {"type": "number" if setting.type.is_number else "text", "value": default}
