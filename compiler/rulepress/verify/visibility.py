"""Checks that a player can see and use what the layout puts in view, and can read each card."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from rulepress.sheet.view import View
from rulepress.tabletop.driver import Tabletop
from rulepress.tabletop.records import Message, Screen, Sight
from rulepress.verify.controls import FOLD, TAB
from rulepress.verify.findings import Comparison
from rulepress.verify.sights import InView, Sights

# A sight may have several copies, as when two fields have the same caption.
Copies = dict[Sight, list[InView]]


class VisibilityCheck:
    """Looking is slow, so a thing that was seen is looked at again only in a state that is new."""

    def __init__(self, tabletop: Tabletop, sheet: View) -> None:
        self._tabletop, self._sheet = tabletop, sheet
        self._seen: set[Hashable] = set()

    def forget(self) -> None:
        self._seen.clear()

    def look(self, screen: Screen, check: Comparison, *, closely: bool = False) -> None:
        self._look_at(
            self._unseen(Sights(self._sheet, screen, self._tabletop.has_macro_bar).now(), closely),
            check,
            closely,
        )

    def look_around(self, screen: Screen, check: Comparison) -> None:
        """Looks closely, at each tab and row that holds something new."""
        sights = Sights(self._sheet, screen, self._tabletop.has_macro_bar)
        self.look(screen, check, closely=True)
        for page in sights.pages:
            if check.differences:  # the fault may keep the tab from opening
                return
            unseen = self._unseen(sights.on(page), closely=True)
            if unseen and len(sights.pages) > 1:
                self._tabletop.type(TAB, page.id)
            for row in dict.fromkeys(each.folded_row for copies in unseen.values() for each in copies):
                if row:
                    self._tabletop.type(FOLD, True, row)
            self._look_at(unseen, check, closely=True)

    def look_at_cards(self, chat: Sequence[Message], check: Comparison) -> None:
        """`chat` is what the tabletop's chat still shows."""
        shapes = {_shape(message) for message in chat if not message.hidden}
        if shapes <= self._seen:
            return
        unseen = self._tabletop.unseen_in_chat()
        for words, obstacle in unseen:
            check.require(False, f"“{words}” on the card", "in view", obstacle)
        if not unseen:
            self._seen |= shapes

    def _unseen(self, things: Iterable[InView], closely: bool) -> Copies:
        found: Copies = defaultdict(list)
        for thing in things:
            found[thing.sight].append(thing)
        return {sight: copies for sight, copies in found.items() if (_key(copies), closely) not in self._seen}

    def _look_at(self, unseen: Copies, check: Comparison, closely: bool) -> None:
        if not unseen:
            return
        looks = self._tabletop.look(unseen, closely=closely)
        for (sight, copies), obstacles in zip(unseen.items(), looks, strict=True):
            # Other copies may be hidden on purpose, so any other obstacle is the likelier fault.
            reasons = sorted(filter(None, obstacles), key=lambda reason: "display: none" in reason)
            what = " or ".join(dict.fromkeys(each.what for each in copies))
            wanted = "in view, and usable" if sight.clicked else "in view"
            found = reasons[0] if reasons else "not on the sheet"
            if check.require(obstacles.count("") >= len(copies), what, wanted, found):
                self._seen |= {(_key(copies), False), (_key(copies), closely)}


def _key(copies: Iterable[InView]) -> Hashable:
    return tuple((each.what, each.state) for each in copies)


def _shape(message: Message) -> Hashable:
    return (message.whisper, len(message.text).bit_length(), *re.findall(r'class="[^"]*"', message.html))
