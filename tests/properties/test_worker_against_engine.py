"""Generated systems, characters and moves: after each move the worker's store must match the engine."""

import json
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from authoring import write_system
from properties.generated_systems import FEATURES, Author
from properties.stand_in import StandIn
from rulepress import Character, DiceCup, Refused, load_system
from rulepress.engine.record import read_entry
from rulepress.roll20.stored_text import stored_text
from rulepress.sheet.arrange import arrange
from rulepress.sheet.worker import generate_worker
from rulepress.verify.prompts import options_of, questions_of
from rulepress.verify.random_entries import random_entry

TYPED = ("", "abc", "0", "1", "-2", "5", "12", "0.1", "0.29", "2.5", "1e2", "007")
MOVES = 40
# Half of the systems have everything; the others lack each mix of features in turn.
LACKS = [()] * 7 + [lacks for size in (1, 2, 3) for lacks in combinations(FEATURES, size)]


class RecordingCup(DiceCup):
    def __init__(self, seed):
        super().__init__(seed=seed)
        self.rolled = []

    def roll(self, sides):
        self.rolled.append(super().roll(sides))
        return self.rolled[-1]


class Game:
    def __init__(self, system, worker, random, stringify, equal_writes_fire):
        self.system, self.random, self.hero = system, random, Character(system)
        self.equal_writes_fire = equal_writes_fire
        self.roll20 = StandIn(stringify=stringify, seed=random.randint(1, 10**9))
        self.call, self.fire = self.roll20.call, self.roll20.fire
        self.call("load", worker, 1)
        self.log, self.cards, self.comparisons, self.rows_added = [], [], 0, 0
        self.fire("sheet:opened", "")

    def compare(self):
        state = self.roll20.settle()
        self.stored = state["stored"]
        assert (state["cards"], state["faces"]) == (self.cards, []), self.log
        self.cards = []
        # Rows are in the order made, on both sides.
        prefixes = [f"repeating_pack_{row}_" for row in state["rows"].get("repeating_pack", [])]
        self.records = list(zip([self.hero.state.top, *self.hero.rows("pack")], ["", *prefixes], strict=True))
        for record, prefix in self.records:
            for field in self.own_fields(record):
                found = self.stored.get(prefix + field.id)
                if typed := field.id in record.entered and record.entered[field.id].typed:
                    assert found == typed and self.stored[prefix + field.flag], (field.id, self.log)
                    continue
                assert not self.stored.get(prefix + field.flag), (field.id, self.log)
                if not field.derived:
                    entry = read_entry(field, found, self.hero.system)
                    assert entry is not None or not field.follow, (field.id, self.log)
                    found = stored_text(self.system, field, field.default if entry is None else entry)
                assert str(found) == stored_text(self.system, field, record[field.id]), (
                    prefix + field.id,
                    self.log,
                )
                self.comparisons += 1

    def own_fields(self, record):
        return [each for each in record.fields.values() if self.hero.state.has_field(record, each.id)]

    def entry(self, field, options=(), prompt=False):
        if field.type.is_number and not options:
            return self.random.choice(TYPED)
        return random_entry(self.random, self.system, field, list(options), prompt=prompt)

    def edit(self):
        record, prefix = self.random.choice(self.records)
        if not self.own_fields(record):
            return
        field = self.random.choice([each for each in self.own_fields(record) if not each.derived])
        if self.system.has_kinds and not prefix and self.random.random() < 0.15:
            field = record.fields["character_kind"]
        text = self.entry(field, options_of(self.hero, field))
        default = "" if field.follow else stored_text(self.system, field, field.default)
        before = self.stored.get(prefix + field.id)
        if self.random.random() < 0.25:
            text = default if before is None else str(before)
        self.log.append(f"type {prefix}{field.id} {text!r}")
        self.call("typeIn", prefix + field.id, text)
        # "5" over 5, or the default over nothing, is no edit, but may raise an event all the same (W27).
        is_edit = text != (default if before is None else str(before))
        if is_edit:
            record.edit(field.id, text, keeps_unreadable=True)
            self.hero.state.settle()
        if is_edit or (self.equal_writes_fire and text != before):
            self.fire("change:repeating_pack" if prefix else f"change:{field.id}", prefix + field.id)

    def add_row(self):
        if not self.hero.state.has(self.system.lists["pack"]):
            return
        self.rows_added += 1
        name, text = f"repeating_pack_-New{self.rows_added:016}_kg", self.random.choice(TYPED)
        self.log.append(f"add {text!r}")
        self.hero.state.append(self.hero.blank_row("pack")).edit("kg", text, keeps_unreadable=True)
        self.hero.state.settle()
        self.call("typeIn", name, text)
        self.fire("change:repeating_pack", name.lower())

    def delete_row(self):
        row, prefix = self.random.choice(self.records)
        if prefix and self.own_fields(row):
            self.log.append(f"delete {prefix}")
            self.hero.remove_row(row)
            self.call("deleteRow", prefix[:-1])
            self.fire("remove:repeating_pack", prefix[:-1])

    def press(self):
        """One button, up to three times, without waiting for the clicks before."""
        row, prefix = self.random.choice(self.records)
        name = "row_deed" if prefix else self.random.choice(["first_deed", "second_deed", "undo"])
        clicks, asked = self.random.randint(1, 3), self.random.choice(TYPED)
        cup = RecordingCup(self.random.random())
        self.log.append(f"press {prefix}{name} {clicks} times with {asked!r}")
        inputs = ({} if name == "undo" else {"asked": asked}) | ({"row": row} if prefix else {})
        for _ in range(clicks):
            try:
                if prefix and row not in self.hero.rows("pack"):
                    raise Refused
                self.hero.do(name, inputs, dice=cup)
                self.cards.append("done")
            except Refused:
                self.cards.append("refused")
        self.call("configure", json.dumps({"faces": cup.rolled, "answers": [asked] * clicks}))
        self.call("typeIn", "second_deed_asked", asked)
        for _ in range(clicks):
            self.fire(
                f"clicked:{'repeating_pack:' * bool(prefix)}{name.replace('_', '-')}",
                f"{prefix}button",
            )
            self.call("deliver", self.random.randint(0, 3))

    def answer_prompts(self):
        """The stand-in answers a list of options by the place of one."""
        action, cup = self.system.actions["asking_deed"], RecordingCup(self.random.random())
        asked = questions_of(
            self.hero, action, {}, lambda each: self.entry(each.field, each.options, prompt=True)
        )
        answers = {question.field.id: text for question, text in asked}
        self.log.append(f"press asking_deed with {answers}")
        try:
            self.hero.do(action.id, answers, dice=cup)
            self.cards.append("done")
        except Refused:
            self.cards.append("refused")
        replies = [list(each.options).index(text) if each.options else text for each, text in asked]
        self.call("configure", json.dumps({"faces": cup.rolled, "answers": replies}))
        self.fire("clicked:asking-deed", "button")
        state = self.roll20.settle()
        assert (state["cards"], state["answers"]) == (self.cards, []), self.log
        self.cards = []

    def export_and_import(self):
        """Nothing may change, except that the last actions can no longer be taken back."""
        self.log.append("export and import")
        self.fire("clicked:rp-export", "")
        self.fire("clicked:rp-import", "")
        self.hero.state.presses = ()
        self.compare()
        assert self.stored["rp_report"].startswith("Imported "), self.log
        self.call("typeIn", "rp_report", "")

    def reopen(self):
        self.log.append("reopen")
        self.fire("sheet:opened", "")


def play(folder, seed, stringify=False, equal_writes_fire=False, alter=lambda worker: worker):
    random = Random(seed)
    system = load_system(write_system(folder, Author(random, LACKS[seed % len(LACKS)]).system()))
    worker = generate_worker(replace(arrange(system), system=system, searches=()))
    game = Game(system, alter(worker), random, stringify, equal_writes_fire)
    game.compare()
    moves = [game.edit] * 5 + [game.add_row, game.delete_row, game.reopen, game.export_and_import]
    moves += ([game.press] * 5 + [game.answer_prompts] * 2) * bool(system.actions)
    for _ in range(MOVES):
        random.choice(moves)()
        game.compare()
    return game.comparisons


@pytest.mark.parametrize("equal_writes_fire", [False, True], ids=["quiet (W27)", "equal writes fire (W27)"])
@pytest.mark.parametrize("stringify", [False, True], ids=["numbers kept (W23)", "numbers as text (W23)"])
def test_the_worker_agrees_with_the_engine(tmp_path, stringify, equal_writes_fire):
    first = len(LACKS) * (2 * stringify + equal_writes_fire)
    seeds = range(first, first + len(LACKS))
    assert sum(play(tmp_path, seed, stringify, equal_writes_fire) for seed in seeds) >= 10_000


def test_a_worker_that_does_not_queue_its_clicks_is_caught(tmp_path):
    with pytest.raises((AssertionError, ValueError)):
        for seed in range(len(LACKS)):
            play(
                tmp_path,
                seed,
                alter=lambda worker: worker.replace(
                    "if(queue.turn&&!isStale(queue.turn))return;", "queue.turn=null;"
                ),
            )
