"""Targets in the Python API, `calc`, `odds` and `verify`, and mistakes in content."""

import json
from pathlib import Path

import pytest

from rulepress import BadValue, Character, ContentError, Refused, load_system
from rulepress.sheet.build import build_sheet
from rulepress.verify.run import verify

SKIRMISH = Path(__file__).parent.parent / "systems" / "skirmish"
SYSTEM = load_system(SKIRMISH)


def altered(folder, old, new):
    text = (SKIRMISH / "system.yaml").read_text(encoding="utf-8")
    assert old in text
    (folder / "system.yaml").write_text(text.replace(old, new, 1), encoding="utf-8")
    return load_system(folder)


def test_a_target_takes_what_is_sent_and_each_undoes_its_own():
    ash, rat = Character(SYSTEM), Character(SYSTEM)
    ash.set("hp", 10)
    outcome = ash.do("bite", target=rat, dice=[8, 5])
    assert [(each.character, each.outcome.card.changes) for each in outcome.effects] == [
        (rat, ("Hp 20 → 15",)),
        (ash, ("Hp 10 → 12",)),
    ]
    rat.do("undo")
    assert (rat["hp"], ash["hp"]) == (20, 12)


def test_with_no_target_nothing_is_sent():
    outcome = Character(SYSTEM).do("bite", dice=[20, 5])
    assert ("hit" in outcome.values, outcome.sent) == (False, ())


def test_an_area_reaches_all_and_picks_go_round():
    ash, *rats = (Character(SYSTEM) for _ in range(3))
    ash.do("volley", {"darts": 3}, target=rats, dice=[1, 2, 4])
    ash.do("frost", target=rats, dice=[3])
    assert [each["hp"] for each in rats] == [12, 15]


def test_a_button_is_pressed_by_its_recipient():
    ash, rat = Character(SYSTEM), Character(SYSTEM)
    (wound,) = ash.do("bite", target=rat, dice=[8, 1], deliver=False).sent
    with pytest.raises(BadValue, match="another character"):
        ash.take(wound)
    rat.take(wound)
    (offer,) = ash.do("bite", target=rat, dice=[1, 6]).offers
    with pytest.raises(Refused, match="Not enough luck"):
        ash.take(offer, {"points": 4})
    ash.take(offer)
    assert (rat["hp"], ash["luck"]) == (13, 2)


def test_blows_that_come_back_for_ever_stop(tmp_path):
    system = altered(
        tmp_path,
        "{if: drain and amount > 1, send: mend, to: sender, with: {amount: amount / 2}}",
        "{send: wound, to: sender, with: {amount: 1}}",
    )
    assert len(Character(system).do("bite", target=Character(system), dice=[20, 1]).effects) == 4


def test_calc_and_odds_take_a_target(run, tmp_path):
    (tmp_path / "rat.yaml").write_text("attributes: {might: 4}", encoding="utf-8")
    call = (SKIRMISH, "--do", "bite", "--target", "rat.yaml")
    data = json.loads(run("calc", *call, "--dice", "10,5", "--json").stdout)
    assert (data["actions"][0]["values"]["hit"], data["target"]["attributes"]["hp"]) == (True, 17)
    assert "Hp 22 → 17" in run("calc", *call, "--dice", "10,5").stdout
    # 11 faces of 20 reach armour 12, for 3.5 on average.
    assert "20.07" in run("odds", *call, "--result", "target.hp").stdout.replace("20.08", "20.07")
    run("calc", SKIRMISH, "--target", "nobody.yaml", status=1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("target.armour", "target.armor", "did you mean `armour`"),
        ("target.armour", "target.bag", "only attributes can be read"),
        ("send: wound, to: area", "send: wound", "this action has no target to send to"),
        (
            "send: wound, with: {amount: damage,",
            "send: wound, with: {amont: damage,",
            "did you mean `amount`",
        ),
        (
            "send: mend, to: party, with: {amount: 5}",
            "send: undo, to: party",
            "for its own character's button alone",
        ),
        ("send: mend, to: party, with: {amount: 5}", "send: sharpen, to: party", "acts on a row of bag"),
        ("set: {luck: luck - points}", "set: {target.hp: 0}", "`send` it an action"),
        ("{if: slowed, set:", "{if: target, set:", "an action that has `target: true`"),
        ("slowed: snail", "slowed: snale", "did you mean `snail`"),
        ("order: initiative", "order: frost", "action with a `tracker`"),
    ],
)
def test_a_mistake_is_explained(tmp_path, old, new, message):
    with pytest.raises(ContentError) as raised:
        altered(tmp_path, old, new)
    assert message in str(raised.value)


def test_house_rules_may_remove_what_is_sent(tmp_path):
    text = f'format: 1\nname: Calm\nversion: "1"\nextends: [{json.dumps(str(SKIRMISH))}]\n'
    text += "remove: [actions.mend, actions.initiative]"
    (tmp_path / "system.yaml").write_text(text, encoding="utf-8")
    system = load_system(tmp_path)
    assert (system.actions["feast"].sends, system.fight.order) == ((), "")


def test_verify_plays_two_characters(blank_table):
    report = verify(SYSTEM, cases=30, tabletop=blank_table)
    assert (report.mismatch, report.actions_never_performed) == (None, [])


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("mod.js", 'subtract(c.get("hp"),v.amount)', 'add(c.get("hp"),v.amount)', "Start the Mod"),
        ("sheet.html", "each===nonce", "false", "in chat twice"),
        ("sheet.html", "concat(offers),false,done)", "concat(offers),true,done)", "whether it is whispered"),
    ],
)
def test_verify_notices_a_broken_exchange(blank_table, tmp_path, name, old, new, words):
    system = altered(tmp_path, "foe: {type: boolean}", "foe: {type: boolean, default: true}")
    files = build_sheet(system)
    assert old in files[name]
    report = verify(
        system, cases=60, tabletop=blank_table, files={**files, name: files[name].replace(old, new)}
    )
    assert words in str(report.mismatch)
