"""What the stand-ins for realtime services share: a socket, a script, a record and an ear."""

import base64
import contextlib
import json
import threading
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import ServerConnection, serve

from . import clips

KEY = "sample-key-for-the-rig"
SECONDS_A_WORD = 0.25
END_OF_SPEECH = 0.5

Call = tuple[str, dict]


class Message(NamedTuple):
    time: float
    body: dict


@dataclass
class Answer:
    text: str = ""
    calls: tuple[Call, ...] = ()
    # In place of the tone.
    speech: np.ndarray | None = None
    stalls: bool = False
    is_over_quota: bool = False

    def pieces(self, rate: int) -> Iterator[tuple[str, str]]:
        """Each word, with its share of the sound in base64."""
        words, size = self.text.split(), round(SECONDS_A_WORD * rate)
        if self.speech is None:
            sound = clips.tone(len(words) * SECONDS_A_WORD, rate)
        else:
            sound = clips.resample(self.speech, clips.RATE, rate)
        for index, word in enumerate(words):
            pcm = clips.to_pcm(sound[index * size : (index + 1) * size])
            yield " " * bool(index) + word, base64.b64encode(pcm).decode()


class Session:
    """One connection. What the server knows is kept in the same form for every protocol."""

    def __init__(self, service: "Realtime", socket: ServerConnection):
        self.service, self._socket = service, socket
        self.lock = threading.RLock()
        self.target: str = socket.request.path
        self.headers = {name.lower(): value for name, value in socket.request.headers.raw_items()}
        self.received: list[Message] = []
        self.sent: list[Message] = []
        self.is_ready = False
        self.is_closed = False
        self.instructions = ""
        self.voice: str | None = None
        self.tools: list[str] = []
        # Pairs of `user`, `assistant`, `call` or `result` and a text.
        self.history: list[tuple[str, str]] = []
        self.pictures: list[bytes] = []
        self.audio: list[tuple[float, np.ndarray]] = []
        self.answers_cut_short = 0
        self.seconds_heard = 0.0
        self._loud_for = self._quiet_for = 0.0
        self._is_speech = False

    def said(self, role: str) -> list[str]:
        return [text for by, text in self.history if by == role]

    def send(self, body: dict) -> None:
        self.sent.append(Message(time.monotonic(), body))
        text = json.dumps(body)
        with contextlib.suppress(ConnectionClosed):
            self._socket.send(text.encode() if self.service.is_binary else text)

    def close(self, code: int = 1000, reason: str = "") -> None:
        self.is_closed = True
        # It waits for the client's answer, which the thread that calls this may have to read.
        threading.Thread(target=self._socket.close, args=(code, reason), daemon=True).start()

    def drop(self) -> None:
        """As when the network fails: no closing handshake."""
        self.is_closed = True
        with contextlib.suppress(OSError):
            self._socket.socket.shutdown(2)

    def run(self) -> None:
        self.open()
        with contextlib.suppress(ConnectionClosed):
            for frame in self._socket:
                message = Message(time.monotonic(), json.loads(frame))
                self.received.append(message)
                with self.lock:
                    if not self.is_closed:
                        self.take(message.body)

    def hear(self, encoded: str, rate: int) -> None:
        """Anything loud for a tenth of a second is speech."""
        samples = clips.from_pcm(base64.b64decode(encoded))
        self.audio.append((self.received[-1].time, samples))
        for at in range(0, len(samples), rate // 100):
            frame = samples[at : at + rate // 100]
            seconds = len(frame) / rate
            self.seconds_heard += seconds
            if frame.std() > clips.LOUD:
                self._loud_for, self._quiet_for = self._loud_for + seconds, 0
            else:
                self._quiet_for += seconds
            if self._quiet_for >= END_OF_SPEECH:
                self.stop_hearing()
            elif self._loud_for >= 0.1 and not self._is_speech:
                self._is_speech = True
                self.speech_started()

    def stop_hearing(self) -> None:
        was_speech, self._is_speech, self._loud_for = self._is_speech, False, 0
        if was_speech:
            self.speech_stopped(*self.service.next_transcript())

    def open(self) -> None:
        raise NotImplementedError

    def take(self, body: dict) -> None:
        raise NotImplementedError

    def speech_started(self) -> None:
        raise NotImplementedError

    def speech_stopped(self, transcript: str, is_late: bool) -> None:
        raise NotImplementedError


class Realtime:
    """A context manager that listens on loopback. Leaving it checks every message."""

    session_type: type[Session]
    path: str
    is_binary = False
    # Whether a client can take the unheard part of an answer out of the server's history.
    can_forget = True

    def __init__(self):
        self.sessions: list[Session] = []
        self.faults: list[str] = []
        self.handshakes: list[float] = []
        self._answers: deque[Answer] = deque()
        self._transcripts: deque[tuple[str, bool]] = deque()
        self._refusals: deque[tuple[int, str, dict]] = deque()
        self._server = serve(
            self._serve, "127.0.0.1", 0, process_request=self._admit, max_size=None
        )
        self.endpoint = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}{self.path}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_) -> None:
        for session in self.sessions:
            session.drop()
        self._server.shutdown()
        for session in self.sessions:
            for is_from_client, messages in ((True, session.received), (False, session.sent)):
                for message in messages:
                    try:
                        self.check(message.body, is_from_client)
                    except (ValueError, Warning) as error:
                        self.faults.append(f"{str(message.body)[:400]}\n{error}")
        assert not self.faults, "\n\n".join(self.faults[:5])

    @property
    def session(self) -> Session:
        """The latest."""
        return self.sessions[-1]

    def hears(self, transcript: str, *, late: bool = False) -> None:
        """Queues the words of one utterance. `late` sends them after the answer's sound."""
        self._transcripts.append((transcript, late))

    def say(self, text: str) -> None:
        """Queues an answer: a tone of `SECONDS_A_WORD` for each word, sent all at once."""
        self._answers.append(Answer(text))

    def stall(self, text: str) -> None:
        """As `say`, but in speech, and it ends only when it is interrupted."""
        speech = np.resize(
            clips.speech(text), round(len(text.split()) * SECONDS_A_WORD * clips.RATE)
        )
        self._answers.append(Answer(text, speech=speech, stalls=True))

    def call(self, name: str, arguments: dict | None = None) -> None:
        self.calls((name, arguments or {}))

    def calls(self, *calls: Call, text: str = "") -> None:
        self._answers.append(Answer(text, calls))

    def run_out_of_quota(self) -> None:
        """In place of an answer."""
        self._answers.append(Answer(is_over_quota=True))

    def refuse(self, status: int, code: str = "", headers: dict | None = None) -> None:
        """Queues an HTTP error for one handshake."""
        self._refusals.append((status, code, headers or {}))

    def next_answer(self) -> Answer:
        return self._answers.popleft() if self._answers else Answer("Unscripted.")

    def next_transcript(self) -> tuple[str, bool]:
        return self._transcripts.popleft() if self._transcripts else ("Unscripted speech.", False)

    def check(self, body: dict, is_from_client: bool) -> None:
        """Raises ValueError unless the official SDK's types allow this message."""
        raise NotImplementedError

    def refusal(self, request) -> tuple[int, str, dict] | None:
        if request.path.partition("?")[0] != self.path:
            return 404, "not_found", {}
        return self._refusals.popleft() if self._refusals else None

    def _admit(self, socket: ServerConnection, request):
        self.handshakes.append(time.monotonic())
        if not (refusal := self.refusal(request)):
            return None
        status, code, headers = refusal
        error = {"message": "A scripted refusal.", "type": code, "code": code}
        response = socket.respond(status, json.dumps({"error": error}))
        response.headers.update(headers)
        return response

    def _serve(self, socket: ServerConnection) -> None:
        session = self.session_type(self, socket)
        self.sessions.append(session)
        try:
            session.run()
        except Exception as error:
            self.faults.append(f"The stand-in could not take a message: {error!r}")
        finally:
            session.is_closed = True
