import re

import pytest

HELLO = "Hello there"
INTERRUPTION = "Wait, I have another question."
STORY = (
    "Once upon a time there was a small robot who lived in a lighthouse by the sea. "
    "Every evening it climbed the stairs and polished the great lamp until it shone. "
    "One night a storm came over the water and the lamp went out. "
    "The robot sang to the ships until the morning, and all of them came home safely."
)


def on(*services: str):
    """Runs a test against each of these stand-ins, by default all."""
    names = services or ("openAi", "huggingFace", "gemini")
    return pytest.mark.parametrize("service", names, indirect=True)


def words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9']+", text.lower())


def is_start_of(part: str, whole: str) -> bool:
    """Some of its words, but not all."""
    return 0 < len(words(part)) < len(words(whole)) and whole.startswith(part)


def messages(chat: dict) -> list[tuple[str, str]]:
    return [(each["role"], each["content"]) for each in chat["messages"][1:]]


def add_space(talk, slug: str) -> None:
    talk.api("addSpace", space=slug, tickIn={"type": "activeProfile"})
