"""The checked system. Back ends read this, never YAML."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from rulepress.formula.nodes import HAS_TARGET, OWN_ROW, Expr, Name, Operation, free_names, walk
from rulepress.formula.types import Type, Value
from rulepress.model.language import Language
from rulepress.model.layout import Layout
from rulepress.model.steps import Roll, Say, Send, Step, Undo, every_step, formulas_in
from rulepress.model.styling import DEFAULT_LOOK, StyleRule
from rulepress.problems import Place, Problem, Source

CHARACTER_NAME = "character_name"  # the text attribute that every system has
KIND = "character_kind"  # the choice that a system with kinds of character has

MOST_TARGETS = 8  # that are picked one by one
LONGEST_RELAY = 4  # actions, each sent by the last, that are performed with no click

Paper = Literal["letter", "a4"]


class Entry(Struct, frozen=True, kw_only=True):
    id: str
    label: str
    help: str = ""
    origin: str = "source"  # "project" where the entry is not from the game's own text
    was: tuple[str, ...] = ()  # the ids that earlier versions gave it
    kinds: tuple[str, ...] = ()  # of character that have it; with none, all do
    place: Place | None = None

    def is_for(self, kind: str) -> bool:
        return not self.kinds or kind in self.kinds


class Field(Entry, frozen=True, kw_only=True):
    """An attribute, a setting, a field of a row, a column of a table, or an action's input."""

    # integer, number, boolean, text, colour, dice, faces, modifiers, choice, pool, list or row
    kind: str
    type: Type
    default: Value = ""
    short: str = ""  # the label where space is tight
    icon: str = ""  # a key of ICONS, an address or a symbol
    minimum: Fraction | None = None
    maximum: Fraction | None = None
    optional: bool = False  # a choice that may be left blank
    multiline: bool = False
    signed: bool = False  # a number that is shown with its plus sign
    setting: bool = False
    formula: Expr | None = None  # makes the field derived
    follow: Expr | None = None  # what an editable field holds until it is edited; an input's default
    keep_edits: bool = True  # false: an edit lasts only until `follow` gives something new
    among: Expr | None = None  # what to offer, where not all may be chosen
    when: Expr | None = None  # an input is asked for only if this holds
    to: tuple[str, ...] = ()  # the attributes and families that typed modifiers may change
    pool: str = ""  # on the derived `x_max`, the pool that it belongs to
    # As stored text: an earlier default, which characters of format 1 saw and did not store.
    old_default: str | None = None

    @property
    def derived(self) -> bool:
        return self.formula is not None

    @property
    def rule(self) -> Expr | None:
        return self.formula or self.follow

    @property
    def edits_for(self) -> Expr | None:
        """Text. An edit lasts only while it stays the same."""
        rule = self.follow
        return rule.args[1] if isinstance(rule, Operation) and rule.op == "edited_for" else None

    @property
    def changes(self) -> Expr | None:
        """What modifiers do to it."""
        rule = self.formula
        return rule.args[1] if isinstance(rule, Operation) and rule.op == "modified" else None

    @property
    def flag(self) -> str:
        """Where an entry can be unreadable or past a limit: the stored name that then says so."""
        is_checked = self.type.is_number or self.kind in ("dice", "faces", "modifiers", "choice")
        return f"rp_flag_{self.id}" if is_checked and not self.derived else ""


class Family(Entry, frozen=True, kw_only=True):
    """Fields or actions that one declaration makes, one for each key."""

    list: str = ""
    of_actions: bool = False
    variable: str
    key: Type
    members: Mapping[Value, str]


class Effect(Struct, frozen=True):
    how: str  # as in formula.changes.Change, or `apply` for modifiers that are typed
    targets: tuple[str, ...]
    amount: Expr
    key: Expr | None = None  # picks one of the targets, which are a family


class Modifier(Entry, frozen=True, kw_only=True):
    """As the book words it. What it does is in the formulas of its targets."""

    source: Expr | None  # it applies once for each of these
    when: Expr | None
    group: Expr
    effects: tuple[Effect, ...]


class Fill(Struct, frozen=True):
    """Keeps one row for each entry that a formula gives; `field` is the choice that holds the entry."""

    field: str
    entries: Expr


class RowList(Entry, frozen=True, kw_only=True):
    fields: Mapping[str, Field]
    fill: Fill | None = None
    secret: bool = False  # an export seals its rows

    @property
    def title_field(self) -> str | None:
        """The first text field, by which a row is picked and named."""
        return next((each.id for each in self.fields.values() if each.kind == "text"), None)


class Table(Entry, frozen=True, kw_only=True, dict=True):
    """Fixed entries. A choice's `options` become a table too, which is `inline`."""

    columns: Mapping[str, Field]
    rows: Mapping[str, Mapping[str, Value]]  # every row has every column
    title_column: str = "name"
    project_rows: frozenset[str] = frozenset()
    inline: bool = False
    row_places: Mapping[str, Place] = field(default_factory=dict)
    emptied: frozenset[tuple[str, str]] = frozenset()  # each row and column that named only what was removed
    renamed: Mapping[str, str] = field(default_factory=dict)  # a former id, and its entry now
    damaged: bool = False  # while loading: a reported fault may have cost it rows, so no use of one is blamed

    def cell(self, row: str, column: str) -> Value:
        """A blank choice has every column's default."""
        return self.rows[row][column] if row else self.columns[column].default

    def title(self, row: str) -> str:
        return str(self.rows[row][self.title_column]) if row else ""

    @cached_property
    def rows_by_spelling(self) -> Mapping[str, list[str]]:
        """The rows that each id or title could mean, with its case folded."""
        found: dict[str, list[str]] = {}
        for row in self.rows:
            for spelling in {row.casefold(), self.title(row).casefold()}:
                found.setdefault(spelling, []).append(row)
        return found


class Function(Entry, frozen=True, kw_only=True):
    parameters: Mapping[str, Type]
    formula: Expr
    copy_of: str = ""  # a function, of which this one knows some arguments


class Line(Struct, frozen=True):
    """One labelled value on a chat card. `value` and `detail` give text."""

    label: str
    value: Expr
    detail: Expr | None = None
    condition: Expr | None = None
    result: str = ""  # the step result that the line shows; if no step made it, the line is left out
    group: str = ""  # the heading that it stands under


TONES = {"critical": "Critical", "success": "Success", "partial": "Partial success", "failure": "Failure"}
FACE, SIDES = "face", "sides"  # the locals of `good` and `bad`


class DiceLook(Struct, frozen=True, kw_only=True):
    """How a card draws the dice of one roll."""

    label: str = ""
    colour: Expr | None = None
    good: Expr | None = None
    bad: Expr | None = None


class CardSpec(Struct, frozen=True, kw_only=True):
    """What an action posts to chat. It is worked out after the last step."""

    title: Expr
    subtitle: Expr | None = None
    banner: Expr | None = None
    text: Expr | None = None
    colour: Expr | None = None
    whisper: Expr | None = None
    tone: Expr | None = None  # gives a key of TONES, or a blank
    lines: tuple[Line, ...] = ()
    dice: Mapping[str, DiceLook] = field(default_factory=dict)  # by the roll's name
    show_dice: bool = True

    @property
    def formulas(self) -> list[Expr | None]:
        of_lines = (each for line in self.lines for each in (line.value, line.detail, line.condition))
        of_dice = (each for look in self.dice.values() for each in (look.colour, look.good, look.bad))
        own = (self.title, self.subtitle, self.banner, self.text, self.colour, self.whisper, self.tone)
        return [*own, *of_lines, *of_dice]


class Action(Entry, frozen=True, kw_only=True, dict=True):
    list: str = ""  # the list whose rows have this button
    inputs: Mapping[str, Field]
    form: bool = False  # inputs are fields on the sheet, not prompts; a row is always asked for
    steps: tuple[Step, ...]
    results: Mapping[str, Type]  # every name that a step may define
    card: CardSpec
    quiet: bool = False  # posts no card unless refused
    tracker: str = ""  # the result that goes to the turn tracker
    macro: bool = False  # has a handle that can be dragged to a macro bar
    undoable: bool = True  # counts as a press for an undo to take back
    target: Expr | None = None  # how many targets to pick
    has_button: bool = True  # or else it is only ever sent or offered

    @cached_property
    def sends(self) -> tuple[Send, ...]:
        return tuple(step for step in every_step(self.steps) if isinstance(step, Send))

    @cached_property
    def target_reads(self) -> tuple[str, ...]:
        """The target's attributes that it uses."""
        formulas = filter(None, (*formulas_in(self.steps), *self.card.formulas)) if self.target else ()
        names = {node.id for formula in formulas for node in walk(formula) if isinstance(node, Name)}
        return tuple(sorted(name.removeprefix(HAS_TARGET) for name in names if name.startswith(HAS_TARGET)))

    @property
    def form_inputs(self) -> tuple[Field, ...]:
        return tuple(each for each in self.inputs.values() if self.form and each.kind != "row")

    def form_field(self, asked: Field) -> Field:
        """An input of the form as a field of the sheet."""
        return replace(asked, id=f"{self.id}_{asked.id}")

    @property
    def rolls(self) -> set[str]:
        """The results that come from dice."""
        return {step.name for step in every_step(self.steps) if isinstance(step, Roll)}

    @property
    def is_undo(self) -> bool:
        return self.steps == (Undo(),)

    @property
    def is_titled_by_row(self) -> bool:
        """Whether the card's title is known before any step, so that a refusal can name the row by it."""
        return free_names(self.card.title) == {OWN_ROW}

    @property
    def aims_if(self) -> Expr | None:
        """How many targets it takes, where that varies and no answer is needed to tell."""
        names = free_names(self.target) if self.target else set()
        return self.target if names == {OWN_ROW} else None

    @property
    def hides_dice(self) -> bool:
        """They might tell what the action whispers."""
        whispers = any(isinstance(step, Say) and step.secret for step in every_step(self.steps))
        return whispers or not self.card.show_dice


class Migration(Entry, frozen=True, kw_only=True):
    """Steps that run once, and see each `old` value as `old_<name>`."""

    list: str  # runs for each row of this list, which may be one that is gone
    system: int  # whose it is: a place in `System.chain`
    old: Mapping[str, Field]
    steps: tuple[Step, ...]
    results: Mapping[str, Type]

    @property
    def old_names(self) -> set[str]:
        """With the names that those had before."""
        return {name for each in self.old.values() for name in (each.id, *each.was)}


class Edit(Struct, frozen=True):
    """A change made by hand. `row` is a row's name, or `#2` for the second."""

    how: Literal["set", "add", "remove"]
    values: Mapping[str, Value] = field(default_factory=dict)
    list: str = ""
    row: str = ""


class ActionCall(Struct, frozen=True):
    """An action to perform, with its inputs as typed. `row=` is among them."""

    action: str
    inputs: Mapping[str, str]
    place: Place | None = None
    edits: tuple[Edit, ...] = ()  # that an example makes just before it


class Expectation(Struct, frozen=True):
    written: str
    formula: Expr
    value: Value
    place: Place


class Setup(Struct, frozen=True):
    """How an example's target is made."""

    given: Mapping[str, Value]
    rows: Mapping[str, tuple[Mapping[str, Value], ...]]


class Example(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    given: Mapping[str, Value]  # edits, in order
    rows: Mapping[str, tuple[Mapping[str, Value], ...]]  # rows added after the edits
    target: Setup | None = None
    calls: tuple[ActionCall, ...]
    last_edits: tuple[Edit, ...] = ()  # after the calls
    dice: tuple[int, ...]
    expectations: tuple[Expectation, ...]
    refused: str | None  # words that the last call's refusal must contain
    inherited: bool  # from a system that this one extends, whose numbers house rules may change
    place: Place


class Invariant(Entry, frozen=True, kw_only=True):
    """What must hold after actions."""

    holds: Expr
    written: str
    actions: frozenset[str]  # after which
    edits: frozenset[str]  # the keys of the fields whose edits must keep it too
    looks_back: bool  # it uses `before`
    is_standing: bool  # it speaks of the character alone, whatever was done
    inherited: bool


class Fight(Struct, frozen=True, kw_only=True):
    """How a fight goes, for `simulate` and the Mod. An action that is not named is blank."""

    order: str  # the action whose `tracker` result says who goes first
    turn: tuple[str, ...]  # the actions to choose from
    end_turn: str
    out: Expr | None
    health: str  # the number that damage lowers
    bars: tuple[str, ...]  # the pools on a token's bars
    markers: Mapping[str, str]  # the status marker for each of some booleans


class Assumption(Struct, frozen=True):
    """A formula that must hold for some words to be true. The book works it out."""

    holds: str
    example: str
    place: Place


class Ruling(Entry, frozen=True, kw_only=True):
    gap: str  # what the game's text says, or leaves open
    ruling: str
    settings: tuple[str, ...]
    assumes: tuple[Assumption, ...] = ()
    otherwise: str = ""  # the ruling to print when an assumption fails


class Chapter(Entry, frozen=True, kw_only=True):
    prose: Source  # Markdown with Jinja
    folder: Path  # of the system that holds the prose
    numbered: bool = True


class Book(Struct, frozen=True, kw_only=True):
    title: str
    subtitle: str = ""
    paper: Paper = "letter"
    chapters: tuple[Chapter, ...] = ()
    unlisted: tuple[str, ...] = ()  # patterns of the ids that it need not show
    lost_names: tuple[str, ...] = ()  # of what house rules removed
    idle: frozenset[str] = frozenset()  # constants and settings that only replaced rules read


class Theme(Struct, frozen=True, kw_only=True):
    """Colours are `#rrggbb`. Back ends derive their shades, and keep contrast, from these."""

    primary: str
    accent: str
    paper: str
    look: str = DEFAULT_LOOK
    heading_font: str = ""
    body_font: str = ""
    web_fonts: tuple[str, ...] = ()  # the families to import
    logo: str = ""  # an address, like `background`
    background: str = ""
    rules: tuple[StyleRule, ...] = ()  # of the authors' stylesheets


class ChainLink(Struct, frozen=True):
    """One of the systems that the rules come from."""

    identity: str  # its name when it was first released, which later renames leave alone
    name: str
    version: str
    library: bool
    authors: tuple[str, ...] = ()  # its own


class System(Struct, frozen=True, kw_only=True, eq=False, weakref=True, dict=True):
    id: str  # the folder's name
    name: str
    version: str
    description: str = ""
    authors: tuple[str, ...] = ()
    credits: str = ""
    language: Language = field(default_factory=Language)
    has_kinds: bool = False
    library: bool = False  # only there to be extended
    folders: tuple[Path, ...] = ()  # its own first, then those it extends
    chain: tuple[ChainLink, ...] = ()  # those that it extends, then itself
    # Its own stored fields and migrations, each with whether a system that it extends has the id too.
    defines: Mapping[str, bool] = field(default_factory=dict)
    removed: frozenset[str] = frozenset()  # the ids that it, or a system it extends, took out with `remove`
    constants: Mapping[str, Field]  # each value is the field's default
    attributes: Mapping[str, Field]  # as declared, settings last; each pool is followed by its `_max`
    lists: Mapping[str, RowList]
    tables: Mapping[str, Table]
    functions: Mapping[str, Function]
    actions: Mapping[str, Action]
    cards: CardSpec | None = None  # what a card has unless its action says otherwise
    fight: Fight | None = None
    invariants: tuple[Invariant, ...] = ()
    families: tuple[Family, ...] = ()
    modifiers: Mapping[str, Modifier] = field(default_factory=dict)
    examples: tuple[Example, ...]
    rulings: Mapping[str, Ruling]
    layout: Layout | None
    book: Book
    theme: Theme
    migrations: tuple[Migration, ...] = ()
    retired: frozenset[str] = frozenset()  # released names that are gone on purpose
    warnings: tuple[Problem, ...] = ()

    def fields(self, list_id: str = "") -> Mapping[str, Field]:
        """A list's fields, or the attributes."""
        return self.lists[list_id].fields if list_id else self.attributes

    def form_fields(self, list_id: str = "") -> list[Field]:
        """The inputs of the forms that stand among the attributes, or in a list's rows."""
        actions = (action for action in self.actions.values() if action.list == list_id)
        return [action.form_field(each) for action in actions for each in action.form_inputs]

    @property
    def kinds(self) -> tuple[str, ...]:
        choice = self.attributes.get(KIND)
        return tuple(self.tables[choice.type.of].rows) if choice and self.has_kinds else ()

    @cached_property
    def dice_names(self) -> Mapping[str, str]:
        """The attribute that each name in a dice value stands for."""
        numbers = [each for each in self.attributes.values() if each.type.is_number and each.place]
        return {name: each.id for each in numbers for name in (*each.was, each.id)}

    @property
    def changed_games(self) -> tuple[ChainLink, ...]:
        """Those that it is house rules for."""
        return tuple(link for link in self.chain[:-1] if not link.library)

    @property
    def can_undo(self) -> bool:
        return any(action.is_undo for action in self.actions.values())

    @cached_property
    def sends(self) -> tuple[Send, ...]:
        return tuple(step for action in self.actions.values() for step in action.sends)

    @property
    def has_mod(self) -> bool:
        """Whether a Mod would have anything to do."""
        return self.fight is not None or any(step.to != "self" for step in self.sends)
