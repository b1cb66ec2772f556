"""Installs Rulepress as a user would, from a wheel and from a git URL, and tries it outside the checkout.

It checks what is committed. The folder's name has a space and an accent, and the locale is plain ASCII.
"""

import os
import re
import subprocess
import sys
import tempfile
import urllib.request
import venv
from pathlib import Path

from environment import ROOT

SETTINGS = {**os.environ, "LC_ALL": "C", "PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_QUIET": "1"}
# Python reads UTF-8 even in that locale, so text that would follow the locale on Windows is made an error.
STRICT = SETTINGS | {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "error::EncodingWarning"}


def run(folder: Path, *command: str | Path, settings: dict[str, str] = SETTINGS) -> None:
    subprocess.run(command, cwd=folder, env=settings, check=True)


def try_it(rulepress: Path, folder: Path) -> None:
    folder.mkdir()
    run(folder, rulepress, "build", "instinct", settings=STRICT)
    for committed in (ROOT / "dist" / "instinct").iterdir():
        if (folder / "dist" / "instinct" / committed.name).read_bytes() != committed.read_bytes():
            sys.exit(f"The installed Rulepress builds another {committed.name} than the one in dist/.")
    run(folder, rulepress, "new", "mon jeu é", settings=STRICT)
    command: list[str | Path] = [rulepress, "preview", "mon jeu é", "--no-open"]
    with subprocess.Popen(
        command, cwd=folder, env=STRICT, stdout=subprocess.PIPE, encoding="utf-8"
    ) as preview:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in preview.stdout or ())
            address = next(filter(None, found))[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(address, timeout=30) as page:
                if b"Rulepress" not in page.read():
                    sys.exit("The preview serves no tabletop.")
        finally:
            preview.kill()


def main() -> None:
    with tempfile.TemporaryDirectory(suffix=" é", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        venv.create(folder / "env", with_pip=True)
        programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
        pip = (programs / "python", "-m", "pip")
        run(folder, "git", "clone", "--quiet", ROOT, "clone")
        run(folder, *pip, "wheel", "--no-deps", "--wheel-dir", "wheels", folder / "clone")
        run(folder, *pip, "install", *(folder / "wheels").glob("*.whl"))
        try_it(programs / "rulepress", folder / "from a wheel")
        run(folder, *pip, "install", "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
        try_it(programs / "rulepress", folder / "from git")
    print("Rulepress works when installed from a wheel and from a git URL.")


if __name__ == "__main__":
    main()
