"""Writes one character sheet twice: for Rulepress, and for K-scaffold.

It has 24 attributes, 15 of them derived, and one list with a total. `copies` repeats the attributes.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


class Attribute(NamedTuple):
    name: str
    default: int | str = 0
    formula: str = ""  # with `a.` before each name and `Math.` before each function, it is JavaScript
    reads: tuple[str, ...] = ()


def attributes(copies: int) -> Iterator[Attribute]:
    for copy in range(copies):
        end = f"_{copy}" * bool(copy)
        level, skill = f"level{end}", f"proficiency{end}"
        yield from (Attribute(level, 1), Attribute(f"wounds{end}"), Attribute(f"motto{end}", ""))
        yield Attribute(skill, formula=f"Math.ceil(a.{level} / 4) + 1", reads=(level,))
        for each in SCORES:
            score, modifier = f"{each}{end}", f"{each}_mod{end}"
            yield Attribute(score, 10)
            yield Attribute(modifier, formula=f"Math.floor((a.{score} - 10) / 2)", reads=(score,))
            yield Attribute(f"{each}_save{end}", formula=f"a.{modifier} + a.{skill}", reads=(modifier, skill))
        sturdy = f"constitution_mod{end}"
        yield Attribute(f"health{end}", formula=f"a.{level} * (6 + a.{sturdy})", reads=(level, sturdy))


def write_for_rulepress(folder: Path, copies: int) -> None:
    lines = ["format: 1", "name: Twin", 'version: "1.0"', "attributes:"]
    for name, default, formula, _ in attributes(copies):
        plain = formula.replace("Math.", "").replace("a.", "")
        kind = "{type: text}" if default == "" else f"{{type: integer, default: {default}}}"
        lines.append(f"  {name}: {f'{{formula: {plain}}}' if formula else kind}")
    lines += [
        "  load: {formula: sum(item.burden for item in bag)}",
        "lists:",
        "  bag:",
        "    fields:",
        "      title: {type: text}",
        "      weight: {type: number, default: 0}",
        "      count: {type: integer, default: 1}",
        "      burden: {formula: weight * count}",
    ]
    _write(folder / "system.yaml", lines)


def write_for_k_scaffold(folder: Path, copies: int) -> None:
    def field(name: str, default: int | str, affects: list[str], derived: bool = False) -> str:
        trigger = {"affects": affects} | ({"calculation": f"calc_{name}"} if derived else {})
        kind = "text" if default == "" else "number"
        control = {"name": name, "type": kind, "value": default, "readonly": derived, "trigger": trigger}
        return f"+input-label({json.dumps({'label': name, 'inputObj': control})})"

    every = list(attributes(copies))
    readers: dict[str, list[str]] = {each.name: [] for each in every}
    for each in every:
        for name in each.reads:
            readers[name].append(each.name)
    burden = ["repeating_bag_$X_burden"]
    functions = {each.name: f"({{attributes: a}}) => {each.formula}" for each in every if each.formula} | {
        "burden": "({trigger, attributes: a}) => a[trigger.name.replace(/burden$/, 'weight')]"
        " * a[trigger.name.replace(/burden$/, 'count')]",
        "load": "({attributes: a, sections}) =>"
        " sections.repeating_bag.reduce((sum, id) => sum + a[`repeating_bag_${id}_burden`], 0)",
    }
    page = [
        "include k-scaffold",
        *(field(each.name, each.default, readers[each.name], bool(each.formula)) for each in every),
        field("load", 0, [], derived=True),
        "+fieldset({name: 'bag', trigger: {affects: ['load']}})",
        f"  {field('title', '', [])}",
        f"  {field('weight', 0, burden)}",
        f"  {field('count', 1, burden)}",
        f"  {field('burden', 0, ['load'], derived=True)}",
        "+kscript",
        "  include rules.js",
    ]
    _write(folder / "sheet.pug", page)
    _write(folder / "rules.js", [f"k.registerFuncs({{calc_{n}: {code}}});" for n, code in functions.items()])
    _write(folder / "sheet.scss", ['@use "k-scaffold" as k;', ".charsheet { @include k.defaultStyles; }"])
    _write(folder / "k.config.mjs", ["export default {source: './', destination: './built'};"])


def _write(path: Path, lines: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join([*lines, ""]), encoding="utf-8")
