"""Playing on a phone: presses, dice, targets, cards and the book."""

from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from accessibility import faults
from authoring import write_system
from phones import SKIRMISH, Phone, publish
from rulepress import load_system

EXAMPLES = Path(__file__).parents[2] / "examples"
TOO_SMALL = """() => [...document.querySelectorAll(
    "button, select, textarea, summary, input, a[role=button]")]
  .filter((each) => each.checkVisibility({visibilityProperty: true}) && !each.readOnly)
  .map((each) => (each.matches("[type=checkbox], [type=radio]") && !each.closest(".rp-ticks")
    && each.closest("label")) || each)
  .filter((each) => {
    const {width, height} = each.getBoundingClientRect();
    return width && Math.min(width, height) < 43.5;
  })
  .map((each) => each.outerHTML.slice(0, 120))"""


def aim(phone, action, name):
    phone.page.locator(f"#sheet .rp-aim[name*='{action}']").tap()
    phone.pick(name)


def test_a_gm_runs_a_fight_with_real_dice(phone):
    phone.type(character_name="Wolf", might=4)
    phone.new_character("Bat", hp=10)
    phone.use_real_dice()
    aim(phone, "bite", "Wolf")
    phone.throw(10)  # 10 + Might 2 meets Armour 8 + 4
    phone.throw(5)
    apply = phone.page.locator("#log a[role=button]").last
    expect(apply).to_be_in_viewport(ratio=1)
    apply.tap()
    expect(phone.page.locator("#strip")).to_contain_text("Wolf17/22")
    apply.first.tap()  # the drain, half of 5
    assert phone["hp"] == "12"
    phone.page.locator("#log a[role=button]").first.tap()
    expect(phone.page.locator("#log")).to_contain_text("That has been done already.")
    expect(phone.page.locator("#strip")).to_contain_text("Wolf17/22")


def test_an_area_reaches_those_who_are_ticked(phone):
    phone.type(character_name="Wolf")
    phone.new_character("Rat")
    phone.new_character("Mage")
    phone.use_real_dice()
    phone.press("frost")
    phone.throw(7)
    phone.page.locator("#log a[role=button]").tap()
    phone.pick("Wolf")
    phone.pick("Rat")
    phone.tap("OK")
    expect(phone.page.locator("#strip button")).to_have_text(["Wolf13/20", "Rat13/20", "Mage20/20"])


def test_initiative_orders_the_characters(phone):
    phone.use_real_dice()
    phone.type(character_name="Slow")
    phone.press("initiative")
    phone.throw(4)
    phone.new_character("Quick")
    phone.press("initiative")
    phone.throw(17)
    assert phone.names() == ["Quick", "Slow"]
    phone.tap("Characters", "Clear turn order")
    assert phone.names() == ["Slow", "Quick"]


def test_a_face_that_the_die_lacks_is_refused_and_cancelling_changes_nothing(phone):
    phone.use_real_dice()
    phone.press("frost")
    phone.throw(9)
    box = phone.page.locator("#question input")
    assert box.evaluate("box => box.validationMessage") == "Type a number from 1 to 8."
    phone.tap("Cancel")
    assert phone.page.locator("#log li").count() == 0
    phone.press("frost")
    phone.throw(8)
    expect(phone.page.locator("#log")).to_contain_text("8")


def test_dice_come_from_the_secure_source_without_bias(device, built):
    # 2^32 leaves 16 over when it is shared among 20 faces, so the highest 16 numbers are drawn again.
    device.add_init_script(
        "const numbers = [2 ** 32 - 16, 2 ** 32 - 17, 40];"
        "crypto.getRandomValues = (array) => array.fill(numbers.shift());"
    )
    phone = Phone(device, built(SKIRMISH))
    faces = []
    for _ in range(2):
        phone.press("initiative")
        faces.append(phone.page.locator("#character-list b").text_content())
    assert faces == ["20", "1"]


def test_the_last_card_is_in_view_and_the_log_keeps_the_rest(phone):
    for _ in range(3):
        phone.press("initiative")
    phone.press("frost")
    cards = phone.page.locator("#log .sheet-rp-head:visible")
    assert "Initiative" not in "".join(cards.all_text_contents())
    expect(cards.first).to_be_in_viewport(ratio=1)
    phone.page.reload()
    phone.tap("Log")
    titles = Counter(phone.page.locator("#log .sheet-rp-title:visible").all_text_contents())
    assert titles["Initiative"] == 3


def test_a_players_text_stays_text(phone):
    name = '<img src=x onerror="alert(1)"> **[a](~b|c)** </script>'
    phone.type(character_name=name)
    phone.press("initiative")
    phone.page.reload()
    phone.tap("Log")
    assert phone.names() == [name]
    expect(phone.page.locator("#log")).to_contain_text(name)
    assert phone.page.locator("img, #log a[role=button]").count() == 0


def test_an_authors_text_cannot_end_the_pages_scripts(device, tmp_path):
    words = "</script><!-- <script>"
    rules = f"actions: {{shout: {{label: '{words}', steps: [{{say: '{words}'}}]}}}}"
    phone = Phone(device, publish(load_system(write_system(tmp_path / "game", rules)), tmp_path))
    phone.press("shout")
    expect(phone.page.locator("#log")).to_contain_text(words)


@pytest.mark.parametrize("game", ["instinct", "explorer", "ptr-gear", EXAMPLES / "d20", EXAMPLES / "heist"])
def test_every_tab_fits_a_phone_and_a_finger(device, built, game):
    page = Phone(device, built(game)).page
    for tab in page.locator(".rp-tab:visible").all() or [None]:
        if tab:
            tab.tap()
        for adder in page.locator(":is(.rp-add, .repcontrol_add):visible").all()[:3]:
            adder.tap()
        assert page.evaluate(TOO_SMALL) == []
        assert page.evaluate("[document.body, sheet].map((each) => each.scrollWidth)") == [360, 360]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_own_parts_are_accessible(phone, scheme):
    phone.page.emulate_media(color_scheme=scheme)
    phone.new_character("Bat")
    phone.press("frost")
    assert faults(phone.page, "header, #cards") == []
    for label, dialog in (("Characters", "#characters"), ("More", "#more")):
        phone.tap(label)
        assert faults(phone.page, dialog) == []
        assert phone.page.evaluate(TOO_SMALL) == []
        phone.tap("Close")


def test_a_rules_name_leads_to_its_passage(device, built):
    phone = Phone(device, built("instinct"))
    book = phone.page.frame_locator("#book-frame")
    phone.page.locator("#sheet a.rule:visible", has_text="Belly").first.tap()
    expect(book.get_by_role("heading", name="Belly").first).to_be_in_viewport()
    phone.tap("Close")
    phone.page.locator(".rp-tab", has_text="Bag and travel").tap()
    phone.tap("Look up")
    phone.page.locator("#sheet button:visible", has_text="Short rest").first.tap()
    expect(book.get_by_role("heading", name="Short rest").first).to_be_in_viewport()
    assert phone.page.locator("#log li").count() == 0


@pytest.mark.parametrize("code", ["ar", "el", "es", "ru"])
def test_the_page_speaks_the_games_language(device, tmp_path, code):
    system = load_system(
        write_system(tmp_path / "game", f"language: {code}\nattributes: {{grit: {{type: integer}}}}")
    )
    page = Phone(device, publish(system, tmp_path)).page
    assert page.evaluate("document.body.scrollWidth") == 360
    page.locator("[data-opens=characters]").tap()
    expect(page.locator("#new-character")).to_have_text(system.language.words["New character"])
    expect(page.locator("#character-list button").last).to_have_text(system.language.words["Delete"])
