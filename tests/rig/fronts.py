"""What Hugging Face's platform puts in front of a Space, or in place of one."""

import http.client
import time
from collections.abc import Iterator

from .hub import has_token
from .spaces import Space
from .web import Request, Response, Server, html_response

_NOT_FORWARDED = {
    "connection",
    "content-length",
    "transfer-encoding",
    "keep-alive",
    "date",
    "server",
}


class Unavailable(Server):
    """A paused, crashed or building Space."""

    def respond(self, request: Request) -> Response:
        return html_response(503, "This Space is not running.")


class Website(Server):
    """A Space that is not Gradio."""

    def respond(self, request: Request) -> Response:
        if request.path == "/":
            return html_response(200, "A sample website.")
        return html_response(404, "Not found.")


class PrivateGate(Server):
    """Hides a Space from whoever lacks the token."""

    def __init__(self, port: int, space: Space):
        self._space = space
        super().__init__(port)

    def respond(self, request: Request) -> Response:
        if not has_token(request, "authorization", "x-hf-authorization"):
            return html_response(404, "Sorry, we can't find the page you are looking for.")
        return _forward(request, self._space)


class SleepGate(Server):
    """Answers 503 until `wake_seconds` after a visit to its root. Nothing else wakes it."""

    def __init__(self, port: int, space: Space):
        self.wake_seconds = 2.0
        self._space = space
        self._visited: float | None = None
        super().__init__(port)

    @property
    def stage(self) -> str:
        if self._visited is None:
            return "SLEEPING"
        waited = time.monotonic() - self._visited >= self.wake_seconds
        return "RUNNING" if waited and self._space.ready else "APP_STARTING"

    def sleep(self) -> None:
        self._visited = None

    def reset(self) -> None:
        super().reset()
        self.sleep()
        self.wake_seconds = 2.0

    def respond(self, request: Request) -> Response:
        if request.path == "/" and self._visited is None:
            self._visited = time.monotonic()
            self._space.launch()
        if self.stage != "RUNNING":
            return html_response(503, "This Space is sleeping.")
        return _forward(request, self._space)


def _forward(request: Request, space: Space) -> Response:
    upstream = http.client.HTTPConnection("127.0.0.1", space.port)
    headers = {k: v for k, v in request.headers.items() if k not in _NOT_FORWARDED}
    headers |= {"x-forwarded-host": request.headers["host"], "x-forwarded-proto": "http"}
    try:
        upstream.request(request.method, request.target, request.body or None, headers)
        answer = upstream.getresponse()
    except OSError:
        upstream.close()
        return html_response(502, "Bad gateway.")

    def body() -> Iterator[bytes]:
        try:
            while chunk := answer.read1():
                yield chunk
        except http.client.HTTPException as error:
            raise ConnectionAbortedError from error
        finally:
            upstream.close()

    kept = {k: v for k, v in answer.getheaders() if k.lower() not in _NOT_FORWARDED}
    return Response(answer.status, body(), kept)
