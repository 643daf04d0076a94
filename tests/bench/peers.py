"""`reachy-panel run` beside Python's tiny-agents and a bare request, on one agent.json."""

import http.client
import json
import os
import queue
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from rig import Rig
from rig.catalogue import Card
from rig.model import Model
from rig.paths import binary

from .distance import far_away

SPACE = Card("rig/stopwatch", "Stopwatch", "⏱️", "Tools of known speed.", app="stopwatch")
ROUNDS = {"one": ["stopwatch_echo"], "four": [f"stopwatch_pause_{letter}" for letter in "abcd"]}
WARM_UPS, SAMPLES = 2, 9
PAUSE_SECONDS, PAUSES, THINKING_SECONDS = 60, 3, 0.5


class TimedModel(Model):
    """Notes when it answers each request: at once, unless it is `thinking`."""

    def __init__(self):
        super().__init__()
        self.arrivals = queue.Queue()
        self.thinking = 0

    def respond(self, request):
        last = request.json["messages"][-1]
        time.sleep(self.thinking if last["role"] == "user" else 0)
        self.arrivals.put((time.monotonic(), last))
        if last["role"] == "user":
            self.calls(*((tool, {"text": "hi"}) for tool in ROUNDS[last["content"]]))
        else:
            self.say("Done.")
        return super().respond(request)

    def next_after(self, role: str) -> float:
        while True:
            at, message = self.arrivals.get(timeout=60)
            if message["role"] == role:
                assert role == "user" or message["content"] == "hi", message
                return at


def measure(command: list, env: dict, model: TimedModel) -> dict[str, float]:
    """A round lasts from the request that asks for its calls to the one with their results."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "text": True, "bufsize": 1}
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL, **pipes) as agent:
        figures = {}
        for name in ROUNDS:
            times = []
            for _ in range(WARM_UPS + SAMPLES):
                print(name, file=agent.stdin)
                asked = model.next_after("user")
                times.append(model.next_after("tool") - asked)
                time.sleep(0.3)
            figures[name] = median(times[WARM_UPS:]) * 1000
        if command[0].name == "reachy-panel":
            paused = median(after_a_pause(agent, model) for _ in range(PAUSES))
            print(f"reachy-panel: one call after a pause {paused * 1000:.0f} ms")
        status = Path(f"/proc/{agent.pid}/status").read_text()
        for name, field in {"memory": "VmHWM:", "own": "RssAnon:"}.items():
            figures[name] = int(status.split(field)[1].split()[0]) / 1024
        agent.kill()
    return figures


def after_a_pause(agent: subprocess.Popen, model: TimedModel) -> float:
    time.sleep(PAUSE_SECONDS)
    model.thinking = THINKING_SECONDS
    print("one", file=agent.stdin)
    asked = model.next_after("user")
    model.thinking = 0
    return model.next_after("tool") - asked


def start_up(command: list, env: dict, model: TimedModel) -> float:
    times = []
    for _ in range(5):
        began = time.monotonic()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, **quiet) as agent:
            agent.stdin.write(b"one\n")
            agent.stdin.flush()
            times.append(model.next_after("user") - began)
            model.next_after("tool")
            agent.kill()
    return median(times) * 1000


def forget_cached_pages(program: Path) -> None:
    """A file that was just written is cached in larger runs, which a process then maps whole."""
    with program.open("rb") as file:
        os.fsync(file)
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def bare_request(origin: str) -> float:
    connection = http.client.HTTPConnection(origin.removeprefix("http://"))
    call = {"name": ROUNDS["one"][0], "arguments": {"text": "hi"}}
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}).encode()
    headers = {"Accept": "application/json, text/event-stream", "Content-Type": "application/json"}
    times = []
    for _ in range(WARM_UPS + SAMPLES):
        began = time.monotonic()
        connection.request("POST", "/gradio_api/mcp/", body, headers)
        assert b'"hi"' in connection.getresponse().read()
        times.append(time.monotonic() - began)
    return median(times[WARM_UPS:]) * 1000


def run(rig: Rig, env: dict, folder: Path) -> None:
    rig.hub.add_card(SPACE)
    near, model = rig.space(SPACE.id).url, TimedModel()
    far = far_away(near)

    def agent(origin: str) -> Path:
        server = {"type": "http", "url": f"{origin}/gradio_api/mcp/"}
        config = {"model": "m", "endpointUrl": model.url, "servers": [server]}
        (folder / "agent.json").write_text(json.dumps(config))
        return folder

    print(f"Bare request: {bare_request(far):.0f} ms")
    forget_cached_pages(binary("reachy-panel"))
    for program in (binary("reachy-panel"), Path(sys.executable).with_name("tiny-agents")):
        figures = measure([program, "run", agent(far)], env, model)
        started = start_up([program, "run", agent(near)], env, model)
        print(
            f"{program.name}: one call {figures['one']:.0f} ms, four {figures['four']:.0f} ms, "
            f"start {started:.0f} ms, memory {figures['memory']:.0f} MiB "
            f"({figures['own']:.0f} not mapped from files)"
        )
