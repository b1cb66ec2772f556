"""What `rulepress preview` keeps built. Each part goes to the page as soon as it is ready."""

from __future__ import annotations

import json
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec.structs import replace

from rulepress.engine.examples import check_examples
from rulepress.handbook.build import handbook_files
from rulepress.loader.extending import gather
from rulepress.loader.load import load_system
from rulepress.loader.source.files import MANIFEST, UnknownSystem, read_source, shown_path
from rulepress.model.system import System
from rulepress.preview.watching import Watched
from rulepress.problems import ContentError, Place, Problem, Report, Source, in_reading_order
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.companion_files import looks_legacy, read_manifest, stylesheet_of
from rulepress.tabletop.server import TabletopServer

_BOOK_ONLY = frozenset({".md", ".png", ".jpg", ".jpeg", ".svg"})
_CONTENT = _BOOK_ONLY | {".yaml", ".yml", ".csv"}

# Is given the problems after each build that changes them.
Announcer = Callable[[tuple[Problem, ...]], None]


class _Previewed:
    """Holds the last good files, and each stage's latest problems."""

    def __init__(self, server: TabletopServer, main_file: Path, announce: Announcer) -> None:
        self._announce = announce
        self._server = server
        self._main_file = main_file
        self._files = {"sheet.html": ""}
        self._problems: dict[str, list[Problem]] = {}
        self._printed: tuple[Problem, ...] = ()
        self._show(building=True)

    @contextmanager
    def _stage(self, name: str) -> Iterator[list[Problem]]:
        """Whatever goes wrong inside becomes a problem on the page, and the watch goes on."""
        found = self._problems[name] = []
        start = Place(Source(shown_path(self._main_file), ""))
        try:
            yield found
        except ContentError as error:
            found += error.problems
        except UnknownSystem:
            found.append(Problem(start, "this file is missing", "put it back"))
        except Exception as error:
            traceback.print_exc()
            found.append(
                Problem(start, f"Rulepress itself failed: {error!r}", "the terminal has the details")
            )

    def _show(self, building: bool) -> None:
        problems = in_reading_order(each for found in self._problems.values() for each in found)
        described = [
            {
                "severity": problem.severity,
                "place": f"{problem.place} ({problem.place.cell})"
                if problem.place.cell
                else str(problem.place),
                "message": problem.message,
                "excerpt": problem.place.excerpt(),
                "fix": problem.hint,
            }
            for problem in problems
        ]
        self._server.update(self._files, source=str(self._main_file), building=building, problems=described)
        if not building and problems != self._printed:
            self._printed = problems
            self._announce(problems)


class PreviewedSystem(_Previewed):
    def __init__(self, server: TabletopServer, folder: Path, announce: Announcer) -> None:
        super().__init__(server, folder / MANIFEST, announce)
        self._folder = folder
        self._folders = {folder}
        self._system: System | None = None
        self._sheet_due = self._examples_due = True

    def watched(self) -> set[Watched]:
        return {Watched(folder, _CONTENT) for folder in self._folders}

    def rebuild(self, changed: set[Path]) -> Iterator[None]:
        self._show(building=True)
        reused = self._with_new_prose(changed)
        system = self._system = reused or self._load()
        if system:
            parts = [self._build_sheet(system), self._build_book(system)]
            for part in reversed(parts) if self._server.view == "book" else parts:
                for _ in part:
                    self._show(building=True)
                    yield
            if self._examples_due:
                with self._stage("examples") as found:
                    # As in a build: someone trying out a changed formula still wants the sheet.
                    found += (replace(each, severity="warning") for each in check_examples(system))
                self._examples_due = False
            if reused:
                # Whether an entry counts as unused depends on the prose. Nobody waits for this.
                self._show(building=False)
                yield
                with self._stage("rules") as found:
                    found += load_system(self._folder).warnings
        self._show(building=False)

    def _build_sheet(self, system: System) -> Iterator[None]:
        if self._sheet_due:
            with self._stage("sheet"):
                self._files |= build_sheet(system)
            self._sheet_due = False
            yield

    def _build_book(self, system: System) -> Iterator[None]:
        with self._stage("book"):
            for files in handbook_files(system):
                self._files |= files
                yield

    def _with_new_prose(self, changed: set[Path]) -> System | None:
        """The loaded system with its chapters read again, if that is all it needs."""
        if not self._system or any(path.suffix.lower() not in _BOOK_ONLY for path in changed):
            return None
        chapters = []
        for chapter in self._system.book.chapters:
            prose = read_source(Path(chapter.prose.name), Report(), within=chapter.folder)
            if prose is None:
                return None  # a full load says why
            chapters.append(replace(chapter, prose=prose))
        return replace(self._system, book=replace(self._system.book, chapters=tuple(chapters)))

    def _load(self) -> System | None:
        self._problems.clear()
        self._sheet_due = self._examples_due = True
        system = None
        with self._stage("rules") as found:
            system = load_system(self._folder)
            found += system.warnings
        if system is None:
            self._folders |= self._folders_of_broken_system()
            return None
        self._folders = set(system.folders)
        return system

    def _folders_of_broken_system(self) -> set[Path]:
        """The fix may belong in a system that this one extends."""
        with suppress(Exception):  # loading has just reported it
            return {layer.folder for layer in gather(self._folder, Report()).layers}
        blamed = (Path(problem.place.source.name).resolve() for problem in self._problems["rules"])
        return {folder for path in blamed for folder in path.parents if (folder / MANIFEST).is_file()}


class PreviewedSheet(_Previewed):
    """A finished sheet, with whatever the tabletop can use of the files beside it."""

    def watched(self) -> set[Watched]:
        suffixes = frozenset({self._main_file.suffix.lower(), ".html", ".css", ".json"})
        return {Watched(self._main_file.parent, suffixes, recursive=False)}

    def rebuild(self, changed: set[Path]) -> Iterator[None]:
        with self._stage("sheet") as found:
            self._files = self._read()
            manifest = read_manifest(self._files.get("sheet.json", "{}"))
            if "legacy" not in manifest and looks_legacy(
                self._files["sheet.html"], self._files.get("sheet.css", "")
            ):
                self._files["sheet.json"] = json.dumps({"legacy": True})
                start = Place(Source(shown_path(self._main_file), ""))
                message = "shown with legacy sanitising, since its CSS expects the `sheet-` prefix"
                fix = 'to choose, set "legacy" to true or false in a sheet.json beside it'
                found.append(replace(Problem(start, message, fix), severity="warning"))
        self._show(building=False)
        yield

    def _read(self) -> dict[str, str]:
        sheet, report, files = self._main_file, Report(), {}

        def read(name: str, path: Path) -> None:
            if (path == sheet or path.exists()) and (source := read_source(path, report)):
                files[name] = source.text

        read("sheet.html", sheet)
        for name in ("sheet.json", "translation.json", "handbook.html"):
            read(name, sheet.with_name(name))
        read("sheet.css", stylesheet_of(sheet, read_manifest(files.get("sheet.json", "{}"))))
        report.raise_errors()
        return files
