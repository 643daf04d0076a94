"""docs/publishing.md, step by step: the example runs as it is, on real Gradio."""

import contextlib
import os
import subprocess
import sys
from importlib.metadata import version

import pytest
import yaml

from cli.helpers import add, of_type, text_of
from rig.catalogue import Card
from rig.environment import without_credentials
from rig.hub import Hub
from rig.paths import TESTS
from rig.ports import Ports
from rig.processes import end, wait_for_server
from rig.spaces import START_TIMEOUT

EXAMPLE = TESTS.parent / "examples/reachy-morse-tool"
SLUG = f"someone/{EXAMPLE.name}"
CARD = yaml.safe_load((EXAMPLE / "README.md").read_text(encoding="utf-8").split("---")[1])
HELLO = "H is dot dot dot dot. E is dot. L is dot dash dot dot."


@contextlib.contextmanager
def running(folder, **variables):
    port = Ports().get("example")
    env = without_credentials(os.environ) | variables
    env |= {"GRADIO_SERVER_NAME": "127.0.0.1", "GRADIO_SERVER_PORT": str(port)}
    env |= {"GRADIO_ANALYTICS_ENABLED": "False", "GRADIO_SSR_MODE": "False", "HF_HUB_OFFLINE": "1"}
    app = subprocess.Popen([sys.executable, EXAMPLE / CARD["app_file"]], cwd=folder, env=env)
    try:
        wait_for_server(app, port, START_TIMEOUT)
        yield f"http://127.0.0.1:{port}"
    finally:
        end(app)


@pytest.fixture
def published(tmp_path):
    """The environment for a Hub that has the example, under its own card."""
    card = Card(
        SLUG, CARD["title"], CARD["emoji"], CARD["short_description"], tags=tuple(CARD["tags"])
    )
    with (
        running(tmp_path, SYSTEM="spaces", SPACE_ID=SLUG) as url,
        contextlib.closing(Hub(0, lambda _: url, lambda card: card.stage)) as hub,
    ):
        hub.add_card(card)
        yield {"HF_ENDPOINT": hub.url}


def test_the_card_names_the_gradio_that_is_tested():
    assert (CARD["sdk"], CARD["sdk_version"]) == ("gradio", version("gradio"))


def test_it_can_be_tried_on_this_computer(cli, built_in, tmp_path):
    with running(tmp_path) as url:
        cli("servers", "add", "morse", url, check=True)
        assert HELLO in cli("ask", "Spell hello in Morse code", check=True).stdout
        assert "not changed" in cli("servers", "refresh", "morse", check=True).stdout
        assert "Removed morse" in cli("servers", "remove", "morse", check=True).stdout


def test_once_published_it_is_found_added_and_called(cli, settings, model, published):
    assert SLUG in cli("tool-spaces", "search", "morse", env=published, check=True).stdout
    add(cli, SLUG, env=published)

    tool = "someone_reachy_morse_tool__spell_in_morse"
    model.calls((tool, {"word": "Hello!"}), (tool, {"word": "안녕"}))
    model.say("Done.")
    events = cli("ask", "Go", "--json", env=published, check=True).events
    spelled, refused = sorted(of_type(events, "callEnded"), key=lambda ended: ended["call"])
    assert spelled["outcome"] == "ok" and text_of(spelled).startswith(HELLO)
    assert refused["outcome"] == "error" and "only the letters A to Z" in text_of(refused)
