"""Makes up a game's history of releases from a seed, written as its authors would write it.

Each thing has a `uid` that never changes, so that a test can follow it without knowing our upgrade code.
"""

from dataclasses import dataclass, field
from itertools import count

import yaml


@dataclass(eq=False)
class Named:
    uid: str
    name: str
    was: list = field(default_factory=list)

    def rename(self, name):
        self.was = [each for each in (self.name, *self.was) if each != name]
        self.name = name


@dataclass(eq=False)
class Slot(Named):
    kind: str = "integer"
    default: object = 3
    most: int | None = None
    follows: bool = False
    options: list = field(default_factory=list)
    holder: Named | None = None  # its list
    system: str = "base"
    is_converted: bool = False

    def spec(self):
        spec = {"type": self.kind, "was": self.was}
        if self.kind == "pool":
            return spec | {"max": 30}
        if self.kind == "choice":
            renamed = {former: each.name for each in self.options for former in each.was}
            return spec | {"options": [each.name for each in self.options], "renamed": renamed}
        spec |= {"follow": repr(self.default)} if self.follows else {"default": self.default}
        return spec | ({"max": self.most} if self.most else {})


def starting_slots(pack, with_house_rules):
    def kinds(prefix, **place):
        options = [Named(name, name) for name in ("human", "dwarf", "elf")]
        return [
            Slot(f"{prefix}gold", f"{prefix}gold", **place),
            Slot(f"{prefix}pace", f"{prefix}pace", default=6, **place),
            Slot(f"{prefix}motto", f"{prefix}motto", kind="text", default="Onward", **place),
            Slot(f"{prefix}ready", f"{prefix}ready", kind="boolean", default=True, **place),
            Slot(f"{prefix}folk", f"{prefix}folk", kind="choice", options=options, **place),
        ]

    house = kinds("house_", system="house") if with_house_rules else []
    return [*kinds(""), Slot("hp", "hp", kind="pool"), *kinds("item_", holder=pack), *house]


class Authors:
    """`conversions` says in plain Python what each migration is meant to do, for the test's own record."""

    def __init__(self, random, with_house_rules):
        self.random, self.numbers = random, count(1)
        self.pack = Named("pack", "pack")
        self.slots = starting_slots(self.pack, with_house_rules)
        self.systems = ["base", "house"] if with_house_rules else ["base"]
        self.names = {system: system.title() for system in self.systems}
        self.versions = dict.fromkeys(self.systems, 1)
        self.retired = {system: [] for system in self.systems}
        self.released = {}  # each slot's name in the last release
        self.migrations, self.conversions, self.log = [], [], []

    def pick(self, holds=lambda slot: True):
        slot = self.random.choice([each for each in self.slots if holds(each)] or [None])
        self.log.append(slot and slot.uid)
        return slot

    def fresh(self, stem):
        return f"{stem}{next(self.numbers)}"

    def change(self):
        changes = [self.rename, self.rename_back, self.rename_list, self.rename_option] * 2
        changes += [self.reorder, self.new_default, self.tighten, self.loosen, self.retype, self.convert]
        change = self.random.choice([*changes, self.retire, self.add, self.follow, self.retitle])
        self.log.append(change.__name__)
        change()

    def rename(self):
        self.pick().rename(self.fresh("name"))

    def rename_back(self):
        if slot := self.pick(lambda each: each.was):
            slot.rename(self.random.choice(slot.was))

    def rename_list(self):
        self.pack.rename(self.random.choice([*self.pack.was, self.fresh("list")]))

    def rename_option(self):
        if slot := self.pick(lambda each: each.options):
            option = self.random.choice(slot.options)
            option.rename(self.random.choice([*option.was, self.fresh("option")]))

    def reorder(self):
        if slot := self.pick(lambda each: each.options):
            slot.options.append(slot.options.pop(0))

    def new_default(self):
        if slot := self.pick(lambda each: each.kind in ("integer", "text", "boolean") and not each.follows):
            fresh = {"integer": self.random.randint(0, 5), "text": self.fresh("words")}
            slot.default = fresh.get(slot.kind, not slot.default)

    def tighten(self):
        if slot := self.pick(lambda each: each.kind == "integer"):
            slot.most = 9

    def loosen(self):
        if slot := self.pick(lambda each: each.most):
            slot.most = None

    def follow(self):
        if slot := self.pick(lambda each: each.kind in ("integer", "boolean") and not each.is_converted):
            slot.follows = True

    def migrate(self, formula, meaning):
        ready = [
            each for each in self.slots if self.released.get(each) == each.name and not each.is_converted
        ]
        slot = self.pick(lambda each: each in ready and each.kind == "integer" and not each.follows)
        if slot:
            self.migrations.append((self.fresh("step"), slot, slot.name, slot.default, formula))
            self.conversions.append((slot.uid, meaning))
            slot.is_converted = True
        return slot

    def retype(self):
        if slot := self.migrate("f'{OLD} ft'", lambda text: f"{text} ft"):
            slot.kind, slot.default, slot.most = "text", "none", None

    def convert(self):
        """Into a new field, which has no `was`."""
        if slot := self.migrate("OLD * 5", lambda text: str(int(text) * 5)):
            slot.name, slot.was = self.fresh("feet"), []

    def retire(self):
        fellows = lambda slot: [each for each in self.slots if each.holder is slot.holder]  # noqa: E731
        if slot := self.pick(lambda each: not each.is_converted and len(fellows(each)) > 3):
            self.slots.remove(slot)
            scopes = [f"{name}." for name in (self.pack.name, *self.pack.was)] if slot.holder else [""]
            self.retired[slot.system] += [scope + name for scope in scopes for name in (slot.name, *slot.was)]

    def add(self):
        name = self.fresh("extra")
        self.slots.append(Slot(name, name, holder=self.random.choice([None, self.pack])))

    def retitle(self):
        self.names[self.random.choice(self.systems)] = self.fresh("Title ")

    def write(self, folder, system, may_release):
        """Tells whether the version is new. House rules that did not change stay at theirs."""
        path = folder / system / "system.yaml"
        is_new = may_release and (not path.exists() or path.read_text("utf-8") != self.content(system))
        self.versions[system] += is_new and path.exists()
        self.released |= {each: each.name for each in self.slots if each.system == system}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(self.content(system), encoding="utf-8")
        return is_new

    def content(self, system):
        """The text of a system.yaml. `counted` is what the rules take each whole number to be."""
        slots = [each for each in self.slots if each.system == system]
        content = {"format": 1, "name": self.names[system], "version": str(self.versions[system])}
        content["attributes"] = {each.name: each.spec() for each in slots if not each.holder}
        numbers = [each.name for each in slots if each.kind == "integer" and not each.holder]
        content["attributes"][f"{system}_counted"] = {"formula": " + ".join(["0", *numbers])}
        if system == "base":
            fields = {each.name: each.spec() for each in slots if each.holder}
            content["lists"] = {self.pack.name: {"was": self.pack.was, "fields": fields}}
        else:
            content["extends"] = "../base"
        content["retired"] = self.retired[system]
        content["migrations"] = {
            name: {
                **({"list": self.pack.name} if slot.holder else {}),
                "old": {old: {"type": "integer", "default": default}},
                "steps": [{"set": {slot.name: formula.replace("OLD", f"old_{old}")}}],
            }
            for name, slot, old, default, formula in self.migrations
            if slot.system == system
        }
        return yaml.safe_dump(content, sort_keys=False)
