"""Each tool's effect, in the pose that the real daemon reports."""

import json
import math
import time
from itertools import pairwise

import pytest

from cli.helpers import call, of_type, text_of
from rig.api import Api
from rig.moves import MOVES
from rig.poses import NEUTRAL
from rig.waiting import until

pytestmark = pytest.mark.usefixtures("chosen")


def assert_smooth(poses):
    """Our top speed is 200° a second; the rest allows for reports that bunch up."""
    for before, after in pairwise(poses):
        allowed = math.radians(200) * (after.time - before.time + 0.1)
        assert max(abs(a - b) for a, b in zip(before[3:7], after[3:7], strict=True)) < allowed


@pytest.mark.parametrize(
    ("direction", "yaw", "pitch"),
    [("left", 40, 0), ("right", -40, 0), ("up", 0, -30), ("down", 0, 30)],
)
def test_move_head_has_arrived_when_ask_returns(cli, model, daemon, direction, yaw, pitch):
    with daemon.recording() as poses:
        assert call(cli, model, "move_head", {"direction": direction})["outcome"] == "ok"
    pose = daemon.pose()
    assert [math.degrees(pose.yaw), math.degrees(pose.pitch)] == pytest.approx([yaw, pitch], abs=6)
    assert_smooth(poses)


def test_sweep_look_turns_head_and_body_both_ways(cli, model, daemon):
    with daemon.recording() as poses:
        call(cli, model, "sweep_look")
    for angles in ([pose.yaw for pose in poses], [pose.body_yaw for pose in poses]):
        assert [min(angles), max(angles)] == pytest.approx([-2.79, 2.79], abs=0.1)
    assert_smooth(poses)


@pytest.mark.parametrize(
    ("tool", "arguments", "recording"),
    [
        ("play_emotion", {"emotion": "happy"}, "laughing2"),
        ("play_emotion", {"emotion": "greeting"}, "welcoming2"),
        ("dance", {"move": "simple_nod"}, "simple_nod"),
    ],
)
def test_a_recording_is_fetched_once_and_blended_in(
    cli, model, daemon, hub, tool, arguments, recording
):
    for hub.moves_available in (True, False):
        with daemon.recording() as poses:
            call(cli, model, tool, arguments)
        assert any(pose.near(MOVES[recording].signature, 0.005, 0.12) for pose in poses)
        assert daemon.pose().near(NEUTRAL, 0.006, 0.15)
        assert_smooth(poses)


def test_without_the_datasets_our_own_moves_play(cli, model, daemon, hub):
    hub.moves_available = False
    model.calls(("dance", {"move": "pendulum_swing"}), ("play_emotion", {"emotion": "sad"}))
    with daemon.recording() as poses:
        cli("ask", "Go", check=True)
    assert min(pose.roll for pose in poses) < -0.2 and max(pose.roll for pose in poses) > 0.2
    assert max(pose.pitch for pose in poses) > 0.3


@pytest.mark.parametrize("stopper", ["stop_dance", "stop_emotion"])
def test_stopping_drops_the_queue_and_eases_back(cli, model, daemon, stopper):
    model.call("dance", {"move": "dizzy_spin", "repeat": 10})
    model.call(stopper, {"dummy": True}, delay=1.5)
    with daemon.recording() as poses:
        cli("ask", "Go", check=True)
    assert max(abs(pose.yaw) for pose in poses) > 0.2
    assert daemon.pose().near(NEUTRAL, 0.006, 0.15)
    assert_smooth(poses)


def test_it_sleeps_with_its_head_down_and_then_says_so(cli, model, daemon):
    model.call("go_to_sleep", {})
    model.call("dance", {})
    slept, danced = of_type(cli("ask", "Go", "--json", check=True).events, "callEnded")
    assert (slept["outcome"], danced["problem"]["code"]) == ("ok", "robotAsleep")
    assert daemon.pose().z < -0.035
    assert call(cli, model, "move_head", {"direction": "up"})["outcome"] == "error"
    assert "awake" in cli("robot", "wake", check=True).stdout
    assert daemon.pose().near(NEUTRAL, 0.006, 0.15)


def test_tracking_without_a_camera_is_an_error_and_idling_moves_nothing(cli, model, daemon):
    before = daemon.pose()
    assert call(cli, model, "idle_do_nothing")["outcome"] == "ok"
    assert daemon.pose().near(before)
    ended = call(cli, model, "head_tracking", {"enabled": True})
    assert ended["problem"]["code"] == "robotWithoutCamera"


def test_the_pad_is_clamped_and_stop_freezes_a_move(serve, daemon):
    api = Api(serve)
    pose = api("repertoire")["reach"]["most"] | {"x": 0, "y": 0, "z": 0, "roll": 0, "yaw": 0}
    api("commandRobot", command={"type": "hold", "pose": pose | {"pitch": -1.2, "bodyYaw": 0}})
    until(lambda: daemon.pose().pitch < -0.6)
    time.sleep(1)
    assert daemon.pose().pitch > math.radians(-43)

    api("commandRobot", command={"type": "hold", "pose": pose | {"pitch": 0, "yaw": 2.7}})
    until(lambda: daemon.pose().yaw > 0.3)
    api("stop")
    time.sleep(0.8)
    frozen = daemon.pose()
    time.sleep(1)
    assert frozen.yaw < 2 and daemon.pose().near(frozen, 0.001, 0.01)


def test_a_python_tool_moves_the_real_robot(cli, model, daemon, home):
    cli("local-tools", "new", "Say hello", check=True)
    cli("local-tools", "allow", "external_tools/say_hello.py", "--yes", check=True)
    (home / "profiles/default").mkdir(parents=True)
    (home / "profiles/default/tools.txt").write_text("say_hello\n")
    with daemon.recording() as poses:
        ended = call(cli, model, "say_hello", {"person": "Zoë"})
    assert json.loads(text_of(ended)) == {"greeting": "Hello, Zoë!"}
    assert max(pose.roll for pose in poses) > 0.15
