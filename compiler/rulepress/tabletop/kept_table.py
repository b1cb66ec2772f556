"""Keeps what people have on the table while their page is closed. One browser tab holds it at a time."""

from __future__ import annotations

import threading
from typing import Any

from msgspec import Struct
from msgspec.structs import replace


class Kept(Struct, frozen=True):
    """The tab that may save, the one that last did, and what it saved. Only the page reads `table`."""

    holder: str = ""
    writer: str = ""
    table: dict[str, Any] | None = None


class Request(Struct, frozen=True):
    """With neither `take` nor a table, it only asks whether the tab is still the holder."""

    game: str
    tab: str
    take: bool = False
    table: dict[str, Any] | None = None


class KeptTable:
    """Lasts as long as the server. A subclass can make it last longer, through `recall` and `remember`."""

    def __init__(self, game: str = "") -> None:
        self.game = game
        self.kept = Kept()
        self.trouble = ""  # for the page to show
        self.lock = threading.Lock()

    def answer(self, request: Request) -> dict[str, object] | None:
        """None if the table is another tab's, or another game's."""
        with self.lock:
            self.recall()
            is_holder = self.kept.holder in ("", request.tab)
            if request.game != self.game or not (request.take or is_holder):
                return None
            if request.take:
                self.remember(replace(self.kept, holder=request.tab))
                return {"trouble": self.trouble, "writer": self.kept.writer, "table": self.kept.table}
            if request.table is not None:
                self.remember(Kept(request.tab, request.tab, request.table))
            return {"trouble": self.trouble}

    def recall(self) -> None:
        """Brings `kept` up to date with wherever else it is stored."""

    def remember(self, kept: Kept) -> None:
        self.kept = kept
