"""Generates what sheet_workers/core/upgrades/ needs to know of a system's past."""

from __future__ import annotations

from rulepress.javascript.emitter import Emitter
from rulepress.javascript.formulas import literal
from rulepress.javascript.steps import write_steps
from rulepress.javascript.syntax import js_array, js_object, names
from rulepress.model.history import former_names
from rulepress.model.system import ChainLink, Migration


def write_history(emitter: Emitter) -> dict[str, str | None]:
    system = emitter.system
    former = sorted(former_names(system))
    by_list = {scope: literal(" ".join(n for s, n in former if s == scope)) for scope, _ in former}
    migrations = [_migration(emitter, each) for each in system.migrations]
    return {
        "systems": js_array(map(_link, system.chain)),
        "migrate": "migrate" if migrations else None,
        "migrations": js_array(migrations) if migrations else None,
        "formerNames": js_object(by_list) if former else None,
        "retired": names(system.retired),
    }


def _link(link: ChainLink) -> str:
    words = {name: literal(getattr(link, name)) for name in ("identity", "name", "version")}
    return js_object({**words, "isLibrary": link.library})


def _migration(emitter: Emitter, migration: Migration) -> str:
    old = {
        name: js_object(
            {**emitter.editable(field), "seen": emitter.old_default(field), "was": names(field.was)}
        )
        for name, field in migration.old.items()
    }
    return js_object(
        {
            "ids": literal([migration.id, *migration.was]),
            "system": literal(migration.system),
            "list": literal(migration.list) if migration.list in emitter.system.lists else None,
            "from": migration.list and literal(migration.list),
            "old": js_object(old),
            "isMigration": True,
            **write_steps(emitter, migration.steps, migration.results),
        }
    )
