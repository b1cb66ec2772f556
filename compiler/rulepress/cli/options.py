"""Arguments that `calc` and `odds` share."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def _texts(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    # Python turns bytes that it cannot decode into lone surrogates, which cannot be saved.
    if re.search("[\ud800-\udfff]", "".join(given)):
        raise click.BadParameter("this is not text in the terminal's encoding")
    return given


def system_and_character(command: Command) -> Command:
    character = click.argument(
        "character_file",
        metavar="[CHARACTER.yaml]",
        required=False,
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
    )
    return click.argument("name", metavar="SYSTEM")(character(command))


def edits_and_calls(command: Command) -> Command:
    edits = click.option(
        "--set", "edits", metavar="ID=VALUE", multiple=True, callback=_texts, help="Edit an attribute."
    )
    calls = click.option(
        "--do",
        "calls",
        metavar='"ACTION INPUT=VALUE..."',
        multiple=True,
        callback=_texts,
        help="Perform an action. row=NAME picks a list's row.",
    )
    return edits(calls(command))


targets = click.option(
    "--target",
    "target_files",
    metavar="FILE",
    multiple=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="A character to aim at, who takes what is sent. Repeat it for several.",
)
