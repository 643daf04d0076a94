"""A stand-in chat-completions server: scripted by tests, otherwise led by keywords."""

import itertools
import json
import re
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from . import keyword_rules
from .web import Request, Response, Server, json_response

MODEL_ID = "sandbox-stand-in"

Call = tuple[str, dict | str]

_FRAGMENT = 7


class Model(Server):
    """Each scripting method queues the answer to one request; `delay` holds it back, in seconds."""

    def __init__(self, port: int = 0, pace: float = 0):
        self._pace = pace
        self._script: deque[tuple[float, Callable[[dict], Response]]] = deque()
        self._released = threading.Event()
        self._ids = itertools.count(1)
        super().__init__(port)
        self.endpoint = f"{self.url}/v1"

    @property
    def chats(self) -> list[dict]:
        """The body of each chat request so far."""
        return [each.json for each in self.requests if each.path == "/v1/chat/completions"]

    def offered(self, index: int = -1) -> list[str]:
        """The tool names in one chat request, by default the last."""
        return _tool_names(self.chats[index])

    def say(self, text: str, *, delay: float = 0) -> None:
        self.calls(text=text, delay=delay)

    def call(self, name: str, arguments: dict | str | None = None, *, delay: float = 0) -> None:
        """Arguments given as a string are sent as they are, so they may be malformed."""
        self.calls((name, {} if arguments is None else arguments), delay=delay)

    def calls(self, *calls: Call, text: str = "", delay: float = 0) -> None:
        self._script.append((delay, lambda chat: self._complete(chat, text, calls)))

    def raw(self, *chunks: dict | str | bytes, cut: bool = False, delay: float = 0) -> None:
        """Streams a dict as one `data:` event, anything else as it is. Adds no `[DONE]`."""

        def events() -> Iterator[dict | str | bytes]:
            yield from chunks
            if cut:
                raise ConnectionAbortedError

        self._script.append((delay, lambda _: self._stream(events())))

    def error(
        self, status: int, body: Any = None, headers: dict | None = None, *, delay: float = 0
    ) -> None:
        if isinstance(body, str):
            response = Response(status, body.encode(), headers or {})
        else:
            body = _problem("A scripted error.") if body is None else body
            response = json_response(body, status, headers)
        self._script.append((delay, lambda _: response))

    def stall(self, text: str = "") -> None:
        """Streams `text`, then nothing until `release`, which ends the reply."""
        released = self._released

        def events() -> Iterator[dict | str]:
            yield chunk({"role": "assistant", "content": text})
            released.wait()
            yield from (chunk({}, "stop"), "data: [DONE]\n\n")

        self._script.append((0, lambda _: self._stream(events())))

    def release(self) -> None:
        """Ends every stall and delay."""
        released, self._released = self._released, threading.Event()
        released.set()

    def reset(self) -> None:
        super().reset()
        self._script.clear()
        self.release()

    def respond(self, request: Request) -> Response:
        if request.path == "/v1/models":
            models = [{"id": MODEL_ID, "object": "model", "created": 0, "owned_by": "rig"}]
            return json_response({"object": "list", "data": models})
        if (request.method, request.path) != ("POST", "/v1/chat/completions"):
            return json_response(_problem("No such route."), 404)
        chat = request.json
        if fault := _fault(chat):
            return json_response(_problem(fault), 400)
        try:
            delay, answer = self._script.popleft()
        except IndexError:
            return self._complete(chat, *keyword_rules.reply(chat["messages"], _tool_names(chat)))
        self._released.wait(delay)
        return answer(chat)

    def _complete(self, chat: dict, text: str, calls: Iterable[Call]) -> Response:
        wire = [
            {
                "id": f"call_{next(self._ids)}",
                "type": "function",
                "function": {
                    "name": name,
                    "arguments": arguments if isinstance(arguments, str) else json.dumps(arguments),
                },
            }
            for name, arguments in calls
        ]
        finish = "tool_calls" if wire else "stop"
        if chat.get("stream"):
            return self._stream(_fragments(text, wire, finish))
        message = {"role": "assistant", "content": text or None}
        if wire:
            message["tool_calls"] = wire
        return json_response(_envelope("chat.completion", message=message, finish_reason=finish))

    def _stream(self, events: Iterable[dict | str | bytes]) -> Response:
        def body() -> Iterator[bytes]:
            for event in events:
                if isinstance(event, dict):
                    event = f"data: {json.dumps(event, ensure_ascii=False)}\n\n"
                yield event if isinstance(event, bytes) else event.encode()
                self._released.wait(self._pace)

        return Response(200, body(), {"Content-Type": "text/event-stream"})


def chunk(delta: dict, finish_reason: str | None = None) -> dict:
    """One streamed event, for `Model.raw`."""
    return _envelope("chat.completion.chunk", delta=delta, finish_reason=finish_reason)


def _envelope(kind: str, **choice) -> dict:
    head = {"id": "chatcmpl-rig", "object": kind, "created": 0, "model": MODEL_ID}
    return head | {"choices": [{"index": 0, **choice}]}


def _fragments(text: str, calls: list[dict], finish: str) -> Iterator[dict | str]:
    yield chunk({"role": "assistant", "content": None})
    for word in re.findall(r"\S+\s*|\s+", text):
        yield chunk({"content": word})
    for index, call in enumerate(calls):
        opening = call | {"index": index, "function": call["function"] | {"arguments": ""}}
        yield chunk({"tool_calls": [opening]})
        arguments = call["function"]["arguments"]
        for at in range(0, len(arguments), _FRAGMENT):
            piece = {"arguments": arguments[at : at + _FRAGMENT]}
            yield chunk({"tool_calls": [{"index": index, "function": piece}]})
    yield chunk({}, finish)
    yield "data: [DONE]\n\n"


def _tool_names(chat: dict) -> list[str]:
    return [tool["function"]["name"] for tool in chat.get("tools") or []]


def _fault(chat: dict) -> str | None:
    """What a strict provider would refuse."""
    for name in _tool_names(chat):
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name):
            return f"Invalid tool name: {name}"
    messages = chat["messages"]
    asked = [call["id"] for message in messages for call in message.get("tool_calls") or []]
    answered = [message["tool_call_id"] for message in messages if message["role"] == "tool"]
    if sorted(asked) != sorted(answered):
        return "Each tool call must be answered by exactly one tool message."
    return None


def _problem(message: str) -> dict:
    return {"error": {"message": message, "type": "invalid_request_error", "code": None}}
