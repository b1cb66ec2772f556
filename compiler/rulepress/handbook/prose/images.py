"""Reads the pictures that prose places, from the system's own folders."""

from __future__ import annotations

import base64
import re
from functools import cached_property
from pathlib import Path, PurePosixPath

from rulepress.formula.vocabulary import suggestion
from rulepress.handbook import document as doc
from rulepress.handbook.content.faults import ProseError
from rulepress.handbook.prose.state import ProseState
from rulepress.loader.source.files import why_not_read
from rulepress.model.system import System

LARGEST_IMAGE = 4 * 1024 * 1024
ALL_IMAGES = 32 * 1024 * 1024  # each use counts, since each is embedded
LONGEST_SIDE = 2000  # px; the paginator says whether an image fits its page

_JPEG = ("image/jpeg", re.compile(rb"\A\xff\xd8\xff"))
_KINDS = {  # each suffix's media type, and a pattern that the file must contain
    ".png": ("image/png", re.compile(rb"\A\x89PNG\r\n")),
    ".jpg": _JPEG,
    ".jpeg": _JPEG,
    ".svg": ("image/svg+xml", re.compile(rb"http://www\.w3\.org/2000/svg")),
}
_HOSTED = re.compile(r"https://[^\s/]\S*")


def _pixels(name: str, given: object) -> int:
    if isinstance(given, bool) or given not in range(1, LONGEST_SIDE + 1):
        raise ProseError(f"an image's {name} is a whole number of pixels, 1 to {LONGEST_SIDE:,}", word=name)
    return int(str(given))


class Images:
    def __init__(self, system: System, state: ProseState) -> None:
        self._system = system
        self._state = state
        self._room = ALL_IMAGES

    @cached_property
    def _files(self) -> dict[str, tuple[Path, Path]]:
        """Each picture and its system's folder. A system's own file replaces one that it inherits."""
        return {
            path.relative_to(folder).as_posix(): (path, folder)
            for folder in reversed(self._system.folders)
            for path in sorted(folder.rglob("*"))
            if path.suffix.lower() in _KINDS
        }

    def image(self, file: str, alt: str, url: str, *, width: object, height: object) -> doc.Image:
        size = _pixels("width", width), _pixels("height", height)
        if not alt:
            raise ProseError("an image needs words in `alt`", "say what it shows", "alt")
        if url and not _HOSTED.fullmatch(url):
            raise ProseError(f"cannot show an image from `{url[:80]}`", "start it with https://", "url")
        return doc.Image(self._embedded(file), alt, *size, self._state.place("image"), url)

    def _embedded(self, file: str) -> str:
        name = file.replace("\\", "/").removeprefix("./")
        suffix = PurePosixPath(name).suffix.lower()
        if suffix not in _KINDS:
            raise ProseError(f"`{file[:80]}` is not a PNG, JPEG or SVG file", word=file)
        # Matching against the folder's own files leaves no way for a path to lead out of it.
        if name not in self._files:
            hint = suggestion(name[:80], self._files)
            raise ProseError(f"the system's folder has no image `{file[:80]}`", hint, file)
        data = self._read(file, *self._files[name])
        media_type, signature = _KINDS[suffix]
        if not signature.search(data):
            raise ProseError(f"`{file}` does not hold a {suffix} image", "export it again", file)
        return f"data:{media_type};base64,{base64.b64encode(data).decode('ascii')}"

    def _read(self, file: str, path: Path, folder: Path) -> bytes:
        try:
            if fault := why_not_read(path, folder, LARGEST_IMAGE):
                raise ProseError(f"`{file}` {fault[0]}", fault[1], file)
            size = path.stat().st_size
            if size > self._room:
                raise ProseError(f"the book's images come to more than {ALL_IMAGES >> 20} MB", word=file)
            self._room -= size
            return path.read_bytes()
        except (OSError, RuntimeError) as error:  # RuntimeError: a loop of links
            raise ProseError(
                f"cannot read `{file}`: {getattr(error, 'strerror', error)}", word=file
            ) from None
