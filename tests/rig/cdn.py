"""Stands in for the Hub's CDN, and serves the real built-in models from the cache."""

import re
import time
from collections.abc import Iterator
from pathlib import Path

from .paths import MODELS
from .web import Request, Response, Server, html_response


class Cdn(Server):
    def __init__(self, port: int = 0):
        super().__init__(port)
        self.reset()

    def reset(self) -> None:
        super().reset()
        # Hangs up once, at this offset in a file.
        self.cut_at: int | None = None
        # Waits at each megabyte for as long as this returns true.
        self.hold = lambda offset: False
        self.corrupts = False
        self.ignores_range = False

    def respond(self, request: Request) -> Response:
        # The cache keeps a repository's files without their folders.
        parts = request.path.lstrip("/").split("/")
        file = MODELS / "--".join(parts[:2]) / parts[-1]
        if not file.is_file():
            return html_response(404, "No such file. scripts/test downloads the models.")
        wanted = re.fullmatch(r"bytes=(\d+)-", request.headers.get("range", ""))
        if not wanted or self.ignores_range:
            return Response(200, self._stream(file, 0))
        start, size = int(wanted[1]), file.stat().st_size
        headers = {"Content-Range": f"bytes {start}-{size - 1}/{size}"}
        return Response(206, self._stream(file, start), headers)

    def _stream(self, file: Path, start: int) -> Iterator[bytes]:
        with file.open("rb") as source:
            source.seek(start)
            while chunk := source.read(1 << 20):
                while self.hold(source.tell()):
                    time.sleep(0.02)
                if self.cut_at is not None and source.tell() > self.cut_at:
                    self.cut_at = None
                    raise ConnectionError
                yield chunk[::-1] if self.corrupts else chunk
