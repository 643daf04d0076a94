"""Fixtures for voice. README.md describes them."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from cli.helpers import write_profile
from rig.realtime import KEY, Realtime
from rig.realtime_gemini import Gemini
from rig.realtime_openai import HuggingFace, OpenAi
from rig.sound import Card, Sound
from rig.talk import Talk, link_speech_models

SERVICES = {"openAi": OpenAi, "huggingFace": HuggingFace, "gemini": Gemini}


@pytest.fixture
def sound() -> Iterator[Sound]:
    with Sound() as running:
        yield running


@pytest.fixture
def laptop(sound) -> Card:
    return sound.laptop


@pytest.fixture
def speech_models(home) -> Path:
    return link_speech_models(home)


@pytest.fixture
def profile(home) -> Path:
    """The active profile. It has no greeting."""
    return write_profile(home, "spoken", "move_head\n")


@pytest.fixture
def env(env, sound, profile) -> dict[str, str]:
    return env | sound.env | {"REACHY_MINI_CUSTOM_PROFILE": profile.name}


@pytest.fixture
def talk(settings, serve) -> Talk:
    return Talk(serve)


@pytest.fixture
def service(talk, request) -> Iterator[Realtime]:
    """A stand-in, chosen and with its key saved. OpenAI's, unless an indirect parameter says."""
    name = getattr(request, "param", "openAi")
    with SERVICES[name]() as running:
        talk.use(name, running.endpoint, None if name == "huggingFace" else KEY)
        yield running
        talk.api("stopVoice")
