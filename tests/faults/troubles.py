"""Ways for an HTTP server to answer badly. Each takes the content type that the client expects."""

import random
import time
from collections.abc import Iterable, Iterator

from rig.web import Response, html_response

JSON = "application/json"
EVENTS = "text/event-stream"
# Longer than any limit of the product's that a test waits for.
AGES = 150


def streamed(kind: str, pieces: Iterable[bytes]) -> Response:
    def body() -> Iterator[bytes]:
        yield b"data: " if kind == EVENTS else b""
        yield from pieces
        yield b"\n\n"

    return Response(200, body(), {"Content-Type": kind})


def stall(_: str) -> Response:
    time.sleep(AGES)
    raise ConnectionAbortedError


def drip(kind: str) -> Response:
    def spaces() -> Iterator[bytes]:
        for _ in range(AGES * 10):
            yield b" "
            time.sleep(0.1)

    return streamed(kind, spaces())


def drop(kind: str) -> Response:
    def half() -> Iterator[bytes]:
        yield b'{"id": "ha'
        raise ConnectionResetError

    return streamed(kind, half())


def html(_: str) -> Response:
    return html_response(200, "Sign in to the school network.")


def flood(kind: str) -> Response:
    return streamed(kind, [b'{"text": "', *[b"a" * 2**20] * 2048])


def flooded_error(kind: str) -> Response:
    response = flood(kind)
    response.status = 500
    return response


def noise(kind: str) -> Response:
    return streamed(kind, [random.Random(1).randbytes(4096)])


def wrong_shape(kind: str) -> Response:
    return streamed(kind, [b'"Hello"'])


def nesting(kind: str) -> Response:
    return streamed(kind, [b'{"a":' * 100_000, b"1", b"}" * 100_000])


TROUBLES = [stall, drip, drop, html, flood, flooded_error, noise, wrong_shape, nesting]
