import json
import shutil

from bs4 import BeautifulSoup
from click.testing import CliRunner

from authoring import TINY_QUEST
from rulepress.cli import rulepress


def build(folder, *flags):
    result = CliRunner().invoke(
        rulepress, ["build", str(folder / "game"), "--out", str(folder / "out"), *flags]
    )
    return result, lambda name: (folder / "out" / "game" / name).read_text(encoding="utf-8")


def with_french(folder, text):
    shutil.copytree(TINY_QUEST, folder / "game")
    (folder / "game" / "translations").mkdir()
    (folder / "game" / "translations" / "fr.json").write_text(text, encoding="utf-8-sig")
    return folder


def test_the_default_sheet_has_no_keys(tmp_path):
    result, read = build(with_french(tmp_path, "{}"))
    assert (result.stderr, "data-i18n" in read("sheet.html"), read("translation.json")) == ("", False, "{}\n")


def test_every_key_has_its_english_and_a_missing_one_falls_back_to_it(tmp_path):
    result, read = build(with_french(tmp_path, '{"level": "Niveau é", "mihgt": "Force"}'), "--translate")
    english, french = json.loads(read("translation.json")), json.loads(read("translations/fr.json"))
    marked = BeautifulSoup(read("sheet.html"), "html.parser").select("[data-i18n]")
    assert {"Level", "Hit points", "Strike"} <= {each.string for each in marked}
    assert all(english[each["data-i18n"]] == each.string and not each.find(True) for each in marked)
    assert french == english | {"level": "Niveau é"}
    assert '["Strain","strain"]' in read("worker.js")
    assert (result.exit_code, "English is shown for" in result.stderr) == (0, True)
    assert "did you mean `might`?" in result.stderr


def test_a_broken_language_is_a_located_error(tmp_path):
    result, _ = build(with_french(tmp_path, '{\n"level": "Niveau",\n}'), "--translate")
    assert (result.exit_code, "fr.json:" in result.stderr, "this is not JSON" in result.stderr) == (
        1,
        True,
        True,
    )
