"""Compares the cards in chat, the dice and the turn tracker with what the engine did."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag
from msgspec import Struct
from msgspec.structs import fields

from rulepress.colours import COLOUR
from rulepress.engine.character import Character
from rulepress.engine.outcome import DicePool, Outcome, Refused
from rulepress.model.system import CHARACTER_NAME, Action
from rulepress.sheet.formatting.marks import emphasised_words, unmarked
from rulepress.tabletop.records import Message, Turn
from rulepress.verify.findings import Comparison

_ROLL_LABEL = re.compile(r"\[[^\]]*\]")
_HANDFUL = re.compile(r"(\d+)d(\d+[a-z!<>]?)")
_MOST_DICE_SHOWN, _POOL_COLOURS = 40, 4
_MARKS = ("dropped", "good", "bad")
_NON_VALUE = re.compile(r"\b(NaN|undefined)\b")


class ShownCard(Struct, frozen=True, kw_only=True):
    """A card as a player reads it, with each run of white space as one space."""

    character: str
    title: str
    subtitle: str = ""
    banner: str = ""
    refusal: str = ""
    lines: tuple[tuple[str, ...], ...] = ()  # label, value and detail
    groups: tuple[str, ...] = ()  # the headings among the lines
    tone: str = ""
    dice: tuple[str, ...] = ()  # each caption, then each die with its colour and mark
    emphasis: str = ""  # the words in italics or bold
    text: str = ""
    notes: str = ""
    changes: str = ""
    colour: str = ""
    whispered: bool = False


class Deed(NamedTuple):
    """What the engine made of one action."""

    character: Character
    action: Action
    result: Outcome | Refused

    @property
    def has_card(self) -> bool:
        return isinstance(self.result, Refused) or not self.action.quiet or bool(self.result.card.changes)


def _one_line(*texts: str) -> str:
    return " ".join(unmarked(" ".join(texts)).split())


def read_card(message: Message) -> ShownCard:
    page = BeautifulSoup(message.html.replace("<br>", "\n"), "html.parser")
    tint = re.search(r"\bsheet-rp-card sheet-tint-([0-9a-fA-F]{6})\b", message.html)
    tone = re.search(r'class="sheet-rp-tone-(\w+)', message.html)
    for block in page.select("[class^=sheet-rp-prose-]"):
        block.insert(0, " ")
    lines = page.find_all(class_="sheet-rp-line")
    return ShownCard(
        character=_words(page, "who"),
        title=_words(page, "title"),
        subtitle=_words(page, "subtitle"),
        banner=_words(page, "banner"),
        refusal=_words(page, "refused"),
        lines=tuple(tuple(_words(line, part) for part in ("label", "value", "detail")) for line in lines),
        groups=tuple(_one_line(each.get_text()) for each in page.find_all(class_="sheet-rp-group")),
        tone=tone[1] if tone else "",
        dice=tuple(map(_read_die, page.select(".sheet-rp-pool, .sheet-rp-die"))),
        emphasis=_letters(each for each in page.find_all(string=True) if each.find_parent(("em", "strong"))),
        text=_words(page, "text"),
        notes=_words(page, "notes"),
        changes=_words(page, "changes"),
        colour=f"#{tint[1].lower()}" if tint else "",
        whispered=message.whisper,
    )


def _words(within: Tag, part: str) -> str:
    return _one_line(*(each.get_text() for each in within.find_all(class_=f"sheet-rp-{part}")))


def _letters(texts: Iterable[str]) -> str:
    return "".join("".join(texts).split())


def _read_die(drawn: Tag) -> str:
    classes = [name.removeprefix("sheet-").removeprefix("rp-") for name in drawn.get_attribute_list("class")]
    return _one_line(drawn.get_text(), *classes[1:])


def _expected_dice(pools: Sequence[DicePool]) -> Iterator[str]:
    dice = [(pool, place, die) for pool in pools for place, die in enumerate(pool.dice)]
    for pool, place, (face, marks) in dice[:_MOST_DICE_SHOWN]:
        if not place:
            yield _one_line(pool.label)
        tint = f"tint-{pool.colour[1:].lower()}" if COLOUR.fullmatch(pool.colour) else ""
        colour = f"pool-{pool.number % _POOL_COLOURS + 1} {tint}"
        yield _one_line(
            f"{face}{'!' * ('exploded' in marks)}", colour, *(each for each in marks if each in _MARKS)
        )
    if len(dice) > _MOST_DICE_SHOWN:
        yield f"and {len(dice) - _MOST_DICE_SHOWN} more"


def _expected_card(outcome: Outcome) -> ShownCard:
    card = outcome.card
    lines = [(line, group) for line, group in zip(card.lines, card.groups, strict=True) if line.value.strip()]
    groups = [_one_line(group) for group, _ in groupby(["", *(group for _, group in lines)])][1:]
    texts = (*(text for line, _ in lines for text in line), card.text, *card.notes)
    return ShownCard(
        character=_one_line(card.character),
        title=_one_line(card.title),
        subtitle=_one_line(card.subtitle),
        banner=_one_line(card.banner),
        lines=tuple(tuple(map(_one_line, line)) for line, _ in lines),
        groups=tuple(groups),
        tone=card.tone,
        dice=tuple(_expected_dice(card.dice)),
        emphasis=_letters(words for text in texts for words in emphasised_words(text)),
        text=_one_line(card.text),
        notes=_one_line(*card.notes),
        changes=_one_line("; ".join(card.changes)),
        colour=card.colour.lower() if COLOUR.fullmatch(card.colour) else "",
        whispered=card.whispered,
    )


def compare_chat(
    character: Character,
    action: Action,
    result: Outcome | Refused,
    dice: Sequence[tuple[int, int]],
    chat: Sequence[Message],
    check: Comparison,
) -> None:
    """`chat` includes the hidden messages. `dice` has the face and sides of each that the engine rolled."""
    faces, rolled = [face for face, _ in dice], [face for message in chat for face in message.dice]
    if isinstance(result, Refused):
        # Dice that the refusal did not depend on need not have been thrown.
        check.same("Dice rolled", faces[: len(rolled)], rolled)
    else:
        rolls = (
            _ROLL_LABEL.sub("", roll) for message in chat if message.dice for roll in message.expressions
        )
        thrown = [
            f"d{sides}"
            for roll in rolls
            for count, sides in _HANDFUL.findall(roll)
            for _ in range(int(count))
        ]
        check.same("Dice thrown", [f"d{sides}" for _, sides in dice], thrown)
        check.same("Dice rolled", faces, rolled)
    compare_cards([Deed(character, action, result)], chat, check)


def compare_cards(deeds: Sequence[Deed], chat: Sequence[Message], check: Comparison) -> None:
    """Leaves out the cards that hold buttons."""
    posted = [message for message in chat if not message.hidden and "buttons" not in message.fields]
    wanted = sum(each.has_card + bool(getattr(each.result, "secrets", ())) for each in deeds)
    if not _count_cards(wanted, posted, check):
        return
    cards = map(read_card, posted)
    for deed in deeds:
        character, action, result = deed
        if isinstance(result, Refused):
            card = next(cards)
            check.same("The card's refusal", _one_line(str(result)), card.refusal)
            check.same("The card's title", _one_line(result.title or action.label), card.title)
            check.same("The card's lines", (), card.lines)
            check.same("The card's character", _name_of(character), card.character)
            continue
        if deed.has_card:
            expected, card = _expected_card(result), next(cards)
            for part in fields(ShownCard):
                what = (
                    "Whether the card is whispered" if part.name == "whispered" else f"The card's {part.name}"
                )
                check.same(what, getattr(expected, part.name), getattr(card, part.name))
        if result.secrets:
            card = next(cards)
            check.same("Whether the GM's card is whispered", True, card.whispered)
            check.same("The notes for the GM", _one_line(*result.secrets), card.notes)
            check.same("The character on the GM's card", _name_of(character), card.character)


def _name_of(character: Character) -> str:
    return _one_line(character[CHARACTER_NAME])


def _count_cards(wanted: int, posted: Sequence[Message], check: Comparison) -> bool:
    found = f"{len(posted)}: {[_one_line(message.text) for message in posted]}" if posted else "0"
    return check.require(len(posted) == wanted, "Cards in chat", wanted, found)


def check_cards_are_complete(
    character: Character, action: Action, chat: Sequence[Message], check: Comparison
) -> None:
    """For a press that the engine cannot repeat: checks only that a whole card was posted."""
    posted = [message for message in chat if not message.hidden and "buttons" not in message.fields]
    check.require(action.quiet or bool(posted), "Cards in chat", "at least 1", 0)
    for message in posted:
        card = read_card(message)
        check.same("The card's character", _name_of(character), card.character)
        complete = bool(card.title) and not _NON_VALUE.search(message.text)
        check.require(complete, "The card", "a title, and no NaN or undefined", repr(_one_line(message.text)))


def compare_tracker(
    action: Action, result: Outcome | Refused, turns: Sequence[Turn], check: Comparison
) -> None:
    sent = isinstance(result, Outcome) and action.tracker in result.values
    expected = [float(result.values[action.tracker])] if isinstance(result, Outcome) and sent else []
    found = [turn.value for turn in turns]
    # A recurring decimal is sent as it is shown, to four places.
    close = all(math.isclose(a, b, abs_tol=1e-4) for a, b in zip(expected, found, strict=False))
    check.require(close and len(expected) == len(found), "The turn tracker", expected, found)
