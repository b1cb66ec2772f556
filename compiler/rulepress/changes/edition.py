"""One version's rules, cut down to what a later version needs in order to say what changed."""

from __future__ import annotations

from msgspec import Struct, field

DIGESTED = "##"  # starts a digest that stands in for words too long to keep


class Part(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A formula or a value. Only `meaning` decides whether it changed, since the compiler's words may."""

    meaning: str
    words: str = ""  # blank where they are too many to print
    label: str = ""
    is_tangled: bool = False  # its words need more than the sheet to be understood


class Rule(Struct, frozen=True, omit_defaults=True):
    label: str
    parts: dict[str, Part] = field(default_factory=dict)
    family: str = ""  # the label of the one that it belongs to
    hidden: bool = False  # players meet it only through other rules


class Entries(Struct, frozen=True, omit_defaults=True):
    """A table. A row is its title and then its cells, or in a very large table one digest of them."""

    label: str
    columns: list[str]
    rows: dict[str, list[str]]
    is_brief: bool = False


class Edition(Struct, frozen=True, omit_defaults=True):
    name: str
    version: str
    rules: dict[str, Rule]  # by `kind id`
    tables: dict[str, Entries]
    # The results of each worked example, under a digest of what it sets up and does.
    examples: dict[str, dict[str, str]] = field(default_factory=dict)
    # In a file: the rules and tables that are left out for being as in the edition before.
    as_before: list[str] = field(default_factory=list)
