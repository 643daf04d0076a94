"""A conversation by voice through `serve`'s API, with every notice kept."""

import contextlib
import http.client
import shutil
import threading
import time
from pathlib import Path

from .api import Api
from .paths import MODELS
from .waiting import until

SPEECH_MODELS = ("openai--whisper-base", "rhasspy--piper-voices")


def link_speech_models(home: Path) -> Path:
    for name in SPEECH_MODELS:
        shutil.rmtree(folder := home / "models" / name, ignore_errors=True)
        folder.mkdir(parents=True)
        for file in (MODELS / name).iterdir():
            (folder / file.name).symlink_to(file)
    return home / "models"


class Turn(list):
    """Its events."""

    def of_type(self, kind: str) -> list[dict]:
        return [event for event in self if event["type"] == kind]

    @property
    def heard(self) -> str:
        return [*self.of_type("turnStarted"), *self.of_type("heard")][-1]["text"]

    @property
    def reply(self) -> str:
        return " ".join(event["text"] for event in self.of_type("replied"))

    @property
    def outcomes(self) -> list[tuple[str, str]]:
        return [(event["tool"], event["outcome"]) for event in self.of_type("callEnded")]

    @property
    def reason(self) -> str:
        return self.of_type("turnEnded")[0]["reason"]

    @property
    def problem(self) -> dict | None:
        return self.of_type("turnEnded")[0]["problem"]


class Talk:
    def __init__(self, url: str):
        self.api = Api(url)
        self.notices: list[tuple[float, dict]] = []
        self._turns_taken = 0
        threading.Thread(target=self._follow, daemon=True).start()
        until(lambda: self.notices, "the first notice")

    @property
    def view(self) -> dict:
        return self.api("voice")

    def change(self, setting: str, **values) -> dict:
        return self.api("changeSetting", change={"type": setting, **values})

    def use(self, service: str, endpoint: str, key: str | None = None) -> None:
        choice = {"service": service, "endpoint": endpoint, "model": ""}
        settings = self.change("voiceService", choice=choice)
        if key:
            self.api("saveKey", endpoint=settings["voiceKeyEndpoint"], key=key)

    def start(self, conversation: str | None = None) -> None:
        self.api("startVoice", conversation=conversation)
        self.wait_for_state("on")

    def wait_for_state(self, state: str) -> dict:
        def reached() -> dict | None:
            view = self.view
            assert view["state"]["type"] in (state, "starting", "queued", "on", "reconnecting"), (
                view
            )
            return view if view["state"]["type"] == state else None

        return until(reached, f"voice to be {state}")

    def type(self, text: str) -> None:
        self.api("say", conversation=self.view["conversation"], text=text)

    def since(self, start: float, kind: str) -> list[dict]:
        """What the notices of one type have carried: `event`, `pose` or `levels`."""
        return [each[kind] for at, each in self.notices[:] if at >= start and each["type"] == kind]

    def events(self, kind: str) -> list[dict]:
        return [event for event in self.since(0, "event") if event["type"] == kind]

    def turn(self, timeout: float = 40) -> Turn:
        """Waits for the end of the earliest turn that this has not yet returned."""
        index = self._turns_taken
        end = until(lambda: self.events("turnEnded")[index:], "a turn to end", timeout)[0]
        self._turns_taken += 1
        same = ("conversation", "turn")
        return Turn(e for e in self.since(0, "event") if all(e[key] == end[key] for key in same))

    def _follow(self) -> None:
        with contextlib.suppress(OSError, http.client.HTTPException), self.api.notices() as notices:
            for notice in notices:
                self.notices.append((time.monotonic(), notice))
