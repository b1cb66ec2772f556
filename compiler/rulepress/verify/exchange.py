"""Follows what two characters send each other: on the engine, and as buttons in chat."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bs4 import BeautifulSoup

from rulepress.engine.character import Character
from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import Outcome, Refused, Sending
from rulepress.model.system import CHARACTER_NAME, LONGEST_RELAY
from rulepress.tabletop.records import Message
from rulepress.verify.chat import Deed
from rulepress.verify.findings import Comparison

MOD_SPEAKER = "Rulepress"
USED = "That has been done already."


class Link(NamedTuple):
    label: str
    address: str
    whispered: bool

    @property
    def macro(self) -> str:
        """What a click on it sends."""
        return f"%{{{self.address[1:]}}}" if self.address.startswith("~") else self.address


class Button(NamedTuple):
    sending: Sending
    link: Link


def take(character: Character, sending: Sending, answers: Mapping[str, str], cup: DiceCup) -> Deed:
    action = character.system.actions[sending.action]
    try:
        return Deed(character, action, character.take(sending, answers, dice=cup, deliver=False))
    except Refused as refusal:
        return Deed(character, action, refusal)


def relayed(first: Deed, cup: DiceCup) -> list[Deed]:
    """What the Mod performs with no click. With no players, it has no party."""
    deeds: list[Deed] = []
    latest = [first]
    for _ in range(LONGEST_RELAY):
        due = [each for deed in latest for each in _sent_by(deed)]
        latest = [take(each.recipient, each, {}, cup) for each in due if each.recipient]
        deeds += latest
    return deeds


def _sent_by(deed: Deed) -> tuple[Sending, ...]:
    return deed.result.sent if isinstance(deed.result, Outcome) else ()


def _links(chat: Sequence[Message]) -> Iterator[Link]:
    for message in (each for each in chat if not each.hidden):
        for anchor in BeautifulSoup(message.html, "html.parser").select(".sheet-rp-buttons a"):
            yield Link(" ".join(anchor.get_text().split()), str(anchor["href"]), message.whisper)


def _label(sending: Sending, whom: str) -> str:
    if sending.recipient:
        whom = sending.recipient[CHARACTER_NAME] if sending.to == "target" else ""
    return " ".join((f"{sending.label} → {whom}" if whom else sending.label).split())


def buttons_in(
    chat: Sequence[Message], deeds: Sequence[Deed], has_mod: bool, anyone: str, check: Comparison
) -> list[Button]:
    """Those still to be pressed. A private one is whispered, as is the follow-up of a whispered card."""
    links, found = list(_links(chat)), []
    of_mod = [each for each in links if each.address.startswith("!")]
    for deed in deeds:
        if isinstance(deed.result, Refused):
            continue
        for sending in (*deed.result.sent, *deed.result.offers):
            mod_hears = has_mod and not sending.private
            if mod_hears and sending.to in ("target", "sender"):
                continue
            wanted = (
                _label(sending, anyone),
                sending.private or (sending.to == "self" and deed.result.card.whispered),
            )
            is_mods = mod_hears and sending.to == "area"
            fitting = (
                of_mod if is_mods else [each for each in links if (each.label, each.whispered) == wanted]
            )
            if check.require(
                bool(fitting),
                "A button in chat, and whether it is whispered",
                wanted,
                [(each.label, each.whispered) for each in links],
            ):
                found.append(Button(sending, fitting[0]))
                links.remove(fitting.pop(0))
    if not has_mod:
        check.same("Other buttons in chat", [], [each.label for each in links])
    return found
