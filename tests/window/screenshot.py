"""`python -m window.screenshot OUT.png`: stages the README's picture in the real window."""

import contextlib
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from rig import Rig
from rig.catalogue import SEARCH, WEATHER
from rig.environment import product_env, write_settings
from rig.product import Cli

from .display import virtual_display
from .driver import Window, hook, open_window

PROFILE = "canary_web_search_weather"
QUESTION = "What's the weather in Paris, and what's on tonight?"
CALLS = (
    ("pollen_robotics_reachy_mini_weather_tool__get_weather", {"location": "Paris"}),
    ("pollen_robotics_reachy_mini_search_tool__search_web", {"query": "events in Paris tonight"}),
)


@contextlib.contextmanager
def staged() -> Iterator[Window]:
    """The Talk screen after a question that took two calls at once."""
    with tempfile.TemporaryDirectory() as folder, Rig() as rig, virtual_display() as display:
        scratch = Path(folder)
        home = scratch / "home"
        home.mkdir()
        write_settings(home, rig.model.endpoint)
        env = product_env(rig.hub.url, home, scratch) | {"REACHY_MINI_CUSTOM_PROFILE": PROFILE}
        for card in (WEATHER, SEARCH):
            Cli(env, scratch)("tool-spaces", "add", card.id, check=True)
        with open_window(env, display, scratch) as window:
            rig.model.calls(*CALLS)
            window.say(QUESTION)
            for tool, _ in CALLS:
                window.find(hook("call", tool=tool, outcome="ok"))
            window.finish_turn("I found")
            yield window


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        sys.exit("Usage: python -m window.screenshot OUT.png")
    with staged() as window:
        window.screenshot(arguments[0])


if __name__ == "__main__":
    main(sys.argv[1:])
