"""The one case of every run: it uses the parts that all sheets have, which chance might miss."""

from __future__ import annotations

from contextlib import suppress

from rulepress.model.system import CHARACTER_NAME, KIND
from rulepress.verify import moves
from rulepress.verify.comparator import NAME, Comparator
from rulepress.verify.findings import Unplayable
from rulepress.verify.session import SideBySide


def play_tour(comparator: Comparator) -> None:
    comparator.start("The tour of the sheet")
    system, play, game = comparator.system, comparator.play, SideBySide(comparator)
    for list_id in (name for name, each in system.lists.items() if game.character.state.has(each)):
        texts = (
            each.id for each in system.fields(list_id).values() if each.kind == "text" and not each.derived
        )
        title = next(texts, None)
        game.add_row(list_id, {title: "Rope"} if title else {})
    numbers = (each for each in system.attributes.values() if each.type.is_number and not each.derived)
    if number := next((each.id for each in numbers if comparator.driver.locate(each.id)), None):
        play(moves.Edit(number, "lots"))
    # The engine's file goes first, while it still notes untouched defaults apart.
    for copy in (moves.Save(), moves.Export()):
        play(copy)
        game.type(CHARACTER_NAME, f"Not {NAME}")
        if number:
            play(moves.Edit(number, "−2"))
        for list_id in system.lists:
            with suppress(Unplayable):
                play(moves.DeleteRow(list_id, 0))
        play(moves.Import(twice=True))
    play(moves.Import(cut_short=True))
    play(moves.Notify())
    play(moves.LookAround())
    play(moves.Dismiss())
    play(moves.OfferReplaced())
    play(moves.Import())
    for kind in system.kinds[1:]:
        play(moves.Edit(KIND, kind))
        play(moves.LookAround())
