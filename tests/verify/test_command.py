import subprocess
import sys

from rulepress.verify.run import verify


def run(*arguments):
    # Playwright allows one driver to a thread, and the other tests hold it.
    command = [sys.executable, "-c", "from rulepress.cli import main; main()", "verify", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_agreement_exits_0_with_coverage_and_no_colour(tiny_quest):
    done = run(tiny_quest.folders[0], "--cases", 2, "--seed", 4)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Tiny Quest: the sheet agrees with the engine.\n1 example, 2 cases, ")
    assert "Actions performed: 1 of 1\n" in done.stdout


def test_a_wrong_example_exits_1(changed_tiny_quest):
    done = run(changed_tiny_quest("hp_max: 45", "hp_max: 46").folders[0])
    assert done.returncode == 1
    assert "`hp_max` is 45, not 46" in done.stdout


def test_a_wrong_call_exits_2(tiny_quest):
    assert run("no-such-game").returncode == 2
    assert run(tiny_quest.folders[0], "--cases", -1).returncode == 2


def test_what_could_not_be_played_is_named(tabletop, changed_tiny_quest):
    system = changed_tiny_quest(
        "    expect: {hp_max: 45}",
        "    do: strike\n    dice: [20]\n    expect: {hit: 30}\n"
        "sheet: {tabs: {main: {sections: {all: {items: [level, might]}}}}}",
    )
    report = verify(system, cases=2, tabletop=tabletop)
    assert (report.mismatch, report.examples) == (None, 0)
    assert "Actions performed: 0 of 1; not strike" in report.summary()
    assert "Checked on the engine only: “A seasoned fighter”" in report.summary()
    assert "bag.weight" in report.fields_never_typed
