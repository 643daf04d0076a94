"""Runs the named benchmarks, or all. docs/speed.md has the method and the figures."""

import os
import sys
import tempfile
from pathlib import Path

from rig import Rig
from rig.environment import without_credentials, write_settings
from rig.network import is_isolated

from . import motion, peers, scale, screens, voice, window

BENCHMARKS = {
    "peers": peers,
    "scale": scale,
    "window": window,
    "screens": screens,
    "motion": motion,
    "voice": voice,
}

assert is_isolated(), "Run this through scripts/bench."
with Rig() as rig:
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            (home := folder / "home").mkdir()
            write_settings(home, rig.model.endpoint)
            env = without_credentials(os.environ) | {
                "REACHY_PANEL_HOME": str(home),
                "HF_ENDPOINT": rig.hub.url,
                "HF_HOME": str(folder / "hf"),
                "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-keyring",
            }
            BENCHMARKS[name].run(rig, env, folder)
            rig.reset()
