"""Runs the tests, installing whatever they need. Any arguments go to pytest."""

import os
import sys

from environment import install_system_package, prepare, python

# Each worker runs a Chromium of its own.
MOST_WORKERS = 8
DOWNLOAD_SECONDS = 300

_FIND = "from rulepress.tabletop.browser import find_chromium; raise SystemExit(not find_chromium())"
_START = """
from rulepress.tabletop.browser import BrowserMissing, launch_chromium
try:
    with launch_chromium():
        pass
except BrowserMissing as error:
    raise SystemExit(str(error))
"""


def ensure_chromium() -> bool:
    if python("-c", _START, quiet=True) == 0:
        return True
    # A browser that the user named is never swapped for another.
    if not os.environ.get("RULEPRESS_CHROMIUM"):
        if python("-c", _FIND, quiet=True):
            print("Chromium was not found. Trying Playwright's download ...", flush=True)
            python("-m", "playwright", "install", "--no-shell", "chromium", timeout=DOWNLOAD_SECONDS)
        # The download lacks the system's libraries, which the system's package brings along.
        if python("-c", _START, quiet=True):
            install_system_package("chromium")
    return python("-c", _START) == 0


def main(args: list[str]) -> int:
    prepare(dev=True)
    if not ensure_chromium():
        return 1
    workers = (
        ["-n", "auto", "--dist", "worksteal", "--maxprocesses", str(MOST_WORKERS)]
        if (os.cpu_count() or 1) > 1
        else []
    )
    return python("-m", "pytest", *workers, *args)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
