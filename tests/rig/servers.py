"""Real MCP servers from `tests/servers`, and a toy one."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Iterator

from .paths import TESTS
from .processes import wait_for_server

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
            wait_for_server(process, port, 60)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def is_running(pid: int) -> bool:
    """A zombie has ended, whether or not anyone has collected it."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return bool(state.stdout.strip()) and not state.stdout.strip().startswith("Z")
