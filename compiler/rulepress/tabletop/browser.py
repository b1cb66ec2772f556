"""Finds and starts Chromium."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

_SETTING = "RULEPRESS_CHROMIUM"
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "msedge")
_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    # After a click, Chromium holds the worker's messages for up to 50 ms so as to paint first.
    # This flag replaces Playwright's own list, so the features that use the network are named again.
    "--disable-features=DeferRendererTasksAfterInput,AutofillServerCommunication,"
    "DialMediaRouteProvider,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate,"
    # Even with no window, each new context would load the address bar's pop-ups as pages.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI",
    "--disable-background-networking",
    "--disable-component-update",
)
_ADVICE = (
    "Install it with your package manager or with `python -m playwright install chromium`, "
    f"or set {_SETTING} to the path of Chromium, Chrome or Edge."
)


class BrowserMissing(RuntimeError):
    """No usable Chromium was found. The message says how to get one."""


def find_chromium() -> str | None:
    """The path of Chromium: from the setting, else PATH, else Playwright's own download."""
    if installed := _installed_chromium():
        return installed
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return _downloaded_chromium(playwright)


@contextmanager
def launch_chromium() -> Iterator[Browser]:
    """Start a headless Chromium, or raise `BrowserMissing`."""
    from playwright.sync_api import Error, sync_playwright

    installed = _installed_chromium()
    with sync_playwright() as playwright:
        path = installed or _downloaded_chromium(playwright)
        if path is None:
            raise BrowserMissing(f"Chromium was not found. {_ADVICE}")
        try:
            browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        except Error as error:
            raise BrowserMissing(f"{path} did not start. {_ADVICE}\n{error.message}") from error
        with browser:
            yield browser


def _installed_chromium() -> str | None:
    if chosen := os.environ.get(_SETTING):
        if path := shutil.which(chosen):
            return path
        raise BrowserMissing(f"{_SETTING} is {chosen!r}, which is not a program. {_ADVICE}")
    return next(filter(None, map(shutil.which, _PROGRAMS)), None)


def _downloaded_chromium(playwright: Playwright) -> str | None:
    path = playwright.chromium.executable_path
    return path if Path(path).is_file() else None
