"""200 kills in the middle of writing."""

import contextlib
import itertools
import random
import sqlite3
import statistics
import threading
import time

import pytest

from .panel import GONE, serving
from .writes import WRITES

KILLS_OF_EACH = 200 // len(WRITES)


@pytest.mark.parametrize("kind", WRITES)
def test_each_file_is_old_or_new_and_nothing_acknowledged_is_lost(
    kind, env, settings, home, source, tmp_path
):
    write = kind(home, source, tmp_path)
    chance, numbers, durations = random.Random(write.name), itertools.count(1), []

    def advance(panel):
        nonlocal old, new
        new, began = write.following(old, next(numbers)), time.monotonic()
        write.make(panel, old, new)
        durations.append(time.monotonic() - began)
        old = new

    def reopen(panel):
        assert panel("status")["problem"] is None
        assert [profile["name"] for profile in panel("profiles")] == profiles
        found = write.read(panel)
        for file, content in found.items():
            assert content in (old[file], new[file]), file
        return found

    with serving(env) as panel:
        write.prepare(panel)
        profiles = [profile["name"] for profile in panel("profiles")]
        old = new = write.read(panel)
        advance(panel)

    for _ in range(KILLS_OF_EACH):
        with serving(env) as panel:
            old = reopen(panel)
            moment = chance.uniform(0, 3 * statistics.median(durations))
            threading.Timer(moment, panel.process.kill).start()
            with contextlib.suppress(*GONE):
                while True:
                    advance(panel)
            assert panel.process.wait(10) == -9

    with serving(env) as panel:
        old = reopen(panel)
        advance(panel)
        assert write.read(panel) == new
        assert panel("sources")["problem"] is None
    assert not list(home.glob("*.damaged-*"))
    with contextlib.closing(sqlite3.connect(home / "history.sqlite")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
