"""Fixtures for every whole-product test. README.md describes them."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest

from rig import Rig, llama
from rig.environment import product_env, write_settings
from rig.hub import Hub
from rig.model import Model
from rig.paths import MODELS
from rig.product import Cli


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests marked `all`")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "llama_server" in item.fixturenames:
            item.add_marker("all")
    if not config.getoption("--all"):
        heavy = [item for item in items if item.get_closest_marker("all")]
        config.hook.pytest_deselected(items=heavy)
        items[:] = [item for item in items if item not in heavy]


@pytest.fixture(scope="session")
def rig() -> Iterator[Rig]:
    with Rig() as running:
        yield running


@pytest.fixture(autouse=True)
def _reset_rig(request) -> Iterator[None]:
    used = request.getfixturevalue("rig") if "rig" in request.fixturenames else None
    yield
    if used:
        used.reset()


@pytest.fixture
def hub(rig) -> Hub:
    return rig.hub


@pytest.fixture
def model(rig) -> Model:
    return rig.model


@pytest.fixture
def home(tmp_path) -> Path:
    folder = tmp_path / "home"
    folder.mkdir()
    return folder


@pytest.fixture
def settings(home, model) -> Path:
    write_settings(home, model.endpoint)
    return home / "settings.json"


@pytest.fixture
def built_in(home) -> Path:
    """The built-in model, as if its folder had been copied from another computer."""
    for file in MODELS.glob("sentence-transformers--*/*"):
        copy = home / "models" / file.relative_to(MODELS)
        copy.parent.mkdir(parents=True, exist_ok=True)
        # The weights are large, and the product never writes to them.
        copy.symlink_to(file) if file.suffix == ".safetensors" else shutil.copy(file, copy)
    return home / "models"


@pytest.fixture
def env(rig, home, tmp_path) -> dict[str, str]:
    return product_env(rig.hub.url, home, tmp_path)


@pytest.fixture
def cli(env, tmp_path) -> Cli:
    return Cli(env, tmp_path)


@pytest.fixture
def serve(cli, request) -> Iterator[str]:
    # The server reads its settings as it starts, whichever fixture the test names first.
    if "settings" in request.fixturenames:
        request.getfixturevalue("settings")
    with cli.serve() as url:
        yield url


@pytest.fixture(scope="session")
def llama_server(tmp_path_factory) -> Iterator[llama.LlamaServer]:
    with llama.running(tmp_path_factory.mktemp("llama") / "log") as server:
        yield server
