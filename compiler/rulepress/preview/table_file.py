"""Keeps each game's table in a file, since a browser's own storage is lost when the port changes."""

from __future__ import annotations

import hashlib
import json
import os
import re
from contextlib import suppress
from pathlib import Path

import click
import msgspec

from rulepress.files import write_files
from rulepress.tabletop.kept_table import Kept, KeptTable


def tables_folder() -> Path:
    """Outside the game's folder, which may be shared, read-only or a stranger's."""
    return Path(
        os.environ.get("RULEPRESS_TABLES") or Path(click.get_app_dir("rulepress"), "tables")
    ).absolute()


class TableFile(KeptTable):
    """The table of the game or sheet at `source`. Another preview of it may use the same file."""

    def __init__(self, source: Path) -> None:
        super().__init__(hashlib.sha256(os.fsencode(source)).hexdigest()[:16])
        label = re.sub(r"[^A-Za-z0-9]+", "-", source.name)[:40]
        self.path = tables_folder() / f"{label}-{self.game}.json"
        self._seen: tuple[int, ...] = ()
        self._loss = ""

    def recall(self) -> None:
        stamp = self._stamp()
        if not stamp or stamp == self._seen:
            return
        try:
            self.kept = msgspec.convert(json.loads(self.path.read_bytes()), Kept)
            self._seen = stamp
        except (OSError, ValueError, RecursionError):
            self._set_aside()

    def remember(self, kept: Kept) -> None:
        super().remember(kept)
        try:
            if self._stamp() not in ((), self._seen):
                raise OSError(0, "the file that is there cannot be read or moved")
            write_files({self.path: json.dumps(msgspec.structs.asdict(kept)).encode()}, self.path.parent)
        except OSError as error:
            self.trouble = (
                f"Characters will last only until the preview stops. {self.path} cannot be written: "
                f"{error.strerror}. Set RULEPRESS_TABLES to choose another folder."
            )
        else:
            self._seen, self.trouble = self._stamp(), self._loss

    def _set_aside(self) -> None:
        aside = self.path.with_suffix(".damaged")
        with suppress(OSError):
            self.path.replace(aside)
            self._loss = self.trouble = f"The saved characters could not be read. Their file is now {aside}."

    def _stamp(self) -> tuple[int, ...]:
        try:
            status = self.path.stat()
        except OSError:
            return ()
        return status.st_mtime_ns, status.st_size, status.st_ino
