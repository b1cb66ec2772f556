"""Through any history of releases, a character keeps what its player entered and saw.

The oracle is a plain record of that. To try another installation, such as the one of format 1, set
RULEPRESS_UNDER_TEST to its `rulepress` command.
"""

import os
import subprocess
from itertools import count
from pathlib import Path
from random import Random

import pytest

from properties.stand_in import StandIn
from rulepress import Character, load_character, load_system, save_character
from rulepress.loader.release_record import next_record, record_path
from rulepress.loader.releases import check_releases
from rulepress.problems import Report
from rulepress.roll20.stored_text import stored_text
from rulepress.sheet.build import build_sheet
from upgrades.histories import Authors

RELEASES = 8
FORMAT_1 = Path(__file__).parents[1] / "format_1" / "history"


def release_here(folder, is_recorded):
    system, report = load_system(folder), Report()
    check_releases(system, report)
    report.raise_errors()
    if is_recorded:
        record_path(system).write_text(next_record(system), encoding="utf-8")
    return build_sheet(system)["sheet.html"]


def release_with(command):
    def release(folder, is_recorded):
        for words in [["build", "--out", folder.parent / "dist"], *[["release"]] * is_recorded]:
            subprocess.run([command, *words, folder], check=True, capture_output=True)
        return (folder.parent / "dist" / folder.name / "sheet.html").read_text("utf-8")

    return release


class OnTheSheet:
    def __init__(self, random):
        self.random, self.roll20, self.ids = random, StandIn(seed=random.randint(1, 10**9)), count()

    def open(self, sheet, folder):
        """Perhaps after being cut off, and perhaps by two players at once."""
        if self.random.random() < 0.5:
            self.interrupt(sheet)
        players = self.random.randint(1, 2)
        self.roll20.paste(sheet, players)
        for player in range(players):
            self.roll20.call("openAs", player)
            self.roll20.call("deliver", self.random.choice([0, 0, 2, 5, 9, 14]))

    def interrupt(self, sheet):
        self.roll20.paste(sheet)
        self.roll20.call("openAs", 0)
        self.roll20.call(
            "deliver",
            self.random.randint(8, 18) if self.random.random() < 0.7 else self.random.randint(1, 32),
        )
        self.roll20.call("cutOff")

    def records(self, list_name):
        """What the character shows, then each row. Rows are told apart by their values, not their order."""
        state, section = self.roll20.settle(), f"repeating_{list_name}_"
        self.prefixes = ["", *(f"{section}{row}_" for row in state["rows"].get(section[:-1], []))]
        stored, defaults = state["stored"], state["defaults"]

        def reader(prefix):
            return lambda name: str(stored.get(prefix + name, defaults[(prefix and section) + name]))

        return list(map(reader, self.prefixes))

    def type(self, place, name, text):
        self.roll20.type(self.prefixes[place] + name, text)

    def add_row(self, list_name, name, text):
        self.roll20.type(f"repeating_{list_name}_-Mine{next(self.ids):015}_{name}", text)

    def delete_row(self, place):
        row = self.prefixes[place][:-1]
        self.roll20.call("deleteRow", row)
        self.roll20.fire(f"remove:{row.rpartition('_')[0]}", row)

    def close(self):
        self.roll20.settle()


class InAFile:
    def __init__(self, random):
        self.path = None

    def open(self, sheet, folder):
        system = load_system(folder)
        self.hero = load_character(system, self.path) if self.path else Character(system)
        self.path = folder.parent / "hero.yaml"

    def interrupt(self, sheet):
        pass

    def records(self, list_name):
        self.held = [self.hero.state.top, *self.hero.rows(list_name)]

        def reader(record):
            typed = {name: each.typed for name, each in record.entered.items()}
            return lambda name: (
                typed.get(name) or stored_text(self.hero.system, record.fields[name], record[name])
            )

        return list(map(reader, self.held))

    def type(self, place, name, text):
        (self.held[place] if place else self.hero).set(name, text)

    def add_row(self, list_name, name, text):
        self.hero.add_row(list_name, {name: text})

    def delete_row(self, place):
        self.hero.remove_row(self.held[place])

    def close(self):
        save_character(self.hero, self.path)


class Player:
    """`seen` is the plain record: for the character and for each row, the value of each thing by its uid."""

    def __init__(self, random, authors, place):
        self.random, self.authors, self.place = random, authors, place
        self.seen, self.converted = None, 0

    def slots(self, is_row):
        return [each for each in self.authors.slots if bool(each.holder) == is_row]

    def look(self):
        readers, found = self.place.records(self.authors.pack.name), []
        for number, read in enumerate(readers):
            values = {slot: read(slot.name) for slot in self.slots(number > 0)}
            options = {(slot, each.name): each.uid for slot in values for each in slot.options}
            found.append({slot.uid: options.get((slot, text), text) for slot, text in values.items()})
        for system in self.authors.systems:
            numbers = [each for each in self.slots(False) if (each.kind, each.system) == ("integer", system)]
            counted = sum(min(int(found[0][each.uid]), each.most or 10**9) for each in numbers)
            assert readers[0](f"{system}_counted") == str(counted), self.authors.log
        return found

    def check(self):
        """What the authors' migrations are meant to do is done to the record first."""
        now = self.look()
        for uid, meaning in self.authors.conversions[self.converted :]:
            for record in (each for each in self.seen or () if uid in each):
                record[uid] = meaning(record[uid])
        self.converted = len(self.authors.conversions)
        if self.seen:
            assert len(now) == len(self.seen), self.authors.log
            both = [uid for record in self.seen[:2] for uid in record if any(uid in each for each in now[:2])]
            kept, seen = (
                sorted([str(record.get(uid)) for uid in both] for record in each) for each in (now, self.seen)
            )
            assert kept == seen, self.authors.log
        self.seen = now

    def entry(self, slot):
        if slot.kind == "choice":
            return self.random.choice(slot.options).name
        words = {"text": ["", "Rope", "Onward"], "boolean": "01"}
        return self.random.choice(words.get(slot.kind, [str(self.random.randint(0, slot.most or 25))]))

    def play(self):
        for _ in range(self.random.randint(0, 5)):
            place, draw = self.random.randrange(len(self.seen)), self.random.random()
            slot = self.random.choice(self.slots(place > 0 or draw < 0.3))
            if draw < 0.3:
                self.place.add_row(self.authors.pack.name, slot.name, self.entry(slot))
            elif draw < 0.4 and place:
                self.place.delete_row(place)
            else:
                self.place.type(place, slot.name, self.entry(slot))
            self.seen = self.look()
        self.place.close()


def live_through(seed, folder, where, release=release_here, first=None):
    """`first` releases the first version in another way. Gives how many values were compared."""
    random = Random(seed)
    authors = Authors(random, with_house_rules=seed % 2 == 1 and not first)
    player, compared = Player(random, authors, where(random)), 0
    for number in range(RELEASES):
        for _ in range(random.randint(1, 3) if number else 0):
            authors.change()
        # An author may forget the last release, and with it to raise the version.
        may_release = number < RELEASES - 1 or random.random() < 0.5
        for system in authors.systems:
            is_new = authors.write(folder, system, may_release)
            sheet = (first if first and not number else release)(folder / system, is_new)
        authors.log.append(f"release {number}")
        if 0 < number < RELEASES - 1 and random.random() < 0.3:
            if random.random() < 0.3:
                player.place.interrupt(sheet)
            continue  # this player skips the version
        player.place.open(sheet, folder / system)
        player.check()
        player.play()
        compared += sum(map(len, player.seen))
        authors.log.append("played")
    return compared


@pytest.mark.parametrize("batch", range(4))
def test_on_the_sheet(tmp_path, batch):
    other = os.environ.get("RULEPRESS_UNDER_TEST")
    release, seeds = release_with(other) if other else release_here, range(10 * batch, 10 * batch + 10)
    assert sum(live_through(seed, tmp_path / str(seed), OnTheSheet, release) for seed in seeds) > 500


def test_in_a_file(tmp_path):
    assert sum(live_through(seed, tmp_path / str(seed), InAFile) for seed in range(100, 115)) > 500


def from_format_1(folder, is_recorded):
    """The sheet and the record that format 1 made. The author then records its defaults, as advised."""
    (folder / "released.json").write_bytes((FORMAT_1 / "released.json").read_bytes())
    release_here(folder, is_recorded)
    return (FORMAT_1 / "sheet.html").read_text("utf-8")


def test_from_a_sheet_of_format_1(tmp_path):
    seeds = range(200, 215)
    assert (
        sum(live_through(seed, tmp_path / str(seed), OnTheSheet, first=from_format_1) for seed in seeds) > 500
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("const mayBeUnstored=all&&", "const mayBeUnstored=false&&"),
        ("if(seed)return seededRowId(seed);", ""),
        ("if(isStale)stale.push", "if(false)stale.push"),
        ("if(isDue)finish(host,pending,then);", "return false;"),
    ],
    ids=["stores no defaults", "makes up row ids", "keeps stale rows", "does not finish when cut off"],
)
def test_a_broken_worker_is_caught(tmp_path, old, new):
    def release(folder, is_recorded):
        sheet = release_here(folder, is_recorded)
        if old not in sheet:
            raise LookupError(f"the worker no longer has {old}")
        return sheet.replace(old, new)

    with pytest.raises(AssertionError):
        for seed in range(40):
            live_through(seed, tmp_path / str(seed), OnTheSheet, release)
