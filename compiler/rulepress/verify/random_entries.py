"""Generates what a player might enter in a field: ordinary values and edge cases."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from random import Random

from rulepress.formula.numbers import show_number
from rulepress.model.changeable import changeable
from rulepress.model.system import Field, System

# Decimals that binary floats get wrong, halves, odd spellings, and the dashes of a book.
EDGE_NUMBERS = (
    *("", "0", "-1", "-2", "-7", "0.1", "0.29", "1.15", "2.5", "-0.5", "1.005", "0.000001"),
    *("007", "2.50", ".5", "1e2", "-0", "100", "999", "−2", "–1", "−0.5", "+3", " 4 "),
)
UNREADABLE_NUMBERS = ("abc", "12 left", "1,5", "-", "1e", "2–3", "½")
PLAIN_TEXTS = ("Rope", "Old map", "Ash", "King's Rock", "Écu 日本", "No", "1.10", "0", "")
HOSTILE_TEXTS = (
    'Mud "Pie" (2) | }}',
    "[[9d9]] @{x} ?{y}",
    "%{a|b} #macro &{template:default} {{k=v}}",
    "<b>bold</b> &amp; &#125; \\",
    "*a* **b** ``c`` [d](e) $[[0]]",
    '/w gm a=b, "c" (d) | e',
    "<i>Salt</i> & *pepper*",
    "  spaced  out  ",
)
HOSTILE_LINES = ("[[9d9]] @{x}\n?{y} }}", "one\n\n/roll 1d4\n!two")
DICE = (
    "1d6",
    "2d6+1",
    "d8",
    "1d4 - 1",
    "2D10",
    "2d20kh1",
    "3d6kl2+1d4",
    "3",
    "-1d4",
    "0d6",
    "",
    "lots",
    "2d",
    "1d4–1",
    "2d6 − 2",
    "2d6 fire",
    *(
        "4dF",
        "d%",
        "2d6!",
        "2d4!!+1",
        "2d6r<2",
        "2d6ro<2",
        "4d6dl1",
        "4d6dh1",
        "5d6>5",
        "3d6>4!",
        "2d6kh1kl1",
    ),
)
LABELLED_DICE = ("2d6[fire]", "1d4 [Cold, *very*] + 2[rage]", "1d6[@{x}<b>]")
FACES = ("", "6, 3, 1", "1 6 6", "−1,0,1", "4", "six", "2.5")
_CHANGES = (
    "{} +1",
    "+2 {}",
    "{} -3 (magic)",
    "{} +1 (Magic)",
    "{} x1.5",
    "{} = 12",
    "{} at least 5",
    "{} <= 2",
    "{}",
    "no {}",
)
# Roll20 ends an answer at a bracket, and decodes entities, before the worker sees it.
_LOST_IN_A_PROMPT = re.compile(r"[\]}]|&#")


def random_entry(
    random: Random, system: System, field: Field, options: list[str], *, prompt: bool = False
) -> str:
    """`options` are the stored forms to pick from, if the field is not typed in."""
    if options:
        return random.choice(options)
    if field.type.is_number:
        if random.random() < 0.08:
            return random.choice(UNREADABLE_NUMBERS)
        return _number(random, field)
    if field.kind == "dice":
        named = [
            f"1d4 + {name}" for name in random.sample([*system.dice_names], min(4, len(system.dice_names)))
        ]
        return random.choice([*DICE, *named, *(() if prompt else LABELLED_DICE)])
    if field.kind == "faces":
        return random.choice(FACES)
    if field.kind == "modifiers":
        return _modifiers(random, changeable(system, field))
    texts: tuple[str, ...] = PLAIN_TEXTS if random.random() < 0.4 else HOSTILE_TEXTS
    if prompt:
        return random.choice([text for text in texts if not _LOST_IN_A_PROMPT.search(text)])
    return random.choice(HOSTILE_LINES if field.multiline and random.random() < 0.5 else texts)


def _modifiers(random: Random, is_flag: Mapping[str, bool]) -> str:
    if random.random() < 0.1 or not is_flag:
        return random.choice(("", "luck of the draw +1", "+1"))
    names = random.choices(list(is_flag), k=random.randint(1, 3))
    return ", ".join(
        random.choice(_CHANGES[-2:] if is_flag[name] else _CHANGES[:-2]).format(name) for name in names
    )


def past_limits(field: Field) -> list[str]:
    """The nearest whole step outside each of a number's limits."""
    steps = ((field.minimum, -1), (field.maximum, 1))
    return [show_number(limit + step) for limit, step in steps if limit is not None]


def _number(random: Random, field: Field) -> str:
    limits = [limit for limit in (field.minimum, field.maximum) if limit is not None]
    draw = random.random()
    if draw < 0.3:
        return random.choice(EDGE_NUMBERS)
    if draw < 0.55 and limits:
        return show_number(random.choice(limits) + random.choice((-2, -1, 0, 1)))
    if draw < 0.7 and field.kind == "number":
        return show_number(Fraction(random.randint(1, 999), 100))
    lowest = int(field.minimum or 0)
    highest = lowest + random.choice((5, 12, 40)) if field.maximum is None else int(field.maximum)
    return str(random.randint(min(lowest, highest), highest))
