"""Any MCP server as an installed source."""

import json
import os
import shutil

import pytest

from rig import HUB_TOKEN
from rig.api import Api
from rig.catalogue import Card
from rig.ports import Ports
from rig.servers import EVERYTHING, TOY, everything_on, is_running

from .helpers import add, call, of_type, read_until, say, snapshot, text_of, turn, with_rules

pytestmark = pytest.mark.usefixtures("settings")


@pytest.fixture
def port():
    return Ports().get("everything")


@pytest.mark.parametrize(
    ("transport", "path", "declared"),
    [
        ("streamableHttp", "/mcp", "sse"),
        ("streamableHttp", "/sse", None),
        ("sse", "/sse", "http"),
        ("sse", "", None),
    ],
)
def test_a_wrong_transport_or_path_still_connects(cli, model, port, transport, path, declared):
    with everything_on(transport, port) as origin:
        block = {"mcpServers": {"ref": {"type": declared, "url": origin + path}}}
        cli("servers", "import", "-", stdin=json.dumps(block), check=True)
        assert text_of(call(cli, model, "ref__echo", {"message": "hi"})) == "Echo: hi"


@pytest.mark.parametrize("transport", ["streamableHttp", "sse"])
def test_an_expired_session_recovers(cli, model, port, transport):
    with cli.spawn("chat", "--json") as chat:
        for message in ["before", "after"]:
            with everything_on(transport, port) as origin:
                cli("servers", "add", "ref", origin, check=True)
                assert message in text_of(turn(chat, model, "ref__echo", {"message": message}))


def test_a_program_that_dies_in_a_call_is_restarted_for_the_next(cli, model):
    cli("servers", "add", "toy", "--", *TOY, check=True)
    with cli.spawn("chat", "--json") as chat:
        first = text_of(turn(chat, model, "toy__pid"))
        assert turn(chat, model, "toy__die")["problem"]["code"] == "sourceLost"
        second = text_of(turn(chat, model, "toy__pid"))
    assert first != second and not is_running(int(second))


def test_progress_shows_and_a_tool_has_its_own_timeout(cli, model, settings):
    cli("servers", "add", "ref", "--", EVERYTHING, check=True)
    cli("servers", "add", "toy", "--", *TOY, check=True)
    with_rules(settings, {"toy__hang": {"timeoutSeconds": 1}})
    slow = ("ref__trigger_long_running_operation", {"duration": 1, "steps": 4})
    model.calls(slow, ("toy__hang", {}))
    events = cli("ask", "Go", "--json", check=True).events
    outcomes = {ended["tool"]: ended["outcome"] for ended in of_type(events, "callEnded")}
    assert outcomes == {slow[0]: "ok", "toy__hang": "timeout"}
    assert 0.5 in [event["progress"]["fraction"] for event in of_type(events, "callProgressed")]


def test_a_gradio_tool_known_to_be_slow_shows_its_progress(cli, model):
    add(cli, "rig/toybox")
    with cli.spawn("chat", "--json") as chat:
        turn(chat, model, "rig_toybox__slow", {"seconds": 2.1})
        model.call("rig_toybox__slow", {"seconds": 2})
        say(chat)
        steps = of_type(read_until(chat, "turnEnded"), "callProgressed")
    assert any("Waiting" in step["progress"]["message"] for step in steps)


def test_a_spent_gpu_quota_is_explained_and_the_token_can_be_shared(cli, model):
    add(cli, "rig/toybox")
    problem = call(cli, model, "rig_toybox__gpu_quota")["problem"]
    assert problem["code"] == "gpuQuotaSpent" and problem["detail"].endswith("3:25:10.")
    add(cli, "rig/toybox", "--share-token")
    ended = call(cli, model, "rig_toybox__headers", env={"HF_TOKEN": HUB_TOKEN})
    assert json.loads(text_of(ended))["x-hf-authorization"] == f"Bearer {HUB_TOKEN}"


def test_an_old_space_is_called_too_old_and_any_sdk_is_tried_on_request(cli, rig, hub):
    rig.space("rig/old-echo")
    assert "older than 5.39" in add(cli, "rig/old-echo").stdout
    assert "older than" not in add(cli, "rig/toybox").stdout
    hub.add_card(Card("rig/boxed", "Boxed", "📦", "Gradio inside Docker.", sdk="docker"))
    assert "rig_boxed__echo" in add(cli, "rig/boxed", "--any-sdk").stdout


def test_headers_are_sent_and_never_stored(cli, model, rig, home):
    url = rig.space("rig/toybox").mcp_url
    added = cli("servers", "add", "box", url, "--header", "X-Key: sk-planted", check=True)
    assert "REACHY_PANEL_BOX_X_KEY" in added.stderr
    assert all(b"sk-planted" not in (data or b"") for data in snapshot(home).values())
    assert call(cli, model, "box__toybox_headers")["problem"]["code"] == "secretMissing"
    ended = call(cli, model, "box__toybox_headers", env={"REACHY_PANEL_BOX_X_KEY": "sk-later"})
    assert json.loads(text_of(ended))["x-key"] == "sk-later"


def test_a_program_is_found_from_a_launchers_bare_path(cli, model, tmp_path):
    folder = tmp_path / "version-manager"
    folder.mkdir()
    (folder / "my-server").symlink_to(EVERYTHING)
    (folder / "node").symlink_to(shutil.which("node"))
    (tmp_path / ".profile").write_text(f'PATH="{folder}:$PATH"\n')
    bare = {"PATH": "/nowhere", "HOME": str(tmp_path), "SHELL": "/bin/sh", "TERM": "dumb"}
    cli("servers", "add", "mine", "my-server", env=bare, check=True)
    assert call(cli, model, "mine__echo", {"message": "hi"}, env=bare)["outcome"] == "ok"


def test_changed_tools_wait_for_a_yes_and_new_ones_start_unticked(cli, model, tmp_path):
    tools = tmp_path / "tools.json"
    tools.write_text(json.dumps({"kept": "Old words.", "dropped": "Goes."}))
    cli("servers", "add", "toy", "--", *TOY, tools, check=True)
    tools.write_text(json.dumps({"kept": "New words.", "extra": "Comes."}))

    def offered():
        cli("ask", "Hello", check=True)
        functions = [tool["function"] for tool in model.chats[-1]["tools"]]
        return {f["name"]: f["description"] for f in functions if f["name"].startswith("toy__")}

    shown = cli("servers", "refresh", "toy", check=True).stdout
    assert all(
        part in shown for part in ["new      toy__extra", "gone     toy__dropped", "now: New"]
    )
    assert offered() == {"toy__kept": "Old words.", "toy__dropped": "Goes."}
    cli("servers", "refresh", "toy", "--yes", check=True)
    assert offered() == {"toy__kept": "New words."}


def test_a_log_hides_keys_and_removing_a_server_stops_it(serve, model, home):
    api = Api(serve)
    server = {"name": "toy", "target": " ".join(TOY), "values": {"TOY_KEY": "sk-planted"}}
    api("addServer", server=server, tickIn={"type": "activeProfile"})
    model.call("toy__pid", {})
    with api.notices() as notices:
        api("say", conversation=None, text="Go")
        events = (notice["event"] for notice in notices if notice["type"] == "event")
        pid = int(text_of(next(event for event in events if event["type"] == "callEnded")))
    assert api("sourceLog", name="toy")[0] == "started with [hidden]"
    os.kill(pid, 0)
    assert api("removeSource", name="toy")["profiles"] == ["default"]
    assert not is_running(pid)


def test_a_second_server_cannot_take_a_name(cli, home):
    cli("servers", "add", "my toy", "--", *TOY, check=True)
    before = snapshot(home)
    assert "my toy and My-Toy both claim" in cli("servers", "add", "My-Toy", EVERYTHING).stderr
    assert snapshot(home) == before
