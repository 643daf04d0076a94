"""Stand-ins for OpenAI's realtime service, and for Hugging Face's, which speaks its protocol."""

import base64
import functools
import itertools
import json
import re
import typing
from collections import deque
from urllib.parse import parse_qs, urlsplit

from .hub import has_token
from .realtime import KEY, SECONDS_A_WORD, Answer, Realtime, Session
from .web import Request, Response, Server, json_response

_QUOTA = {"type": "insufficient_quota", "code": "insufficient_quota"}


class OpenAiSession(Session):
    voices = "marin cedar alloy ash ballad coral echo sage shimmer verse".split()  # noqa: SIM905
    item_added = "conversation.item.added"
    default_rate = 24_000

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.rates = {"input": self.default_rate, "output": self.default_rate}
        self._ids = itertools.count(1)
        self._settings: dict = {"type": "realtime"}
        self._item_ids: list[str] = []
        self._calls: dict[str, bool] = {}  # whether each has been answered
        self._response: dict | None = None
        self._utterance = ""
        self._has_spoken = False

    def events(self, kind: str) -> list[dict]:
        """The client's events of one type."""
        return [message.body for message in self.received if message.body["type"] == kind]

    def emit(self, kind: str, **fields) -> None:
        self.send({"type": kind, "event_id": self._id("event"), **fields})

    def error(self, code: str, message: str = "A scripted error.") -> None:
        self.emit(
            "error", error={"type": "invalid_request_error", "code": code, "message": message}
        )

    def expire(self) -> None:
        self.error("session_expired", "The session has lasted 60 minutes.")
        self.close(1001)

    def report_no_quota(self) -> None:
        self.emit("error", error=_QUOTA | {"message": "The quota is spent."})

    def open(self) -> None:
        self.emit("session.created", session=self._settings)

    def take(self, body: dict) -> None:
        match body["type"]:
            case "session.update":
                self._update(body["session"])
            case "input_audio_buffer.append":
                self.hear(body["audio"], self.rates["input"])
            case "conversation.item.create":
                self._create(body["item"])
            case "conversation.item.delete":
                self._delete(body["item_id"])
            case "conversation.item.truncate":
                self.truncate(body["item_id"], body["audio_end_ms"])
            case "response.create":
                self._respond()
            case "response.cancel":
                self.cancel()
            case other:
                self._reject("unknown_or_invalid_event", other)

    def speech_started(self) -> None:
        self._utterance = self._id("item")
        start = {"item_id": self._utterance, "audio_start_ms": round(self.seconds_heard * 1000)}
        self.emit("input_audio_buffer.speech_started", **start)
        self.interrupt("turn_detected")

    def speech_stopped(self, transcript: str, is_late: bool) -> None:
        id, end = self._utterance, round(self.seconds_heard * 1000)
        self.emit("input_audio_buffer.speech_stopped", item_id=id, audio_end_ms=end)
        self.emit("input_audio_buffer.committed", item_id=id)
        item = {"id": id, "type": "message", "role": "user", "content": [{"type": "input_audio"}]}
        self._keep(id, "user", transcript)
        self.emit(self.item_added, item=item)
        steps = [functools.partial(self._transcribe, id, transcript), self._respond]
        self.interrupt("turn_detected")
        for step in reversed(steps) if is_late else steps:
            step()

    def interrupt(self, reason: str) -> None:
        if self._response:
            self.answers_cut_short += 1
            self._finish("cancelled", reason=reason)

    def cancel(self) -> None:
        if not self._response:
            self.error("response_cancel_not_active")
        self.interrupt("client_cancelled")

    def truncate(self, id: str, milliseconds: int) -> None:
        if id not in self._item_ids:
            return self._reject("item_truncate_invalid_item_id", id)
        index = self._item_ids.index(id)
        role, text = self.history[index]
        if role != "assistant" or milliseconds > len(text.split()) * SECONDS_A_WORD * 1000:
            return self._reject("invalid_value", f"{milliseconds} ms of {text!r}")
        self.history[index] = (
            role,
            " ".join(text.split()[: int(milliseconds / 1000 / SECONDS_A_WORD)]),
        )
        place = {"item_id": id, "content_index": 0, "audio_end_ms": milliseconds}
        self.emit("conversation.item.truncated", **place)

    def may_change_voice(self) -> bool:
        return not self._has_spoken

    def may_respond(self) -> bool:
        return True

    def _id(self, prefix: str) -> str:
        return f"{prefix}_{len(self.service.sessions)}_{next(self._ids)}"

    def _reject(self, code: str, what: str) -> None:
        """For what no client should send, so it also fails the test."""
        self.service.faults.append(f"{code}: {what}")
        self.error(code, what)

    def _keep(self, id: str, role: str, text: str) -> None:
        self._item_ids.append(id)
        self.history.append((role, text))

    def _update(self, settings: dict) -> None:
        audio = settings.get("audio", {})
        voice = audio.get("output", {}).get("voice", self.voice)
        tools = [tool["name"] for tool in settings.get("tools", [])]
        if voice != self.voice and voice not in self.voices:
            return self._reject("invalid_value", f"the voice {voice}")
        if voice != self.voice and not self.may_change_voice():
            return self._reject("cannot_update_voice", voice)
        if not all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name) for name in tools):
            return self._reject("invalid_value", f"a name among {tools}")
        for side, wishes in audio.items():
            if "format" in wishes:
                self.rates[side] = wishes["format"].get("rate") or self.default_rate
        self._settings = self._settings | settings
        self.voice, self.instructions = voice, self._settings.get("instructions", "")
        self.tools = tools if "tools" in settings else self.tools
        self.is_ready = True
        self.emit("session.updated", session=self._settings)

    def _create(self, item: dict) -> None:
        item = {"id": self._id("item")} | item
        if item["type"] == "function_call":
            self._calls[item["call_id"]] = False
            self._keep(item["id"], "call", item["name"])
        elif item["type"] == "function_call_output":
            if self._calls.get(item["call_id"], True):
                return self._reject("invalid_tool_call_id", item["call_id"])
            self._calls[item["call_id"]] = True
            self._keep(item["id"], "result", item["output"])
        else:
            for url in filter(None, (part.get("image_url") for part in item["content"])):
                self.pictures.append(base64.b64decode(url.partition(";base64,")[2]))
            text = "".join(part.get("text", "") for part in item["content"])
            self._keep(item["id"], item["role"], text)
        self.emit(self.item_added, item=item)

    def _delete(self, id: str) -> None:
        if id not in self._item_ids:
            return self._reject("item_delete_invalid_item_id", id)
        index = self._item_ids.index(id)
        del self._item_ids[index], self.history[index]
        self.emit("conversation.item.deleted", item_id=id)

    def _transcribe(self, id: str, transcript: str) -> None:
        kind, place = (
            "conversation.item.input_audio_transcription",
            {"item_id": id, "content_index": 0},
        )
        for word in re.findall(r"\s*\S+", transcript):
            self.emit(f"{kind}.delta", delta=word, **place)
        usage = {"type": "duration", "seconds": 1.0}
        self.emit(f"{kind}.completed", transcript=transcript, usage=usage, **place)

    def _respond(self) -> None:
        if self._response:
            return self.error("conversation_already_has_active_response")
        if not self.may_respond():
            return self._reject("function_call_output_pending", str(self._calls))
        answer = self.service.next_answer()
        self._response = {"id": self._id("resp"), "object": "realtime.response", "output": []}
        self.emit(
            "response.created", response=self._response | {"status": "in_progress", "output": []}
        )
        if answer.is_over_quota:
            return self._finish("failed", error=_QUOTA)
        if answer.text:
            self._speak(answer)
        for name, arguments in answer.calls:
            self._call(name, json.dumps(arguments))
        if not answer.stalls:
            self._finish("completed")

    def _begin_item(self, item: dict) -> dict:
        place = {"response_id": self._response["id"], "output_index": len(self._response["output"])}
        self.emit("response.output_item.added", item=item | {"status": "in_progress"}, **place)
        return place

    def _speak(self, answer: Answer) -> None:
        item = {"id": self._id("item"), "type": "message", "role": "assistant", "content": []}
        place = self._begin_item(item)
        part = place | {"item_id": item["id"], "content_index": 0}
        self._has_spoken = True
        self._keep(item["id"], "assistant", answer.text)
        for word, audio in answer.pieces(self.rates["output"]):
            self.emit("response.output_audio_transcript.delta", delta=word, **part)
            self.emit("response.output_audio.delta", delta=audio, **part)
        item["content"] = [{"type": "output_audio", "transcript": answer.text}]
        self._response["output"].append(item)
        if not answer.stalls:
            self.emit("response.output_audio.done", **part)
            self.emit("response.output_audio_transcript.done", transcript=answer.text, **part)
            self.emit("response.output_item.done", item=item | {"status": "completed"}, **place)

    def _call(self, name: str, arguments: str) -> None:
        id, call = self._id("item"), {"call_id": self._id("call"), "name": name}
        item = {"id": id, "type": "function_call", "arguments": arguments, **call}
        place = self._begin_item(item | {"arguments": ""})
        self._calls[call["call_id"]] = False
        self._keep(id, "call", name)
        self._response["output"].append(item)
        self.emit(
            "response.function_call_arguments.done",
            item_id=id,
            arguments=arguments,
            **call,
            **place,
        )
        self.emit("response.output_item.done", item=item | {"status": "completed"}, **place)

    def _finish(self, status: str, **details) -> None:
        response, self._response = self._response | {"status": status}, None
        if details:
            response["status_details"] = {"type": status, **details}
        self.emit("response.done", response=response)


class OpenAi(Realtime):
    session_type = OpenAiSession
    path = "/v1/realtime"

    def refusal(self, request) -> tuple[int, str, dict] | None:
        return super().refusal(request) or (
            None if self.admits(request) else (401, "invalid_api_key", {})
        )

    def admits(self, request) -> bool:
        return request.headers.get("Authorization") == f"Bearer {KEY}"

    def check(self, body: dict, is_from_client: bool) -> None:
        kind = _event_types(is_from_client).get(body.get("type"))
        if kind is None:
            raise ValueError("The SDK has no such event.")
        kind.model_validate_json(json.dumps(body), strict=True, extra="forbid")


class HuggingFaceSession(OpenAiSession):
    """Differs from OpenAI's where `speech-to-speech` does."""

    voices = "Aiden Ryan Dylan Eric Ono_Anna Serena Sohee Uncle_Fu Vivian".split()  # noqa: SIM905
    item_added = "conversation.item.created"
    default_rate = 16_000

    def error(self, code: str, message: str = "A scripted error.") -> None:
        self.emit("error", error={"type": code, "code": None, "message": message})

    def speech_started(self) -> None:
        self.interrupt("turn_detected")
        super().speech_started()

    def cancel(self) -> None:
        self.interrupt("client_cancelled")

    def truncate(self, id: str, milliseconds: int) -> None:
        """It takes this event and does nothing."""

    def may_change_voice(self) -> bool:
        return True

    def may_respond(self) -> bool:
        return all(self._calls.values())


class HuggingFace(OpenAi):
    """Self-hosted at `endpoint`, or hosted through `allocator.endpoint`."""

    session_type = HuggingFaceSession

    def __init__(self):
        super().__init__()
        self.allocator = Allocator(self.endpoint)

    def __exit__(self, *error) -> None:
        self.allocator.close()
        super().__exit__(*error)

    def admits(self, request) -> bool:
        token = parse_qs(urlsplit(request.path).query).get("session_token", [None])[0]
        return not self.allocator.granted or token == self.allocator.granted[-1]


class Allocator(Server):
    """Hands out sessions to those who have signed in."""

    def __init__(self, socket_url: str):
        super().__init__()
        self._socket_url = socket_url
        self._busy: deque[int] = deque()
        self.endpoint = f"{self.url}/session"
        self.granted: list[str] = []
        # While above 0, callers are queued at this place.
        self.position = 0

    def rate_limit(self, retry_after: int) -> None:
        """Queues one 429."""
        self._busy.append(retry_after)

    def respond(self, request: Request) -> Response:
        route = request.method, request.path
        if route == ("POST", "/session"):
            if not has_token(request, "authorization", "x-reachy-mini-authorization"):
                return json_response({"detail": {"reason": "verified_hf_token_required"}}, 401)
            if self._busy:
                wait = {"Retry-After": str(self._busy.popleft())}
                return json_response({"detail": "Too many sessions."}, 429, wait)
        elif route != ("GET", "/queue/ticket"):
            return json_response({"detail": "Not Found"}, 404)
        if self.position:
            place = {"queue_id": "ticket", "position": self.position, "poll_interval_s": 0.2}
            return json_response({"state": "queued", **place})
        self.granted.append(token := f"grant-{len(self.granted) + 1}")
        url = f"{self._socket_url}?session_token={token}"
        return json_response({"state": "granted", "session_id": token, "connect_url": url})


@functools.cache
def _event_types(is_from_client: bool) -> dict[str, type]:
    from openai.types.realtime import RealtimeClientEvent, RealtimeServerEvent

    union = typing.get_args(RealtimeClientEvent if is_from_client else RealtimeServerEvent)[0]
    return {
        typing.get_args(kind.model_fields["type"].annotation)[0]: kind
        for kind in typing.get_args(union)
    }
