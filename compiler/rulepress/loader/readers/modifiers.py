"""Reads modifiers, and writes what they do into the formulas of the attributes that they change."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping

from msgspec import Struct

from rulepress.formula import nodes, types
from rulepress.formula.changes import CHANGES
from rulepress.formula.checker import Checker
from rulepress.formula.nodes import OWN_ROW, Expr, FormulaError, Literal, Operation
from rulepress.formula.parser import parse_formula, parse_loop
from rulepress.formula.types import BOOLEAN, TEXT, UNKNOWN, Type
from rulepress.loader.readers.fields import FieldReader, check_id, entry_words
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.changeable import spellings
from rulepress.model.kinds import is_of_kinds
from rulepress.model.system import Effect, Field, Modifier
from rulepress.model.wording import humanise

_WITH_AMOUNTS = ("set", "add", "multiply", "at_least", "at_most")
_NO_CHANGES = nodes.ListOf((), type=CHANGES)


class _Written(Struct, frozen=True):
    """One effect of a modifier, before its formulas are checked."""

    key: Text
    spec: Map
    how: str
    target: Text
    amount: Text
    # Each attribute that it may change: with its key, where a formula picks among a family.
    targets: Mapping[str, Literal | None]


def _text(words: str) -> Literal:
    return Literal(str(words), type=TEXT)


class ModifierReader:
    def __init__(self, resolver: Resolver, fields: FieldReader) -> None:
        self.resolver, self.fields, self.report = resolver, fields, resolver.report
        self._written: dict[Text, list[_Written]] = {}
        self._by_target: dict[str, list[_Written]] = defaultdict(list)
        self._specs: Mapping[Text, Map] = {}

    def find_targets(self, tree: Map, derived: set[str]) -> None:
        """Once every field is declared, and before any formula is checked."""
        self._specs = dict(tree.entries("modifiers"))
        for key, spec in self._specs.items():
            check_id(key, self.report)
            if not spec.keys() & {*_WITH_AMOUNTS, "grant", "deny", "apply"} and not spec.damaged:
                self.report.error(key.place, f"`{key}` changes nothing", "add one such as `add: {armour: 1}`")
            self._written[key] = []
            for effect in self._effects(key, spec):
                if entered := next((name for name in effect.targets if name not in derived), None):
                    hint = (
                        f"change `{entered}_max`"
                        if f"{entered}_max" in derived
                        else (
                            f"have players enter another attribute, and make it the `formula` of `{entered}`"
                        )
                    )
                    self.report.error(
                        effect.target.place, f"a modifier cannot change `{entered}`, which is entered", hint
                    )
                    continue
                self._written[key].append(effect)
                for name in effect.targets:
                    self._by_target[name].append(effect)

    def _effects(self, key: Text, spec: Map) -> Iterator[_Written]:
        pairs = [(how, target, amount) for how in _WITH_AMOUNTS for target, amount in spec.entries(how)]
        for how, word in (("grant", "true"), ("deny", "false")):
            pairs += [("set", target, Text.at(target.place, word)) for target in spec.several(how)]
        for how, target, amount in pairs:
            yield _Written(key, spec, how, target, amount, self._targets(target, spec))
        for written in spec.several("apply"):
            if typed := self._typed_field(written, spec):
                yield _Written(key, spec, "apply", written, written, dict.fromkeys(self._spellings(typed)))

    def _targets(self, written: Text, spec: Map) -> dict[str, Literal | None]:
        try:
            tree = parse_formula(str(written))
        except FormulaError:
            tree = Literal("")
        name = (
            tree.id if isinstance(tree, nodes.Name) else tree.function if isinstance(tree, nodes.Call) else ""
        )
        family = self.resolver.family("", name)
        if family is None or (name in self.resolver.attributes and isinstance(tree, nodes.Name)):
            is_known = self.fields.known(written, [*self.resolver.attributes], "attribute")
            return {str(written): None} if is_known else {}
        keys = [each for each in spec.bound.entries if each.type == family.key]
        if isinstance(tree, nodes.Call):
            key = self._fixed_key(written, spec, family.key)
            if key is None:
                return {each: Literal(value, type=family.key) for value, each in family.members.items()}
            keys = [key]
        chosen = (each for value, each in family.members.items() if not keys or value == keys[-1].value)
        return dict.fromkeys(chosen)

    def _key(self, written: Text, scope: Scope, of: Type, resolver: Resolver) -> Expr:
        def check(checker: Checker, tree: Expr) -> Expr:
            if len(nodes.children(tree)) != 1:
                return checker.fail("a family takes one key", tree.at)
            return checker.expect(nodes.children(tree)[0], of)

        return resolver.compile(written, scope, check)

    def _fixed_key(self, written: Text, spec: Map, of: Type) -> Literal | None:
        plain = self.resolver.without_character()
        key = plain.attempt(lambda: self._key(written, Scope(bound=spec.bound), of, plain))
        return plain.fixed(key) if key else None

    def _typed_field(self, written: Text, spec: Map) -> Field | None:
        """The field or column that `apply` names. Its type is declared, so no formula is needed."""
        first, *rest = written.replace(" ", "").split(".")
        owner, found = self._declared(first, spec)
        for name in rest:
            found = self.resolver.members(owner).get(name) if owner.kind in ("row", "choice") else None
            owner = found.type if found else UNKNOWN
        if found and found.kind == "modifiers":
            return found
        if not self.report.excused.intersection([first, *rest]):
            hint = "give that field `type: modifiers`, and list what it may change in `to`"
            self.report.error(written.place, f"`{written}` is not a field or column of modifiers", hint)
        return None

    def _declared(self, name: str, spec: Map) -> tuple[Type, Field | None]:
        loop = spec.words("for").split()
        if loop[:1] == [name] and len(loop) > 2:
            of = types.row_of if loop[2] in self.resolver.lists else types.choice_from
            return of(loop[2]) if loop[2] in self.resolver.lists or loop[
                2
            ] in self.resolver.tables else UNKNOWN, None
        if name in spec.bound.values:
            return spec.bound.values[name].type, None
        found = self.resolver.attributes.get(name)
        return found.type if found else UNKNOWN, found

    def _spellings(self, typed: Field) -> dict[str, list[str]]:
        return spellings(typed, self.resolver.attributes, self.resolver.families.values())

    def changes(self, target: Field) -> bool:
        return target.id in self._by_target

    def modified(self, target: Field, base: Expr, is_whole: bool) -> Expr:
        """A derived attribute's formula with all that changes it. With `is_whole`, the result rounds down."""
        effects = self._by_target[target.id]
        if base.type == UNKNOWN:
            return base
        of = (types.INTEGER if is_whole else types.FRACTION) if base.type.is_number else base.type
        changes = nodes.ListOf(tuple(self._changes(each, target, of) for each in effects), type=CHANGES)
        kind = "number" if of == types.FRACTION else of.kind
        return Operation("modified", (base, changes, _text(kind)), type=of)

    def _context(self, spec: Map) -> tuple[Scope, str, Expr | None, Expr | None]:
        """The scope, the name and source of `for`, and the condition."""
        scope, variable, source = Scope(bound=spec.bound), "", None
        if "for" in spec:
            variable = next(iter(spec["for"].split()), "")
            if variable == OWN_ROW:
                self.report.error(
                    spec["for"].place, "`row` is kept for a list's own row", "choose another name"
                )
            source = self.resolver.compile(spec["for"], scope, Checker.iterable, parse=parse_loop)
            scope.types[variable] = source.type.element
        return scope, variable, source, self.resolver.optional(spec, "when", scope, BOOLEAN)

    def _group(self, spec: Map, scope: Scope) -> Expr:
        return self.resolver.text(spec["group"], scope) if "group" in spec else _text("")

    def _changes(self, effect: _Written, target: Field, of: Type) -> Expr:
        spec = effect.spec
        scope, variable, source, when = self._context(spec)
        words = (self._group(spec, scope), self._source_name(effect, scope, variable))
        amount = self._amount(effect, target, of, scope)
        made: Expr = Operation("change", (_text(effect.how), amount, *words), type=CHANGES)
        if effect.how == "apply" and (typed := self._typed_field(effect.amount, spec)):
            names = _text("|".join(self._spellings(typed)[target.id]))
            made = Operation(
                "changes_in", (amount, names, Literal(of == BOOLEAN, type=BOOLEAN), *words), type=CHANGES
            )
        if own := effect.targets[target.id]:
            is_picked = Operation(
                "==", (self._key(effect.target, scope, own.type, self.resolver), own), type=BOOLEAN
            )
            made = _only_if(is_picked, made)
        made = _only_if(when, made)
        if source:
            made = nodes.Comprehension(made, variable, source, None, type=CHANGES)
        return _only_if(is_of_kinds(self.resolver.attributes, spec.several("kinds")), made)

    def _source_name(self, effect: _Written, scope: Scope, variable: str) -> Expr:
        """Its label; or the name of the row or entry, unless that is blank."""
        usual = _text(humanise(effect.key))
        item = scope.types.get(variable, UNKNOWN)
        if "label" in effect.spec and ("{" in effect.spec["label"] or not variable):
            own = self.resolver.text(effect.spec["label"], scope)
        elif item.kind in ("row", "choice") and (title := self.resolver.title_member(item)):
            own = nodes.Member(
                nodes.Name(variable, type=item), title, type=self.resolver.member_type(item, title)
            )
            usual = _text(effect.spec.words("label") or usual.value)
        else:
            return _text(effect.spec.words("label") or usual.value)
        return own if isinstance(own, Literal) else Operation("otherwise", (own, usual), type=TEXT)

    def _amount(self, effect: _Written, target: Field, of: Type, scope: Scope) -> Expr:
        allowed = {"boolean": ("set", "apply"), "dice": ("set", "add"), "list": ()}.get(of.kind, ("set",))
        if not of.is_number and effect.how not in allowed:
            how = "typed modifiers" if effect.how == "apply" else f"`{effect.how}`"
            self.report.error(effect.target.place, f"{how} cannot change `{target.id}`, which is {of}")
            return Literal("")
        wanted = TEXT if effect.how == "apply" else types.FRACTION if of.is_number else of
        return self.resolver.formula(effect.amount, scope, wanted)

    def entries(self) -> dict[str, Modifier]:
        """Once every formula is checked."""
        return {str(key): self._entry(key, spec) for key, spec in self._specs.items()}

    def _entry(self, key: Text, spec: Map) -> Modifier:
        scope, _, source, when = self._context(spec)
        effects = []
        for each in (each for each in self._written[key] if each.targets):
            name, own = next(iter(each.targets.items()))
            target = self.resolver.attributes[name]
            if target.type != UNKNOWN:
                picked = own and self._key(each.target, scope, own.type, self.resolver)
                effects.append(
                    Effect(
                        each.how, tuple(each.targets), self._amount(each, target, target.type, scope), picked
                    )
                )
        words = entry_words(key, spec)
        if "{" in words["label"]:
            known = self.resolver.fixed(self.resolver.text(spec["label"], scope))
            words["label"] = known.value if known else humanise(key)
        return Modifier(
            **words, source=source, when=when, group=self._group(spec, scope), effects=tuple(effects)
        )


def _only_if(condition: Expr | None, changes: Expr) -> Expr:
    return nodes.Conditional(condition, changes, _NO_CHANGES, type=CHANGES) if condition else changes
