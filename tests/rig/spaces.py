"""Starts and stops real Gradio apps, each dressed as a Space."""

import json
import os
import subprocess
import threading
import time
from pathlib import Path

from .environment import without_credentials
from .paths import TESTS

START_TIMEOUT = 180


class GradioHost:
    """One `gradio_host` process, and so one Gradio version. It starts with its first command."""

    def __init__(self, python: Path, folder: Path):
        self.folder = folder
        self._python = python
        self._process: subprocess.Popen | None = None
        self._lock = threading.Lock()

    def send(self, **command) -> None:
        with self._lock:
            self._process = self._process or self._spawn()
            self._process.stdin.write(json.dumps(command) + "\n")
            self._process.stdin.flush()
            if not self._process.stdout.readline():
                raise RuntimeError(f"The Gradio host ended:\n{self.log()}")

    def log(self) -> str:
        return (self.folder / "log").read_text(errors="replace")

    def close(self) -> None:
        if self._process:
            self._process.communicate()

    def _spawn(self) -> subprocess.Popen:
        if not self._python.exists():
            raise RuntimeError(f"{self._python} is missing. scripts/test installs it.")
        self.folder.mkdir()
        env = without_credentials(os.environ) | {
            "SYSTEM": "spaces",
            "PYTHONPATH": str(TESTS),
            "GRADIO_ANALYTICS_ENABLED": "False",
            "GRADIO_TEMP_DIR": str(self.folder / "files"),
            "HF_HOME": str(self.folder / "hf"),
            "HF_HUB_OFFLINE": "1",
        }
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                [self._python, "-m", "rig.gradio_host"],
                cwd=self.folder,
                env=env,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                # Ctrl-C reaches the rig alone, which then ends its Spaces in order.
                start_new_session=True,
            )


class Space:
    """A Gradio app from `rig.apps`, which keeps its port across `stop` and `start`."""

    def __init__(self, host: GradioHost, space_id: str, app: str, port: int, mcp: bool):
        self.id = space_id
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.mcp_url = f"{self.url}/gradio_api/mcp/"
        self.stopped = False
        self._host = host
        self._command = {"space_id": space_id, "app": app, "port": port, "mcp": mcp}
        self._ready = host.folder / f"ready-{port}"
        self._failed = host.folder / f"failed-{port}"
        self._launched = False
        self._lock = threading.Lock()

    @property
    def ready(self) -> bool:
        return self._ready.exists()

    def launch(self) -> None:
        """Begins starting, without waiting."""
        with self._lock:
            self.stopped = False
            if not self._launched:
                self._host.send(start=self._command)
                self._launched = True

    def start(self) -> None:
        """Returns once the Space answers."""
        self.launch()
        deadline = time.monotonic() + START_TIMEOUT
        while not self.ready:
            if self._failed.exists() or time.monotonic() > deadline:
                raise RuntimeError(f"{self.id} did not start:\n{self._host.log()}")
            time.sleep(0.02)

    def stop(self) -> None:
        """Kills the process, as a crash would: calls in flight are cut and state is lost."""
        with self._lock:
            self.stopped = True
            if self._launched:
                self._host.send(stop=self.port)
                self._launched = False
                self._ready.unlink(missing_ok=True)
                self._failed.unlink(missing_ok=True)

    def restart(self) -> None:
        self.stop()
        self.start()
