"""From an empty home to the weather, with the real built-in model and real Gradio."""

import zlib

from rig.hub import Hub

from .driver import Window, hook

GET_WEATHER = "pollen_robotics_reachy_mini_weather_tool__get_weather"
# As rig/apps/weather.py makes it up.
DEGREES_IN_PARIS = 8 + zlib.crc32(b"paris") % 17
# The model is fetched, checked and loaded first.
PATIENCE = 180


def click_through_to_the_weather(window: Window, hub: Hub) -> None:
    window.find(hook("step"), "438 MB")
    assert hub.requests == hub.cdn.requests == []

    window.click(hook("download"))
    window.click(hook("add-weather"))
    window.click(hook("ask-weather"))

    window.until(lambda: window.all(hook("call")), "the first call", PATIENCE)
    window.find(hook("call", tool=GET_WEATHER, outcome="ok"), "Paris")
    window.finish_turn("Paris")
    assert str(DEGREES_IN_PARIS) in window.find(hook("reply")).get_property("textContent")
    assert len(window.all(hook("call"))) == 1
    window.find(hook("model-fact"), "Built-in model")
