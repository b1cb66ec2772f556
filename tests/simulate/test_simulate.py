"""Fights on tiny systems, whose course or odds can be worked out on paper."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from authoring import DOCS, write_system
from rulepress import BadValue, Character, ContentError, load_system, simulate_fights
from rulepress.cli import rulepress
from rulepress.odds.charts import Chart
from rulepress.simulate.estimates import mean, rate, share

RULES = """
attributes:
  size: {type: integer, default: 10}
  hp: {type: pool, max: size}
  speed: {type: integer}
  might: {type: integer, default: 1}
  armour: {type: integer}
  mana: {type: integer, min: 0}
  asleep: {type: integer, min: 0}
  poisoned: {type: boolean}
  shield: {type: boolean}
  doctor: {type: boolean}
lists:
  weapons: {fields: {name: {type: text}, dice: {type: dice}}}
actions:
  line_up: {steps: [{let: {place: speed}}], show: [place], tracker: place}
  rest: {steps: [{set: {asleep: asleep - 1, hp: hp - (2 if poisoned else 0)}}]}
  wound:
    inputs: {amount: integer}
    steps:
      - {if: shield, set: {shield: false}, else: [{set: {hp: "hp - max(0, amount - armour)"}}]}
  mend: {inputs: {amount: integer}, steps: [{set: {hp: hp + amount}}]}
  sicken: {steps: [{set: {poisoned: true}}]}
  strengthen: {steps: [{set: {might: might + 1}}]}
  hit:
    target: true
    steps: [{if: asleep > 0, refuse: Asleep.}, {send: wound, with: {amount: might}}]
  flip:
    target: true
    steps: [{roll: {coin: 1d2}}, {if: coin == 2, send: wound, with: {amount: 10}}]
  swing: {list: weapons, target: true, steps: [{roll: {harm: dice}}, {send: wound, with: {amount: harm}}]}
  bolt:
    target: true
    steps: [{if: mana < 1, refuse: No mana.}, {set: {mana: mana - 1}}, {send: wound, with: {amount: 4}}]
  meditate: {steps: [{set: {mana: mana + 1}}]}
  cure: {target: true, steps: [{if: not doctor, refuse: No doctor.}, {send: mend, with: {amount: 5}}]}
  bless: {target: true, steps: [{send: strengthen}]}
  sting: {target: true, steps: [{send: sicken}]}
  blast: {steps: [{send: wound, to: area, with: {amount: might}}]}
  chant: {steps: [{if: not doctor, refuse: No doctor.}, {send: mend, to: party, with: {amount: 5}}]}
  darts: {target: 3, steps: [{for: target in targets, do: [{send: wound, with: {amount: might}}]}]}
  lunge: {target: true, steps: [{offer: follow_through}]}
  follow_through: {target: true, steps: [{send: wound, with: {amount: might}}, {offer: follow_through}]}
  explode: {target: true, steps: [{set: {hp: 0}}, {send: wound, with: {amount: 10}}]}
fight: {order: line_up, turn: [TURN], end_turn: rest, out: hp <= 0, health: hp}
"""
FIRST, HARMLESS = {"speed": 1}, {"might": 0}


def made(system, values):
    character = Character(system)
    for name, value in values.items():
        if name in system.lists:
            for row in value:
                character.add_row(name, row)
        else:
            character.set(name, value)
    return character


@pytest.fixture
def fight(tmp_path):
    def play(turn, side_a, side_b, rules=RULES, fights=1, **options):
        system = load_system(write_system(tmp_path, rules.replace("TURN", turn)))
        sides = ([made(system, each) for each in side] for side in (side_a, side_b))
        return simulate_fights(*sides, fights=fights, **options)

    return play


def uses(result, number=0):
    return {name: count for name, count in result.fighters[number].uses.items() if count}


def taken(result):
    return [each.taken for each in result.fighters]


def test_whoever_flips_first_wins_two_duels_in_three(fight):
    # 1/2 + 1/8 + 1/32... = 2/3. A round ends it 3 times in 4, so it lasts 4/3 rounds.
    result = fight("flip", [FIRST], [{}], fights=3000)
    assert result.win_rates[0].value == pytest.approx(2 / 3, abs=0.03)
    assert result.mean_rounds.value == pytest.approx(4 / 3, abs=0.04)
    assert (sum(result.wins), result.unfinished, result.median_rounds) == (3000, 0, 1)


def test_a_tie_for_first_is_settled_by_lot(fight):
    assert fight("hit", [{"might": 10}], [{"might": 10}], fights=1000).wins[0] == pytest.approx(500, abs=55)


def test_the_figures_of_a_fight_without_dice(fight):
    # B needs 4 blows of 3, the last taking 1. A's 4 blows all fail against the armour.
    result = fight("hit", [FIRST], [{"might": 3, "armour": 1}])
    assert (result.wins, result.rounds, taken(result)) == ((0, 1), {4: 1}, [10, 0])
    assert [each.value for each in (*result.hits, *result.empty_hits)] == [4, 4, 1, 0]
    assert [(each.dealt, each.out) for each in result.fighters] == [(0, 1), (10, 0)]


def test_it_takes_the_best_row_and_the_foe_nearest_to_falling(fight):
    weapons = [{"name": "Pin", "dice": "1d2"}, {"name": "Axe", "dice": "3"}]
    result = fight("swing", [{"weapons": weapons}], [{}, {"hp": 4}], rounds=2)
    assert (uses(result), taken(result)) == ({"Axe": 2}, [0, 0, 4])


def test_a_refused_option_gives_way_to_the_next(fight):
    assert uses(fight("hit, bolt", [{"mana": 2}], [HARMLESS])) == {"Bolt": 2, "Hit": 2}


def test_a_sleeper_loses_turns_and_then_fights(fight):
    result = fight("hit", [{"asleep": 3, "might": 5}], [HARMLESS])
    assert (result.wins, result.rounds, result.fighters[0].lost_turns) == ((1, 0), {5: 1}, 3)


def test_with_nothing_better_it_tends_to_itself(fight):
    result = fight("bolt, meditate", [FIRST], [{"size": 8}])
    assert (result.wins, uses(result)) == ((1, 0), {"Meditate": 2, "Bolt": 2})


@pytest.mark.parametrize("heal", ["Cure", "Chant"])
def test_it_heals_an_ally_at_half_health_or_less(fight, heal):
    # From 2 to 7, which is over half.
    result = fight(heal.lower(), [{"doctor": True}, {"hp": 2}], [{"hp": 1}], rounds=5)
    assert (uses(result), result.fighters[0].lost_turns) == ({heal: 1}, 4)


@pytest.mark.parametrize("hp", [3, 10])
def test_a_foe_is_never_healed_or_blessed(fight, hp):
    assert uses(fight("cure, bless", [{"doctor": True}], [{"hp": hp}], rounds=3)) == {}


def test_health_may_be_a_formula(fight):
    rules = RULES.replace(
        "hp: {type: pool, max: size}", "cuts: {type: integer, min: 0}\n  hp: {formula: size - cuts}"
    )
    rules = re.sub(r'hp: ("?)hp ([-+])', lambda at: f"cuts: {at[1]}cuts {'+-'[at[2] == '+']}", rules)
    rules = rules.replace("{hp: 0}", "{cuts: size}")
    # Two blows of 3 leave the doctor at 4.
    result = fight("cure, hit", [{"doctor": True, **FIRST}], [{"might": 3}], rules, rounds=3)
    assert uses(result) == {"Hit": 2, "Cure": 1}


def test_lingering_harm_counts_but_is_not_renewed(fight):
    # Poison takes 2 a round and a blow 1: 2, 5, 8, and the fourth round ends it.
    result = fight(
        "hit, sting",
        [FIRST],
        [{"asleep": 9}],
        RULES.replace("{send: sicken}", "{if: speed > 0, send: sicken}"),
    )
    assert (uses(result), result.rounds, taken(result)) == ({"Hit": 3, "Sting": 1}, {4: 1}, [0, 10])


def test_a_shield_that_takes_the_first_blow_does_not_put_it_off(fight):
    result = fight("hit", [{"might": 5}], [{"shield": True, "might": 0}])
    assert (result.wins, result.rounds, result.empty_hits[0].value) == ((1, 0), {3: 1}, 0)


@pytest.mark.parametrize(("area", "hurt"), [(1, 1), (2, 2), (9, 3)])
def test_an_area_catches_so_many_foes_and_no_ally(fight, area, hurt):
    result = fight("blast", [{}, HARMLESS], [HARMLESS] * 3, rounds=1, area=area)
    assert (taken(result)[:2], sorted(taken(result)[2:])) == ([0, 0], [0] * (3 - hurt) + [1] * hurt)


def test_several_picks_are_spread_and_repeated(fight):
    result = fight("hit, darts", [{}], [HARMLESS, {"might": 0, "hp": 5}], rounds=1)
    assert taken(result) == [0, 1, 2]


def test_a_follow_up_is_pressed_until_it_has_an_effect(fight):
    result = fight("lunge", [{"might": 2}], [HARMLESS])
    assert (result.wins, result.rounds) == ((1, 0), {5: 1})


def test_a_kind_that_lacks_the_actions_loses_its_turns(fight):
    rules = """
    kinds:
      hero:
        actions:
          line_up: {steps: [{let: {place: -5}}], show: [place], tracker: place}
          hit: {target: true, steps: [{send: wound}]}
      barrel: {}
    attributes: {hp: {type: integer, default: 3}}
    actions:
      wound: {steps: [{set: {hp: hp - 1}}]}
    fight: {order: line_up, turn: [hit], end_turn: line_up, health: hp}
    """
    result = fight("", [{"character_kind": "barrel"}], [{}], rules)
    assert (result.wins, result.rounds, result.fighters[0].lost_turns) == ((0, 1), {3: 1}, 2)


def test_a_stalemate_and_both_sides_out_have_no_winner(fight):
    stale = fight("hit", [HARMLESS], [HARMLESS], fights=2, rounds=7)
    assert (stale.wins, stale.unfinished, stale.both_out, stale.median_rounds) == ((0, 0), 2, 0, 7)
    dead = fight("explode", [{}], [{}], fights=2)
    assert (dead.wins, dead.unfinished, dead.both_out) == ((0, 0), 2, 2)


def test_the_characters_given_are_left_alone(tmp_path):
    system = load_system(write_system(tmp_path, RULES.replace("TURN", "hit")))
    hero = Character(system)
    result = simulate_fights([hero], [hero, hero], fights=1)
    assert (result.wins, hero["hp"]) == ((0, 1), 10)
    assert [each.name for each in result.fighters] == ["Unnamed", "Unnamed 1", "Unnamed 2"]
    with pytest.raises(BadValue, match="same system"):
        simulate_fights([hero], [Character(load_system(tmp_path))])
    with pytest.raises(BadValue, match="side B must be from 1"):
        simulate_fights([hero], [])


def test_a_runaway_in_another_process_is_reported_with_its_place(fight):
    rules = RULES.replace("asleep: asleep - 1,", 'asleep: "product(1000 for each in range(1, 500))",')
    with pytest.raises(ContentError, match=r"system.yaml:\d+.*`rest` cannot be worked out"):
        fight("hit", [{}], [{}], rules, fights=100, cores=2)


def test_intervals():
    # Wilson's, for 0 of 10, ends at 1.96² / (10 + 1.96²).
    assert (rate([False] * 10).low, rate([False] * 10).high) == pytest.approx((0, 0.2775), abs=1e-4)
    assert rate([True, False] * 50).low == pytest.approx(0.4038, abs=1e-4)
    # 9 and 11 have a standard error of 1.
    assert (mean([9, 11]).low, mean([9, 11]).high) == pytest.approx((8.04, 11.96), abs=1e-3)
    change = mean([10, 22]) - mean([9, 21])
    assert (change.low, change.high) == (1, 1)
    assert (share([1, 0], [1, 3]).value, share([0], [0])) == (0.25, None)


@pytest.mark.parametrize(
    ("heights", "ticks"),
    [([89.7], [0, 20, 40, 60, 80, 100]), ([-3, 7], [-4, -2, 0, 2, 4, 6, 8]), ([0.3], [0, 0.1, 0.2, 0.3])],
)
def test_axes_are_round(heights, ticks):
    assert Chart("", [], [], [("", heights)]).ticks == pytest.approx(ticks)


@pytest.fixture
def duel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_system(Path("coins"), RULES.replace("TURN", "flip"))
    write_system(Path("peace"), "attributes: {speed: {type: integer}}")
    write_system(Path("idle"), RULES.replace("TURN", ""))
    Path("a.yaml").write_text("attributes: {speed: 1, character_name: '<b>Al</b>'}")
    Path("b.yaml").write_text("attributes: {}")
    Path("dead.yaml").write_text("attributes: {hp: 0}")
    Path("empty.yaml").write_text("")


DUEL = "coins --side a.yaml --side b.yaml"


def run(arguments):
    return CliRunner().invoke(rulepress, ["simulate", *shlex.split(arguments)], catch_exceptions=False)


def test_the_seed_alone_decides_the_report(duel):
    command = "coins --side a.yaml,a.yaml --side b.yaml,b.yaml,b.yaml --fights 155 --json"
    one, three, other = (
        run(f"{command} {each}").stdout for each in ("--cores 1", "--cores 3", "--cores 1 --seed 1")
    )
    assert one == three
    data = json.loads(one)
    assert data["fighters"] != json.loads(other)["fighters"]
    assert data["fights"] == sum(data["wins"]) + data["unfinished"] == 155
    assert [each["name"] for each in data["fighters"][2:]] == ["b 1", "b 2", "b 3"]


def test_compare_gives_the_change_fight_by_fight(duel):
    write_system(Path("sure"), RULES.replace("TURN", "flip").replace("coin == 2", "coin > 0"))
    data = json.loads(run(f"{DUEL} --fights 900 --cores 1 --compare sure --json").stdout)
    assert data["compare"]["wins"] == [900, 0]
    # From 2/3 to 1, give or take 1.96 × √(2/9 / 900).
    change = data["change"]["win_rates"][0]
    assert change["value"] == pytest.approx(1 / 3, abs=0.05)
    assert change["high"] - change["value"] == pytest.approx(0.031, abs=0.002)
    assert "+0.0 points (+0.0 to +0.0)" in run(f"{DUEL} --fights 20 --compare coins").stdout


def test_the_page_is_whole_and_names_stay_text(duel):
    shown = run(f"{DUEL} --fights 50 --html out.html").stdout
    page = BeautifulSoup(Path("out.html").read_text("utf-8"), "html.parser")
    assert not page.select("b, script, link, [src]")
    labels = [each.text for each in page.select(".label, .value")]
    assert "<b>Al</b>" in labels
    assert re.search(r"Side A wins +(\d+)\.0%", shown)[1] + "%" in labels


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("peace --side b.yaml --side b.yaml", 2, "does not say how a fight goes"),
        ("idle --side b.yaml --side b.yaml", 2, "has no `turn`"),
        (f"{DUEL} --compare peace", 2, "does not say how a fight goes"),
        ("coins", 2, "give --side twice"),
        ("coins --side a.yaml", 2, "give --side twice"),
        ("coins --side a.yaml, --side b.yaml", 2, "name is blank"),
        ("coins --side a.yaml --side gone.yaml", 2, "'gone.yaml' does not exist"),
        ("coins --side a.yaml --side empty.yaml", 1, "this file is empty"),
        ("coins --side a.yaml --side dead.yaml", 2, "side B is out before the fight starts"),
        (f"{DUEL} --fights 99999999999", 2, "fights must be from 1 to 100,000"),
        (f"{DUEL} --fights 0", 2, "fights must be from 1 to 100,000"),
        (f"{DUEL} --html nowhere/out.html", 1, "cannot write nowhere"),
    ],
)
def test_bad_input(duel, arguments, status, words):
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups to signal")
def test_ctrl_c_ends_every_process_quietly(duel):
    arguments = f"-m rulepress simulate {DUEL} --fights 100000 --cores 2"
    with psutil.Popen(
        [sys.executable, *arguments.split()],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as running:
        try:
            while running.poll() is None and len(running.children()) < 3:  # with the resource tracker
                time.sleep(0.01)
            os.killpg(running.pid, signal.SIGINT)
            # The pipe closes only once every process has ended.
            assert (running.communicate(timeout=60)[1].strip(), running.returncode) == ("Aborted!", 1)
        finally:
            with suppress(psutil.NoSuchProcess):
                running.kill()


def test_the_documented_command_and_program(tmp_path, monkeypatch):
    monkeypatch.chdir(DOCS.parent / "examples" / "skirmish")
    page = (DOCS / "simulate.md").read_text("utf-8")
    [command] = re.findall(r"^rulepress simulate (.*)", page.replace("\\\n", ""), re.M)
    assert run(f"{command} --fights 5").stdout.startswith("PMD Instinct: 5 fights of 4 against 6")
    [program] = re.findall(r"```python\n(.*?)```", page, re.S)
    names = {}
    exec(program, names)
    assert names["result"].fights == 50
