"""Writing a profile for the conversation app, or as one file to share."""

import json
import tomllib
import zipfile
from pathlib import Path

import pytest

from rig import HUB_TOKEN
from rig.api import Api
from rig.servers import TOY

from .helpers import GET_WEATHER, WEATHER, add, call, snapshot, write_profile

GREETING = 'Say "hi" \\ wave.\n+++\nThen\u2028wait.'
NOTES = f'[{GET_WEATHER}]\ndescription = "Tells sailors the wind."\n'
CHECKS = f'[[check]]\nsay = "Is it windy in Brest?"\nexpect = ["{GET_WEATHER}"]\n'
INSTRUCTIONS = "You are polite.\nYou sail to Curaçao."


@pytest.fixture
def sailor(cli, home) -> Path:
    add(cli, WEATHER, "--install-only")
    tools = f"# Mine\nMove_Head\n{GET_WEATHER}\ntask_status\ntask_cancel\n"
    folder = write_profile(home, "sailor", tools, "[manners]\nYou sail to Curaçao.")
    (home / "prompts").mkdir()
    (home / "prompts/manners.txt").write_text("You are polite.\n")
    (folder / "greeting.txt").write_text(GREETING)
    (folder / "voice.txt").write_text("serena")
    return folder


def read_profile_md(folder):
    """Cut into lines before the TOML is read, as the app does, at every break Python knows."""
    first, *lines = (folder / "profile.md").read_text().splitlines()
    assert first == "+++"
    end = lines.index("+++")
    return tomllib.loads("\n".join(lines[:end])), "\n".join(lines[end + 1 :]).strip()


def test_profile_md_has_its_includes_expanded_and_only_the_apps_keys(cli, sailor, tmp_path):
    result = cli("profile", "export", "sailor", "out", "--format", "profile-md", check=True)
    head = {"schema_version": 1, "voice": "Serena", "greeting": GREETING}
    tools = {"default_tools": ["move_head", GET_WEATHER, "task_status", "task_cancel"]}
    assert read_profile_md(tmp_path / "out") == (head | tools, INSTRUCTIONS)
    assert not (tmp_path / "out/instructions.txt").exists()
    assert WEATHER in result.stdout and not result.stderr


def test_the_older_generation_is_the_default(cli, sailor, tmp_path):
    cli("profile", "export", "sailor", "out", check=True)
    assert {file.name: file.read_text().strip() for file in (tmp_path / "out").iterdir()} == {
        "instructions.txt": INSTRUCTIONS,
        "tools.txt": f"move_head\n{GET_WEATHER}\ntask_status\ntask_cancel",
        "greeting.txt": GREETING,
        "voice.txt": "serena",
        "spaces.txt": WEATHER,
    }


@pytest.mark.parametrize(
    "command",
    [
        ["export", "sailor", "sailor"],
        ["export", "sailor", "sailor", "--format", "profile-md"],
        ["share", "sailor", "sailor.reachy"],
    ],
    ids=["text", "profile-md", "shared"],
)
def test_a_round_trip_to_another_computer_still_works(cli, sailor, model, tmp_path, command):
    cli("profile", *command, check=True)
    other = tmp_path / "other"
    there = {"REACHY_PANEL_HOME": str(other)}
    cli("profile", "import", command[2], "--yes", env=there, check=True)
    arrived = other / "profiles/sailor"
    assert (arrived / "instructions.txt").read_text().strip() == INSTRUCTIONS
    assert (arrived / "greeting.txt").read_text().strip() == GREETING
    assert (arrived / "voice.txt").read_text().strip().lower() == "serena"

    model.call(GET_WEATHER, {"location": "Brest"})
    model.say("Done.")
    options = ["--profile", "sailor", "--endpoint", model.endpoint, "--model", "sandbox-stand-in"]
    events = cli("ask", "Go", "--json", *options, env=there, check=True).events
    assert [event["outcome"] for event in events if event["type"] == "callEnded"] == ["ok"]
    assert set(model.offered()) == {"move_head", GET_WEATHER, "task_status", "task_cancel"}


def test_pollens_spaces_are_named_without_being_installed(cli, home):
    write_profile(home, "sky", GET_WEATHER)
    result = cli("profile", "export", "sky", "out", "--format", "profile-md", check=True)
    assert WEATHER in result.stdout and not result.stderr


def test_whatever_will_not_work_there_is_named(cli, sailor, home, tmp_path):
    add(cli, "pollen-robotics/reachy-mini-search-tool", "--install-only")
    cli("servers", "add", "toy", "--", *TOY, check=True)
    tools = [GET_WEATHER, "toy__pid", "weather_and_events", "teleport", "lost_space__tool"]
    (sailor / "tools.txt").write_text("\n".join(tools))
    (sailor / "tool_notes.toml").write_text(NOTES)
    (sailor / "voice.txt").write_text("marin")
    (sailor / "instructions.txt").write_text("[gone]\nBe brief.")
    said = cli("profile", "export", "sailor", "out", "--format", "profile-md", check=True).stderr
    for subject, cause in [
        (GET_WEATHER, "reworded description"),
        ("toy__pid", "MCP server"),
        ("weather_and_events", "combined tool"),
        ("teleport", "no tool"),
        ("lost_space__tool", "not installed"),
        ("marin", "no voice"),
        ("[gone]", "no such prompt"),
    ]:
        assert any(subject in line and cause in line for line in said.splitlines()), subject
    assert read_profile_md(tmp_path / "out")[0]["voice"] != "marin"


def test_an_old_gradio_is_named_for_the_app_but_not_for_another_panel(cli, home, rig):
    rig.space("rig/old-echo")
    write_profile(home, "echo", "")
    add(cli, "rig/old-echo", "--profile", "echo")
    said = cli("profile", "export", "echo", "out", check=True).stderr
    assert "rig_old_echo__echo" in said and "too old" in said
    shared = cli("profile", "share", "echo", "echo.reachy", check=True)
    assert "rig/old-echo" in shared.stdout and not shared.stderr


def test_a_shared_file_holds_no_key_memory_or_conversation(
    cli, sailor, home, model, settings, tmp_path
):
    (sailor / "tool_notes.toml").write_text(NOTES)
    (sailor / "checks.toml").write_text(CHECKS)
    (sailor / ".env").write_text(f"HF_TOKEN={HUB_TOKEN}")
    secret = {"HF_TOKEN": HUB_TOKEN, "REACHY_MINI_CUSTOM_PROFILE": "sailor"}
    add(cli, "rig/private", env=secret)
    server = {"command": TOY[0], "args": TOY[1:], "env": {"TOY_KEY": "a-toy-secret"}}
    block = json.dumps({"mcpServers": {"toy": server}}, default=str)
    cli("servers", "import", "-", stdin=block, env=secret, check=True)
    with (sailor / "tools.txt").open("a") as tools:
        tools.write("remember\ntoy__pid\n")
    assert call(cli, model, "remember", {"fact": "Ada likes tea"}, env=secret)["outcome"] == "ok"

    cli("profile", "share", "sailor", "sailor.reachy", env=secret, check=True)
    with zipfile.ZipFile(tmp_path / "sailor.reachy") as zipped:
        files = {name: zipped.read(name).decode() for name in zipped.namelist()}
    assert (files.pop("tool_notes.toml"), files.pop("checks.toml")) == (NOTES, CHECKS)
    assert files.pop("spaces.txt").split() == [WEATHER, "rig/private"]
    assert set(files) == {"instructions.txt", "tools.txt", "greeting.txt", "voice.txt"}
    private = (HUB_TOKEN, "a-toy-secret", "Ada likes tea", "Done.", str(home))
    assert not [text for text in private if text in "".join(files.values())]


def test_a_refused_export_writes_nothing(cli, home, tmp_path):
    write_profile(home, "blank", "", "")
    desk = tmp_path / "desk"
    desk.mkdir()
    (desk / "mine.reachy").write_text("Mine.")
    before = snapshot(desk)
    for command, cause in [
        (["export", "default", desk], "exists already"),
        (["share", "default", desk / "mine.reachy"], "exists already"),
        (["export", "blank", desk / "new"], "no instructions"),
        (["export", "nobody", desk / "new"], "nobody"),
    ]:
        result = cli("profile", *command)
        assert result.returncode == 1 and cause in result.stderr
    assert snapshot(desk) == before


def test_the_api_exports_under_a_free_name_that_the_app_can_spell(serve, home):
    api = Api(serve)
    write_profile(home, "Sea captain", "dance\n")
    formats = ["profileMd", "text", "shared"]
    paths = [Path(api("exportProfile", name="Sea captain", format=it)["path"]) for it in formats]
    assert [path.name for path in paths] == ["Sea_captain", "Sea_captain-2", "Sea captain.reachy"]
    head = {"schema_version": 1, "default_tools": ["dance"]}
    assert read_profile_md(paths[0]) == (head, "Be brief.")
    assert (paths[1] / "tools.txt").read_text() == "dance\n" and zipfile.is_zipfile(paths[2])
