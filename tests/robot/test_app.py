"""Starting the conversation app through the daemon, and finding it at the robot's address."""

from collections.abc import Iterator

import pytest

from rig import conversation_app
from rig.api import Api
from rig.conversation_app import NAME, PORT, USER, ask
from rig.daemon import OTHER_APP, Daemon, install_app
from rig.ports import Ports
from rig.waiting import until


@pytest.fixture
def daemon_with_app(tmp_path_factory) -> Iterator[Daemon]:
    folder = tmp_path_factory.mktemp("daemon-with-app")
    install_app(folder, NAME, conversation_app.__file__)
    with Daemon(folder, "rig_with_app", Ports().get("daemon")) as running:
        yield running


def running_app(daemon):
    status = daemon.get("/api/apps/current-app-status")
    return status and status["info"]["name"]


def test_the_app_is_started_only_on_request_and_then_takes_a_push(cli, daemon_with_app):
    daemon = daemon_with_app
    cli("robot", "use", daemon.url, check=True)
    refused = cli("profile", "push", "quiz_host")
    assert refused.returncode == 1 and "robot app start" in refused.stderr
    assert running_app(daemon) is None

    assert "* default" in cli("robot", "app", "start", check=True).stdout
    assert running_app(daemon) == NAME
    cli("profile", "push", "quiz_host", check=True)
    assert ask(f"127.0.0.1:{PORT}", "personalities.list")["startup"] == f"{USER}quiz_host"
    with cli.serve() as url:
        api = Api(url)
        until(lambda: api("robot")["link"] == {"state": "held", "app": NAME})
        assert api("startApp")["current"] == f"{USER}quiz_host"

        daemon.post("/api/apps/stop-current-app")
        until(lambda: api("robot")["link"]["state"] == "connected")
        # The stand-in keeps nothing on disk, so it comes back as if it had been updated.
        assert api("startApp")["lost"] == [f"{USER}quiz_host"]
    assert running_app(daemon) == NAME


def test_another_app_is_named_and_left_running(cli, daemon_with_app):
    daemon_with_app.start_other_app()
    refused = cli("robot", "app", "start", "--robot", daemon_with_app.url)
    assert refused.returncode == 1 and OTHER_APP in refused.stderr
    assert running_app(daemon_with_app) == OTHER_APP


def test_a_robot_without_the_app_says_how_to_get_it(cli, daemon):
    refused = cli("robot", "app", "start", "--robot", daemon.url)
    assert refused.returncode == 1 and "does not have the conversation app" in refused.stderr
