"""Ten thousand turns, with sources that keep restarting."""

import subprocess
from pathlib import Path
from statistics import median

import pytest

from cli.helpers import of_type

from .panel import ACTIVE
from .stand_ins import ECHO, SPACE, UNRULY, on
from .troubles import JSON, drop

TURNS = 10_000
TURNS_OF_A_CONVERSATION = 20
RESTART_EVERY = 100
GROWTH_ALLOWED = {"megabytes": 8, "handles": 4, "threads": 4, "children": 0}


def measure(panel):
    pid = panel.process.pid
    children = subprocess.run(["ps", "-o", "pid=", "--ppid", str(pid)], capture_output=True)
    return {
        "megabytes": round(panel.megabytes("RssAnon"), 1),
        "handles": len(list(Path(f"/proc/{pid}/fd").iterdir())),
        "threads": len(list(Path(f"/proc/{pid}/task").iterdir())),
        "children": len(children.stdout.split()),
    }


@pytest.mark.all
def test_memory_handles_and_children_stay_flat(panel, model, source):
    panel("addSpace", space=SPACE, tickIn=ACTIVE)
    panel.add_server("unruly", UNRULY)
    samples, conversation = [], None
    for number in range(1, TURNS + 1):
        restarts = number % RESTART_EVERY == RESTART_EVERY // 2
        source.trouble = on("tools/call", lambda _: drop(JSON)) if restarts else None
        model.calls((ECHO, {}), ("unruly__drop" if restarts else "unruly__pid", {}))
        model.say("Done.")
        events = panel.turn(f"Turn {number}", conversation)
        outcomes = [end["outcome"] for end in of_type(events, "callEnded")]
        assert outcomes == ["error" if restarts else "ok"] * 2, events
        conversation = events[0]["conversation"] if number % TURNS_OF_A_CONVERSATION else None
        model.reset()
        source.reset()
        if number % RESTART_EVERY == 0:
            samples.append(measure(panel))
            print(number, samples[-1], flush=True)

    # The first tenth fills the caches.
    tenth = len(samples) // 10
    for name, allowed in GROWTH_ALLOWED.items():
        values = [sample[name] for sample in samples]
        assert median(values[-tenth:]) - median(values[tenth : 2 * tenth]) <= allowed, name
