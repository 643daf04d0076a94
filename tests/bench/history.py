"""`python -m bench.history`: the debugger's answers with 100,000 calls in the history."""

import json
import random
import sqlite3
import tempfile
import time
from pathlib import Path
from statistics import median

from rig.api import Api
from rig.environment import product_env
from rig.product import Cli

CALLS, TURNS_EACH, TOOLS = 100_000, 20, 30
VERSION_ONE = """
    CREATE TABLE conversations (id TEXT PRIMARY KEY, title, profile, updated_at, saved DEFAULT 0);
    CREATE TABLE events (
        id INTEGER PRIMARY KEY, conversation TEXT REFERENCES conversations ON DELETE CASCADE, event
    );
    PRAGMA user_version = 1;"""


def turn(number: int) -> list[dict]:
    call = {"call": number, "tool": f"space__tool_{random.randrange(TOOLS)}"}
    heard = {"text": f"What is the weather in town {number}?", "greeting": False}
    ended = {"outcome": "ok", "content": [], "durationMs": random.randrange(2000)}
    return [
        {"type": "turnStarted", "profile": "default", "model": "any"} | heard,
        {"type": "callStarted", "arguments": {}} | call,
        {"type": "callEnded"} | call | ended,
        {"type": "replied", "text": "Sunny and mild, with a chance of rain later in the day. " * 2},
        {"type": "turnEnded", "reason": "done"},
    ]


def fill(file: Path) -> None:
    """Writes the events alone, so that the product builds its own index of them."""
    now = int(time.time() * 1000)
    with sqlite3.connect(file) as db:
        db.executescript(VERSION_ONE)
        for number in range(CALLS):
            name = f"c{number // TURNS_EACH}"
            where = {"conversation": name, "turn": number % TURNS_EACH + 1, "seq": 1, "at": now}
            db.execute("INSERT OR IGNORE INTO conversations VALUES (?, '', '', ?, 0)", (name, now))
            rows = [(name, json.dumps(event | where)) for event in turn(number)]
            db.executemany("INSERT INTO events (conversation, event) VALUES (?, ?)", rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        fill(home / "history.sqlite")
        with Cli(product_env("http://127.0.0.1:1", home, home), home).serve() as url:
            api = Api(url)
            api("toolRecords")
            jobs = {
                "open the list": ("turns", {"filter": {}}),
                "search, found only at the far end": ("turns", {"filter": {"text": "town 7?"}}),
                "filter by tool": ("turns", {"filter": {"tool": "space__tool_3"}}),
                "filter that nothing passes": ("turns", {"filter": {"outcome": "failed"}}),
                "open a turn": ("turn", {"conversation": "c9", "turn": 5}),
                "every tool's record": ("toolRecords", {}),
            }
            for name, (method, params) in jobs.items():
                times = []
                for _ in range(9):
                    began = time.monotonic()
                    api(method, **params)
                    times.append(time.monotonic() - began)
                print(f"{CALLS:,} calls, {name}: {median(times) * 1000:.0f} ms")
