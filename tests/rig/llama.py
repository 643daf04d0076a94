"""A real llama.cpp server with a tiny model, installed on first use."""

import contextlib
import http.client
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .paths import CACHE, TESTS
from .ports import Ports
from .processes import wait_for_server

PACKAGE = "llama.cpp=9222=cpu*"
REPO = "HuggingFaceTB/SmolLM2-135M-Instruct"
NAME = "smollm2-135m"


class LlamaServer(NamedTuple):
    endpoint: str
    name: str


@contextlib.contextmanager
def running(log: Path) -> Iterator[LlamaServer]:
    port = Ports().get("llama")
    command = [_program(), "--model", _model(), "--alias", NAME]
    command += ["--host", "127.0.0.1", "--port", str(port), "--offline", "--no-ui"]
    command += ["--ctx-size", "8192", "--parallel", "1", "--temp", "0", "--n-predict", "96"]
    command += ["--jinja", "--reasoning", "off", "--chat-template-file", TESTS / "rig/tools.jinja"]
    # Threads spin-wait for each other, which wastes a busy machine.
    command += ["--threads", "1"]
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            wait_for_server(server, port, 120, log, _healthy)
            yield LlamaServer(f"http://127.0.0.1:{port}/v1", NAME)
        finally:
            server.kill()


def _program() -> Path:
    prefix = CACHE / "llama.cpp"
    program = prefix / "bin/llama-server"
    if not program.exists():
        if not shutil.which("micromamba"):
            raise RuntimeError("Install micromamba, which fetches llama.cpp for these tests.")
        create = ["micromamba", "create", "-y", "-q", "-p", prefix]
        subprocess.run([*create, "--override-channels", "-c", "conda-forge", PACKAGE], check=True)
    return program


def _model() -> Path:
    file = CACHE / "models" / f"{NAME}-q8.gguf"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(
            [sys.executable, "-m", "rig.convert_gguf", REPO, file], cwd=TESTS, check=True
        )
    return file


def _healthy(port: int) -> bool:
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=5)) as connection:
        try:
            connection.request("GET", "/health")
            return connection.getresponse().status == 200
        except OSError:
            return False
