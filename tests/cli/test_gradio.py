"""Real Gradio's results, and staying up when a Space does not."""

import base64
import json
import time

import pytest

from .helpers import add, call, of_type, read_until, say, text_of, turn

pytestmark = pytest.mark.usefixtures("settings")


@pytest.mark.parametrize(
    ("tool", "arguments", "kind", "magic"),
    [
        ("picture", {}, "image", b"RIFF"),
        ("postcard", {"text": "hi"}, "image", b"RIFF"),
        ("sound", {}, "audio", b"RIFF"),
    ],
)
def test_pictures_and_sounds_arrive_whole(cli, model, tool, arguments, kind, magic):
    add(cli, "rig/toybox")
    ended = call(cli, model, f"rig_toybox__{tool}", arguments)
    [block] = [block for block in ended["content"] if block["type"] == kind]
    assert base64.b64decode(block["data"]).startswith(magic)


def test_state_options_errors_and_long_results(cli, model):
    add(cli, "rig/toybox")
    with cli.spawn("chat", "--json") as chat:
        assert text_of(turn(chat, model, "rig_toybox__stateful", {"text": "a"})) == "Kept: a"
        loose = {"text": "a", "style": None, "times": "2"}
        assert text_of(turn(chat, model, "rig_toybox__options", loose)) == "a a"

        assert turn(chat, model, "rig_toybox__fail")["outcome"] == "error"
        assert "failed on purpose" in model.chats[-1]["messages"][-1]["content"]
        assert turn(chat, model, "rig_toybox__add", {"a": 1})["outcome"] == "error"
        assert '"b" is a required' in model.chats[-1]["messages"][-1]["content"]

        assert len(text_of(turn(chat, model, "rig_toybox__big", {"size": 2_000_000}))) == 2_000_000
        assert len(model.chats[-1]["messages"][-1]["content"]) < 17_000


def test_gradio_5_31_is_reached_over_legacy_sse(cli, model, rig, home):
    rig.space("rig/old-echo")
    add(cli, "rig/old-echo")
    [space] = json.loads((home / "installed_tool_spaces.json").read_text())["spaces"]
    assert space["mcp_url"].endswith("/gradio_api/mcp/sse")
    assert space["tools"][0]["parameters_schema"]["required"] == ["text"]
    with cli.spawn("chat", "--json") as chat:
        assert "héllo" in text_of(turn(chat, model, "rig_old_echo__echo", {"text": "héllo"}))
        rig.space("rig/old-echo").restart()
        assert "again" in text_of(turn(chat, model, "rig_old_echo__echo", {"text": "again"}))


def test_a_space_that_goes_away_fails_its_call_and_recovers(cli, model, rig):
    add(cli, "rig/toybox")
    echo = ("rig_toybox__echo", {"text": "hi"})
    with cli.spawn("chat", "--json") as chat:
        assert turn(chat, model, *echo)["outcome"] == "ok"
        rig.space("rig/toybox").stop()
        assert turn(chat, model, *echo)["problem"]["code"] == "sourceUnreachable"
        assert echo[0] in model.offered()
        rig.space("rig/toybox").start()
        assert turn(chat, model, *echo)["outcome"] == "ok"


def test_a_call_cut_off_midway_is_not_sent_again(cli, model, rig):
    add(cli, "rig/toybox")
    with cli.spawn("chat", "--json") as chat:
        turn(chat, model, "rig_toybox__echo", {"text": "connect first"})
        model.call("rig_toybox__counter", {"key": "cut", "seconds": 50})
        say(chat)
        read_until(chat, "callStarted")
        time.sleep(1)
        rig.space("rig/toybox").restart()
        [ended] = of_type(read_until(chat, "turnEnded"), "callEnded")
        assert ended["problem"]["code"] == "sourceLost"
        assert text_of(turn(chat, model, "rig_toybox__counter", {"key": "cut"})) == "1"


def test_a_space_that_fell_asleep_wakes_visibly_during_the_call(cli, model, rig):
    add(cli, "rig/sleepy")
    with cli.spawn("chat", "--json") as chat:
        turn(chat, model, "rig_sleepy__echo", {"text": "connect first"})
        rig.front("rig/sleepy").sleep()
        model.call("rig_sleepy__echo", {"text": "hi"})
        say(chat)
        events = read_until(chat, "turnEnded")
    assert "Waking" in of_type(events, "callProgressed")[0]["progress"]["message"]
    assert of_type(events, "callEnded")[0]["outcome"] == "ok"
