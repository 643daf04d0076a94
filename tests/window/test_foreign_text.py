"""A stranger's markup on the screens that test_window.py does not look at."""

from contextlib import closing

import pytest

from faults.foreign import MARKUP, TEXT, plant_profile, plant_space
from faults.stand_ins import ECHO, SPACE, Source, UnreliableHub
from rig.environment import product_env
from rig.model import Model

from .driver import hook


@pytest.fixture
def model():
    with closing(Model()) as server:
        yield server


@pytest.fixture
def env(home, tmp_path):
    with closing(Source()) as source, closing(UnreliableHub(source)) as hub:
        plant_space(hub, source)
        yield product_env(hub.url, home, tmp_path)


@pytest.fixture
def planted(cli, tmp_path):
    cli("profile", "import", plant_profile(tmp_path / "odd"), "--name", "default", "--replace")
    cli("tool-spaces", "add", SPACE, check=True)


def shows_it_as_text(window, selector="main"):
    window.find(selector, MARKUP)
    assert window.all("#planted, img[src=x]") == []
    assert window.driver.execute_script("return window.plantedRan") is None


def test_markup_from_a_space_a_model_and_an_imported_file_stays_text(planted, window, model):
    model.calls((ECHO, {"text": TEXT}), ("remember", TEXT), text=TEXT)
    model.error(400, {"error": {"message": f"Refused: {TEXT}"}})
    window.say("Show me")
    window.find("main [role=alert]")
    shows_it_as_text(window, hook("reply"))
    shows_it_as_text(window, hook("call", tool=ECHO, outcome="ok"))

    window.go("profiles")
    shows_it_as_text(window, hook("instructions"))

    window.go("spaces")
    window.find(hook("space-search")).send_keys("tiny")
    shows_it_as_text(window, hook("space-card", slug=SPACE))
    window.click("[role=tab]", "Installed")
    shows_it_as_text(window, "[role=tabpanel][data-state=active]")

    window.go("debug")
    window.click("[role=tab]", "Checks")
    shows_it_as_text(window, hook("check"))
    window.click("[role=tab]", "Turns")
    window.click(hook("turn-row"), "Show me")
    shows_it_as_text(window, hook("turn-detail"))
