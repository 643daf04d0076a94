"""`doctor` with sound cards."""

import time

from rig.waiting import until


def sound_findings(findings: list[dict]) -> list[tuple]:
    heard = [each for each in findings if each["part"] in ("microphone", "speaker")]
    return [(each["state"], each["problem"] and each["problem"]["code"]) for each in heard]


def test_it_hears_the_room_and_plays_three_notes(cli, settings, model, laptop):
    model.call("wave", {})
    began = time.monotonic()
    with cli.spawn("doctor") as process:
        until(laptop.is_recorded, "the microphone to open")
        laptop.say("Hello, can you hear me? This is a test of the microphone.")
        assert process.stdout.read().endswith("5 ok, 0 with a warning, 0 failed.\n")
        assert process.wait(30) == 0
    assert laptop.speaker.since(began).sounds()


def test_silence_and_an_unplugged_choice_are_warnings(talk):
    talk.change("speaker", id="alsa:unplugged")
    assert sound_findings(talk.api("checkUp")) == [
        ("warning", "microphoneSilent"),
        ("warning", "soundStandIn"),
    ]


def test_a_conversation_keeps_its_devices(talk, service):
    talk.start()
    assert sound_findings(talk.api("checkUp")) == [("good", None)] * 2
    assert talk.view["state"]["type"] == "on"
