"""`rulepress examples` shows what a rebalance does, and rewrites only the results."""

import pytest

from authoring import write_system

RULES = """
attributes:
  level: {type: integer, default: 1}
  guard: {formula: 4 * level}
  third: {formula: level / 3}
  is_tough: {formula: guard > 15}
  mood: {type: choice, options: [calm, very_cross], default: very_cross}
  title: {formula: "'Guard: ' + 'high, #1'"}
actions:
  nap: {steps: [{refuse: Not now}]}
"""
EXAMPLES = """examples:
  # Kept as it is: 15
  - title: Vétéran 🐉
    given: {level: 5}
    expect:
      guard:   %s   # 3 x 5
      level: 5
  - {title: Né 🐉, given: {level: 5}, expect: {is_tough: %s, third: '%s', mood: %s, title: %s}}
"""
STALE = EXAMPLES % ("15", "false", "2", "calm", "low")
FRESH = EXAMPLES % ("20", "true", "1.6667", "very_cross", '"Guard: high, #1"')


def game_with(tmp_path, data):
    path = write_system(tmp_path / "game", RULES) / "examples.yaml"
    path.write_bytes(data)
    return path


def test_old_and_new_results_are_shown_and_nothing_is_written(tmp_path, run):
    path = game_with(tmp_path, STALE.encode())
    output = run("examples", "game", status=1).output
    assert "guard: was 15, now 20" in output
    assert "5 results changed" in output
    assert path.read_bytes() == STALE.encode()


@pytest.mark.parametrize(("start", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_update_changes_only_the_results(tmp_path, run, start, line_end):
    path = game_with(tmp_path, (start + STALE.replace("\n", line_end)).encode())
    assert "Rewrote 5 results" in run("examples", "game", "--update").output
    assert path.read_bytes() == (start + FRESH.replace("\n", line_end)).encode()
    assert "2 examples passed" in run("examples", "game").output


@pytest.mark.parametrize(
    ("stale", "fresh"),
    [
        ("[3, 1]  # both", "[4, 1]  # both"),
        ("[3]", "[4, 1]"),
        ("\n        - 3  # guard\n        - 2", "\n        - 4  # guard\n        - 1"),
    ],
)
def test_a_list_of_results_is_rewritten_too(tmp_path, run, stale, fresh):
    text = 'examples:\n  - expect:\n      "[guard, level]": %s\n'
    path = game_with(tmp_path, (text % stale).encode())
    assert "Rewrote 1 result" in run("examples", "game", "--update").output
    assert path.read_text("utf-8") == text % fresh


@pytest.mark.parametrize(
    ("examples", "why"),
    [
        ("[{do: nap, expect: {guard: 3}}]", "`nap` was refused"),
        ("[{expect: &same {guard: 4}}, {given: {level: 2}, expect: *same}]", "write 8 by hand"),
        ('[{expect: {"[guard, level]": [3,  # one short\n ]}}]', "on several lines"),
    ],
)
def test_what_a_new_result_cannot_mend_is_left(tmp_path, run, examples, why):
    path = game_with(tmp_path, f"examples: {examples}".encode())
    assert why in run("examples", "game", "--update", status=1).output
    assert path.read_text("utf-8") == f"examples: {examples}"
