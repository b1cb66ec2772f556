"""Builds a system, or reads a finished sheet, and sends the files and their problems to the page."""

from __future__ import annotations

import json
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from rulepress.changes.record import RULES_RECORD
from rulepress.engine.examples import check_examples
from rulepress.handbook.build import build_handbook
from rulepress.loader.extending import gather
from rulepress.loader.load import load_system
from rulepress.loader.release_record import RECORD
from rulepress.loader.releases import check_releases
from rulepress.loader.source.files import MANIFEST, UnknownSystem, manifest_of, read_source, start_of
from rulepress.loader.source.table_files import SPREADSHEETS
from rulepress.model.system import System
from rulepress.play.build import PLAY_FILE, build_play
from rulepress.preview.watching import Watched
from rulepress.problems import ContentError, Problem, Report, in_reading_order
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.companion_files import looks_legacy, read_manifest, stylesheet_of
from rulepress.tabletop.server import Build, TabletopServer

_RULES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")  # the last two earn a warning
_CONTENT = (*_RULES, *SPREADSHEETS, RECORD, RULES_RECORD, ".md", ".css", ".png", ".jpg", ".jpeg", ".svg")

# Is given the problems after each build that changes them.
Announcer = Callable[[tuple[Problem, ...]], None]


class _Preview:
    """Holds each stage's last good files and latest problems, and the last build that had no error."""

    def __init__(self, server: TabletopServer, main_file: Path, announce: Announcer) -> None:
        self._announce = announce
        self._server = server
        self._main_file = main_file
        self._files = {"sheet": {"sheet.html": ""}}
        self._fresh: set[str] = set()  # the stages whose files are from the latest save
        self._finished = Build({})
        self._facts: dict[str, object] = {}  # what the page must know about the sheet
        self._problems: dict[str, list[Problem]] = {}
        self._announced: tuple[Problem, ...] = ()
        self._start = start_of(main_file)  # for problems with no place of their own
        self._show(building=True)

    @contextmanager
    def _stage(self, name: str) -> Iterator[list[Problem]]:
        """Turns any exception into a problem on the page, so that the preview keeps running."""
        found = self._problems[name] = []
        try:
            yield found
        except ContentError as error:
            found += error.problems
        except UnknownSystem:
            found.append(Problem(self._start, "this file is missing", "put it back"))
        except Exception as error:
            traceback.print_exc()
            found.append(
                Problem(self._start, f"Rulepress itself failed: {error!r}", "the terminal has the details")
            )

    def _all_files(self) -> dict[str, str]:
        return {name: text for files in self._files.values() for name, text in files.items()}

    def _take(self, stage: str, files: dict[str, str]) -> None:
        self._files[stage] = files
        self._fresh.add(stage)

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
        self._server.update(
            self._all_files(),
            self._finished,
            building=building,
            problems=described,
            fresh=sorted(self._fresh),
            built=[stage for stage, files in self._files.items() if any(files.values())],
            **self._facts,
        )
        if not building and problems != self._announced:
            self._announced = problems
            self._announce(problems)


class SystemPreview(_Preview):
    """A system's sheet and book, built from its content."""

    def __init__(self, server: TabletopServer, folder: Path, announce: Announcer) -> None:
        super().__init__(server, manifest_of(folder) or folder / MANIFEST, announce)
        self._folder = folder
        self._folders = {folder}
        self._building = threading.Lock()  # play.html is made in one of the server's threads

    def watched(self) -> set[Watched]:
        return {Watched(folder, _CONTENT) for folder in self._folders}

    def rebuild(self) -> Iterator[None]:
        self._show(building=True)
        self._problems.clear()
        self._fresh.clear()
        if system := self._load():
            with self._building, self._stage("sheet"):
                self._take("sheet", build_sheet(system))
                chain = [[each.identity, each.name, each.version] for each in system.chain]
                self._facts = {"title": system.name, "systems": chain}
            self._show(building=True)
            yield
            with self._building, self._stage("book") as found:
                self._take("book", build_handbook(system, found))
            self._show(building=True)
            yield
            self._finish(system)
            with self._stage("examples") as found:
                # As in a build: someone trying out a changed formula still wants the sheet.
                found += (replace(each, severity="warning") for each in check_examples(system))
        self._show(building=False)

    def _finish(self, system: System) -> None:
        """Offers the files for copying, if `rulepress build` would write them."""
        with self._stage("releases") as found:
            report = Report()
            check_releases(system, report)
            found += report.problems
        if not any(each.severity == "error" for found in self._problems.values() for each in found):
            files = self._all_files()
            self._finished = Build(files, {PLAY_FILE: partial(self._play_page, system, files)})

    def _play_page(self, system: System, files: dict[str, str]) -> str:
        with self._building:
            return build_play(system, files)

    def _load(self) -> System | None:
        with self._stage("rules") as found:
            system = load_system(self._folder)
            found += system.warnings
            self._folders = set(system.folders)
            return system
        self._folders |= self._folders_of_broken_system()
        return None

    def _folders_of_broken_system(self) -> set[Path]:
        """The fix may belong in a system that this one extends."""
        with suppress(Exception):  # loading has just reported it
            return {layer.folder for layer in gather(self._folder, Report()).layers}
        blamed = (Path(problem.place.source.name).resolve() for problem in self._problems["rules"])
        return {folder for path in blamed for folder in path.parents if manifest_of(folder)}


class SheetPreview(_Preview):
    """A finished sheet, with whatever the tabletop can use of the files beside it."""

    def watched(self) -> set[Watched]:
        endings = (self._main_file.suffix.lower(), ".html", ".css", ".json")
        return {Watched(self._main_file.parent, endings, recursive=False)}

    def rebuild(self) -> Iterator[None]:
        self._fresh.clear()
        with self._stage("sheet") as found:
            files = self._read()
            manifest = read_manifest(files.get("sheet.json", "{}"))
            if "legacy" not in manifest and looks_legacy(files["sheet.html"], files.get("sheet.css", "")):
                manifest = {"legacy": True}
                files["sheet.json"] = json.dumps(manifest)
                message = "shown with legacy sanitising, since its CSS expects the `sheet-` prefix"
                fix = 'to choose, set "legacy" to true or false in a sheet.json beside it'
                found.append(replace(Problem(self._start, message, fix), severity="warning"))
            self._take("sheet", files)
            self._finished = Build(files)
            self._facts = {"title": self._main_file.name, "legacy": manifest.get("legacy") is True}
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
