"""Generates the renames and migrations that sheet_workers/migrations.js applies."""

from __future__ import annotations

from rulepress.javascript.actions import ActionWriter
from rulepress.javascript.formulas import literal
from rulepress.javascript.syntax import js_array, js_object
from rulepress.model.history import Rename, former_names, renames
from rulepress.model.system import Migration, System
from rulepress.roll20 import names as roll20_names


def write_changes(writer: ActionWriter) -> dict[str, str | None]:
    system = writer.system
    former = sorted(former_names(system))
    changes = [_rename(system, each, former) for each in renames(system)]
    changes += [_migration(writer, each) for each in system.migrations]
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
        names += roll20_names.ROW_STATE
    return js_object(
        {
            "id": literal(rename.id),
            "list": rename.list and literal(rename.list),
            "section": read_from and literal(roll20_names.section(read_from)),
            "names": literal(names),
            "was": None if rename.field else literal(rename.former),
            "to": rename.field and literal(rename.field),
        }
    )


def _migration(writer: ActionWriter, migration: Migration) -> str:
    old = {name: js_object(writer.emitter.editable(field)) for name, field in migration.old.items()}
    return js_object(
        {
            "id": literal(migration.id),
            "list": literal(migration.list) if migration.list in writer.system.lists else None,
            "section": migration.list and literal(roll20_names.section(migration.list)),
            "old": js_object(old),
            "isMigration": True,
            **writer.procedure(migration.steps, migration.results),
        }
    )
