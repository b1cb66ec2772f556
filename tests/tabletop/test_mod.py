"""The Mod sandbox. Tests name the facts of docs/roll20-facts.md."""

import json

import pytest

from rulepress.tabletop.driver import TabletopError
from rulepress.tabletop.records import Turn

SHEET = """
<input type="number" name="attr_hp" value="10"><input type="number" name="attr_ac" value="12">
<fieldset class="repeating_gear"><input type="text" name="attr_item"></fieldset>
<button type="action" name="act_signal">Signal</button>
<script type="text/worker">
on("change:hp", ({newValue, sourceType}) => setAttrs({seen: sourceType + newValue}));
on("change:ac", () => startRoll("AC", ({rollId}) => finishRoll(rollId)));
on("clicked:signal", () => startRoll("!go [[1d6]]", ({rollId}) => finishRoll(rollId)));
</script>"""
# `tell` reports through chat, escaped so that any value survives.
HELPERS = """
const tell = (...values) =>
  sendChat("Mod", JSON.stringify(values).replace(/\\W/g, (mark) => "&#" + mark.charCodeAt(0) + ";"));
const command = (handler) => on("chat:message", (message) => message.type === "api" && handler(message));
const hero = () => findObjs({type: "character", name: "Hero"})[0];
const token = () => findObjs({_type: "graphic", represents: hero().id})[0];
const attribute = (name) => findObjs({_type: "attribute", _characterid: hero().id, name})[0];
"""


@pytest.fixture
def run(seat_at):
    def start(mod, stored=None, **options):
        table = seat_at({"sheet.html": SHEET, "mod.js": HELPERS + mod}, **options)
        hero = table.new_character(stored, "Hero")
        table.set_mod(True)
        return table, hero

    return start


def told(table):
    return [json.loads(each.text) for each in table.chat(clear=True) if each.speaker == "Mod"]


def test_m4_m10_what_a_command_carries(run):
    table, hero = run("command((message) => tell(message, playerIsGM(message.playerid)));")
    token, ann = table.token_of(hero), table.add_player("Ann", [hero])
    table.sit(ann)
    table.say("!go &{template:card} [[2d6kh1]]", dice=[2, 5])
    [[message, is_gm]] = told(table)
    [roll] = message.pop("inlinerolls")
    assert (roll["results"]["total"], roll["results"]["rolls"][0]["results"]) == (
        5,
        [{"v": 2, "d": True}, {"v": 5}],
    )
    selected = [{"_id": token, "_type": "graphic"}]
    assert message == {
        "type": "api",
        "content": "!go $[[0]]",
        "playerid": ann,
        "who": "Ann",
        "rolltemplate": "card",
        "selected": selected,
    }
    table.sit("gm")
    table.chat(clear=True)
    table.say("!go @{target|token_id}", targets=[token])
    assert (is_gm, told(table)) == (
        False,
        [[{"type": "api", "content": f"!go {token}", "playerid": "gm", "who": "GM (GM)"}, True]],
    )


@pytest.mark.parametrize("has_selected", [True, False])
def test_m5_a_sheet_signals_and_the_mod_takes_the_next_dice(run, has_selected):
    mod = 'command((m) => tell("selected" in m, m.inlinerolls[0].results.total, randomInteger(99)));'
    table, _ = run(mod, start_roll_has_selected=has_selected)
    table.press("signal", dice=[3, 71])
    assert told(table) == [[has_selected, 3, 71]]


def test_messages_in_quick_succession_share_neither_dice_nor_stale_values(run):
    mod = 'command(() => attribute("hp").set("current", attribute("hp").get("current") + randomInteger(9)));'
    table, _ = run(mod, {"hp": 0})
    table.say("!a\n!a\n!a\n!a", dice=[1, 2, 4, 8])
    assert table.stored() == {"hp": 15}


def test_m8_m14_m17_only_set_with_worker_runs_the_sheet_and_neither_raises_mod_events(run):
    mod = """command(({content}) => attribute("hp")[content.slice(1)]({current: content.length, max: 20}));
        on("change:attribute", (changed) => tell(changed.get("name")));
        on("change:graphic:bar1_value", () => tell("bar"));"""
    table, _ = run(mod, {"hp": 1})
    table.link_bar(1, "hp")
    table.clear()
    table.say("!set")
    assert (table.stored(), table.screen().attributes["hp"]) == ({"hp": 4, "hp_max": 20}, "4")
    assert (table.bars()[0].value, table.bars()[0].max) == ("4", "20")
    table.say("!setWithWorker")
    assert (table.stored()["seen"], told(table), table.problems()) == ("api14", [], [])


@pytest.mark.parametrize(("sees", "added"), [(True, [["add", "seen"]]), (False, [])])
def test_m12_m13_attribute_events(run, sees, added):
    mod = """on("ready", () => on("add:attribute", (made) => tell("add", made.get("name"))));
        on("change:attribute", (now, prev) => tell(now.get("current"), prev.current, typeof prev.get));
        command(() => tell(getAttrByName(hero().id, "seen")));"""
    table, _ = run(mod, {"hp": 1}, mod_sees_worker_writes=sees)
    table.type("hp", 2)
    table.say("!read")
    assert told(table) == [["2", 1, "undefined"], *added, ["player2"]]


def test_m12_m14_token_events_and_links(run):
    mod = """on("add:graphic", (made) => tell("add", made.get("name")));
        on("change:graphic:statusmarkers", (changed, prev) =>
          tell(prev.statusmarkers, changed.get("statusmarkers")));
        on("destroy:graphic", (gone) => tell("gone", gone.get("name")));
        command(({selected}) => {
          const mook = getObj("graphic", selected[0]._id);
          tell(mook.get("bar1_link") === attribute("hp").id, mook.get("bar2_link"), mook.get("bar3_link"));
          mook.set({bar3_value: 7, statusmarkers: "dead"}); });"""
    table, hero = run(mod, {"hp": 1})
    mook = table.add_token(hero, name="Mook", links=["hp", "ac"])
    table.edit_token(mook, statusmarkers="red")
    table.select_tokens([mook])
    table.say("!hit")
    assert (table.tokens()[1].bars[2].value, table.tokens()[1].markers) == ("7", ["dead"])
    table.remove_token(mook)
    assert told(table) == [
        ["add", "Hero"],
        ["add", "Mook"],
        ["", "red"],
        [True, "sheetattr_ac", ""],
        ["gone", "Mook"],
    ]


def test_m20_rows_are_attributes(run):
    mod = """command(({content}) => {
        if (content === "!add")
          createObj("attribute", {characterid: hero().id, name: "repeating_gear_-NeW_item", current: "Map"});
        if (content === "!drop") attribute("repeating_gear_-NeW_item").remove();
        tell(findObjs({type: "attribute", characterid: hero().id}).map((each) => each.get("name")).sort(),
          getAttrByName(hero().id, "hp", "max"), getAttrByName(hero().id, "ac")); });"""
    table, _ = run(mod, {"repeating_gear_-OlD_item": "Rope", "hp_max": 3})
    table.say("!add")
    assert [row.fields["item"] for row in table.screen().sections["gear"]] == ["Rope", "Map"]
    table.reorder("gear", ["-NeW", "-OlD"])
    table.delete_row("gear", "-OlD")
    table.say("!drop")
    assert told(table) == [
        [["hp", "repeating_gear_-NeW_item", "repeating_gear_-OlD_item"], 3, "12"],
        [["_reporder_repeating_gear", "hp"], 3, "12"],
    ]
    assert (table.rows("gear"), table.problems()) == ([], [])


def test_m15_the_turn_order(run):
    mod = """command(() => Campaign().set("turnorder", JSON.stringify([
          {id: token().id, pr: "7", _pageid: Campaign().get("playerpageid")},
          {id: "-1", pr: 1, custom: "Round"}])));
        on("change:campaign:turnorder", (now, prev) =>
          tell(JSON.parse(prev.turnorder)[0].pr,
            JSON.parse(now.get("turnorder"))[0].pr, randomInteger(99)));"""
    table, hero = run(mod)
    table.say("!start")
    table.next_turn(dice=[42])
    assert (table.tracker(), told(table)) == (
        [Turn("Round", 1), Turn("Hero", 7, table.token_of(hero))],
        [["7", 1, 42]],
    )


def test_m10_m25_whispers_and_buttons_from_a_mod(run):
    mod = """command(({content, playerid}) => {
        if (content !== "!ask") return sendChat("Mod", "/w gm " + content.slice(1) + " " + playerid);
        sendChat("Mod", '/w "Ann Lee" &{template:default} {{name=' +
          hero().get("controlledby") + "}} {{a=[Yes](!yes)}}");
        sendChat("Mod", "!echo"); });"""
    table, hero = run(mod)
    ann, bob = table.add_player("Ann Lee", [hero]), table.add_player("Bob")
    table.say("!ask")
    table.sit(ann)
    table.click_in_chat("Yes")
    assert [message.fields["name"] for message in table.chat()] == [ann]
    table.sit(bob)
    assert table.chat(hidden=True) == []
    table.sit("gm")
    assert [message.text for message in table.chat(hidden=True)] == ["!ask", "echo API", f"yes {ann}"]


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ('try { token().set("bar1_value", undefined); } catch (error) {}', "undefined"),
        ("token().set({bar1_value: NaN});", "NaN"),
        ('createObj("attribute", {_characterid: hero().id, name: "x", current: undefined});', "undefined"),
        ('sendChat("", "a @{b");', "not closed"),
        ('sendChat("", "@{Hero|nothing}");', "No attribute"),
        ('sendChat("", "a [[ b");', "not closed"),
        ('sendChat("", "%{Hero|signal}");', "M18"),
        ('Campaign().set("turnorder", JSON.stringify([{id: token().id, pr: 1}]));', "_pageid"),
        ("missing();", "ReferenceError"),
        ('btoa("a");', "TypeError"),
    ],
)
def test_m8_m15_m24_what_kills_the_sandbox(run, fault, reason):
    table, _ = run(f'command(({{content}}) => {{ if (content === "!fail") {{ {fault} }} else tell(1); }});')
    table.say("!fail")
    table.say("!ping")
    [problem] = table.problems()
    assert (problem.kind, reason in problem.message, told(table)) == ("mod", True, [])
    table.set_mod(True)
    table.say("!ping")
    assert told(table) == [[1]]


def test_m18_lesser_faults_are_reported_and_the_mod_goes_on(run):
    mod = """command(() => { spawnFx(); token().get("left"); findObjs({type: "handout"});
        createObj("attribute", {_characterid: hero().id, name: "ac"});
        attribute("ac").setWithWorker({current: 2}); tell(_.max([1, 2])); });"""
    table, _ = run(mod, {"ac": 1})
    table.say("!go")
    assert [problem.kind for problem in table.problems()] == [*["unmodelled"] * 3, "mod", "mod"]
    assert told(table) == [[2]]


def test_m2_state_outlasts_a_restart_and_time_passes(run):
    mod = """on("ready", () => {
          state.kept = state.kept || {starts: 0, since: Date.now()}; state.kept.starts++; });
        command(() => tell(state.kept.starts, Math.floor((Date.now() - state.kept.since) / 60000)));"""
    table, _ = run(mod)
    table.load({"sheet.html": SHEET, "mod.js": HELPERS + mod})
    table.pass_time(600)
    table.say("!count")
    table.set_mod(False)
    table.say("!count")
    assert told(table) == [[2, 10]]
    table.load({"sheet.html": SHEET})
    with pytest.raises(TabletopError, match=r"no mod\.js"):
        table.set_mod(True)


def test_m24_an_endless_mod_can_be_stopped(run):
    table, _ = run("command(() => { for (;;); });")
    table.configure(settle_timeout=200)
    with pytest.raises(TabletopError, match="The Mod is still busy"):
        table.say("!go")
    table.set_mod(False)
    assert table.problems() == []
