"""Real MCP servers from `tests/servers`, and a toy one."""

import contextlib
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator

from .paths import TESTS

FOLDER = TESTS / "servers"
PROGRAMS = FOLDER / "node_modules" / ".bin"
EVERYTHING = str(PROGRAMS / "mcp-server-everything")
FILESYSTEM = str(PROGRAMS / "mcp-server-filesystem")
PLAYWRIGHT = str(PROGRAMS / "playwright-mcp")
TOY = [sys.executable, str(FOLDER / "toy.py")]
ON_LOOPBACK = ["--require", str(FOLDER / "loopback.cjs")]


def stdio(command: str, *args, **more) -> dict:
    """A server as `agent.json` lists it."""
    return {"type": "stdio", "command": command, "args": [str(arg) for arg in args]} | more


@contextlib.contextmanager
def everything_on(transport: str, port: int) -> Iterator[str]:
    """The reference server over `sse` or `streamableHttp`; yields its origin."""
    command = ["node", *ON_LOOPBACK, EVERYTHING, transport]
    env = {"PATH": os.environ["PATH"], "PORT": str(port)}
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def is_running(pid: int) -> bool:
    """A zombie has ended, whether or not anyone has collected it."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return bool(state.stdout.strip()) and not state.stdout.strip().startswith("Z")
