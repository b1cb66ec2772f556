"""The book's jobs for the second process. Naming them here keeps their imports out of the first."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulepress.system.model import Book, System


def prepare_to_build() -> None:
    from rulepress.handbook.build import rehearse

    rehearse()


def prepare_book(book: Book) -> None:
    from rulepress.handbook.build import prepare_prose

    prepare_prose(book)


def build_book(system: System) -> dict[str, str]:
    from rulepress.handbook.build import build_handbook

    return build_handbook(system)
