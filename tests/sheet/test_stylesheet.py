from pathlib import Path

import tinycss2

from rulepress import load_system
from rulepress.sheet.build import build_sheet
from rulepress.sheet.stylesheet import tab_value


def test_no_rule_uses_has_which_restyles_the_page_at_each_edit():
    css = build_sheet(load_system(Path(__file__).parent / "systems" / "rich"))["sheet.css"]
    rules = tinycss2.parse_stylesheet(css)
    on_screen = [each.serialize() for each in rules if not each.serialize().startswith("@media print")]
    assert [each for each in on_screen if ":has(" in each] == []


def test_a_tab_id_that_would_void_the_stylesheet_is_stored_as_a_number():
    assert tab_value("gear", 2) == "gear"
    assert tab_value("description", 2) == "tab-2"
    assert tab_value("medieval", 3) == "tab-3"
