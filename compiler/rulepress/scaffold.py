"""The files that `rulepress new` writes."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

from rulepress.brews.importing import Book, Imported, import_brew, read_brew
from rulepress.files import real_path
from rulepress.loader.source.files import bundled_systems
from rulepress.loader.source.schema import SCHEMA_FILE, schema_text
from rulepress.model.system import System
from rulepress.model.wording import humanise
from rulepress.templating import own_templates


def starter_files(folder: Path, bases: Sequence[System]) -> dict[Path, str]:
    """A small game, or house rules on top of `bases`."""
    templates = own_templates("starter/house_rules" if bases else "starter/game")
    derived = (
        field for base in bases for field in base.attributes.values() if field.derived or field.kind == "pool"
    )
    context = {
        "name": _quoted(_name(folder)),
        "extends": ", ".join(_reference(base, folder) for base in bases),
        "bases": bases,
        "derived": next((field for field in derived if field.type.is_number), None),
        "table": next((table for base in bases for table in base.tables.values() if not table.inline), None),
        "chapter": _new_chapter(bases),
        "schema": SCHEMA_FILE,
    }
    files = {
        folder / name.removesuffix(".j2"): templates.get_template(name).render(context)
        for name in templates.list_templates()
    }
    files = {path: text for path, text in files.items() if text.strip()}
    return files | {folder / SCHEMA_FILE: schema_text()}


def _new_chapter(bases: Sequence[System]) -> str:
    """An id that replaces no chapter. None for a generated book, since one chapter would replace it all."""
    taken = {chapter.id for base in bases for chapter in base.book.chapters}
    names = ("house_rules", *(f"house_rules_{number + 2}" for number in range(len(taken))))
    return next(name for name in names if name not in taken) if taken else ""


def brew_files(folder: Path, brew: Path) -> Imported:
    """A system whose chapters are those of a GMBinder or Homebrewery document."""

    def manifest(book: Book) -> str:
        return (
            own_templates("starter/brew")
            .get_template("system.yaml.j2")
            .render(
                name=_quoted(book.title or _name(folder)),
                subtitle=book.subtitle and _quoted(book.subtitle),
                chapters=[(each.id, _quoted(each.label), file) for file, each in book.files.items()],
                schema=SCHEMA_FILE,
            )
        )

    imported = import_brew(read_brew(brew), manifest)
    return imported._replace(files=imported.files | {SCHEMA_FILE: schema_text()})


def _name(folder: Path) -> str:
    return humanise(real_path(folder).name.replace("-", " ")).title()


def _quoted(text: str) -> str:
    # A name that is not in the system's encoding holds lone surrogates, and YAML refuses control characters.
    return json.dumps(re.sub("[\x7f-\x9f\u2028\u2029\ud800-\udfff]", "?", text), ensure_ascii=False)


def _reference(base: System, folder: Path) -> str:
    source = base.folders[0]
    if source in (each.resolve() for each in bundled_systems().values()):
        return base.id
    try:
        return _quoted(Path(os.path.relpath(source, real_path(folder))).as_posix())
    except ValueError:  # on another drive
        return _quoted(source.as_posix())
