"""The built desktop app, in its real webview."""

import contextlib
import re
from collections.abc import Iterator

import pytest
from selenium.webdriver import Keys

from rig.catalogue import TOYBOX, WEATHER
from rig.fronts import Website
from rig.servers import TOY, is_running

from .driver import hook

GET_WEATHER = "pollen_robotics_reachy_mini_weather_tool__get_weather"
QUESTION = "What's the weather in Paris?"
RULE = "Always mention umbrellas."
SCRIPT = "<script>window.rigMarkupRan=true</script>"

LOAD_PICTURE = """
const [url, done] = arguments;
document.addEventListener('securitypolicyviolation', event => done(event.effectiveDirective));
document.body.append(Object.assign(new Image(), {src: url}));
"""


@pytest.fixture
def toybox(cli):
    cli("tool-spaces", "add", TOYBOX.id, check=True)


@pytest.fixture
def toy_server(cli):
    cli("servers", "add", "toy", "--", *TOY, check=True)


@pytest.fixture
def website() -> Iterator[Website]:
    with contextlib.closing(Website()) as server:
        yield server


def test_add_a_space_edit_the_profile_ask_and_untick(window, home, model):
    profile = home / "profiles" / "default"
    window.go("spaces")
    window.find(hook("space-search")).send_keys("weather")
    window.find("h2, h3", "Results for “weather”")
    card = hook("space-card", slug=WEATHER.id)
    window.click(f"{card} {hook('add-space')}")
    window.find(f"{card} {hook('space-added')}", GET_WEATHER)
    assert GET_WEATHER in (profile / "tools.txt").read_text().splitlines()

    window.go("profiles")
    editor = f"{hook('instructions')} .cm-content"
    window.click(editor)
    window.find(editor).send_keys(Keys.CONTROL, Keys.END)
    window.find(editor).send_keys(Keys.ENTER, RULE)
    file = profile / "instructions.txt"
    window.until(lambda: file.exists() and RULE in file.read_text().splitlines(), "the save")
    window.find(hook("save-state", state="saved"))

    window.go("talk")
    window.say(QUESTION)
    window.find(hook("call", tool=GET_WEATHER, outcome="ok"), GET_WEATHER)
    window.finish_turn("°C in Paris")
    assert RULE in model.chats[0]["messages"][0]["content"]

    window.go("profiles")
    window.click(hook("tool-tick", tool=GET_WEATHER))
    tools = profile / "tools.txt"
    window.until(lambda: GET_WEATHER not in tools.read_text().splitlines(), "the untick")

    window.go("talk")
    model.call(GET_WEATHER, {"location": "Paris"})
    model.say("I may not look.")
    window.say(QUESTION)
    window.find(hook("call", tool=GET_WEATHER, outcome="refused"), "is not ticked")
    window.finish_turn("I may not look.")
    assert GET_WEATHER not in model.offered()


def test_markup_stays_text_and_no_remote_picture_loads(toybox, window, model, website):
    picture = f"{website.url}/picture.png"
    remote = f'<img src="{picture}"> ![picture]({picture})'
    model.calls(("rig_toybox__markup", {}), ("rig_toybox__echo", {"text": remote}))
    model.say(f"{remote} Done.")
    window.say("Show me")
    window.finish_turn(f"{remote} Done.")
    window.find(hook("call", tool="rig_toybox__markup", outcome="ok"), SCRIPT)
    window.find(hook("call", tool="rig_toybox__echo", outcome="ok"), remote)
    assert window.all("main :is(img, b, script, a)") == []

    window.go("profiles")
    window.find("main", "Returns markup. <b>bold</b>")
    assert window.all("main :is(img, b, script)") == []
    assert window.driver.execute_script("return window.rigMarkupRan") is None

    assert window.driver.execute_async_script(LOAD_PICTURE, picture) == "img-src"
    assert website.requests == []


def test_a_local_server_ends_with_the_window(toy_server, window, model):
    model.call("toy__pid", {})
    model.say("Found it.")
    window.say("Which process?")
    window.finish_turn("Found it.")
    pid = int(re.search(r"\d+", model.chats[-1]["messages"][-1]["content"])[0])
    assert is_running(pid)

    window.close()
    window.until(lambda: not is_running(pid), "the server to end")
