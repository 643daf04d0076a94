"""Waiting for the programs that tests start, and ending them."""

import socket
import subprocess
import time
from collections.abc import Callable
from pathlib import Path


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for_server(
    process: subprocess.Popen,
    port: int,
    timeout: float,
    log: Path | None = None,
    is_ready: Callable[[int], bool] = is_listening,
) -> None:
    """Gives up at once if the program ends."""
    deadline = time.monotonic() + timeout
    while not is_ready(port):
        if process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"{process.args} did not start.\n{log.read_text() if log else ''}")
        time.sleep(0.1)


def end(process: subprocess.Popen) -> None:
    """Asks first, so that it can end its own children."""
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
