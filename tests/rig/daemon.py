"""The real Reachy Mini daemon, on a simulated robot."""

import contextlib
import http.client
import json
import os
import shutil
import signal
import subprocess
import threading
import time
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Self

from .network import LOOPBACK, Host, require_isolation
from .paths import CACHE
from .poses import ASLEEP, AXES, NEUTRAL, Pose

PROGRAMS = CACHE / "venv-robot" / "bin"
SIMULATORS = {"mockup": ["--mockup-sim"], "mujoco": ["--sim", "--headless"]}
OTHER_APP = "rig_holder"
START_TIMEOUT = 120
SAMPLE_PERIOD = 0.02

_UNREACHABLE = (OSError, http.client.HTTPException)
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Daemon:
    """A context manager. It keeps its address across `kill` and `start`."""

    def __init__(
        self, folder: Path, name: str, port: int, simulator: str = "mockup", host: Host = LOOPBACK
    ):
        self.name = name
        self.port = port
        self.simulator = simulator
        self.host = host
        self.url = f"http://{host.address}:{port}"
        self._folder = folder
        self._process: subprocess.Popen | None = None
        self._ran_an_app = False
        install_app(folder, OTHER_APP, Path(__file__).with_name("holder_app.py"))

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_) -> None:
        self.kill()

    def start(self, awake: bool = True) -> None:
        """Returns once it runs. A Lite wakes as it starts, and a Wireless does not."""
        require_isolation()
        assert not self._process, "the daemon is already running"
        command = [
            *self.host.enter,
            PROGRAMS / "reachy-mini-daemon",
            *SIMULATORS[self.simulator],
            *self._media_options(),
            "--no-preload-datasets",
            "--dataset-update-interval=0",
            "--wake-up-on-start" if awake else "--no-wake-up-on-start",
            f"--robot-name={self.name}",
            f"--fastapi-host={self.host.address}",
            f"--fastapi-port={self.port}",
        ]
        env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self._folder),
            "PYTHONPATH": str(self._folder),
            "HF_HUB_OFFLINE": "1",
            "REACHY_MINI_TELEMETRY": "0",
            **self._media_env(),
        }
        with (self._folder / "log").open("a") as log:
            self._process = subprocess.Popen(
                command, cwd=self._folder, env=env, stdout=log, stderr=log, start_new_session=True
            )
        self._wait(self._is_up, "start", START_TIMEOUT)

    def kill(self) -> None:
        """SIGKILL, as a power cut would, for the daemon and any app that it started."""
        if self._process:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
        self._process = None
        self._ran_an_app = False

    def reset(self) -> None:
        """Running, awake and neutral, with motors on and no move or app."""
        # A restart ends any app, and cures the mockup's pose, which can stay wrong after a step.
        if self._process and not self._ran_an_app:
            with contextlib.suppress(TimeoutError, *_UNREACHABLE):
                self.wake()
                return
        self.kill()
        self.start()
        self.wake()

    def get(self, path: str) -> Any:
        """The JSON at a path such as `/api/daemon/status`. Raises HTTPError for 4xx and 5xx."""
        return self._request("GET", path, None)

    def post(self, path: str, body: dict | None = None) -> Any:
        return self._request("POST", path, json.dumps(body or {}).encode())

    def state(self) -> dict:
        return self.get("/api/state/full")

    def pose(self) -> Pose:
        return Pose.from_state(self.state(), time.monotonic())

    def log(self) -> str:
        return (self._folder / "log").read_text(errors="replace")

    def wake(self) -> None:
        """Motors on and neutral, without the waking animation."""
        self._wait_for_moves()
        self.post("/api/motors/set_mode/enabled")
        if not self.pose().near(NEUTRAL, metres=0.001, radians=0.01):
            self.go_to(NEUTRAL)

    def go_to(self, pose: Pose, seconds: float = 0.8) -> None:
        """Returns once the robot reports that pose."""
        head = {axis: getattr(pose, axis) for axis in AXES}
        target = {"head_pose": head, "antennas": pose.antennas, "body_yaw": pose.body_yaw}
        self.post("/api/move/goto", target | {"duration": seconds})
        self._wait_for_moves()
        self._wait(lambda: self.pose().near(pose), f"reach {pose}", 3)

    def put_to_sleep(self) -> None:
        """Plays the daemon's own animation, which ends with the motors off."""
        self.post("/api/move/play/goto_sleep")
        self._wait_for_moves()
        self._wait(lambda: self.pose().near(ASLEEP, metres=0.01, radians=0.15), "fall asleep", 3)

    def start_other_app(self) -> None:
        """Has OTHER_APP hold the robot until POST /api/apps/stop-current-app."""
        self._ran_an_app = True
        self.post(f"/api/apps/start-app/{OTHER_APP}")
        self._wait((self._folder / "holding").exists, "start the other app", 30)
        (self._folder / "holding").unlink()

    @contextlib.contextmanager
    def recording(self) -> Iterator[list[Pose]]:
        """A list that grows at about 50 Hz, with a gap while the daemon is down."""
        poses, done = [self.pose()], threading.Event()

        def sample() -> None:
            while not done.wait(SAMPLE_PERIOD - time.monotonic() % SAMPLE_PERIOD):
                with contextlib.suppress(*_UNREACHABLE):
                    poses.append(self.pose())

        sampler = threading.Thread(target=sample)
        sampler.start()
        try:
            yield poses
        finally:
            done.set()
            sampler.join()

    def _media_options(self) -> list[str]:
        return ["--no-media"]

    def _media_env(self) -> dict[str, str]:
        return {}

    def _request(self, method: str, path: str, body: bytes | None) -> Any:
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(self.url + path, body, headers, method=method)
        with _direct.open(request, timeout=30) as response:
            return json.load(response)

    def _is_up(self) -> bool:
        if self._process.poll() is not None:
            raise RuntimeError(f"The daemon ended:\n{self.log()}")
        try:
            return self.get("/api/daemon/status")["state"] == "running" and bool(self.state())
        except _UNREACHABLE:
            return False

    def _wait_for_moves(self) -> None:
        self._wait(lambda: not self.get("/api/move/running"), "finish moving", 20)

    def _wait(self, check: Callable[[], object], what: str, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not check():
            if time.monotonic() > deadline:
                raise TimeoutError(f"The daemon did not {what}:\n{self.log()[-2000:]}")
            time.sleep(0.05)


def install_app(folder: Path, name: str, source: Path | str) -> None:
    """The daemon finds the entry point through PYTHONPATH and runs the module from its folder."""
    shutil.copy(source, folder / f"{name}.py")
    info = folder / f"{name}-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[reachy_mini_apps]\n{name} = {name}\n")
