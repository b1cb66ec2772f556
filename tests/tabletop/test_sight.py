"""What the driver says a person can see. tests/verify/test_unseen.py has each way of hiding a thing."""

from rulepress.tabletop.records import Sight


def test_each_copy_is_judged_and_rows_are_apart(play):
    table = play('<b>Might</b><i hidden>Might</i><fieldset class="repeating_bag"><b>Might</b></fieldset>')
    row = table.add_row("bag")
    sights = [
        Sight(words="Might"),
        Sight(words="Might", within=f'[data-reprowid="{row}"]'),
        Sight(words="Wit"),
    ]
    assert table.look(sights) == [["", "hidden by display: none on <i>"], [""], []]


def test_what_a_person_can_scroll_to_or_unfold_is_seen(play):
    below = '<div style="height: 2000px"></div><b>Far</b>'
    panes = (f'<div style="height: 50px; overflow: {each}">{below}</div>' for each in ("auto", "hidden"))
    table = play(f"{''.join(panes)}<details><summary>More</summary>{below}</details>")
    assert table.look([Sight(words="Far")]) == [["", "clipped", ""]]
    assert table.look([Sight(selector="details[open]")]) == [[]]
