"""Generates the renames and migrations that sheet_workers/core/migrations.js applies."""

from __future__ import annotations

from rulepress.javascript.emitter import Emitter
from rulepress.javascript.formulas import literal
from rulepress.javascript.steps import write_steps
from rulepress.javascript.syntax import js_array, js_object
from rulepress.model.history import Rename, former_names, renames
from rulepress.model.system import Migration, System


def write_changes(emitter: Emitter) -> dict[str, str | None]:
    system = emitter.system
    former = sorted(former_names(system))
    changes = [_rename(system, each, former) for each in renames(system)]
    changes += [_migration(emitter, each) for each in system.migrations]
    return {
        "migrate": "migrate" if changes else None,
        "changes": js_array(changes) if changes else None,
        "formerNames": js_object(
            {scope: literal(" ".join(n for s, n in former if s == scope)) for scope, _ in former}
        )
        if former
        else None,
    }


def _rename(system: System, rename: Rename, former: list[tuple[str, str]]) -> str:
    if rename.field:
        read_from, names = rename.list, [rename.former]
    else:
        fields = system.fields(rename.list)
        read_from = rename.former
        names = [n for scope, n in former if scope == read_from and not (n in fields and fields[n].derived)]
        names += ["rp_row_follow"]
    return js_object(
        {
            "id": literal(rename.id),
            "list": rename.list and literal(rename.list),
            "from": read_from and literal(read_from),
            "names": literal(names),
            "to": rename.field and literal(rename.field),
        }
    )


def _migration(emitter: Emitter, migration: Migration) -> str:
    old = {name: js_object(emitter.editable(field)) for name, field in migration.old.items()}
    return js_object(
        {
            "id": literal(migration.id),
            "list": literal(migration.list) if migration.list in emitter.system.lists else None,
            "from": migration.list and literal(migration.list),
            "old": js_object(old),
            "isMigration": True,
            **write_steps(emitter, migration.steps, migration.results),
        }
    )
