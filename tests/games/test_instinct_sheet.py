from accessibility import faults
from rulepress.tabletop.driver import open_tabletop


def test_the_sheet_is_under_1_mb(instinct_files):
    assert len(instinct_files["sheet.html"].encode("utf-8")) < 1_000_000


def test_axe_finds_no_fault_on_any_tab_in_either_mode(browser, instinct, instinct_files):
    with open_tabletop(browser, instinct_files) as table:
        table.type("species", "charizard")
        table.type("burn", True)
        table.add_row("moves")
        table.type("rp_tab", "explore")
        table.type("item", "apple", table.add_row("items"))
        # axe spends most of its time on the thousand species, which differ only in their words.
        table.sheet.evaluate("document.querySelectorAll('option:not(:checked)').forEach(o => o.remove())")
        for tab in (each for each in instinct.layout.tabs if "pokemon" in each.kinds):
            table.type("rp_tab", tab.id)
            for dark in (False, True):
                table.set_dark(dark)
                assert faults(table.sheet, ".rp-sheet") == [], (tab.id, dark)
        assert table.problems() == []
