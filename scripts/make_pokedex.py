"""Writes the CSV files of content/pokedex/ from the npm package @pkmn/dex (MIT). It needs Node and npm."""

import csv
import json
import re
import shutil
import subprocess
import sys
import tempfile
import unicodedata
from pathlib import Path
from typing import Any

PACKAGE = "@pkmn/dex@0.10.11"
FOLDER = Path(__file__).resolve().parent.parent / "content" / "pokedex"

_DUMP = "console.log(JSON.stringify(require('@pkmn/dex').Dex.species.all()))"
_GENDERS = {"N": "genderless", "M": "male", "F": "female"}
_STANDINGS = {
    "Sub-Legendary": "legendary",
    "Restricted Legendary": "legendary",
    "Mythical": "mythical",
    "Ultra Beast": "ultra_beast",
    "Paradox": "paradox",
}
# The package leaves these without their tag.
_PARADOX = {"Gouging Fire", "Raging Bolt", "Iron Boulder", "Iron Crown"}


def all_forms() -> list[dict[str, Any]]:
    npm, node = shutil.which("npm"), shutil.which("node")
    if not npm or not node:
        sys.exit("This script needs Node and npm.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([npm, "install", "--silent", "--prefix", folder, PACKAGE], check=True)
        dump = subprocess.run([node, "-e", _DUMP], cwd=folder, check=True, capture_output=True)
    forms: list[dict[str, Any]] = json.loads(dump.stdout)
    return [form for form in forms if form["num"] > 0]


def id_of(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().replace("'", "")
    return re.sub(r"[^a-z0-9]+", "_", letters.lower()).strip("_")


def naming(name: str) -> dict[str, str]:
    """The name is left blank where the id already spells it."""
    name = unicodedata.normalize("NFC", name)
    return {"id": id_of(name), "name": "" if id_of(name).capitalize() == name else name}


def species_row(species: dict[str, Any], evolutions: list[str]) -> dict[str, str]:
    standings = [_STANDINGS[tag] for tag in species["tags"]] + ["paradox"] * (species["name"] in _PARADOX)
    return {
        **naming(species["name"]),
        "number": str(species["num"]),
        "type1": species["types"][0].lower(),
        "type2": "".join(species["types"][1:]).lower(),
        "evolves_to": "|".join(evolutions),
        "gender": _GENDERS.get(species.get("gender", ""), ""),
        "standing": next(iter(standings), ""),
        "game_abilities": "|".join(map(id_of, species["abilities"].values())),
    }


def stage_of(species: str, evolutions: dict[str, set[str]]) -> int:
    parents = [parent for parent, children in evolutions.items() if species in children]
    return 1 + max((stage_of(parent, evolutions) for parent in parents), default=0)


def bodies() -> dict[str, dict[str, str]]:
    """Each species' shape and height, which the package lacks, from the file as it stands."""
    with (FOLDER / "species.csv").open(encoding="utf-8", newline="") as file:
        return {row["id"]: {"shape": row["shape"], "height": row["height"]} for row in csv.DictReader(file)}


def write_table(name: str, rows: list[dict[str, str]]) -> None:
    with (FOLDER / name).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def main() -> None:
    forms = all_forms()
    # Regional and other forms are folded into their species, with their evolutions.
    species_of = {form["name"]: id_of(form["baseSpecies"]) for form in forms}
    evolutions: dict[str, set[str]] = {each: set() for each in species_of.values()}
    for form in forms:
        if form.get("prevo"):
            evolutions[species_of[form["prevo"]]].add(species_of[form["name"]])
    species = sorted((form for form in forms if not form["forme"]), key=lambda form: id_of(form["name"]))
    abilities = sorted({name for each in species for name in each["abilities"].values()})
    rows = [species_row(each, sorted(evolutions[id_of(each["name"])])) for each in species]
    known = bodies()
    for row in rows:
        row |= {"stage": str(stage_of(row["id"], evolutions)), **known.get(row["id"], {})}
    write_table("species.csv", rows)
    write_table("game_abilities.csv", [naming(name) for name in abilities])
    print(f"Wrote {len(species)} species and {len(abilities)} abilities.")


if __name__ == "__main__":
    main()
