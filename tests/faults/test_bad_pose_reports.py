"""A daemon whose HTTP is sound, and whose stream of poses is not."""

import contextlib
import json
import threading
import time

import pytest
from websockets import ConnectionClosed
from websockets.sync.server import serve

from .panel import SLACK, explained

HEAD = dict.fromkeys(("x", "y", "z", "roll", "pitch", "yaw"), 0)
REPORT = {"control_mode": "enabled", "head_pose": HEAD, "body_yaw": 0, "antennas_position": [0, 0]}
BAD_REPORTS = {
    "silence": b"not text",
    "html": "<html>",
    "flood": ["a" * 2**20] * 2048,
}


class Reporter:
    report: str | bytes | list[str] = json.dumps(REPORT)

    def answer(self, connection, request):
        if "/ws/" not in request.path:
            answers = {"/api/daemon/status": {"state": "running"}, "/api/move/running": []}
            return connection.respond(200, json.dumps(answers.get(request.path, {})))

    def stream(self, socket):
        with contextlib.suppress(ConnectionClosed):
            while "/state/" in socket.request.path:
                socket.send(self.report)
                time.sleep(0.03)
            for _ in socket:
                pass


@pytest.fixture
def reporter():
    reporter = Reporter()
    with serve(reporter.stream, "127.0.0.1", 0, process_request=reporter.answer) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        reporter.address = f"127.0.0.1:{server.socket.getsockname()[1]}"
        yield reporter


def link_once(panel, state):
    deadline = time.monotonic() + SLACK
    while (link := panel("robot")["link"])["state"] != state:
        assert time.monotonic() < deadline, link
        time.sleep(0.02)
    return link


def test_the_link_is_called_lost_and_comes_back(reporter, panel):
    panel("useRobot", address=reporter.address)
    for name, report in BAD_REPORTS.items():
        link_once(panel, "connected")
        with panel.bounded(2):
            reporter.report = report
            assert explained(link_once(panel, "failing")["problem"])["code"] == "robotLinkLost", (
                name
            )
        reporter.report = Reporter.report
    link_once(panel, "connected")
