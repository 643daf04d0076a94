"""The window beside an empty Tauri app: time until it is drawn, memory, and work while idle."""

import contextlib
import os
import signal
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from Xlib import X
from Xlib.display import Display

from rig import Rig
from rig.daemon import Daemon
from rig.paths import binary
from rig.ports import Ports
from rig.product import Cli
from window.display import virtual_display
from window.driver import desktop_env

# Left, top, width and height: some of the sidebar's labels, and a slice through the composer.
PATCHES = [(20, 60, 160, 200), (600, 690, 8, 105)]
SAMPLES, SETTLE_SECONDS, IDLE_SECONDS = 15, 2.5, 20


@contextlib.contextmanager
def _running(program: Path, env: dict) -> Iterator[int]:
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([program], env=env, start_new_session=True, **quiet) as process:
        try:
            yield process.pid
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def _family(leader: int) -> Iterator[tuple[Path, list[str]]]:
    """The folder in /proc and the `stat` fields of each process in its session."""
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            fields = (folder / "stat").read_text().rsplit(")", 1)[1].split()
            if int(fields[3]) == leader:
                yield folder, fields


def _mebibytes(leader: int) -> float:
    rollups = ((folder / "smaps_rollup").read_text() for folder, _ in _family(leader))
    return sum(int(text.split("Pss:")[1].split()[0]) for text in rollups) / 1024


def _processor_seconds(leader: int) -> float:
    """By process, which also counts the threads that have ended."""
    ticks = sum(int(fields[11]) + int(fields[12]) for _, fields in _family(leader))
    return ticks / os.sysconf("SC_CLK_TCK")


def _start(program: Path, env: dict, screen) -> tuple[float, float]:
    """It is usable once the patches look as they will stay."""
    began, looks = time.monotonic(), []
    with _running(program, env) as leader:
        while (now := time.monotonic()) < began + SETTLE_SECONDS:
            pixels = [screen.get_image(*patch, X.ZPixmap, 0xFFFFFF).data for patch in PATCHES]
            looks.append((now - began, pixels))
            time.sleep(0.02)
        assert looks[-1][1] != looks[0][1], "Nothing was drawn."
        return next(at for at, pixels in looks if pixels == looks[-1][1]), _mebibytes(leader)


def run(rig: Rig, env: dict, folder: Path) -> None:
    rig.stop_spaces()
    ours = binary("reachy-panel-desktop")
    with virtual_display() as display, contextlib.closing(Display(display)) as connection:
        env, screen = desktop_env(env, display, folder), connection.screen().root
        empty = ours.parent / "examples/empty"
        runs = {
            "Reachy Panel": (ours, env),
            "An empty app": (empty, env),
            # What our window chooses for itself where there is no graphics card.
            "The same, drawing plainly": (empty, env | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}),
        }
        rounds = [[_start(*each, screen) for each in runs.values()] for _ in range(SAMPLES)]
        for name, samples in zip(runs, zip(*rounds, strict=True), strict=True):
            seconds, memory = map(median, zip(*samples, strict=True))
            print(f"{name}: drawn after {seconds * 1000:.0f} ms, {memory:.0f} MiB")
        with Daemon(folder, "bench", Ports().get("daemon")) as daemon:
            daemon.put_to_sleep()
            Cli(env, folder)("robot", "use", daemon.url, check=True)
            with _running(ours, env) as leader:
                # Past the work of starting.
                time.sleep(15)
                before = _processor_seconds(leader)
                time.sleep(IDLE_SECONDS)
                share = (_processor_seconds(leader) - before) / IDLE_SECONDS
    print(f"Idle, with the robot asleep: {share:.2%} of a core")
