"""A Hub and a robot's daemon that stall, drip, flood or talk nonsense."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

from rig.web import Response

from .panel import ACTIVE, explained
from .stand_ins import ECHO, SPACE, Daemon
from .troubles import JSON, TROUBLES, flood

BY_NAME = {trouble.__name__: trouble for trouble in TROUBLES}


def test_a_bad_hub_fails_the_request_and_the_next_works(panel, hub, home):
    def add(name):
        return panel.refusal("addSpace", space=f"rig/{name}", tickIn=ACTIVE)["code"]

    hub.trouble = lambda request: BY_NAME[request.path.split("/")[4]](JSON)
    with panel.bounded(10), ThreadPoolExecutor(len(TROUBLES)) as pool:
        assert set(pool.map(add, BY_NAME)) <= {"hubUnreachable", "hubFailed"}
    assert not (home / "installed_tool_spaces.json").exists()
    hub.trouble = None
    assert ECHO in panel("addSpace", space=SPACE, tickIn=ACTIVE)["tools"]


def test_a_flood_or_a_circle_fails_whatever_is_asked_of_the_hub(panel, hub):
    def circle(request):
        return Response(302, b"", {"Location": request.target})

    for hub.trouble in (lambda _: flood(JSON), circle):
        with panel.bounded(10):
            refusals = [
                panel.refusal("searchSpaces", words="tea", sort="likes", cursor=None),
                panel.refusal("hubAgents"),
                panel.refusal("previewAgent", agent="rig/forecaster"),
            ]
        assert {refusal["code"] for refusal in refusals} <= {"hubUnreachable", "hubFailed"}


def test_a_bad_daemon_is_named(cli):
    def status(trouble):
        with contextlib.closing(Daemon()) as daemon:
            daemon.trouble = lambda _: trouble(JSON)
            result = cli("robot", "status", "--robot", daemon.url)
        return result.returncode, "daemon" in result.stderr or "Reachy Mini" in result.stderr

    with ThreadPoolExecutor(len(TROUBLES)) as pool:
        assert list(pool.map(status, TROUBLES)) == [(1, True)] * len(TROUBLES)


def test_a_daemon_that_turns_to_flooding_fails_a_move_and_no_more(panel, model, daemon):
    def after_greeting(request):
        return None if request.path == "/api/daemon/status" else flood(JSON)

    daemon.trouble = after_greeting
    with panel.bounded(10):
        panel("useRobot", address=daemon.url)
        ended = panel.call(model, "move_head", {"direction": "left"})
    assert explained(ended["problem"])["code"].startswith("robot")
    panel("useRobot", address="virtual")
    assert panel.call(model, "move_head", {"direction": "left"})["outcome"] == "ok"
