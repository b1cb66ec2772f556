"""Finds the files that go with a finished sheet, and how it expects to be sanitised."""

import json
import re
from pathlib import Path

_TEMPLATES_AND_SCRIPTS = re.compile(r"<(rolltemplate|script)\b.*?</\1>", re.DOTALL | re.IGNORECASE)


def read_manifest(text: str) -> dict[str, object]:
    """The keys of a sheet.json. A broken one has none; the page reports it."""
    try:
        manifest = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return manifest if isinstance(manifest, dict) else {}


def stylesheet_of(sheet: Path, manifest: dict[str, object]) -> Path:
    """The one that sheet.json names for this sheet (P1), else the one of the same name."""
    named = manifest.get("css")
    if manifest.get("html") == sheet.name and isinstance(named, str):
        # Going through the folder's own files keeps a manifest from naming one elsewhere.
        for path in sheet.parent.glob("*.css"):
            if path.name == named:
                return path
    return sheet.with_suffix(".css")


def looks_legacy(html: str, css: str) -> bool:
    """Whether more of the sheet's classes are styled with legacy mode's prefix than without it (C1)."""
    markup = _TEMPLATES_AND_SCRIPTS.sub("", html)
    used = {name for names in re.findall(r"""\bclass=["']([^"']*)""", markup) for name in names.split()}
    styled = set(re.findall(r"\.([\w-]+)", css))
    bare = {name for name in used if not name.startswith(("sheet-", "repeating_"))}
    return sum(f"sheet-{name}" in styled for name in bare - styled) > len(bare & styled)
