"""The real daemon. These tests run in a network of their own: see ../README.md."""

import json
from collections.abc import Iterator

import pytest

from rig.daemon import Daemon
from rig.media_daemon import MediaDaemon
from rig.network import LOOPBACK, is_isolated, neighbour
from rig.ports import Ports


@pytest.fixture(scope="session", autouse=True)
def _only_when_isolated() -> None:
    if not is_isolated():
        pytest.exit("The robot tests multicast, so run them through scripts/isolated.", 4)


@pytest.fixture(scope="session", params=["mockup", pytest.param("mujoco", marks=pytest.mark.all)])
def _running_daemon(request, tmp_path_factory) -> Iterator[Daemon]:
    folder = tmp_path_factory.mktemp("daemon")
    with Daemon(folder, "rig_local", Ports().get("daemon"), request.param) as running:
        yield running


@pytest.fixture
def daemon(_running_daemon) -> Daemon:
    _running_daemon.reset()
    return _running_daemon


@pytest.fixture
def remote_daemon(tmp_path_factory) -> Iterator[Daemon]:
    folder = tmp_path_factory.mktemp("remote-daemon")
    with neighbour("reachy-mini") as host, Daemon(folder, "rig_remote", 8000, host=host) as running:
        yield running


@pytest.fixture
def media_daemon(tmp_path_factory) -> Iterator[MediaDaemon]:
    """Across the cable, like a Wireless. For tests marked `all`."""
    folder = tmp_path_factory.mktemp("media-daemon")
    with neighbour("reachy-mini") as host, MediaDaemon(folder, 8000, host) as running:
        yield running


@pytest.fixture
def local_media_daemon(tmp_path_factory) -> Iterator[MediaDaemon]:
    """On this computer, like a Lite. ICE ignores loopback, so the cable lends it an address."""
    folder = tmp_path_factory.mktemp("media-daemon")
    with neighbour("idle"), MediaDaemon(folder, Ports().get("media"), LOOPBACK) as running:
        yield running


@pytest.fixture
def chosen(daemon, settings) -> None:
    """Saves `daemon` as the robot. Name it before `serve`."""
    address = daemon.url.removeprefix("http://")
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"robot": address}))
