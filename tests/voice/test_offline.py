"""Whisper and Piper in the product, around a chat model."""

import time

import numpy as np
import pytest

from cli.helpers import GET_WEATHER, WEATHER
from rig import clips
from rig.api import Refused
from rig.waiting import until

from .helpers import INTERRUPTION, STORY, add_space, is_start_of, messages, words


def test_a_spoken_question_reaches_the_weather_space_and_is_answered_aloud(
    built_in, speech_models, talk, laptop, model
):
    talk.change("model", model={"provider": "builtIn", "endpoint": "", "name": "builtin"})
    add_space(talk, WEATHER)
    assert not laptop.is_recorded()
    talk.start()
    assert laptop.is_recorded() and talk.view["destination"] is None

    question = laptop.say("What is the weather like in London?")
    turn = talk.turn()

    assert {"weather", "london"} <= set(words(turn.heard))
    assert turn.of_type("callStarted")[0]["arguments"] == {"location": "London"}
    assert turn.outcomes == [(GET_WEATHER, "ok")]
    assert "London" in turn.reply
    assert laptop.speaker.since(question.end).loud_seconds() > 1.5
    assert not model.chats
    talk.api("stopVoice")
    until(lambda: not laptop.is_recorded(), "the microphone to be let go")


def test_speaking_over_it_stops_it_and_the_history_keeps_what_was_heard(
    speech_models, talk, laptop, model
):
    laptop.echo()
    model.say(STORY)
    model.say("Fine.")
    talk.start()
    asked = time.monotonic()
    talk.type("Tell me a story")
    laptop.speaker.wait_for_sound(asked, seconds=1.5)

    over = laptop.say(INTERRUPTION)
    assert not laptop.speaker.since(over.end - 0.5).sounds()
    cut, next = talk.turn(), talk.turn()

    assert cut.reason == "stopped" and is_start_of(cut.reply, STORY)
    assert "storm" not in cut.reply
    assert "question" in next.heard and next.reply == "Fine."
    assert [turn.of_type("turnStarted")[0]["spoken"] for turn in (cut, next)] == [False, True]
    assert messages(model.chats[-1]) == [
        ("user", "Tell me a story"),
        ("assistant", cut.reply),
        ("user", next.heard),
    ]


def test_it_greets_and_does_not_answer_its_own_echo(speech_models, profile, talk, laptop, model):
    greeting = "Hello, my name is Reachy. What is the weather like where you are today?"
    (profile / "greeting.txt").write_text("Greet the visitor.")
    laptop.echo()
    model.say(greeting)
    began = time.monotonic()
    talk.start()
    turn = talk.turn()
    time.sleep(1.5)

    assert turn.of_type("turnStarted")[0]["greeting"]
    assert "Greet the visitor." in model.chats[0]["messages"][-1]["content"]
    assert (turn.reason, turn.reply) == ("done", greeting)
    assert laptop.room.since(began).loud_seconds() > 2
    until(lambda: talk.view["caption"] is None, "listening to settle")
    assert len(talk.events("turnStarted")) == 1


def test_silence_and_noise_start_no_turn_and_speech_cannot_use_an_unticked_tool(
    speech_models, talk, laptop, model
):
    model.call("dance")
    model.say("Sorry.")
    talk.start()
    pause, knock = clips.silence(0.7), clips.noise(0.06, level=0.3)
    laptop.play(np.concatenate([pause, knock, pause, clips.noise(1), clips.tone(0.5), pause]))
    until(lambda: talk.view["caption"] is None, "listening to settle")
    assert not talk.events("turnStarted")

    laptop.say("Can you show me a dance?")
    turn = talk.turn()
    assert "show" in words(turn.heard)
    assert model.offered() == ["move_head"]
    assert turn.outcomes == [("dance", "refused")]


def test_the_first_sentence_is_spoken_while_the_rest_is_still_to_come(
    speech_models, talk, laptop, model
):
    model.stall("Let me see. I")
    talk.start()
    asked = time.monotonic()
    talk.type("Think")
    laptop.speaker.wait_for_sound(asked, seconds=0.3)
    assert not talk.events("turnEnded")
    talk.api("stop")
    assert talk.turn().reason == "stopped"


def test_the_speech_models_are_fetched_only_when_asked_for(talk, laptop, hub, speech_models):
    voice = speech_models / "rhasspy--piper-voices/en_US-john-medium.onnx.json"
    published = voice.read_bytes()
    voice.unlink()
    with pytest.raises(Refused) as refusal:
        talk.start()
    assert refusal.value.problem["code"] == "speechMissing"
    assert not hub.cdn.requests and not laptop.is_recorded()

    talk.api("downloadSpeech")
    until(lambda: talk.api("speechModels")["isComplete"], "the download")
    assert [request.path.rpartition("/")[2] for request in hub.cdn.requests] == [voice.name]
    assert voice.read_bytes() == published
