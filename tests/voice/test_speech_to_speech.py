"""The OpenAI-protocol client against Hugging Face's real server."""

import time
from collections.abc import Iterator

import pytest

from cli.helpers import GET_WEATHER, WEATHER
from rig import speech_to_speech
from rig.waiting import until

from .helpers import STORY, add_space, is_start_of, messages, words

pytestmark = pytest.mark.all

# Its Whisper is slow on a busy machine.
PATIENCE = 180


@pytest.fixture(scope="module")
def server(rig, tmp_path_factory) -> Iterator[speech_to_speech.SpeechToSpeech]:
    # Threads spin-wait for each other, which stalls it on a busy machine.
    folder = tmp_path_factory.mktemp("speech")
    with speech_to_speech.running(rig.model.endpoint, folder, threads=1) as running:
        rig.model.reset()
        yield running


@pytest.fixture(autouse=True)
def _use_server(server, talk):
    until(server.is_free, "the last client's place", PATIENCE)
    talk.use("huggingFace", server.endpoint)


def test_a_spoken_question_calls_the_weather_space(talk, laptop, model):
    add_space(talk, WEATHER)
    talk.start()
    question = laptop.say("What is the weather like in London?")
    turn = talk.turn(PATIENCE)

    assert "weather" in words(turn.heard)
    assert turn.outcomes == [(GET_WEATHER, "ok")]
    role, result = messages(model.chats[-1])[-1]
    assert role == "tool" and "temperature_c" in result
    assert (turn.reason, turn.problem) == ("done", None) and "London" in turn.reply
    assert laptop.speaker.since(question.end).loud_seconds() > 0.8


def test_speaking_over_it_stops_it_and_the_history_keeps_what_was_heard(talk, laptop, model):
    model.say(STORY)
    model.say("Fine.")
    talk.start()
    asked = time.monotonic()
    talk.type("Tell me a story")
    laptop.speaker.wait_for_sound(asked, seconds=1.5, timeout=PATIENCE)
    over = laptop.say("Wait a moment I have another question")
    assert not laptop.speaker.since(over.end - 0.5).sounds()
    cut, next = talk.turn(PATIENCE), talk.turn(PATIENCE)

    assert cut.reason == "stopped" and is_start_of(cut.reply, STORY)
    assert "question" in next.heard and next.reason == "done"
    assert laptop.speaker.since(over.end).sounds()
    assert "storm" not in str(messages(model.chats[-1]))
