"""The files that people write by hand, as they type them and as their editors save them."""

import contextlib
import json
import random

import pytest

from cli.helpers import write_profile
from rig.api import Refused

from .panel import explained

SAMPLES = {
    "tools.txt": "# Mine\ndance\nmove_head\n",
    "instructions.txt": "You sail to Curaçao.\n[passion_for_tea]\n",
    "checks.toml": '# Mine\n[[check]]\nsay = "Danse, s’il te plaît"\nexpect = ["dance"]\n',
    "agent.json": (
        '{\n"model": "modèle",\n'
        '"servers": [{"type": "stdio", "command": "tea", "args": ["-y"]}]\n}\n'
    ),
    "profile.md": (
        '+++\nschema_version = 1\ndefault_tools = ["dance", "move_head"]\n+++\n\n'
        "You sail to Curaçao.\nBe brief.\n"
    ),
}
MEANINGS = {
    "tools.txt": ["dance", "move_head"],
    "instructions.txt": ["You sail to Curaçao.", "You love tea."],
    "checks.toml": [("Danse, s’il te plaît", ["dance"])],
    "agent.json": ("modèle", ["tea -y"]),
    "profile.md": (["dance", "move_head"], ["You sail to Curaçao.", "Be brief."]),
}


def windows(text):
    return text.replace("\n", "\r\n")


EDITORS = {
    "plain": str.encode,
    "Notepad": lambda text: windows(text).rstrip().encode(),
    "Notepad, UTF-8 with BOM": lambda text: windows(text).encode("utf-8-sig"),
    "Notepad, UTF-16 BE": lambda text: f"\ufeff{windows(text)}".encode("utf-16-be"),
    "PowerShell's >": lambda text: f"\ufeff{windows(text)}\r\n".encode("utf-16-le"),
    "PowerShell's Set-Content": lambda text: f"{text}\r\n".encode("utf-8-sig"),
    "carriage returns alone": lambda text: text.replace("\n", "\r").encode(),
    "blank lines around": lambda text: f"\n\n{text}\n\n".encode(),
    "trailing blanks": lambda text: text.replace("\n", " \t\n").encode(),
    "indented": lambda text: f"  {text}".replace("\n", "\n  ").encode(),
}

# What is typed in place of a part of the sample, with the same meaning.
HABITS = [
    ("tools.txt", "dance\nmove_head", '"Dance", "move_head",'),
    ("tools.txt", "dance\n", "dance\u00a0 # for parties\n#camera\n"),
    ("tools.txt", "\nmove_head", "\n\ufeffmove_head"),
    ("tools.txt", "dance\nmove_head", "- dance\n- move_head"),
    ("instructions.txt", "[passion_for_tea]", "[passion_for_tea]\u00a0"),
    ("checks.toml", '["dance"]', "[\n  'dance', # the only one\n]"),
    ("checks.toml", "[[check]]", "[[ check ]]"),
    ("checks.toml", '["dance"]', '"dance"'),
    ("agent.json", '["-y"]}]', '["-y",],},],'),
    ("agent.json", '"servers"', '// Mine\n/* all of them */ "servers"'),
    ("agent.json", '"model"', '"$schema": "agent.schema.json", "model"'),
    ("profile.md", '["dance", "move_head"]', "[\n  'dance', # first\n  'move_head',\n]"),
]

# What cannot be read with certainty, and a word of the refusal.
SLIPS = [
    ("checks.toml", '"dance"', "“dance”", "line 4"),
    ("checks.toml", "[[check]]", "[check]", "line 2"),
    ("checks.toml", "[[check]]", "[[checks]]", "checks"),
    ("agent.json", '"tea"', '"C:\\Users\\Ada\\tea.exe"', "line 3"),
    ("agent.json", '"modèle"', "“modèle”", "line 2"),
    ("profile.md", "+++", "---", "+++"),
    ("profile.md", '"dance"', "dance", "line 3"),
]


def lines(text):
    return [line.strip() for line in text.splitlines() if line.strip()]


@pytest.fixture
def meaning(panel, home, tmp_path):
    """Saves one file, and returns what the app makes of it."""
    profile, elsewhere = write_profile(home, "mine", ""), tmp_path / "elsewhere"
    elsewhere.mkdir()
    (home / "prompts").mkdir(exist_ok=True)
    (home / "prompts/passion_for_tea.txt").write_text("You love tea.")

    def read(name, data):
        folder = elsewhere if name in ("agent.json", "profile.md") else profile
        (folder / name).write_bytes(data)
        match name:
            case "tools.txt":
                return sorted(panel("profile", name="mine")["ticked"])
            case "instructions.txt":
                *instructions, _date = lines(panel("profile", name="mine")["prompt"]["text"])
                return instructions
            case "checks.toml":
                checks = panel("checks", profile="mine")["checks"]
                return [(check["say"], check["expect"]) for check in checks]
            case "agent.json":
                agent = panel("previewAgent", agent=str(folder / name))
                targets = [server["target"] for server in agent["servers"]]
                return (agent["model"] or {}).get("name"), targets
        preview = panel("previewImport", path=str(folder))
        if not preview["profiles"]:
            raise Refused(preview["remarks"][0])
        return preview["profiles"][0]["tools"], lines(preview["profiles"][0]["instructions"])

    return read


def misread(meaning, cases):
    wrong = {}
    for label, (name, data) in cases.items():
        try:
            if (found := meaning(name, data)) != MEANINGS[name]:
                wrong[label] = found
        except Refused as refused:
            wrong[label] = refused.problem["detail"] or refused.problem["message"]
    return wrong


def test_every_editor_saves_the_same_meaning(meaning):
    cases = {
        (name, editor): (name, save(text))
        for name, text in SAMPLES.items()
        for editor, save in EDITORS.items()
    }
    assert not (wrong := misread(meaning, cases)), str(wrong)


def test_habits_of_typing_keep_the_meaning(meaning):
    cases = {new: (name, SAMPLES[name].replace(old, new).encode()) for name, old, new in HABITS}
    assert not (wrong := misread(meaning, cases)), str(wrong)


def test_a_slip_is_refused_with_its_place(meaning):
    for name, old, new, word in SLIPS:
        with pytest.raises(Refused) as refused:
            meaning(name, SAMPLES[name].replace(old, new).encode())
        assert word in json.dumps(explained(refused.value.problem)), new


def test_another_encoding_or_two_in_one_file_is_refused_not_guessed(meaning):
    for name, text in SAMPLES.items():
        appended_by_powershell = text.encode() + "camera\r\n".encode("utf-16-le")
        for data in (f"# é\n{text}".encode("cp1252"), appended_by_powershell):
            with pytest.raises(Refused) as refused:
                meaning(name, data)
            assert refused.value.problem["code"] == "fileNotText", name
        meaning(name, text.encode())


def test_a_tick_keeps_the_rest_of_a_list_however_it_was_saved(meaning, panel):
    for editor, save in EDITORS.items():
        meaning("tools.txt", save(SAMPLES["tools.txt"]))
        panel("tickTools", name="mine", ids=["camera"], ticked=True)
        profile = panel("tickTools", name="mine", ids=["dance"], ticked=False)
        assert lines(profile["tools"]) == ["# Mine", "move_head", "camera"], editor


@pytest.mark.parametrize("name", SAMPLES)
def test_a_mangled_file_is_read_or_refused_and_crashes_nothing(meaning, name):
    chance = random.Random(name)
    pieces = [*"[]{}\"'\\#=,.\n\r\t é🐜\u2028\ufeff", "+++\n", '"""', "${input:", "9" * 30, ""]
    for _ in range(60):
        text = list(SAMPLES[name])
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text))
            text[at : at + chance.randint(0, 3)] = chance.choice(pieces)
        # A panic is an HTTP error with no problem in it, which is not `Refused`.
        with contextlib.suppress(Refused):
            meaning(name, "".join(text).encode())
    assert meaning(name, SAMPLES[name].encode()) == MEANINGS[name]
