import pytest

from accessibility import faults
from rulepress.tabletop.driver import open_tabletop

CARDS = (
    "{{title=Spark}} {{subtitle=Storm}} {{tint=fcd12a}} {{banner=Critical hit}} {{secret=1}} {{l1=To hit}} "
    "{{v1=[[1d20]]}} {{d1=d20}} {{l2=Harm}} {{v2=[[1d20]]}} {{text=It crackles.}} {{notes=One mana spent.}} "
    "{{dice=d6: 4}} {{rl1=Luck}} {{r1=[[2d20]]}}",
    "{{title=Cast}} {{tint=e8590c}} {{refused=Too little mana.}}",
)
FACES = [20, 1, 20, 1]
GARISH = 'theme: {primary: "#ffee00", accent: "#777777", paper: "#101010"}'


@pytest.fixture(scope="module")
def shared_table(browser, built):
    with open_tabletop(browser, built("rich")) as table:
        yield table


@pytest.fixture
def table(shared_table):
    """A new character with a row in each list."""
    shared_table.set_dark(False)
    shared_table.set_width(900)
    shared_table.clear()
    shared_table.new_character(
        {
            "repeating_spellbook_-Aaaaaaaaaaaaaaaaaaa_title": "Spark",
            "repeating_spellbook_-Aaaaaaaaaaaaaaaaaaa_spell_school": "storm",
            "repeating_pack_-Baaaaaaaaaaaaaaaaaaa_item_name": "Rope",
        }
    )
    return shared_table


def every_page(table):
    table.type("mounted", True)
    table.type("burning", 2)
    table.type("patron", "tide")
    table.sheet.evaluate("document.querySelectorAll('details').forEach(each => { each.open = true })")
    for tab in ("play", "gear", "mount", "settings"):
        table.type("rp_tab", tab)
        yield tab


def style(locator, name):
    return locator.evaluate("(element, name) => getComputedStyle(element)[name]", name)


def post_cards(table):
    for card in CARDS:
        table.say("&{template:rulepress} " + card, dice=FACES)


@pytest.mark.parametrize("dark", [False, True])
def test_axe_finds_no_fault_on_any_page_or_card(table, dark):
    table.set_dark(dark)
    for tab in every_page(table):
        assert faults(table.sheet, ".rp-sheet") == [], tab
    post_cards(table)
    assert faults(table.page, ".sheet-rp-card") == []
    assert table.problems() == []


def test_a_garish_theme_still_reads(browser, build_yaml):
    files = build_yaml(
        f"name: Glare\n{GARISH}\nattributes: {{luck: {{type: pool, max: '3'}}, age: {{type: integer}}}}"
    )
    with open_tabletop(browser, files) as table:
        post_cards(table)
        for dark in (False, True):
            table.set_dark(dark)
            assert faults(table.sheet, ".rp-sheet") + faults(table.page, ".sheet-rp-card") == []


@pytest.mark.parametrize("width", [400, 640, 900])
def test_nothing_sticks_out(table, width):
    table.set_width(width)
    sticking_out = """() => [...document.querySelectorAll('.rp-sheet, .rp-sheet *')].filter(each => {
        const edge = each.parentElement.getBoundingClientRect().right;
        return each.checkVisibility() && each.getBoundingClientRect().right > edge + 1;
    }).map(each => each.outerHTML.slice(0, 120))"""
    for tab in every_page(table):
        assert table.sheet.evaluate(sticking_out) == [], tab


def test_the_keyboard_reaches_every_control_and_shows_where_it_is(table):
    controls = table.sheet.locator(
        '.rp-sheet :is(input:not([type="radio"]), :checked, select, textarea, button)'
    )
    wanted = controls.locator("visible=true").count()
    table.sheet.locator(".rp-name").focus()
    outline = """() => {
        const focused = document.activeElement;
        const chip = focused.closest('.rp-as-chip.rp-is-check');
        const ring = focused.type === 'radio' ? focused.nextElementSibling : focused;
        return focused.closest('.rp-sheet') && getComputedStyle(ring, chip && '::after').outline;
    }"""
    for _ in range(wanted - 1):
        table.page.keyboard.press("Tab")
        assert "solid 2px" in table.sheet.evaluate(outline)
    assert "repcontrol" in table.sheet.evaluate("document.activeElement.className")


def test_arrow_keys_change_the_tab_and_it_is_remembered(table):
    table.sheet.locator(".rp-tab :checked").focus()
    table.page.keyboard.press("ArrowRight")
    table.settle()
    table.reopen()
    assert table.sheet.locator(".rp-page:visible").get_attribute("class") == "rp-page rp-page-2 rp-id-gear"


@pytest.mark.parametrize("stored_tab", ["mount", "gone"])
def test_the_first_tab_stands_in_for_one_that_is_hidden_or_gone(table, stored_tab):
    table.new_character({"rp_tab": stored_tab})
    assert table.sheet.locator(".rp-page:visible").get_attribute("class") == "rp-page rp-page-1 rp-id-play"
    table.sheet.locator('[name="attr_school"]').focus()
    table.page.keyboard.press("Tab")
    assert table.sheet.evaluate("document.activeElement.name") == "attr_rp_tab"


def test_when_and_texts_follow_edits(table):
    warning, fallen = table.sheet.locator(".rp-tone-warning"), table.sheet.get_by_text("Fallen")
    mount_tab = table.sheet.locator(".rp-tab-3")
    assert [each.is_visible() for each in (warning, fallen, mount_tab)] == [False] * 3
    for name, value in (("burning", 3), ("health", 0), ("mounted", True), ("patron", "tide")):
        table.type(name, value)
    assert [each.is_visible() for each in (warning, fallen, mount_tab)] == [True] * 3
    assert warning.inner_text() == "You lose 3 health each turn."
    assert table.sheet.locator(".rp-as-line", has_text="Favoured").locator(".rp-words").inner_text() == "Tide"


def test_a_bar_shows_its_share_and_colour(table):
    table.page.emulate_media(reduced_motion="reduce")
    track = table.sheet.locator(".rp-track").first
    table.type("health", 3)
    fill = track.locator("span")
    assert fill.bounding_box()["width"] / track.bounding_box()["width"] == pytest.approx(0.3, abs=0.01)
    assert style(fill, "backgroundColor") == "rgb(224, 49, 49)"


def test_a_row_takes_its_colour_and_folds(table):
    row = table.sheet.locator(".repitem .rp-row").first
    assert style(row.locator(".rp-button"), "backgroundColor") == "rgb(252, 209, 42)"
    assert row.locator(".rp-details").is_visible()
    row.get_by_label("Show details").click()
    assert not row.locator(".rp-details").is_visible()


def test_rows_can_be_deleted_through_the_overlay(table):
    table.delete_row("spellbook", table.rows("spellbook")[0])
    assert table.rows("spellbook") == []


def test_computed_fields_look_plain_and_blank_ones_take_no_room(browser, built):
    plain = "{{title=A}} {{l1=Harm}} {{v1=7}}"
    late = "{{cv1=[[0]]}} {{cd1=[[0]]}} {{cbanner=[[0]]}} {{cnotes=[[0]]}} {{title=A}} {{l1=Harm}}"
    worker = f"""on("clicked:strike", () => startRoll("&{{template:rulepress}} {late}", roll =>
        finishRoll(roll.rollId, {{cv1: "7", cd1: " ", cbanner: " ", cnotes: " "}})));"""
    page = built("tiny")["sheet.html"].partition("<script")[0]
    files = built("tiny") | {"sheet.html": f'{page}<script type="text/worker">{worker}</script>'}
    with open_tabletop(browser, files) as table:
        table.say("&{template:rulepress} " + plain)
        table.press("strike")
        first, second = table.page.locator(".sheet-rp-card").all()
        assert first.bounding_box()["height"] == second.bounding_box()["height"]
        value, computed = first.locator(".sheet-rp-value"), second.locator(".sheet-rp-value span")
        for name in ("font", "color", "backgroundColor", "borderTopWidth"):
            assert style(computed, name) == style(value, name)


def test_a_pressed_action_posts_a_card_in_its_colour(table):
    table.press("cast", row=table.rows("spellbook")[0], dice=[11])
    card = table.page.locator(".sheet-rp-card")
    assert card.locator(".sheet-rp-label").all_inner_texts() == ["Check", "Mana"]
    assert card.locator(".sheet-rp-value").all_inner_texts() == ["15", "5"]
    assert style(card.locator(".sheet-rp-head"), "backgroundColor") == "rgb(252, 209, 42)"
    assert table.problems() == []
