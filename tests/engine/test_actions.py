import pytest

from authoring import TINY_QUEST, character_of
from rulepress import BadValue, Character, DiceCup, Refused, character_data, load_system
from rulepress.engine.examples import check_examples


def test_a_negative_penalty_adds():
    fighter = Character(load_system(TINY_QUEST))
    fighter.set("might", 0)
    assert fighter.do("strike", {"penalty": -2}, dice=[10]).values == {"hit": 12, "strain": 0}


@pytest.mark.parametrize(("leagues", "left"), [(3, 2), (99, 0), (-99, 5), ("", 3)])
def test_actions_keep_a_pool_within_its_bounds(hero, leagues, left):
    hero.do("march", {"leagues": leagues})
    assert hero["stamina"] == left


def test_a_routine_runs_in_place_and_sees_each_change(hero):
    hero.set("harsh", True)
    outcome = hero.do("march", {"leagues": 3})
    assert (outcome.values, outcome.card.notes) == ({"effort": 6}, ("Exhausted after 6.",))


def test_a_row_action_rolls_in_order_and_branches(hero):
    hero.set("trade", "scout")
    outcome = hero.do("use", {"row": "Track"}, dice=[4, 20, 3])
    assert outcome.values == {"check": 21, "cut": 3, "fame": 2}
    assert (outcome.card.title, outcome.secrets) == ("Track", ("Rolled 20.",))
    assert (hero["renown"], hero["stamina"]) == (2, 5)


def test_a_skipped_result_is_left_off_the_card(hero):
    hero.set("trade", "scout")
    outcome = hero.do("use", {"row": "mend wheels"}, dice=[4, 9, 3])
    assert [(line.label, line.value) for line in outcome.card.lines] == [("Check", "10")]
    assert hero["stamina"] == 1


def test_an_empty_row_and_blank_dice_still_roll(hero):
    hero.set("knife", "")
    outcome = hero.do("use", {"row": hero.add_row("knacks")}, dice=[4, 9])
    assert (outcome.values, outcome.card.title) == ({"check": 10, "cut": 0, "effort": 0}, "Use")


def test_a_refusal_takes_back_the_earlier_steps(hero):
    hero.set("coins", 2)
    before = character_data(hero)
    with pytest.raises(Refused, match=r"^The toll is 3\.$"):
        hero.do("cross_bridge")
    assert character_data(hero) == before


def test_a_loop_may_remove_the_rows_that_it_visits(hero):
    for weight in (2, 3, 0, 2):
        hero.add_row("crates", {"weight": weight})
    hero.do("sell")
    assert (hero["coins"], len(hero.rows("crates"))) == (10 + 5 + 7 + 5, 1)


def test_an_input_can_be_a_row(hero):
    hero.do("lighten")
    hero.add_row("crates", {"goods": "Salt", "weight": 8})
    hero.add_row("crates", {"goods": "Silk", "weight": 3})
    hero.do("lighten", {"which": "Silk"})
    assert [row["weight"] for row in hero.rows("crates")] == [8, 1.5]


@pytest.mark.parametrize("action", ["march", "cross_bridge", "sell", "lighten"])
def test_undo_takes_back_one_action_once(hero, action):
    hero.add_row("crates", {"goods": "Salt", "weight": 8})
    before = character_data(hero)
    hero.do(action)
    assert character_data(hero) != before
    hero.do("oops")
    assert character_data(hero) == before
    with pytest.raises(Refused, match="nothing to undo"):
        hero.do("oops")


def test_undo_lets_a_pool_follow_again(hero):
    hero.do("march")
    hero.do("oops")
    hero.set("rank", 2)
    assert hero["stamina"] == 10


def test_an_impossible_face_is_an_error(hero):
    with pytest.raises(BadValue, match="a d4 cannot show 5"):
        hero.do("use", {"row": hero.add_row("knacks")}, dice=[1, 1, 5])


def test_a_seed_repeats_the_random_faces():
    first, second = ([cup.roll(6) for _ in range(99)] for cup in (DiceCup([6], 1), DiceCup([6], 1)))
    assert first == second
    assert (first[0], set(first)) == (6, {1, 2, 3, 4, 5, 6})


def test_computed_and_kept_dice(tmp_path):
    roller = character_of(
        tmp_path,
        """
        attributes: {size: {type: integer, default: 2}}
        actions:
          go:
            steps:
              - roll: {a: (size + 1)d6kl2, b: (size - 5)d6 + 1, c: 1d4 if size > 9 else 1d(size * 4)}
              - let: {pips: a.faces}
        """,
    )
    assert roller.do("go", dice=[5, 1, 3, 8]).values == {"a": 4, "b": 1, "c": 8, "pips": (1, 3)}


def test_good_examples_pass(caravan):
    assert check_examples(caravan) == []


@pytest.mark.parametrize(
    ("example", "fault"),
    [
        ("do: go, dice: [3], expect: {a: 5}", "`a` is 4, not 5"),
        ("do: go, dice: [1]", "`go` was refused: Fumble"),
        ("do: go, dice: [3], refused: Fumble", "nothing was refused"),
        ("do: go, dice: [7]", "a d6 cannot show 7"),
        ("do: go", "it rolls 1 more dice than it lists"),
    ],
)
def test_bad_examples_fail(tmp_path, example, fault):
    actions = "actions: {go: {steps: [{roll: {a: 1d6 + 1}}, {if: a == 2, refuse: Fumble}]}}"
    system = character_of(tmp_path, f"{actions}\nexamples: [{{title: T, {example}}}]").system
    assert [problem.message for problem in check_examples(system)] == [f"example “T”: {fault}"]
