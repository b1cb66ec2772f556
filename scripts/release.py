"""Releases a bundled game's version: records its names, and stores a played character as a test fixture.

Run it with the environment's Python: python scripts/release.py GAME
"""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from rulepress import BadValue, DiceCup, Refused, character_data, load_system
from rulepress.verify.examples import play_edits, set_up
from rulepress.verify.findings import Unplayable
from rulepress.verify.session import side_by_side

FIXTURES = Path(__file__).resolve().parent.parent / "tests" / "upgrades" / "released"
EXAMPLES_PLAYED = 8


def main(game: str) -> int:
    if status := subprocess.run([sys.executable, "-P", "-m", "rulepress", "release", game]).returncode:
        return status
    system = load_system(game)
    path = FIXTURES / f"{system.id}-{system.version}.json"
    if path.exists():
        sys.exit(f"{path} is already there, and a released character never changes.")
    # One character lives through the examples that bring the most to it.
    richest = sorted(
        system.examples, key=lambda each: -len(each.given) - 3 * len(each.rows) - len(each.calls)
    )
    with side_by_side(system) as play:
        for example in richest[:EXAMPLES_PLAYED]:
            set_up(play, example)
            cup = DiceCup(example.dice, seed=0)
            for call in example.calls:
                with suppress(Refused, BadValue, Unplayable):
                    play_edits(play, call.edits)
                    play.press(call.action, call.inputs, dice=cup)
        fixture = {"stored": play.tabletop.stored(), "character": character_data(play.character)}
    path.parent.mkdir(exist_ok=True)
    path.write_bytes((json.dumps(fixture, indent=0, ensure_ascii=False) + "\n").encode("utf-8"))
    print(f"Stored a character in {path}")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 2 else __doc__)
