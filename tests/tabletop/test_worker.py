"""The worker's API. Each test names the facts of docs/roll20-facts.md that it holds to."""

import json

import pytest

from rulepress.tabletop.driver import TabletopError

SHEET = """
<input type="text" name="attr_a" value="5"><input type="number" name="attr_hp">
<input type="number" name="attr_hp_max"><button type="action" name="act_go">Go</button>
<fieldset class="repeating_gear">
  <input type="text" name="attr_weight" value="1"><button type="action" name="act_use">Use</button>
  <button type="action" name="act_use_up">Use up</button>
</fieldset>
"""
NOTE = "const notes = []; const note = x => { notes.push(x); setAttrs({notes: JSON.stringify(notes)}); };"
TWO_ROWS = {"repeating_gear_-RowA_weight": "2", "repeating_gear_-RowB_weight": "3"}


@pytest.fixture
def run(play):
    return lambda worker, **options: play(SHEET, NOTE + worker, **options)


def notes(table):
    return json.loads(table.stored().get("notes", "[]"))


def kinds(table):
    return [problem.kind for problem in table.problems()]


def test_w3_w5_code_is_a_sloppy_script_in_a_bare_worker(run):
    table = run("""undeclared = 1; on("sheet:opened", () => note([
        typeof document, typeof postMessage, typeof importScripts,
        window === self, typeof WorkerGlobalScope]))""")
    assert notes(table) == [["undefined", "undefined", "undefined", True, "function"]]


def test_w3_a_script_that_throws_loses_its_later_handlers(run):
    table = run('on("sheet:opened", () => note(1)); missing(); on("sheet:opened", () => note(2));')
    assert notes(table) == [1]
    assert "missing is not defined" in table.problems()[0].message


def test_w9_lists_split_on_spaces_only_and_a_throw_skips_later_handlers(run):
    table = run("""on("change:a,change:hp", () => note("comma"));
        on("CHANGE:A change:x", () => note("first"));
        on("change:a", () => { throw new Error("oops"); }); on("change:a", () => note("last"));""")
    table.type("a", "6")
    assert notes(table) == ["first"]
    assert kinds(table) == ["worker"]


def test_an_error_in_an_async_handler_is_reported(run):
    table = run('on("clicked:go", async () => { throw new Error("late"); });')
    table.press("go")
    assert "late" in table.problems()[0].message


def test_w11_either_half_of_a_pair_announces_both(run):
    table = run('on("change:hp change:hp_max", e => note(e.sourceAttribute));')
    table.type("hp_max", 9)
    assert sorted(notes(table)) == ["hp", "hp_max"]


def test_w18_w19_falsy_details_are_left_out(run):
    table = run('on("change:a", note);')
    table.type("a", "")
    assert notes(table) == [
        {"sourceAttribute": "a", "sourceType": "player", "triggerName": "a", "previousValue": "5"}
    ]


def test_w12_w13_w19_w29_a_row_edit_has_three_names_and_a_row_context(run):
    table = run(
        """on("change:repeating_gear change:weight", e => note(e.sourceAttribute));
        on("change:repeating_gear:weight", () => getAttrs(["repeating_gear_weight"], note));""",
        stored=TWO_ROWS,
    )
    table.type("weight", "7", row="-RowB")
    assert notes(table) == ["repeating_gear_-rowb_weight"] * 2 + [{"repeating_gear_weight": "7"}]


def test_w14_deleting_a_row_hands_over_its_values(run):
    table = run('on("remove:repeating_gear", e => note(e.removedInfo));', stored=TWO_ROWS)
    table.delete_row("gear", "-RowA")
    assert notes(table) == [{"repeating_gear_-rowa_weight": "2"}]
    assert table.rows("gear") == ["-RowB"]


def test_w15_h23_row_buttons_fire_and_an_underscore_is_noted(run):
    worker = 'on("clicked:repeating_gear:use clicked:repeating_gear:use_up", e => note(e.sourceAttribute));'
    table = run(worker, stored=TWO_ROWS)
    table.press("use", row="-RowA")
    table.press("use_up", row="-RowA")
    assert notes(table) == ["repeating_gear_-rowa_use", "repeating_gear_-rowa_use_up"]
    assert kinds(table) == ["unverified"]


def test_w22_w24_replies_come_later_with_defaults(run):
    table = run("""on("clicked:go", () => {
        getAttrs(["a", "hp", "nothing", "character_name"], note); note("before"); });""")
    table.press("go")
    assert notes(table) == ["before", {"a": "5", "hp": "", "character_name": "Hero"}]
    assert "a" not in table.stored()


@pytest.mark.parametrize(("stringify", "expected"), [(False, 3), (True, "3")])
def test_w23_written_numbers_both_ways(run, stringify, expected):
    worker = 'on("clicked:go", () => setAttrs({hp: 3}, () => getAttrs(["hp"], note)));'
    table = run(worker, stringify_numbers=stringify)
    table.press("go")
    assert notes(table) == [{"hp": expected}]


def test_w26_only_silent_true_is_silent(run):
    table = run("""on("change:a", e => note([e.newValue, e.sourceType]));
        on("clicked:go", () => setAttrs({a: "x"}, {silent: true}, () => setAttrs({a: "y"}, {silent: 1})));""")
    table.press("go")
    assert notes(table) == [["y", "sheetworker"]]


@pytest.mark.parametrize(("fires", "expected"), [(False, []), (True, ["5", 5])])
def test_w27_equal_writes_both_ways(run, fires, expected):
    worker = """on("change:a", e => note(e.newValue));
        on("clicked:go", () => ["5", "5", 5].forEach(a => setAttrs({a})));"""
    table = run(worker, equal_writes_fire=fires)
    table.press("go")
    assert notes(table) == expected


def test_w28_slow_replies_let_two_quick_clicks_race(run):
    worker = 'on("clicked:go", () => getAttrs(["a"], v => setAttrs({a: Number(v.a) + 1})));'
    table = run(worker, reply_delay=250)
    table.press("go", times=2)
    assert [call.function for call in table.calls(clear=True)] == ["getAttrs"] * 2 + ["setAttrs"] * 2
    assert table.stored() == {"a": 6}
    assert table.calls() == []


def test_w30_w31_w16_ids_are_lower_cased_and_order_is_an_attribute(run):
    table = run(
        'on("change:_reporder:gear", e => getSectionIDs("gear", ids => note([e.newValue, ids])));',
        stored={**TWO_ROWS, "repeating_gear_-RowC_weight": "4", "_reporder_repeating_gear": "-Gone,-RowB"},
    )
    assert table.rows("gear") == ["-RowB", "-RowA", "-RowC"]
    table.reorder("gear", ["-RowC", "-RowA", "-RowB"])
    [[order, ids]] = notes(table)
    assert order == "-RowC,-RowA,-RowB"
    assert sorted(ids) == ["-rowa", "-rowb", "-rowc"]
    assert ids != order.lower().split(",")
    assert [row.fields["weight"] for row in table.screen().sections["gear"]] == ["4", "2", "3"]


def test_h29_an_untouched_row_is_not_stored(run):
    table = run('on("clicked:go", () => getSectionIDs("repeating_gear", note));')
    untouched, edited = table.add_row("gear"), table.add_row("gear")
    table.type("weight", "2", row=edited)
    table.press("go")
    assert notes(table) == [[edited.lower()]]
    assert table.rows("gear") == [untouched, edited]
    table.reopen()
    assert table.rows("gear") == [edited]


def test_w32_w33_w34_writing_to_a_deleted_rows_lower_cased_id_breaks_it(run):
    table = run(
        """on("clicked:go", () => {
            setAttrs({["repeating_gear_" + generateRowID() + "_weight"]: "9",
                "repeating_gear_-rowb_weight": "8"});
            removeRepeatingRow("repeating_gear_-rowa");
            setAttrs({"repeating_gear_-rowa_weight": "1"}); });""",
        stored=TWO_ROWS,
    )
    table.press("go")
    kept, generated, broken = table.rows("gear")
    assert (kept, len(generated), broken) == ("-RowB", 20, "-rowa")
    assert table.sheet.locator(".repitembroken").get_attribute("data-reprowid") == "-rowa"
    assert kinds(table) == ["row"]


@pytest.mark.parametrize(
    "handler",
    [
        'async () => { await new Promise(done => getAttrs(["a"], done)); setAttrs({a: "lost"}); }',
        '() => Promise.resolve().then(() => setAttrs({a: "lost"}))',
    ],
)
def test_w38_w39_the_character_is_lost_outside_callbacks(run, handler):
    table = run(f'on("clicked:go", {handler});')
    table.press("go")
    assert table.stored() == {}
    assert kinds(table) == ["no-character"]


def test_w39_the_character_is_lost_in_a_timer(run):
    table = run('on("clicked:go", () => setTimeout(() => setAttrs({a: "lost"})));')
    table.press("go")
    table.page.wait_for_selector("#problems li")
    assert (table.stored(), kinds(table)) == ({}, ["no-character"])


def test_w50_a_forged_message_keeps_the_character_across_a_promise(run):
    table = run("""function resume(id) {
            const message = new CustomEvent("message");
            message.data = {type: "setActiveCharacter", data: id};
            self.dispatchEvent(message);
        }
        on("clicked:go", async () => {
            const id = getActiveCharacterId();
            const {a} = await new Promise(done => getAttrs(["a"], done));
            resume(id);
            setAttrs({a: a + "!"}); });""")
    table.press("go")
    assert (table.stored(), table.problems()) == ({"a": "5!"}, [])


def test_w22_w26_calls_put_up_with_odd_arguments(run):
    table = run("""on("clicked:go", () => {
        getAttrs(["a"]); getAttrs(["a", undefined, 7], note); setAttrs({hp: 1}, {later() {}}); });""")
    table.press("go")
    assert (notes(table), table.stored()["hp"], table.problems()) == ([{"a": "5"}], 1, [])


@pytest.mark.parametrize(
    ("given", "left", "kind"),
    [('["repeating_gear_-rowa"]', ["-RowB"], "unverified"), ('"gear"', ["-RowA", "-RowB"], "row")],
)
def test_w34_removing_a_row_takes_its_name(run, given, left, kind):
    table = run(f'on("clicked:go", () => removeRepeatingRow({given}));', stored=TWO_ROWS)
    table.press("go")
    assert (table.rows("gear"), kinds(table)) == (left, [kind])


def test_w6_h12_characters_share_one_worker_but_not_their_values(run):
    table = run("""let opened = 0;
        on("sheet:opened", () => setAttrs({opened: ++opened, id: getActiveCharacterId()}));
        on("change:character_name", e => setAttrs({called: e.newValue}));""")
    first = table.stored()["id"]
    second = table.new_character()
    table.rename("Rival")
    assert table.stored() == {"opened": 2, "id": second, "called": "Rival"}
    table.reopen(first)
    assert table.stored() == {"opened": 3, "id": first}


def test_writing_nan_is_a_problem(run):
    table = run('on("sheet:opened", () => setAttrs({a: NaN, hp: undefined}));')
    assert kinds(table) == ["value", "value"]


def test_a_worker_that_never_rests_is_an_error(run):
    table = run('const spin = () => getAttrs(["a"], spin); on("clicked:go", spin);')
    table.configure(settle_timeout=100)
    with pytest.raises(TabletopError, match="still busy"):
        table.press("go")


def test_a_review_gives_the_screen_and_empties_its_logs(play):
    table = play('<input type="text" name="attr_a">', 'on("change:a", () => setAttrs({b: NaN}));')
    table.type("a", "x")
    screen, calls, problems = table.review()
    assert screen.attributes == {"a": "x"}
    assert [call.function for call in calls] == ["setAttrs"]
    assert [problem.kind for problem in problems] == ["value"]
    assert table.review()[1:] == ([], [])
