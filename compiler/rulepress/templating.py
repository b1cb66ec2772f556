"""Jinja for Rulepress's own templates. Authors' prose has a sandbox of its own."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket

# Compiling the templates takes longer than rendering them. Raise the number when the options below change.
_CACHE_FILES = "rulepress-1-%s.cache"


class _BytecodeCache(FileSystemBytecodeCache):
    """A damaged file or a full disk costs only time."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


@cache
def bytecode_cache() -> FileSystemBytecodeCache:
    """In a folder of Jinja's, under the temporary one, that only this user can read."""
    try:
        return _BytecodeCache(pattern=_CACHE_FILES)
    except (OSError, RuntimeError):  # there is no such folder to be had
        return _BytecodeCache(os.devnull, _CACHE_FILES)


@cache
def own_templates(folder: str, escape: Callable[[object], str] | None = None) -> Environment:
    """The templates in one folder of templates/. Every value that they print goes through `escape`."""
    return Environment(
        loader=PackageLoader("rulepress.templates", folder),
        bytecode_cache=bytecode_cache(),
        autoescape=escape is not None,
        finalize=escape,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
