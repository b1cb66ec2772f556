"""Plays a sheet on the tabletop through Playwright, with real typing and clicks."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from types import EllipsisType
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from msgspec import convert
from msgspec.structs import asdict

from .records import (
    Bar,
    Message,
    Prompt,
    Screen,
    ScreenRow,
    SheetProblem,
    Sight,
    Token,
    Turn,
    Value,
    WorkerCall,
)
from .server import Files, TabletopServer, serve

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Frame, Page

Answer = str | int | float | EllipsisType | None
"""A reply to a query: text to type or an option to pick, `...` to accept the default, None to cancel."""

Targets = Iterable[str | None] | None
"""A token's id, or None to cancel, for each label of `@{target|...}`. With no list, the selected token."""


class Options(TypedDict, total=False):
    """How the tabletop behaves where Roll20's behaviour is unverified, and how it is driven."""

    stringify_numbers: bool
    """W23: a number written by the worker reads back as text. Default False."""
    equal_writes_fire: bool
    """W27: 5 over "5", or a first write of the default, raises a change event. Default False."""
    list_dropped_dice: bool
    """W41: a result's `dice` includes dropped dice. Default True."""
    mod_sees_worker_writes: bool
    """M13: a worker's writes raise the Mod's events. Default True."""
    start_roll_has_selected: bool
    """M10: a `!` message from startRoll tells the Mod which tokens are selected. Default True."""
    foreign_writes_saved: bool
    """X8: a player's worker can write to a character that they do not control. Default True."""
    reply_delay: float
    """Milliseconds before each of the worker's calls is answered. Default 0."""
    roll_timeout: float
    """W43: milliseconds that a roll waits for finishRoll. Default 5000."""
    settle_timeout: float
    """Milliseconds after which a worker that is still busy counts as stuck. Default 15000."""
    scripted_answers: bool
    """Queries and picks take their replies from `answers` and `targets`, not from a person. Default True."""


class TabletopError(RuntimeError):
    """The sheet could not be used as asked: a control is missing or out of reach, or the worker is stuck."""


class Tabletop:
    """One browser page with a sheet open. Every method that acts returns once all workers are idle.

    Attribute names have no `attr_`. A row's field goes by its short name, with the row's id in `row`.
    Sections may be named with or without `repeating_`.
    """

    has_macro_bar = True
    anyone = "selected token"  # whom a button names, where it is for no one in particular

    def __init__(self, page: Page, server: TabletopServer) -> None:
        self._attach(page)
        self._server = server

    def _attach(self, page: Page) -> None:
        self._page = page
        self._devtools = page.context.new_cdp_session(page)
        self._window = self._devtools.send("Browser.getWindowForTarget")["windowId"]
        # Painting takes most of an edit's time. A minimised window skips it, yet lays out and takes input.
        self._set_painting(False)

    @property
    def page(self) -> Page:
        """The whole page. Using this or `sheet` turns painting on, which makes later calls slower."""
        if not self._painting:
            self._set_painting(True)
        return self._page

    @property
    def sheet(self) -> Frame:
        return self.page.main_frame.child_frames[0]

    def configure(self, **options: Unpack[Options]) -> None:
        """Set these options, and put all others back to their defaults."""
        if unknown := options.keys() - Options.__annotations__.keys():
            raise TypeError(f"Unknown tabletop option: {', '.join(sorted(unknown))}")
        self._call("configure", {"scripted_answers": True, **options})

    def load(self, files: Files) -> None:
        """Install another build, as a GM does by pasting it. Characters stay, and the open one reopens."""
        self._server.update(files)
        self._call("load")

    def settle(self) -> None:
        """Wait until the workers and the Mod have nothing left to do. Their timers are not waited for."""
        self._call("settle")

    # Characters

    def new_character(self, stored: Mapping[str, Value] | None = None, name: str | None = None) -> str:
        """Make a character with these stored attributes, open it, select its token and return its id."""
        return str(self._call("newCharacter", dict(stored or {}), name))

    def reopen(self, character: str | None = None) -> None:
        """Close the sheet and open it again, or open the character with this id."""
        self._call("reopen", character)

    def rename(self, name: str) -> None:
        self._call("rename", name)

    # Playing

    def type(self, name: str, text: Value, row: str | None = None) -> None:
        """Type into a field and leave it, or pick by value from a select or radio group.

        A checkbox is ticked by True or its own value, and cleared by anything else.
        """
        step = self._find("field", name, row, text if isinstance(text, bool) else str(text))
        if step["do"] == "click":
            self._click(step)
        elif step["do"] == "type" and text == "":
            self._page.keyboard.press("Delete")
        elif step["do"] == "type":
            self._page.keyboard.insert_text(str(text))
        self._call("leave")

    def press(
        self,
        action: str,
        row: str | None = None,
        dice: Iterable[int] = (),
        answers: Iterable[Answer] = (),
        times: int = 1,
        targets: Targets = None,
    ) -> None:
        """Click `act_<action>` or `roll_<action>`, whichever is visible, `times` times without waiting.

        `dice` are the faces in the order rolled; any further dice are random.
        """
        point = self._find("button", action, row, _script(dice, answers, targets))
        for _ in range(times):
            self._click(point)
        self._call("leave")

    def say(
        self, text: str, dice: Iterable[int] = (), answers: Iterable[Answer] = (), targets: Targets = None
    ) -> None:
        """Send a macro as if typed into chat."""
        self._call("say", text, _script(dice, answers, targets))

    def click_in_chat(
        self,
        label: str,
        *,
        message: int = -1,
        dice: Iterable[int] = (),
        answers: Iterable[Answer] = (),
        targets: Targets = (),
        times: int = 1,
    ) -> None:
        """Click the button with this text. `message` counts only this seat's messages that show one."""
        point = self._call("chatButton", label, message, _script(dice, answers, targets))
        for _ in range(times):
            self._click(point)
        self._call("leave")

    def add_macro(self, button: str, row: str | None = None) -> int:
        """Put `roll_<button>` on this seat's macro bar, as dragging it does, and return its index."""
        return int(self._find("addMacro", button, row)["index"])

    def run_macro(
        self, index: int, dice: Iterable[int] = (), answers: Iterable[Answer] = (), targets: Targets = ()
    ) -> None:
        self._call("runMacro", index, _script(dice, answers, targets))

    def add_row(self, section: str) -> str:
        """Click +Add and return the new row's id. The row is not stored until a field is edited (H29)."""
        self._click(self._find("sectionControl", section, "add"))
        return self.rows(section)[-1]

    def delete_row(self, section: str, row: str) -> None:
        """Click Modify, the row's delete button, then Done."""
        self._click(self._find("sectionControl", section, "edit"))
        try:
            self._click(self._find("deleteControl", section, row))
        finally:
            self._click(self._find("sectionControl", section, "edit"))
        self.settle()

    def reorder(self, section: str, rows: Iterable[str]) -> None:
        """Put rows in this order, as dragging them does."""
        self._call("reorder", section, list(rows))

    # The table

    def add_player(self, name: str, controls: Iterable[str] = ()) -> str:
        """Add a seat that controls these characters. Returns its id, which is also the Mod's `playerid`."""
        return str(self._call("addPlayer", name, list(controls)))

    def remove_player(self, seat: str) -> None:
        self._call("removePlayer", seat)

    def sit(self, seat: str) -> None:
        """Play as this player, or as "gm". A seat with no sheet open opens the first that it controls."""
        self._call("sit", seat)

    def set_turns(self, turns: Iterable[tuple[str, float]]) -> None:
        """Replace the turn order with these tokens and values. The first is current."""
        self._call("setTurns", list(turns))

    def next_turn(self, dice: Iterable[int] = ()) -> None:
        """Move the first turn to the end. `dice` are for what the Mod rolls in answer."""
        self._call("nextTurn", _script(dice, (), ()))

    def pass_time(self, seconds: float) -> None:
        """Put the clock of every worker and of the Mod forward. Their timers do not fire any sooner."""
        self._call("passTime", seconds)

    def set_mod(self, running: bool) -> None:
        """Start the build's mod.js afresh, or stop it. Its `state` is kept."""
        self._call("setMod", running)

    # Tokens

    def token_of(self, character: str) -> str:
        """The id of the character's oldest token."""
        return str(self._call("tokenOf", character))

    def add_token(self, character: str | None, *, name: str | None = None, links: Iterable[str] = ()) -> str:
        """Add a token and return its id. `links` names the attributes of bars 1 to 3; "" skips a bar."""
        return str(self._call("addToken", character, name, list(links)))

    def remove_token(self, token: str) -> None:
        self._call("removeToken", token)

    def edit_token(self, token: str, **properties: Value) -> None:
        """Set `name`, `statusmarkers`, `represents`, `controlledby`, `barN_value`, `barN_max` or `barN_link`.

        A link is an attribute's name. A bar's value is adjusted by text with a leading sign.
        """
        self._call("editToken", token, properties)

    def select_tokens(self, tokens: Iterable[str]) -> None:
        """Select these tokens. The first is the one that `selected` means in a macro."""
        self._call("selectTokens", list(tokens))

    def select_token(self, character: str | None) -> None:
        self._call("selectToken", character)

    def link_bar(self, bar: int, attribute: str) -> None:
        """Link bar 1, 2 or 3 of the selected token to a stored attribute."""
        self._call("linkBar", bar - 1, attribute)

    def set_bar(self, bar: int, text: str) -> None:
        """Enter a value in the selected token's bar. A leading sign adjusts the present one."""
        self._call("setBar", bar - 1, text)

    # Reading

    def rows(self, section: str) -> list[str]:
        """Row ids in display order and in their original case, untouched rows included."""
        return list(self._call("rows", section))

    def screen(self) -> Screen:
        """What every named control and span shows, on every tab."""
        return _screen(self._call("screen"))

    def review(self) -> tuple[Screen, list[WorkerCall], list[SheetProblem]]:
        """`screen()`, `calls(clear=True)` and `problems(clear=True)` in one call to the page."""
        shown, calls, problems = self._call("review")
        return (
            _screen(shown),
            [WorkerCall(**call) for call in calls],
            [SheetProblem(**each) for each in problems],
        )

    def look(self, sights: Iterable[Sight], *, closely: bool = False) -> list[list[str]]:
        """For each copy of each sight, what keeps a person from seeing or using it, or "" if nothing does.

        It looks inside closed <details> too. `closely` adds the other of light and dark mode, and covers
        that let clicks through.
        """
        return list(self._call("look", [asdict(sight) for sight in sights], closely))

    def unseen_in_chat(self) -> list[tuple[str, str]]:
        """Each text of a message that cannot be seen in light or dark mode, with the reason."""
        return [(words, obstacle) for words, obstacle in self._call("unseenInChat")]

    def stored(self, character: str | None = None) -> dict[str, Value]:
        """What this character stores, or the open one, in the shape that `new_character` takes."""
        return dict(self._call("stored", character))

    def chat(self, *, hidden: bool = False, clear: bool = False) -> list[Message]:
        """This seat's messages, oldest first. `hidden` adds its own that begin with `!`."""
        return [Message(**message) for message in self._call("chat", hidden, clear)]

    def prompts(self, *, clear: bool = False) -> list[Prompt]:
        return [Prompt(**prompt) for prompt in self._call("prompts", clear)]

    def calls(self, *, clear: bool = False) -> list[WorkerCall]:
        """The worker's calls to Roll20, without their callbacks."""
        return [WorkerCall(**call) for call in self._call("calls", clear)]

    def problems(self, *, clear: bool = False) -> list[SheetProblem]:
        """Whatever would fail on Roll20, silently or not, including rolls that still await finishRoll.

        What the tabletop cannot vouch for is listed too, with `is_fault` false.
        """
        return [SheetProblem(**problem) for problem in self._call("problems", clear)]

    def tracker(self) -> list[Turn]:
        return [Turn(**turn) for turn in self._call("tracker")]

    def bars(self) -> list[Bar]:
        return [Bar(**bar) for bar in self._call("bars")]

    def tokens(self) -> list[Token]:
        """Every token, oldest first, whichever seat asks."""
        return convert(self._call("listTokens"), list[Token])

    def clicks(self, *, clear: bool = False) -> int:
        """Buttons, macros, prompts, targets, selected tokens and opened sheets so far, over all seats."""
        return int(self._call("clicks", clear))

    def clear(self) -> None:
        """Empty every seat's chat, the tracker and the logs of prompts, calls and problems."""
        self._call("clear")

    # The window

    def set_dark(self, dark: bool) -> None:
        self._call("setDark", dark)

    def set_width(self, px: int) -> None:
        """Resize the sheet's window, which opens at 900 px."""
        self._call("setWidth", px)

    def _call(self, method: str, *arguments: object) -> Any:
        # One JSON string each way, straight through DevTools, is much faster than Playwright's `evaluate`.
        expression = f"window.automation.call({json.dumps(json.dumps([method, arguments]))})"
        answer = self._devtools.send("Runtime.evaluate", {"expression": expression, "awaitPromise": True})
        if "exceptionDetails" in answer:
            raise TabletopError(f"The tabletop's page failed: {answer['result'].get('description')}")
        reply = json.loads(answer["result"]["value"])
        if "error" in reply:
            raise TabletopError(reply["error"])
        return reply.get("value")

    def _find(self, finder: str, *arguments: object) -> Any:
        """Find a control, first clicking open each closed <details> around it."""
        clicked = set()
        while (step := self._call(finder, *arguments))["do"] == "unfold":
            if step["depth"] in clicked:
                raise TabletopError(f"The <details> around {arguments[0]} does not open when clicked.")
            clicked.add(step["depth"])
            self._click(step)
        return step

    def _click(self, point: Mapping[str, float]) -> None:
        # Playwright's click moves the mouse first, which waits for a frame. The page did the hit test.
        click = {"x": point["x"], "y": point["y"], "button": "left", "clickCount": 1}
        for event in ("mousePressed", "mouseReleased"):
            self._devtools.send("Input.dispatchMouseEvent", {"type": event, **click})

    def _set_painting(self, painting: bool) -> None:
        bounds = {"windowState": "normal" if painting else "minimized"}
        self._devtools.send("Browser.setWindowBounds", {"windowId": self._window, "bounds": bounds})
        self._painting = painting


def _screen(shown: Mapping[str, Any]) -> Screen:
    sections = {name: [ScreenRow(**row) for row in rows] for name, rows in shown["sections"].items()}
    return Screen(shown["attributes"], sections)


def _script(dice: Iterable[int], answers: Iterable[Answer], targets: Targets) -> dict[str, object]:
    replies = [True if answer is ... else None if answer is None else str(answer) for answer in answers]
    return {"dice": list(dice), "answers": replies, "targets": None if targets is None else list(targets)}


@contextmanager
def open_tabletop(browser: Browser, files: Files, **options: Unpack[Options]) -> Iterator[Tabletop]:
    """Serve the built files and open them in a new page, with one new character."""
    with serve(files) as server, browser.new_context(viewport={"width": 1480, "height": 940}) as context:
        page = context.new_page()
        page.goto(f"{server.url}?driven")
        tabletop = Tabletop(page, server)
        tabletop.configure(**options)
        tabletop.load(files)
        tabletop.new_character()
        yield tabletop
