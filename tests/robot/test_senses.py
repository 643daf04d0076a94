"""The robot's camera, microphone and speaker, over the real daemon's WebRTC."""

import base64
import io
import json
import time

import pytest
from PIL import Image

from cli.helpers import call, with_rules, write_profile
from rig.api import Refused
from rig.talk import Talk, link_speech_models
from rig.waiting import until
from voice.helpers import INTERRUPTION, STORY, is_start_of, words

pytestmark = pytest.mark.all


@pytest.fixture
def robot(media_daemon, settings):
    chosen = {"robot": "10.77.0.2:8000", "tools": {"camera": {"askFirst": False}}}
    settings.write_text(json.dumps(json.loads(settings.read_text()) | chosen))
    return media_daemon


@pytest.fixture
def talk(robot, serve) -> Talk:
    talk = Talk(serve)
    until(lambda: talk.api("robot")["link"]["state"] == "connected", "the robot")
    return talk


def size_of(jpeg: str) -> tuple[int, int]:
    return Image.open(io.BytesIO(base64.b64decode(jpeg))).size


def next_picture(talk: Talk) -> str:
    began = time.monotonic()

    def look() -> list[str]:
        talk.api("watchCamera", on=True)
        return [n["jpeg"] for at, n in talk.notices[:] if at > began and n.get("jpeg")]

    return until(look, "a picture")[0]


def test_the_live_view_runs_only_while_someone_looks_and_outlasts_a_restart(talk, robot):
    assert talk.api("senses") is None
    assert size_of(next_picture(talk)) == (640, 360)

    robot.kill()
    robot.start()
    until(lambda: talk.api("robot")["link"]["state"] == "connected", "the robot again")
    assert size_of(next_picture(talk)) == (640, 360)

    until(lambda: talk.api("senses") is None, "the link to be let go")


def test_the_camera_gives_the_model_a_picture_and_stores_none(robot, cli, model, home):
    [block] = call(cli, model, "camera")["content"]

    assert size_of(block["data"]) == (1280, 720)
    assert block["data"] in model.chats[-1]["messages"][-1]["content"][1]["image_url"]["url"]
    stored = b"".join(file.read_bytes() for file in home.glob("history.sqlite*"))
    assert block["data"][1000:1100].encode() not in stored


def test_it_hears_and_speaks_through_the_robot_and_can_be_interrupted(talk, robot, model, home):
    link_speech_models(home)
    talk.api("activateProfile", name=write_profile(home, "no greeting", "").name)
    model.say(STORY)
    model.say("Fine.")
    talk.start()
    devices = talk.view["devices"]
    assert (devices["microphone"]["id"], devices["speaker"]["id"]) == ("robot", "robot")

    question = robot.say("Please tell me a story about the sea.")
    robot.speaker.wait_for_sound(question.end, seconds=1.5)
    over = robot.say(INTERRUPTION)
    assert not robot.speaker.since(over.end - 0.5).sounds()
    cut, following = talk.turn(), talk.turn()

    assert "story" in words(cut.heard) and is_start_of(cut.reply, STORY)
    assert following.reply == "Fine."
    assert robot.speaker.since(over.end).loud_seconds() > 0.1


def test_with_media_off_it_says_why_and_motion_and_typing_go_on(talk, robot, model):
    with robot.media_off():
        model.calls(("camera", {}), ("move_head", {"direction": "left"}))
        model.say("Done.")
        talk.api("say", conversation=None, text="Look left")
        turn = talk.turn()

        assert dict(turn.outcomes) == {"camera": "error", "move_head": "ok"}
        [problem] = [e["problem"] for e in turn.of_type("callEnded") if e["problem"]]
        assert problem["code"] in ("sensesOff", "sensesNotOffered")
        until(lambda: robot.pose().yaw > 0.5, "the head to turn")


def test_the_virtual_robot_has_no_live_view(settings, serve):
    with pytest.raises(Refused) as refusal:
        Talk(serve).api("watchCamera", on=True)
    assert refusal.value.problem["code"] == "noRobotCamera"


def test_a_daemon_on_this_computer_gives_pictures_too(local_media_daemon, cli, model, settings):
    with_rules(settings, {"camera": {"askFirst": False}})
    cli("robot", "use", local_media_daemon.url, check=True)
    assert size_of(call(cli, model, "camera")["content"][0]["data"]) == (1280, 720)
