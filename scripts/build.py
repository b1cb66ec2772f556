"""Builds every bundled system into dist/. Any arguments go to `rulepress build`."""

import subprocess
import sys
from pathlib import Path

import environment


def main(args: list[str]) -> int:
    environment.prepare(dev=False)
    # Paths in the arguments mean what they meant where the user typed them.
    folder = Path.cwd() if args else environment.ROOT
    # Without -P, Python would import from that folder, which may be a stranger's.
    command: list[str | Path] = [environment.PYTHON, "-P", "-m", "rulepress", "build", *args]
    return subprocess.run(command, cwd=folder).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
