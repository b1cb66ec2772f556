"""Keeps .venv in step with pyproject.toml. It uses the standard library alone, since it runs first."""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

_INSTALL_COMMANDS = {
    "apt-get": [["update", "-qq"], ["install", "-y", "-qq"]],
    "dnf": [["install", "-y"]],
    "zypper": [["--non-interactive", "install"]],
    "pacman": [["-S", "--noconfirm", "--needed"]],
}


def python(*args: str, quiet: bool = False, timeout: float | None = None) -> int:
    """Runs the environment's Python in the project's folder, and gives its exit status."""
    try:
        return subprocess.run([PYTHON, *args], cwd=ROOT, capture_output=quiet, timeout=timeout).returncode
    except (OSError, subprocess.TimeoutExpired):
        return 1


def prepare(*, dev: bool) -> None:
    """Creates or refreshes .venv. `dev` adds the tools for tests and checks."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Rulepress needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    stamp = VENV / ("installed-dev" if dev else "installed")
    # The folder's path counts because an editable install points at it.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).digest()
    if stamp.is_file() and stamp.read_bytes() == wanted and python("-c", "import rulepress", quiet=True) == 0:
        return
    if python("-m", "pip", "--version", quiet=True):
        _create()
    print("Installing Rulepress and what it needs in .venv ...", flush=True)
    if python("-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", ".[dev]" if dev else "."):
        sys.exit("pip could not install the dependencies. Its reason is above.")
    # pip compiles what it copies, but an editable install copies nothing.
    python("-m", "compileall", "-q", "compiler")
    for done in (stamp, VENV / "installed"):
        done.write_bytes(wanted)


def _create() -> None:
    # Debian and Ubuntu ship this part of Python as a package of its own.
    package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
    if importlib.util.find_spec("ensurepip") is None and not install_system_package(package):
        sys.exit(f"This Python cannot create environments. Install the package {package}, then try again.")
    print("Creating .venv ...", flush=True)
    try:
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot create {VENV}: {error}")


def install_system_package(package: str) -> bool:
    """Installs with Linux's package manager, through sudo where that is needed."""
    manager = next(filter(shutil.which, _INSTALL_COMMANDS), None)
    if manager is None:
        return False
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    program = [manager] if is_root or not shutil.which("sudo") else ["sudo", manager]
    print(f"Installing {package} with {' '.join(program)} ...", flush=True)
    *preparations, install = _INSTALL_COMMANDS[manager]
    for args in preparations:
        subprocess.run([*program, *args])
    return subprocess.run([*program, *install, package]).returncode == 0
