"""A stand-in for Gemini Live."""

import base64
import itertools
import json
import re
import threading
import warnings

from .realtime import KEY, SECONDS_A_WORD, Realtime, Session

VOICES = ("Kore", "Aoede", "Charon", "Fenrir", "Leda", "Orus", "Puck", "Zephyr")
_RATE = 24_000


class GeminiSession(Session):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.setup: dict = {}
        self.resumed: str | None = None
        self._ids = itertools.count(1)
        self._awaits_history = False
        self._calls: set[str] = set()
        self._cancelled: set[str] = set()
        # Stands for the turn in progress.
        self._turn: object | None = None

    def expire(self) -> None:
        """Gives notice, and ends the connection when the time is up."""
        self.send({"goAway": {"timeLeft": "5s"}})
        _after(5, self.close, 1011, "The deadline has passed.")

    def report_no_quota(self) -> None:
        self.close(1011, "You exceeded your current quota, please check your plan and billing.")

    def cancel_calls(self) -> None:
        with self.lock:
            if self._calls:
                self.send({"toolCallCancellation": {"ids": sorted(self._calls)}})
            self._cancelled, self._calls = self._cancelled | self._calls, set()

    def open(self) -> None:
        if self.headers.get("x-goog-api-key") != KEY:
            self.close(1008, "API key not valid. Please pass a valid API key.")

    def take(self, body: dict) -> None:
        [(kind, content)] = body.items()
        if (kind == "setup") == self.is_ready:
            return self._reject(f"{kind} is out of place: setup comes first, and once")
        if self._awaits_history and kind != "clientContent":
            return self._reject(f"{kind} came before the promised history was complete")
        match kind:
            case "setup":
                self._set_up(content)
            case "contextUpdate" if self.service.takes_context_updates:
                self._configure(
                    content.get("systemInstruction"), content.get("tools", {}).get("tools")
                )
            case "contextUpdate":
                self.close(1007, 'Invalid JSON payload received. Unknown name "contextUpdate".')
            case "clientContent":
                self._add(content)
            case "realtimeInput":
                self._stream(content)
            case "toolResponse":
                self._take_results(content["functionResponses"])

    def speech_started(self) -> None:
        if self._turn:
            self.answers_cut_short += 1
            self.cancel_calls()
            self._content(interrupted=True)
            self._complete(self._turn)

    def speech_stopped(self, transcript: str, is_late: bool) -> None:
        self.history.append(("user", transcript))
        if is_late:
            self._respond()
        for word in re.findall(r"\s*\S+", transcript):
            self._content(inputTranscription={"text": word})
        if not is_late:
            self._respond()

    def _reject(self, what: str) -> None:
        """For what no client should send, so it also fails the test."""
        self.service.faults.append(what)
        self.close(1007, "Request contains an invalid argument.")

    def _content(self, **content) -> None:
        self.send({"serverContent": content})

    def _set_up(self, setup: dict) -> None:
        self.setup = setup
        speech = setup["generationConfig"].get("speechConfig", {})
        self.voice = speech.get("voiceConfig", {}).get("prebuiltVoiceConfig", {}).get("voiceName")
        if self.voice not in (None, *VOICES) or not setup["model"].startswith("models/"):
            return self._reject(f"the voice {self.voice}, or the model {setup['model']}")
        if handle := setup.get("sessionResumption", {}).get("handle"):
            if handle not in self.service.handles:
                return self.close(1007, "Invalid session handle.")
            self.resumed, self.history = handle, list(self.service.handles[handle])
        self._configure(setup.get("systemInstruction"), setup.get("tools"))
        self._awaits_history = setup.get("historyConfig", {}).get("initialHistoryInClientContent")
        self.is_ready = True
        self.send({"setupComplete": {}})
        self._offer_handle()

    def _configure(self, instruction: dict | None, tools: list[dict] | None) -> None:
        if instruction is not None:
            self.instructions = "\n\n".join(part["text"] for part in instruction["parts"])
        if tools is not None:
            self.tools = [each["name"] for tool in tools for each in tool["functionDeclarations"]]

    def _offer_handle(self) -> None:
        if "sessionResumption" in self.setup:
            handle = f"handle-{len(self.service.sessions)}-{next(self._ids)}"
            self.service.handles[handle] = list(self.history)
            self.send({"sessionResumptionUpdate": {"newHandle": handle, "resumable": True}})

    def _add(self, content: dict) -> None:
        self.speech_started()
        for turn in content.get("turns", []):
            for part in turn["parts"]:
                if "text" in part:
                    role = "assistant" if turn.get("role") == "model" else "user"
                    self.history.append((role, part["text"]))
                elif "inlineData" in part:
                    self.pictures.append(base64.b64decode(part["inlineData"]["data"]))
                elif "functionCall" in part:
                    self.history.append(("call", part["functionCall"]["name"]))
                else:
                    self.history.append(
                        ("result", json.dumps(part["functionResponse"]["response"]))
                    )
        if content.get("turnComplete"):
            was_history, self._awaits_history = self._awaits_history, False
            self._offer_handle() if was_history else self._respond()

    def _stream(self, input: dict) -> None:
        if audio := input.get("audio"):
            self.hear(audio["data"], int(audio["mimeType"].removeprefix("audio/pcm;rate=")))
        if video := input.get("video"):
            self.pictures.append(base64.b64decode(video["data"]))
        if text := input.get("text"):
            self.speech_started()
            self.history.append(("user", text))
            self._respond()
        if input.get("audioStreamEnd"):
            self.stop_hearing()

    def _take_results(self, results: list[dict]) -> None:
        wanted = [result for result in results if result["id"] not in self._cancelled]
        for result in wanted:
            if result["id"] not in self._calls:
                return self._reject(f"a result for {result['id']}, which is not waiting for one")
            self._calls.remove(result["id"])
            self.history.append(("result", json.dumps(result["response"])))
        if wanted and not self._calls:
            self._respond()

    def _respond(self) -> None:
        answer = self.service.next_answer()
        if answer.is_over_quota:
            return self.report_no_quota()
        self._turn = turn = object()
        self.send({"sessionResumptionUpdate": {"newHandle": "", "resumable": False}})
        for word, audio in answer.pieces(_RATE):
            part = {"inlineData": {"mimeType": f"audio/pcm;rate={_RATE}", "data": audio}}
            self._content(modelTurn={"parts": [part]}, outputTranscription={"text": word})
        if answer.text:
            self.history.append(("assistant", answer.text))
        if answer.calls:
            prefix = f"call-{len(self.service.sessions)}"
            calls = [
                {"id": f"{prefix}-{next(self._ids)}", "name": name, "args": arguments}
                for name, arguments in answer.calls
            ]
            self._calls |= {call["id"] for call in calls}
            self.history += [("call", call["name"]) for call in calls]
            self.send({"toolCall": {"functionCalls": calls}})
        elif not answer.stalls:
            self._content(generationComplete=True)
            # The turn lasts for as long as its sound should take to play.
            _after(len(answer.text.split()) * SECONDS_A_WORD, self._complete, turn)

    def _complete(self, turn: object) -> None:
        with self.lock:
            if self._turn is turn and not self.is_closed:
                self._turn = None
                self._content(turnComplete=True)
                self._offer_handle()


class Gemini(Realtime):
    session_type = GeminiSession
    path = "/ws/google.ai.generativelanguage.v1beta.GenerativeService.BidiGenerateContent"
    is_binary = True
    can_forget = False

    def __init__(self):
        # The history behind each. Clear it to have them refused.
        self.handles: dict[str, list[tuple[str, str]]] = {}
        self.takes_context_updates = True
        super().__init__()

    def check(self, body: dict, is_from_client: bool) -> None:
        from google.genai import types

        checks = [(types.LiveClientMessage if is_from_client else types.LiveServerMessage, body)]
        if setup := dict(body.get("setup", {})):
            # The SDK sends this key, but has left it out of its type for `setup`.
            checks = [(types.RealtimeInputConfig, setup.pop("realtimeInputConfig", {}))]
            checks.append((types.LiveClientMessage, body | {"setup": setup}))
        # An unknown member of an enum is only warned about.
        with warnings.catch_warnings(action="error"):
            for kind, value in checks:
                kind.model_validate_json(json.dumps(value), extra="forbid")


def _after(seconds: float, action, *arguments) -> None:
    timer = threading.Timer(seconds, action, arguments)
    timer.daemon = True
    timer.start()
