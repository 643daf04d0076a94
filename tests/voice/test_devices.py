"""Microphones, speakers and their controls. A realtime stand-in shows exactly what gets through."""

import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from cli.helpers import of_type, read_until, say
from rig import clips
from rig.api import Refused
from rig.realtime import SECONDS_A_WORD
from rig.waiting import until

from .helpers import HELLO


def wait_until_using(talk, card) -> None:
    def names() -> list[str | None]:
        devices = talk.view["devices"]
        return [(devices[side] or {}).get("name") for side in ("microphone", "speaker")]

    until(lambda: names() == [card.name] * 2, f"{card.name} to be used")


def converse_through(card, talk, service) -> None:
    """Sound must keep its length on the way in, and its pitch on the way out."""
    service.say("Good day.")
    before = len(service.session.audio)
    said = card.say(HELLO)
    assert talk.turn().reply == "Good day."
    sent = np.concatenate([samples for _, samples in service.session.audio[before:]])
    loud = np.flatnonzero(np.abs(sent) > 3 * clips.LOUD)
    assert (loud[-1] - loud[0]) / 24_000 == pytest.approx(said.seconds, rel=0.35)
    card.speaker.wait_for_sound(said.end, seconds=SECONDS_A_WORD)
    assert clips.pitch(card.speaker.since(said.end).samples) == pytest.approx(440, abs=8)


def loudest_sent(service) -> float:
    return max((np.abs(samples).max() for _, samples in service.session.audio), default=0)


def test_a_chosen_card_works_at_its_own_rate_and_channels(sound, talk, service):
    sound.odd.plug()
    devices = talk.api("soundDevices")
    assert devices["automaticMicrophone"]["name"] != sound.odd.name
    for side in ("microphone", "speaker"):
        [odd] = (device for device in devices[f"{side}s"] if device["name"] == sound.odd.name)
        talk.change(side, id=odd["id"])
    talk.start()
    converse_through(sound.odd, talk, service)
    assert not sound.laptop.is_recorded() and not sound.laptop.speaker.since(0).sounds()


def test_a_lite_is_preferred_and_unplugging_recovers(sound, talk, service):
    sound.lite.plug()
    talk.start()
    wait_until_using(talk, sound.lite)

    sound.lite.unplug()
    until(sound.laptop.is_recorded, "the laptop's microphone to take over")
    sound.laptop.unplug()
    until(lambda: talk.view["devices"]["problem"], "the loss to be shown")

    sound.lite.plug()
    wait_until_using(talk, sound.lite)
    assert talk.view["devices"]["problem"] is None
    converse_through(sound.lite, talk, service)
    assert len(service.sessions) == 1


def test_without_a_microphone_no_service_is_dialled(sound, cli, service):
    sound.laptop.unplug()
    result = cli("chat", "--voice")
    assert result.returncode != 0 and "icrophone" in result.stderr
    assert not service.handshakes


def test_nothing_leaves_while_muted_or_until_the_button_is_held(talk, laptop, service):
    def wait_until_open(is_open: bool) -> None:
        until(lambda: talk.view["isMicrophoneOpen"] == is_open, "the microphone to follow")

    talk.start()
    assert talk.view["destination"] in service.endpoint
    talk.api("mute", muted=True)
    wait_until_open(False)
    laptop.say(HELLO)
    talk.change("pushToTalk", on=True)
    time.sleep(0.3)
    talk.api("mute", muted=False)
    laptop.say(HELLO)
    time.sleep(0.3)
    assert not talk.view["isMicrophoneOpen"] and loudest_sent(service) < clips.LOUD

    service.hears(HELLO)
    service.say("Yes.")
    talk.api("holdToTalk", held=True)
    wait_until_open(True)
    laptop.say(HELLO)
    talk.api("holdToTalk", held=False)
    turn = talk.turn()
    assert (turn.heard, turn.reply) == (HELLO, "Yes.")


def test_the_speaker_test_sounds_and_moves_the_meter(talk, laptop):
    began = time.monotonic()
    talk.api("testSpeaker")
    laptop.speaker.wait_for_sound(began, seconds=0.4)
    assert max(levels["speaker"] for levels in talk.since(began, "levels")) > 0.2
    assert not laptop.is_recorded()


def test_the_microphone_test_plays_back_what_it_heard_or_says_that_it_heard_nothing(talk, laptop):
    with pytest.raises(Refused) as refusal:
        talk.api("testMicrophone")
    assert refusal.value.problem["code"] == "microphoneSilent"
    until(lambda: not laptop.is_recorded(), "the microphone to be let go")

    with ThreadPoolExecutor() as pool:
        testing = pool.submit(talk.api, "testMicrophone")
        until(laptop.is_recorded, "the recording")
        said = laptop.say(HELLO)
        testing.result()
    laptop.speaker.wait_for_sound(said.end, seconds=0.2)


def test_the_command_line_lists_devices_and_takes_speech_and_typing(
    speech_models, settings, cli, model, laptop
):
    assert "* This computer" in cli("voice", "devices", check=True).stdout
    model.say("Sunny.")
    model.say("Still sunny.")
    with cli.spawn("chat", "--voice", "--json") as chat:
        assert any("stays on this computer" in line for line in chat.stderr)
        said = laptop.say("What is the weather like in London?")
        [started] = of_type(read_until(chat, "turnEnded"), "turnStarted")
        assert started["spoken"] and "London" in started["text"]
        say(chat, "And tomorrow?")
        assert of_type(read_until(chat, "turnEnded"), "replied")[0]["text"] == "Still sunny."
        chat.stdin.close()
        assert chat.wait(20) == 0
    assert len(laptop.speaker.since(said.end).sounds(gap=0.15)) >= 2


def test_the_antennas_show_listening_and_the_head_sways_with_speech(talk, laptop, service):
    def turning(poses: list[dict]) -> float:
        return max(np.ptp([pose[axis] for pose in poses]) for axis in ("roll", "pitch", "yaw"))

    service.say("One two three four five")
    talk.start()
    said = laptop.say("Hello there, little robot")
    laptop.speaker.wait_for_sound(said.end)
    listening, answered = talk.since(said.start, "pose"), time.monotonic()
    talk.turn()

    # Breathing alone brings them no nearer than four degrees to upright.
    assert min(np.abs(pose["antennas"]).max() for pose in listening) < np.radians(3)
    assert max(levels["microphone"] for levels in talk.since(said.start, "levels")) > 0.2
    assert turning(talk.since(answered, "pose")) > np.radians(1) > turning(listening[:10])
