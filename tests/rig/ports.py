"""Ports that stay a server's own while it is stopped."""

import json
import random
import socket
import threading
from pathlib import Path

# Below the ephemeral range, so that no outgoing connection takes a stopped server's port.
RANGE = range(20_000, 32_000)


class Ports:
    """Gives each name one port. With a file, the same one on the next run if it is still free."""

    def __init__(self, file: Path | None = None):
        self._file = file
        self._lock = threading.Lock()
        self._given: dict[str, int] = {}
        self.remembered: dict[str, int] = {}
        if file and file.exists():
            self.remembered = json.loads(file.read_text())

    def get(self, name: str) -> int:
        with self._lock:
            if name not in self._given:
                port = self.remembered.get(name)
                if port is None or not _is_free(port):
                    port = self._unused()
                self._given[name] = port
                if self._file:
                    self._file.write_text(json.dumps(self.remembered | self._given))
            return self._given[name]

    def _unused(self) -> int:
        taken = {*self._given.values(), *self.remembered.values()}
        while True:
            port = random.SystemRandom().choice(RANGE)
            if port not in taken and _is_free(port):
                return port


def _is_free(port: int) -> bool:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", port))
        except OSError:
            return False
        return True
