"""`python -m rig [--built-in] [--] [COMMAND...]`: runs a command against the rig, or prints how.

With --built-in the stand-in model is not chosen, so the app starts as on a first run.
"""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from . import Rig
from .environment import without_credentials, write_settings
from .paths import CACHE

BANNER = "Sandbox: a stand-in Hub and Spaces with sample data. Nothing leaves this computer."


def run(command: list[str], env: dict[str, str]) -> int:
    try:
        child = subprocess.Popen(command, env=env)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}")
    # The terminal sends Ctrl-C to the command too, and `chat` survives it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        status = child.wait()
        return status if status >= 0 else 128 - status
    finally:
        child.terminate()
        child.wait()


def main(arguments: list[str]) -> int:
    built_in = arguments[:1] == ["--built-in"]
    arguments = arguments[built_in:]
    command = arguments[1:] if arguments[:1] == ["--"] else arguments
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    home = Path(os.environ.get("REACHY_PANEL_HOME") or CACHE / "sandbox").resolve()
    home.mkdir(parents=True, exist_ok=True)

    print("Starting the sandbox's Spaces…", file=sys.stderr)
    with Rig(home / "sandbox-ports.json", pace=0.03) as rig, tempfile.TemporaryDirectory() as empty:
        if not built_in:
            write_settings(home, rig.model.endpoint)
        exports = {
            "HF_ENDPOINT": rig.hub.url,
            "HF_HOME": empty,
            "REACHY_PANEL_HOME": str(home),
            "REACHY_PANEL_BANNER": BANNER,
        }
        if command:
            return run(command, without_credentials(os.environ) | exports)
        for name, value in exports.items():
            print(f"export {name}={shlex.quote(value)}", flush=True)
        print("Ready. Ctrl-C stops it.", file=sys.stderr)
        while True:
            signal.pause()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
