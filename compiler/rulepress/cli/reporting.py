"""Prints faults, notes and progress, all to stderr."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

import click

from rulepress.formula.prose import counted

if TYPE_CHECKING:
    from rulepress.problems import Problem


def note(message: str) -> None:
    click.echo(f"note: {message}", err=True)


@contextmanager
def writing() -> Iterator[None]:
    """Reports a file that cannot be written."""
    try:
        yield
    except OSError as error:
        message = f"cannot write {error.filename}: {error.strerror}. Nothing was changed."
        raise click.ClickException(message) from None


def show_progress(message: str) -> None:
    """On a terminal, writes over the last such line. A blank message clears it."""
    if sys.stderr and sys.stderr.isatty():
        width = shutil.get_terminal_size().columns - 1
        click.echo(f"\r{message[:width]:{width}}\r", err=True, nl=False)


@contextmanager
def progress(verb: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function that counts up on the progress line, which is cleared afterwards."""
    try:
        yield lambda done, total: show_progress(f"{verb} {done} of {total}")
    finally:
        show_progress("")


def show_problems(problems: Iterable[Problem]) -> int:
    """Prints each problem once, and gives their number."""
    from rulepress.problems import in_reading_order

    ordered = in_reading_order(problems)
    for problem in ordered:
        click.echo(str(problem), err=True)
    return len(ordered)


def fail(problems: Iterable[Problem], consequence: str = "") -> NoReturn:
    click.echo(f"{counted(show_problems(problems), 'error')}. {consequence}".rstrip(), err=True)
    raise click.exceptions.Exit(1)
