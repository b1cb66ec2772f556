"""Makes up a whole valid system from a seed."""

import yaml

NUMBERS = ("0", "1", "2", "3", "7", "10", "0.1", "0.29", "2.5", "100")
FEATURES = ("actions", "fill", "follow")
DICE = [
    "1d6",
    "2d4kh1",
    "(clamp(asked,0,3))d8",
    "1d20-1d4",
    "4dF",
    "d%",
    "2d4!",
    "2d3!!",
    "3d6r<2",
    "2d6ro<2",
    "4d6dl1",
    "3d6!dh1",
    "1d2r1",
    "weapon",
    "successes(4d6!,5)",
    "repeat(weapon,asked%3)",
    "scale_dice(weapon,2)",
    "built",
]
KINDS = ("ash", "elm", "oak")


class Author:
    """Each formula uses only what was defined before it, so there are no cycles."""

    def __init__(self, random, lacks=()):
        """`lacks` names some of FEATURES, whose code the build then leaves out of the worker."""
        self.random, self.lacks = random, lacks
        self.numbers, self.flags, self.choices, self.row_numbers = [], [], [], []
        self.families = []

    def number(self, depth=2, local=()):
        pick = self.random.choice
        if depth <= 0:
            return pick([pick(NUMBERS), *[pick([*self.numbers, *local, *local] or NUMBERS)] * 3])

        def part():
            return self.number(depth - self.random.randint(1, 2), local)

        forms = [
            *[lambda: f"({part()} {pick('+-*/%')} {part()})"] * 4,
            lambda: f"{pick(['floor', 'ceil', 'round', 'abs', 'sqrt', '-', 'half'])}({part()})",
            lambda: f"{pick(['min', 'max'])}({part()}, {part()})",
            lambda: f"clamp({part()}, {part()}, {part()})",
            lambda: f"({part()} if {self.flag(depth - 1, local)} else {part()})",
            lambda: f"{pick(self.choices)}.size" if self.choices else part(),
        ]
        if self.families:
            family = pick(self.families)
            forms += [
                lambda: f"{family}({pick(['wood', 'kinds.elm'])})",
                lambda: f"sum({family}(w) for w in kinds)",
            ]
            forms += [lambda: f"rank(floor({part()}))"]
        if self.row_numbers:
            cell = f"each.{pick(self.row_numbers)}"
            forms += [
                lambda: (
                    f"{pick(['sum', 'min', 'max', 'count'])}({cell} for each in pack if {cell} != {part()})"
                ),
                lambda: f"nth([{cell} for each in pack], {pick('12')})",
            ]
        return pick(forms)()

    def flag(self, depth=1, local=()):
        pick = self.random.choice
        forms = [f"{self.number(depth, local)} {pick(['<', '<=', '==', '!=', '>'])} {self.number(0, local)}"]
        forms += [pick(self.flags)] if self.flags else []
        forms += [f"{pick(self.choices)} == '{pick(KINDS)}'"] if self.choices else []
        return f"({pick(['', 'not '])}{pick(forms)} {pick(['and', 'or'])} {pick(forms)})"

    def field(self, local=()):
        formula = self.number(2, local)
        plain = [
            {"type": "integer", "default": 2, "min": -3, "max": 40},
            {"type": "number", "default": 0.5},
            {"formula": formula},
            {"type": "pool", "max": formula, "default": 3},
            {"formula": formula},
        ]
        following = [
            {"type": "pool", "max": formula},
            {"type": "number", "follow": formula},
            {"type": "integer", "follow": formula, "keep_edits": False},
            {"type": "integer", "follow": "1", "edits_for": formula},
        ]
        return self.random.choice(plain if "follow" in self.lacks else plain + following)

    def fields(self, prefix, count, local=None):
        made = {}
        for name in (f"{prefix}{number}" for number in range(count)):
            made[name] = self.field(local or ())
            (self.numbers if local is None else local).append(name)
        return made

    def steps(self, targets, row_targets, local):
        pick = self.random.choice
        local = [*local, "asked"]
        steps = [{"roll": {"thrown": f"{pick(DICE)} + {self.number(1, local)}"}}]
        local += ["thrown", "thrown.natural", "sum(thrown.dropped)", "first(thrown.faces)", "nth(held, 2)"]
        for _ in range(self.random.randint(1, 4)):
            change = {"set": {f"member.{pick(row_targets)}": self.number(1, local)}}
            step = pick(
                [
                    *[{"set": {pick(targets): self.number(2, local)}}] * 3,
                    {"add": "pack", "with": {pick(row_targets): self.number(1, local)}},
                    {"add": "pack", "from": "row" if "r0" in local else "first(pack)", "with": {"kg": "2"}},
                    {"set": {pick(["stat(wood)", "rank(asked)"]): self.number(1, local)}},
                    {"set": {"held": "thrown.faces + thrown.dropped"}},
                    {"for": "member in pack", "do": [change]},
                    {"remove": "row" if "r0" in local else "first(pack)"},
                    {"if": self.flag(0, local), "refuse": "No"},
                    {"roll": {"again": "(clamp(thrown, 0, 2))d6"}},
                ]
            )
            steps.append({"if": self.flag(1, local), **step} if self.random.random() < 0.3 else step)
        return steps

    def modifier(self, targets, local=()):
        """Its formulas read only what is defined so far, so its targets are defined later."""
        pick = self.random.choice
        hows = self.random.sample(["add", "add", "multiply", "set", "at_least", "at_most"], 2)
        effects = {how: {pick(targets): self.number(1, local)} for how in hows}
        return {
            "when": self.flag(0, local),
            "group": pick(["", "luck"]),
            pick(["grant", "deny"]): "keen",
            **effects,
        }

    def prompts(self):
        return {
            "tree": {"type": "kinds", "among": f"[k for k in kinds if stat(k) >= {self.number(0)}]"},
            "asked": {"type": "integer", "among": "range(1, stat(tree))", "default": "stat(tree) - 1"},
            "more": {
                "type": "number",
                "when": self.flag(0, ["asked"]),
                "default": f"({self.number(1, ['asked'])})",
            },
            "whose": {"type": "pack", "among": "[each for each in pack if each.kg <= asked]"},
        }

    def system(self):
        attributes = {
            "start": {"type": "integer", "default": 3},
            "lit": {"type": "boolean"},
            "wood": {"type": "choice", "table": "kinds", "optional": True},
        }
        self.numbers, self.flags, self.choices = ["start"], ["lit"], ["wood"]
        attributes |= self.fields("early", 3)
        attributes |= {
            "stat": {"each": "k in kinds", "type": "integer", "default": 2, "min": 0, "max": 6},
            "rank": {"each": "n in range(1, 2)", "type": "pool", "max": "n + start", "default": 1},
            "grown": {
                "each": "k in kinds",
                "formula": f"stat * k.size + (oak_grown if k == 'ash' else {self.number(1)})",
            },
            "weapon": {"type": "dice", "default": "1d4+start"},
            "built": {"type": "dice", "formula": "(start % 3)d6! + weapon - early0"},
            "held": {"type": "faces"},
        }
        self.families = ["stat", "grown"]
        in_row = ["kg"]
        row = {"kg": {"type": "number", "default": 1}} | self.fields("r", 3, in_row)
        row["sort"] = {"type": "choice", "table": "kinds", "optional": True}
        row["perks"] = {"type": "modifiers", "to": ["total", "might", "keen"]}
        pack = {"fields": row, "fill": {"field": "sort", "with": "[wood] + (['oak'] if lit else [])"}}
        if "fill" in self.lacks:
            del pack["fill"]
        self.row_numbers = in_row
        targets = ["total", "might", "might(wood)", "stock_max"]
        modifiers = {
            "plain": self.modifier(targets),
            "carried": {"for": "item in pack", "apply": "item.perks"}
            | self.modifier(targets, ["item.kg", "item.r1"]),
            "spirit": {"each": "k in kinds"} | self.modifier(targets, ["k.size", "stat"]),
        }
        attributes |= {
            "total": {"formula": self.number(1)},
            "might": {"each": "k in kinds", "formula": "stat"},
            "stock": {"type": "pool", "max": "5", "default": 2},
            "keen": {"formula": "lit"},
        }
        self.numbers += ["total", "stock"]
        self.families.append("might")
        self.flags.append("keen")
        attributes |= self.fields("late", 4)

        def editable(fields):
            numbers = ("integer", "number", "pool")
            return [
                name for name, spec in fields.items() if spec.get("type") in numbers and "each" not in spec
            ]

        inputs = {"asked": {"type": "integer", "default": 1}}
        plain, per_row = editable(attributes), editable(row)
        actions = {
            "first_deed": {"inputs": inputs, "steps": self.steps(plain, per_row, []), "show": ["thrown"]},
            "second_deed": {"inputs": inputs, "form": True, "steps": self.steps(plain, per_row, [])},
            "row_deed": {
                "list": "pack",
                "inputs": inputs,
                "steps": self.steps(plain + per_row, per_row, in_row),
            },
            "asking_deed": {
                "inputs": self.prompts(),
                "steps": self.steps(plain, per_row, ["more", "whose.kg"]),
            },
            "undo": {"steps": [{"undo": "last"}]},
        }
        rows = {kind: {"size": self.random.choice(NUMBERS)} for kind in KINDS}
        content = {
            "tables": {"kinds": {"columns": {"size": "number"}, "rows": rows}},
            "functions": {"half": {"params": {"whole": "number"}, "formula": "whole / 2"}},
            "attributes": attributes,
            "lists": {"pack": pack},
            "modifiers": modifiers,
            "actions": {} if "actions" in self.lacks else actions,
        }
        if self.random.random() < 0.5:
            content["kinds"] = {"walker": {}, "wagon": {}}
            some = [attributes[name] for name in ("early1", "stat", "late0", "late2")] + [
                pack,
                modifiers["plain"],
            ]
            for entry in self.random.sample([*some, actions["first_deed"]], 3):
                entry["kinds"] = self.random.choice(["walker", "wagon"])
        return yaml.safe_dump(content, sort_keys=False, width=10_000)
