"""Profiles to and from a running conversation app."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import pytest

from rig.api import Api
from rig.conversation_app import USER, ConversationApp, Profile

from .helpers import GET_WEATHER, WEATHER, add, snapshot, write_profile

SAILOR = f"{USER}sailor"
ECHO = "rig_toybox__echo"


@pytest.fixture
def app(env) -> Iterator[ConversationApp]:
    with ConversationApp() as running:
        env["REACHY_PANEL_APP"] = running.address
        yield running


@pytest.fixture
def sailor(home) -> Path:
    folder = write_profile(home, "sailor", "dance\ntask_status\n", "You sail.\r\nBe brief.\r\n")
    (folder / "voice.txt").write_text("Serena")
    (folder / "greeting.txt").write_text("Say ahoy.")
    return folder


@pytest.fixture
def with_a_space(cli, sailor) -> None:
    add(cli, "rig/toybox", "--install-only")
    (sailor / "tools.txt").write_text(f"dance\n{ECHO}\n")


def push(cli, *options, name="sailor"):
    return cli("profile", "push", name, *options, check=True)


def refusal(cli, *arguments):
    result = cli(*arguments)
    assert result.returncode == 1, result
    return result.stderr


def test_a_pushed_profile_runs_there_after_a_restart(cli, app, with_a_space):
    assert not push(cli).stderr
    app.restart()
    tools = ["dance", ECHO]
    assert app.profiles[SAILOR] == Profile("You sail.\nBe brief.", tools, "Serena", "Say ahoy.")
    assert (app.current, app.voice, app.running.tools) == (SAILOR, "Serena", tools)
    listed = cli("robot", "app", check=True).stdout
    assert f"* {SAILOR}" in listed and "stargazer" in listed and "rig/toybox" in listed


def test_the_preview_shows_the_difference_and_changes_nothing(cli, app, with_a_space):
    app.profiles[SAILOR] = Profile("You row.\nBe brief.", ["dance", "camera"], "Serena")
    shown = push(cli, "--dry-run").stdout
    changes = ["- You row.", "+ You sail.", "+ Say ahoy.", "- camera", f"+ {ECHO}"]
    assert re.findall(r"^ +([-+] .*)", shown, re.MULTILINE) == changes
    assert "rig/toybox" in shown and app.edits == []


def test_pushing_again_reloads_the_active_profile_and_resets_nothing(cli, app, sailor):
    push(cli)
    (sailor / "instructions.txt").write_text("You row.")
    push(cli, "--no-activate")
    assert app.running == Profile("You row.", ["dance"])
    assert app.profiles[SAILOR] == Profile("You row.", ["dance"], "Serena", "Say ahoy.")


def test_a_push_waits_until_the_app_has_reached_its_model(cli, app, sailor):
    app.connect_slowly(1)
    push(cli)
    assert app.running.tools == ["dance"]


def test_no_tools_does_not_become_the_apps_default_tools(cli, app, home):
    write_profile(home, "quiet", "")
    push(cli, "--no-activate", name="quiet")
    assert app.enabled(f"{USER}quiet") == [] and app.current == app.startup == "default"


def test_the_voice_that_the_app_fills_in_is_no_difference(cli, app, home):
    write_profile(home, "quiet", "")
    push(cli, name="quiet")
    assert "voice" not in push(cli, "--dry-run", name="quiet").stdout


def test_a_pasted_line_separator_does_not_spoil_the_profile_there(cli, app, sailor):
    (sailor / "greeting.txt").write_text("Say\u2028ahoy\u2029and\x85wave.")
    push(cli)
    assert app.profiles[SAILOR].greeting.split() == ["Say", "ahoy", "and", "wave."]


def test_a_voice_picked_on_the_robot_does_not_outlast_the_push(cli, app, sailor):
    app.chosen_voice = "Ryan"
    push(cli)
    assert app.voice == "Serena"
    app.restart()
    assert app.voice == "Serena"


def test_changes_made_on_the_robot_are_overwritten_only_on_a_yes(cli, app, sailor):
    push(cli)
    app.overrides[SAILOR] = ["camera"]
    app.calls.clear()
    assert "--yes" in refusal(cli, "profile", "push", "sailor") and app.edits == []
    push(cli, "--yes")
    assert app.enabled(SAILOR) == app.running.tools == ["dance"]


def test_a_hidden_profile_on_the_robot_is_someones_work_too(cli, app, sailor):
    app.profiles[SAILOR] = Profile("Theirs.")
    app.hidden.add(SAILOR)
    assert "--yes" in refusal(cli, "profile", "push", "sailor") and app.edits == []
    push(cli, "--yes", "--no-activate")
    assert app.profiles[SAILOR].greeting == "Say ahoy."
    assert "Gone" not in cli("robot", "app", check=True).stdout


def test_names_that_the_app_cannot_spell_stay_apart(cli, app, home):
    for name in ("날씨", "도우미"):
        write_profile(home, name, "", f"You are {name}.")
        push(cli, name=name)
    held = {it.instructions for id, it in app.profiles.items() if id.startswith(USER)}
    assert held == {"You are 날씨.", "You are 도우미."}


def test_a_space_that_the_robot_has_is_not_installed_again(cli, app, sailor):
    add(cli, WEATHER, "--profile", "sailor")
    app.installable = {}
    push(cli)
    assert app.running.tools == ["dance", GET_WEATHER]


def test_a_space_that_fails_there_leaves_the_profile_unsent(cli, app, with_a_space):
    app.installable = {}
    said = refusal(cli, "profile", "push", "sailor")
    assert "rig/toybox" in said and "did not list its tools" in said
    assert app.edits == ["tool_spaces.add"]
    assert "Gone" not in cli("robot", "app", check=True).stdout


def test_reading_back_finds_what_the_robot_lacks_or_did_not_keep(cli, app, with_a_space):
    app.installable["rig/toybox"] = ["renamed"]
    assert f"no tool called {ECHO}" in push(cli).stderr

    def forget_the_greeting(_):
        app.profiles[SAILOR].greeting = ""

    app.after_call = forget_the_greeting
    said = refusal(cli, "profile", "push", "sailor", "--yes")
    assert "does not hold what was sent" in said and "greeting" in said


@pytest.mark.parametrize(
    ("state", "advice"),
    [
        ({"is_locked": True}, "locked"),
        ({"interface": "rest"}, "export the profile"),
        ({"interface": "early-rpc"}, "export the profile"),
        ({"interface": "starting"}, "not running"),
    ],
    ids=["locked", "rest", "early-rpc", "starting"],
)
def test_an_app_that_cannot_take_it_is_left_alone(cli, app, sailor, state, advice):
    vars(app).update(state)
    assert advice in refusal(cli, "profile", "push", "sailor") and app.edits == []


def test_without_a_real_robot_the_advice_is_to_export(cli):
    assert "export" in refusal(cli, "profile", "push", "default")


def test_what_an_update_erased_is_noticed_and_restored_as_pushed(cli, app, with_a_space, sailor):
    push(cli)
    push(cli, "--no-activate", name="quiz_host")
    push(cli, "--no-activate", name="patient_tutor")
    pushed = dict(app.profiles)
    (sailor / "instructions.txt").write_text("Not pushed yet.")
    app.reinstall()
    assert f"pushed: {SAILOR}" in cli("robot", "app", check=True).stdout

    cli("robot", "app", "forget", f"{USER}patient_tutor", check=True)
    del pushed[f"{USER}patient_tutor"]
    cli("robot", "app", "restore", check=True)
    app.restart()
    assert app.profiles == pushed and "rig/toybox" in app.spaces
    assert (app.current, app.voice) == (SAILOR, "Serena")
    assert "Nothing" in cli("robot", "app", "restore", check=True).stdout


def test_one_profile_that_cannot_be_restored_holds_up_no_other(cli, app, with_a_space):
    push(cli)
    push(cli, name="quiz_host")
    app.reinstall()
    app.installable = {}
    assert "rig/toybox" in refusal(cli, "robot", "app", "restore")
    assert f"{USER}quiz_host" in app.profiles and SAILOR not in app.profiles


def test_another_robot_has_lost_nothing(cli, app, sailor):
    push(cli)
    with ConversationApp() as other:
        listed = cli("robot", "app", env={"REACHY_PANEL_APP": other.address}, check=True).stdout
    assert "default" in listed and SAILOR not in listed


def test_a_pull_brings_the_tools_in_force_and_their_space(cli, app, home):
    app.spaces["rig/toybox"] = ["echo"]
    app.profiles[SAILOR] = Profile("You row.", ["camera"], "Eric", "Wave.")
    app.overrides[SAILOR] = ["dance", ECHO]
    cli("profile", "pull", SAILOR, "--yes", check=True)
    files = {file.name: file.read_text() for file in (home / "profiles/sailor").iterdir()}
    assert files.pop("tools.txt").split() == ["dance", ECHO]
    assert files == {
        "instructions.txt": "You row.\n",
        "voice.txt": "Eric\n",
        "greeting.txt": "Wave.\n",
    }
    [space] = json.loads((home / "installed_tool_spaces.json").read_text())["spaces"]
    assert space["slug"] == "rig/toybox" and app.edits == []


def test_what_was_pushed_is_already_here(cli, app, sailor):
    push(cli)
    assert "already here" in cli("profile", "pull", "sailor", check=True).stdout


def test_a_pull_overwrites_nothing_unasked(cli, app, sailor):
    app.profiles[SAILOR] = Profile("You row.")
    before = snapshot(sailor)
    assert "--replace" in refusal(cli, "profile", "pull", "sailor")
    assert "nobody" in refusal(cli, "profile", "pull", "nobody")
    assert snapshot(sailor) == before
    cli("profile", "pull", "sailor", "--replace", check=True)
    assert (sailor / "instructions.txt").read_text() == "You row.\n"
    assert not (sailor / "voice.txt").exists()


def test_the_api_plans_pushes_restores_and_pulls(cli, app, with_a_space, home):
    with cli.serve() as url:
        api = Api(url)
        plan = api("planPush", name="sailor")
        assert (plan["id"], plan["before"], plan["spacesToAdd"]) == (SAILOR, None, ["rig/toybox"])
        assert api("push", name="sailor", activate=True) == {"id": SAILOR, "remarks": []}
        again = api("planPush", name="sailor")
        assert again["before"] == plan["after"] and not again["overwrites"]

        app.reinstall()
        assert api("app")["lost"] == [SAILOR]
        assert api("restorePushed") == {"pushed": [{"id": SAILOR, "remarks": []}], "problems": []}
        view = api("app")
        assert (view["lost"], view["current"], view["startup"]) == ([], SAILOR, SAILOR)

        ticket = api("previewPull", id="stargazer")["ticket"]
        chosen = [{"index": 0, "name": "stars", "replace": False}]
        api("importProfiles", ticket=ticket, profiles=chosen, addSpaces=True, addMemories=False)
    assert "night sky" in (home / "profiles/stars/instructions.txt").read_text()
