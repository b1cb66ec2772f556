"""The `rulepress` command. Each subcommand is a module of the same name, imported when it is called."""

from __future__ import annotations

import atexit
import errno
import gc
import io
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn

import click

_COMMANDS = (
    "new",
    "check",
    "preview",
    "build",
    "verify",
    "playtest",
    "examples",
    "diff",
    "release",
    "calc",
    "odds",
    "simulate",
    "lint",
)
_SHORT_COMMANDS = ("new", "check", "build", "examples", "diff", "release", "calc", "lint")
_OUTPUT_FAULTS = (errno.ENOSPC, errno.EFBIG, errno.EBADF, errno.EPIPE)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"rulepress.cli.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        """Gives every command the same exit status for the same kind of fault."""
        from rulepress.cli.reporting import fail
        from rulepress.formula.limits import PastLimit
        from rulepress.loader.source.files import UnknownSystem
        from rulepress.problems import ContentError

        try:
            return super().invoke(ctx)
        except ContentError as error:
            fail(error.problems)
        except PastLimit as error:  # in a formula that belongs to no field or action
            raise click.ClickException(f"a formula cannot be worked out: {error}") from None
        except UnknownSystem as error:
            raise click.UsageError(str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulepress", prog_name="rulepress")
def rulepress() -> None:
    """Write a game's rules once; get a Roll20 sheet, a handbook and a calculator.

    SYSTEM is a bundled system's id, or a folder with a system.yaml.
    Exit status: 0 fine, 1 faults found or action refused, 2 wrong call.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # SIGTERM then undoes an unfinished write, as Ctrl+C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Enough for the most deeply nested formula inside the most deeply nested steps.
    sys.setrecursionlimit(3000)
    # Exact arithmetic can give a number longer than Python prints by default.
    sys.set_int_max_str_digits(0)
    if sys.argv[1:] and sys.argv[1] in _SHORT_COMMANDS:
        # These make many small objects and end soon, so collections, and one at exit, only cost time.
        gc.set_threshold(1_000_000, 20, 50)
        atexit.register(gc.freeze)
    try:
        rulepress(prog_name="rulepress")
    except OSError as error:
        subject = error.filename or ("the output" if error.errno in _OUTPUT_FAULTS else "a file or folder")
        fault = f"trouble with {subject}: {error.strerror or error}"
    except MemoryError:
        fault = "there is not enough memory"
    _give_up(fault)


def _give_up(fault: str) -> NoReturn:
    """Either stream may be what failed, as on a full disk."""
    with suppress(OSError):
        click.echo(f"Error: {fault}", err=True)
    # Python would try once more to write what they hold, and complain.
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError):
            stream.close()
    sys.exit(1)
