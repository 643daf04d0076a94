"""Replaces the rig with stand-ins that last one test."""

from collections.abc import Iterator
from contextlib import closing

import pytest

from rig.environment import product_env

from .panel import Panel, serving
from .stand_ins import Daemon, Source, UnreliableHub, UnreliableModel


@pytest.fixture
def source() -> Iterator[Source]:
    with closing(Source()) as server:
        yield server


@pytest.fixture
def hub(source) -> Iterator[UnreliableHub]:
    with closing(UnreliableHub(source)) as server:
        yield server


@pytest.fixture
def model() -> Iterator[UnreliableModel]:
    with closing(UnreliableModel()) as server:
        yield server
        server.release()


@pytest.fixture
def daemon() -> Iterator[Daemon]:
    with closing(Daemon()) as server:
        yield server


@pytest.fixture
def env(hub, home, tmp_path) -> dict[str, str]:
    return product_env(hub.url, home, tmp_path)


@pytest.fixture
def panel(env, settings) -> Iterator[Panel]:
    with serving(env) as running:
        yield running
