"""The motion loop's timing against the real daemon, while tools and the window are busy."""

import time
from pathlib import Path

from rig import Rig
from rig.daemon import Daemon
from rig.ports import Ports
from rig.product import Cli
from window.display import virtual_display
from window.driver import open_window

SECONDS = 40
ASK = """
const [method, done] = arguments;
window.__TAURI_INTERNALS__.invoke("rpc", { request: { method } }).then((r) => done(r.result));
"""


def run(rig: Rig, env: dict, folder: Path) -> None:
    cli = Cli(env, folder)
    cli("tool-spaces", "add", "rig/toybox", check=True)
    with Daemon(folder, "bench", Ports().get("daemon")) as daemon, virtual_display() as display:
        cli("robot", "use", daemon.url, check=True)
        with open_window(env, display, folder) as window:

            def ask(method: str):
                return window.driver.execute_async_script(ASK, method)

            window.until(lambda: ask("robot")["link"]["state"] == "connected", "the robot")
            before, began, turns = ask("punctuality"), time.monotonic(), 0
            while time.monotonic() - began < SECONDS:
                turns += 1
                rig.model.calls(
                    ("stop_dance", {}),
                    ("dance", {"move": "polyrhythm_combo"}),
                    ("rig_toybox__big", {"size": 200_000}),
                    ("rig_toybox__picture", {}),
                )
                rig.model.say(f"Turn {turns} is done.")
                window.say("Go")
                window.finish_turn(f"Turn {turns} is done.")
            after = ask("punctuality")
    ticks, late = (after[count] - before[count] for count in ("ticks", "late"))
    print(f"Motion: {1 - late / ticks:.2%} of {ticks} ticks within 5 ms, over {turns} turns")
