import json
import socket

import pytest

from rig import HUB_TOKEN
from rig.catalogue import Card

from .helpers import GET_WEATHER, WEATHER, add, call, snapshot, text_of, write_profile


def manifest(home):
    return json.loads((home / "installed_tool_spaces.json").read_text())


def test_add_writes_the_conversation_apps_manifest_and_ticks_the_tool(cli, home, rig):
    assert GET_WEATHER in add(cli, WEATHER).stdout
    written = manifest(home)
    [tool] = written["spaces"][0].pop("tools")
    alias = "pollen_robotics_reachy_mini_weather_tool"
    url = rig.space(WEATHER).mcp_url
    space = {"slug": WEATHER, "alias": alias, "mcp_url": url, "private": False}
    assert written == {"version": 2, "spaces": [space]}
    assert tool.pop("parameters_schema")["required"] == ["location"]
    assert "weather" in tool.pop("description")
    assert tool == {
        "local_name": GET_WEATHER,
        "client_tool_name": f"{alias}__reachy_mini_weather_tool_get_weather",
        "remote_name": "reachy_mini_weather_tool_get_weather",
    }
    assert (home / "profiles/default/tools.txt").read_text().endswith(f"\n{GET_WEATHER}\n")


@pytest.mark.parametrize(
    "spelling",
    [
        f"https://huggingface.co/spaces/{WEATHER}/tree/main",
        WEATHER.upper(),
        "https://pollen-robotics-reachy-mini-weather-tool.hf.space/",
    ],
)
def test_adding_twice_in_any_spelling_changes_nothing(cli, home, spelling):
    add(cli, spelling)
    before = snapshot(home)
    assert manifest(home)["spaces"][0]["slug"] == WEATHER
    assert "already" in add(cli, WEATHER).stdout
    assert snapshot(home) == before


def test_a_subdomain_is_traced_to_its_space(cli, home):
    add(cli, "rig-toybox.hf.space")
    assert manifest(home)["spaces"][0]["slug"] == "rig/toybox"


def test_tools_go_to_the_named_profile_or_to_none(cli, home):
    folder = write_profile(home, "날씨", "# mine\r\nidle_do_nothing")
    add(cli, "rig/toybox", "--install-only")
    add(cli, WEATHER, "--profile", "날씨")
    expected = f"# mine\r\nidle_do_nothing\r\n{GET_WEATHER}\r\n"
    assert (folder / "tools.txt").read_bytes() == expected.encode()
    assert not (home / "profiles/default").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nobody/nothing"], "was not found"),
        (["rig/private"], "private"),
        (["rig/paused"], "is paused"),
        (["rig/crashed"], "crashed"),
        (["rig/docker"], "not made with Gradio"),
        (["rig/no-mcp"], "no MCP server"),
        (["rig/rate-limited"], "rate limit"),
        (["just words"], "owner/name"),
        ([WEATHER, "--profile", "nope"], "no profile called"),
    ],
)
def test_each_failure_is_named_and_changes_nothing(cli, home, arguments, cause):
    result = cli("tool-spaces", "add", *arguments)
    assert (result.returncode, snapshot(home)) == (1, {})
    assert cause in result.stderr


def test_without_a_network_adding_fails_and_what_is_installed_is_listed(cli, home):
    add(cli, WEATHER)
    before = snapshot(home)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        offline = {"HF_ENDPOINT": f"http://127.0.0.1:{deaf.getsockname()[1]}"}
        assert "internet connection" in cli("tool-spaces", "add", "rig/toybox", env=offline).stderr
        assert GET_WEATHER in cli("tool-spaces", "list", env=offline, check=True).stdout
    assert snapshot(home) == before


def test_a_sleeping_space_is_woken(cli):
    result = add(cli, "rig/sleepy")
    assert "Waking" in result.stderr
    assert "rig_sleepy__echo" in result.stdout


def test_two_spaces_with_one_alias_are_both_named(cli, home, hub):
    hub.add_card(Card("rig/toybox_", "Twin", "👯", "The same alias."))
    add(cli, "rig/toybox")
    before = snapshot(home)
    result = cli("tool-spaces", "add", "rig/toybox_")
    assert "rig/toybox and rig/toybox_ both claim" in result.stderr
    assert snapshot(home) == before


def test_a_clash_in_the_manifest_stops_turns_until_one_is_removed(cli, home, model, settings):
    add(cli, WEATHER)
    twins = manifest(home)
    twins["spaces"].append(twins["spaces"][0] | {"slug": "other/twin"})
    (home / "installed_tool_spaces.json").write_text(json.dumps(twins))
    assert f"{WEATHER} and other/twin both claim" in cli("ask", "Hello").stderr
    cli("tool-spaces", "remove", "other/twin", check=True)
    assert call(cli, model, GET_WEATHER, {"location": "Oslo"})["outcome"] == "ok"


def test_a_damaged_manifest_is_set_aside_and_adding_goes_on(cli, home):
    damaged = '{"version": 2,\n "spaces": ['
    (home / "installed_tool_spaces.json").write_text(damaged)
    said = add(cli, WEATHER).stderr
    [aside] = home.glob("installed_tool_spaces.json.damaged-*")
    assert aside.name in said and aside.read_text() == damaged
    assert [space["slug"] for space in manifest(home)["spaces"]] == [WEATHER]


def test_remove_names_the_profiles_and_strips_only_its_lines(cli, home):
    stale = GET_WEATHER.replace("get_weather", "get_day_brief")
    folder = write_profile(home, "mine", f"# keep\n {GET_WEATHER.upper()} \ndance\n{stale}\n")
    add(cli, WEATHER)
    assert "default, mine" in cli("tool-spaces", "remove", WEATHER, check=True).stdout
    assert (folder / "tools.txt").read_text() == "# keep\ndance\n"
    assert manifest(home)["spaces"] == []
    assert "not installed" in cli("tool-spaces", "remove", WEATHER).stderr


def test_search_puts_pollens_space_first_and_says_its_state(cli):
    found = cli("tool-spaces", "search", "weather", check=True).stdout
    assert found.startswith(f"{WEATHER}  running")
    assert found.count(WEATHER) == 1
    assert cli("tool-spaces", "search", "rig/paused").stdout.startswith("rig/paused  paused")


def test_the_hub_token_goes_to_a_private_space_and_no_other(cli, model, home, settings, rig):
    signed_in = {"HF_TOKEN": HUB_TOKEN}
    add(cli, "rig/toybox", env=signed_in)
    add(cli, "rig/private", env=signed_in)
    assert HUB_TOKEN not in text_of(call(cli, model, "rig_toybox__headers", env=signed_in))
    ended = call(cli, model, "rig_private__echo", {"text": "hi"}, env=signed_in)
    assert ended["outcome"] == "ok"
    assert all("authorization" not in request.headers for request in model.requests)
    assert all(HUB_TOKEN.encode() not in (data or b"") for data in snapshot(home).values())
