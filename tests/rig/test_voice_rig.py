"""Checks the sound rig and the realtime stand-ins, so that a failure points at the product."""

import json
import time

import pytest
from websockets.sync.client import connect

from rig import clips
from rig.realtime import KEY
from rig.realtime_gemini import Gemini
from rig.realtime_openai import OpenAi
from rig.sound import Sound
from rig.waiting import until


def test_what_is_played_is_found_in_the_room_and_not_in_the_speaker():
    with Sound() as sound:
        began = time.monotonic()
        played = sound.laptop.play(clips.tone(0.3))
        [recorded] = sound.laptop.room.since(began).sounds()
        assert recorded == pytest.approx(played, abs=0.02)
        assert not sound.laptop.speaker.since(began).sounds()


@pytest.mark.parametrize(
    ("kind", "message"),
    [
        (OpenAi, {"type": "session.update", "session": {"type": "realtime", "misspelt": 1}}),
        (Gemini, {"setup": {"model": "models/any", "generationConfig": {"misspelt": 1}}}),
    ],
)
def test_a_key_that_the_sdk_does_not_know_fails_the_test(kind, message):
    headers = {"Authorization": f"Bearer {KEY}", "x-goog-api-key": KEY}
    with (
        pytest.raises(AssertionError, match="misspelt\n +Extra inputs"),
        kind() as service,
        connect(service.endpoint, additional_headers=headers, proxy=None) as socket,
    ):
        socket.send(json.dumps(message))
        until(lambda: service.sessions and service.session.is_ready, "the session")
