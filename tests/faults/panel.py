"""A running `serve` that a test can talk to, measure and kill. Needs Linux."""

import contextlib
import http.client
import json
import queue
import re
import resource
import shlex
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import pytest

from cli.helpers import of_type
from rig.api import Api, Refused
from rig.model import Model
from rig.paths import binary
from rig.processes import end

ACTIVE = {"type": "activeProfile"}
MEMORY_CAP_MB = 400
# What a busy computer may add to a time limit.
SLACK = 20
GONE = (OSError, http.client.HTTPException, json.JSONDecodeError)


class Panel(Api):
    def __init__(self, process: subprocess.Popen):
        self.process = process
        line = process.stdout.readline()
        assert line.startswith("Open "), f"serve did not start: {line!r}"
        super().__init__(line.split()[1])
        self._events: queue.Queue[dict | None] | None = None

    def refusal(self, method: str, **params) -> dict:
        with pytest.raises(Refused) as refused:
            self(method, **params)
        return explained(refused.value.problem)

    def add_server(self, name: str, target: str | list[str], **values: str) -> dict:
        target = target if isinstance(target, str) else shlex.join(target)
        server = {"name": name, "target": target, "values": values}
        return self("addServer", server=server, tickIn=ACTIVE)

    def tick(self, *tools: str, ticked: bool = True) -> None:
        self("tickTools", name="default", ids=tools, ticked=ticked)

    def change(self, kind: str, **fields) -> None:
        self("changeSetting", change={"type": kind} | fields)

    def say(self, text: str = "Go", conversation: str | None = None) -> str:
        if not self._events:
            self._listen()
        return self("say", conversation=conversation, text=text)

    def until(self, kind: str) -> list[dict]:
        """The events that have not been read yet, up to the first of this type."""
        events = []
        while not events or events[-1]["type"] != kind:
            if (event := self._events.get(timeout=90)) is None:
                raise ConnectionResetError("serve has ended")
            events.append(event)
        return events

    def turn(self, text: str = "Go", conversation: str | None = None) -> list[dict]:
        self.say(text, conversation)
        return self.until("turnEnded")

    def call(self, model: Model, tool: str, arguments: dict | str | None = None) -> dict:
        """Has the model call one tool, and returns the `callEnded` event."""
        model.call(tool, arguments)
        model.say("Done.")
        events = self.turn()
        assert events[-1]["reason"] == "done", events[-1]
        return of_type(events, "callEnded")[-1]

    def megabytes(self, measure: str) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(rf"{measure}:\s+(\d+)", status)[1]) / 1024

    @contextlib.contextmanager
    def bounded(self, seconds: float) -> Iterator[None]:
        """Fails if the block outlasts a stated limit, or memory has ever passed the cap."""
        began = time.monotonic()
        yield
        assert time.monotonic() - began < seconds + SLACK
        assert self.megabytes("VmHWM") < MEMORY_CAP_MB

    def _listen(self) -> None:
        self._events, subscribed = queue.Queue(), threading.Event()

        def forward() -> None:
            with contextlib.suppress(*GONE), self.notices() as notices:
                subscribed.set()
                for notice in notices:
                    if notice["type"] == "event":
                        self._events.put(notice["event"])
            subscribed.set()
            self._events.put(None)

        threading.Thread(target=forward, daemon=True).start()
        subscribed.wait()


@contextlib.contextmanager
def serving(env: dict[str, str], through: Sequence[str] = (), log=None) -> Iterator[Panel]:
    """`through` is a command that becomes the program, as `nsenter` does."""
    command = [*through, binary("reachy-panel"), "serve", "--port", "0"]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": log}
    with subprocess.Popen(command, env=env, text=True, **pipes) as process:
        try:
            # Far above the cap: this only keeps a failing test from taking the computer with it.
            resource.prlimit(process.pid, resource.RLIMIT_DATA, (2**31, 2**31))
            yield Panel(process)
        finally:
            end(process)


def explained(problem: dict | None) -> dict:
    """The problem, if it is one that a person can read and act on."""
    assert problem and 0 < len(problem["message"]) < 1000 and problem["advice"], problem
    return problem
