from authoring import write_system
from rulepress import load_system

BASE = """
constants: {used: 2, spare: 3}
functions: {idle: {formula: 1}}
attributes:
  level: {type: integer}
  motto: {type: text}
  tally: {type: integer}
  step: {formula: level * used}
  total: {formula: step + 1}
  orphan: {formula: level + 1}
actions:
  count: {steps: [{set: {tally: tally + 1}}]}
  hidden: {}
sheet: {tabs: {main: {sections: {all: {items: [level, total, count]}}}}}
"""


def test_what_nobody_can_see_or_use_is_warned_of(tmp_path):
    assert [each.message for each in load_system(write_system(tmp_path, BASE)).warnings] == [
        "nothing uses `spare`",
        "nothing uses `idle`",
        "`motto` is missing from the sheet's layout",
        "`orphan` is missing from the sheet's layout",
        "`hidden` is missing from the sheet's layout",
    ]


def test_house_rules_need_not_touch_the_layout(tmp_path):
    write_system(tmp_path / "base", BASE)
    rules = (
        "extends: ../base\nremove: actions.count\nattributes: {luck: {type: integer}}\nactions: {pray: {}}"
    )
    system = load_system(write_system(tmp_path / "house", rules))
    assert [[item.id for item in tab.sections[0].items] for tab in system.layout.tabs] == [
        ["level", "total"],
        ["luck", "pray"],
    ]
    assert system.warnings == ()
