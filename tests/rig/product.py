"""Runs the built `reachy-panel` as a user would."""

import contextlib
import json
import re
import select
import subprocess
from collections.abc import Iterator
from pathlib import Path

from .paths import binary
from .processes import end


class Result(subprocess.CompletedProcess):
    @property
    def events(self) -> list[dict]:
        """The output of `--json`."""
        return [json.loads(line) for line in self.stdout.splitlines()]


class Cli:
    def __init__(self, env: dict[str, str], folder: Path):
        self._env = env
        self._folder = folder

    def __call__(
        self,
        *arguments: str | Path,
        stdin: str = "",
        env: dict[str, str] | None = None,
        check: bool = False,
        timeout: float = 60,
    ) -> Result:
        """Runs to the end. `env` adds variables; `check` demands exit status 0."""
        with self.spawn(*arguments, env=env) as process:
            stdout, stderr = process.communicate(stdin, timeout)
        result = Result(process.args, process.returncode, stdout, stderr)
        assert not check or result.returncode == 0, result
        return result

    @contextlib.contextmanager
    def spawn(
        self, *arguments: str | Path, env: dict[str, str] | None = None, stderr=subprocess.PIPE
    ) -> Iterator[subprocess.Popen]:
        """A running process with text pipes, ended when the block is left."""
        with subprocess.Popen(
            [binary("reachy-panel"), *arguments],
            cwd=self._folder,
            env=self._env | (env or {}),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="utf-8",
        ) as process:
            try:
                yield process
            finally:
                end(process)

    @contextlib.contextmanager
    def serve(self, env: dict[str, str] | None = None) -> Iterator[str]:
        """The URL of a running `serve`, token included. Its log goes to the test's own."""
        with self.spawn("serve", "--port", "0", env=env, stderr=None) as process:
            spoke = select.select([process.stdout], [], [], 30)[0]
            line = process.stdout.readline() if spoke else ""
            match = re.search(r"http://127\.0\.0\.1:\d+/#token=\S+", line)
            assert match, f"serve printed no URL: {line!r}"
            yield match[0]
