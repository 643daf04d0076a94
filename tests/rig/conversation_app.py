"""Stands in for the settings interface of Pollen's conversation app 1.0, with its pitfalls.

It imports nothing from the rig, so that the daemon can also run this file as an app.
"""

import contextlib
import json
import re
import signal
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import ServerConnection, serve

NAME = "reachy_mini_conversation_app"
PORT = 7860
USER = "user_personalities/"
VOICES = ["Aiden", "Ryan", "Dylan", "Eric", "Ono_Anna", "Serena", "Sohee", "Uncle_Fu", "Vivian"]
# The two task tools are always on in the app, and so are missing from what it lists.
BUILT_IN = [
    *("camera", "dance", "forget", "go_to_sleep", "head_tracking", "idle_do_nothing"),
    *("move_head", "play_emotion", "remember", "stop_dance", "stop_emotion", "sweep_look"),
]
BUNDLED_SPACES = {
    "pollen-robotics/reachy-mini-search-tool": ["search_web"],
    "pollen-robotics/reachy-mini-time-tool": ["get_time"],
    "pollen-robotics/reachy-mini-weather-tool": ["get_weather"],
}
EDITS = {
    *("personalities.save", "personalities.delete", "personalities.apply"),
    *("profile_tools.save", "profile_tools.reset", "tool_spaces.add", "tool_spaces.remove"),
}


@dataclass
class Profile:
    instructions: str
    tools: list[str] = field(default_factory=list)
    voice: str | None = None
    greeting: str = ""


class Failure(Exception):
    def __init__(self, reason: str, message: str = "", code: int = -32000):
        self.error = {"code": code, "message": message or reason, "data": {"reason": reason}}


class ConversationApp:
    """A context manager, listening on loopback from construction."""

    def __init__(self, port: int = 0):
        self.calls: list[tuple[str, dict]] = []
        self.is_locked = False
        # `rest` is 0.9 and 0.10; `early-rpc` has personalities and voices only.
        self.interface: Literal["rpc", "early-rpc", "rest", "starting"] = "rpc"
        # What `tool_spaces.add` can find. Any other Space fails to install.
        self.installable = BUNDLED_SPACES | {"rig/toybox": ["echo", "add"]}
        self.after_call: Callable[[str], None] = lambda method: None
        self._connected_at = 0.0
        self._lock = threading.Lock()
        self.reinstall()
        self._server = serve(self._talk, "127.0.0.1", port, process_request=self._greet)
        self.address = f"127.0.0.1:{self._server.socket.getsockname()[1]}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_) -> None:
        self._server.shutdown()

    def reinstall(self) -> None:
        """As an update does: everything that a person added is lost."""
        self.spaces = dict(BUNDLED_SPACES)
        self.profiles = {
            "default": Profile("You are a small robot.", BUILT_IN + list(self._space_tools())),
            "stargazer": Profile("You talk about the night sky.", ["move_head"], "Eric"),
        }
        self.overrides: dict[str, list[str]] = {}
        # These can be loaded and saved, but are in no list.
        self.hidden: set[str] = set()
        # Once set, it beats the voice of every profile.
        self.chosen_voice: str | None = None
        self.startup = "default"
        self._saved_voice: str | None = None
        self.restart()

    def restart(self) -> None:
        self.chosen_voice = self._saved_voice
        self._start_conversation(self.startup)

    def connect_slowly(self, seconds: float) -> None:
        """Until it has reached its model, a change of profile keeps the earlier one's tools."""
        self._connected_at = time.monotonic() + seconds

    @property
    def is_connected(self) -> bool:
        return time.monotonic() >= self._connected_at

    @property
    def edits(self) -> list[str]:
        """The methods called so far that would change something."""
        return [method for method, _ in self.calls if method in EDITS | {"voices.apply"}]

    @property
    def voice(self) -> str:
        return self.chosen_voice or self.profiles[self.current].voice or VOICES[0]

    def enabled(self, profile: str) -> list[str]:
        return self.overrides.get(profile, self.profiles[profile].tools)

    def _start_conversation(self, name: str) -> None:
        """`running` is what the conversation uses, which a save alone does not change."""
        self.current = name
        tools = self.enabled(name) if self.is_connected else self.running.tools
        self.running = Profile(self.profiles[name].instructions, tools)

    def _greet(self, connection: ServerConnection, request):
        if request.headers.get("Upgrade"):
            is_served = request.path == "/rpc" and self.interface.endswith("rpc")
            return None if is_served else connection.respond(403, "")
        if request.path == "/":
            return connection.respond(200, "<!DOCTYPE html>")
        is_rest = self.interface == "rest" and request.path == "/api/v1/personalities"
        body = self._personalities_list({}) if is_rest else {"detail": "Not Found"}
        response = connection.respond(200 if is_rest else 404, json.dumps(body))
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "application/json"
        return response

    def _talk(self, connection: ServerConnection) -> None:
        level = {"method": "conversation.level", "params": {"role": "user", "rms": 0.01}}
        with contextlib.suppress(ConnectionClosed):
            for frame in connection:
                if isinstance(frame, bytes):
                    return
                request = json.loads(frame)
                answer = self._answer(request["method"], request.get("params", {}))
                for message in (level, {"id": request["id"]} | answer):
                    connection.send(json.dumps({"jsonrpc": "2.0"} | message))

    def _answer(self, method: str, params: dict) -> dict:
        self.calls.append((method, params))
        handler = getattr(self, "_" + method.replace(".", "_"), None) if "." in method else None
        is_later = method.startswith(("profile_tools.", "tool_spaces."))
        try:
            if not handler or (is_later and self.interface == "early-rpc"):
                raise Failure("method_not_found", f"No method is called {method}", -32601)
            if self.is_locked and method in EDITS:
                raise Failure("profile_locked")
            with self._lock:
                result = handler(params)
            self.after_call(method)
            return {"result": result}
        except Failure as failure:
            return {"error": failure.error}

    def _personalities_list(self, _: dict) -> dict:
        return {"choices": self._choices(), **self._selection()}

    def _personalities_all(self, _: dict) -> dict:
        loaded = [
            self._personalities_load({"name": name}) | {"name": name, "avatar_id": "default"}
            for name in self._choices()
        ]
        return {"personalities": loaded, **self._selection()}

    def _personalities_load(self, params: dict) -> dict:
        name = self._known(params["name"], "profile_unavailable")
        profile = self.profiles[name]
        return {
            "instructions": profile.instructions,
            "greeting": profile.greeting,
            "voice": profile.voice or VOICES[0],
            "uses_default_voice": profile.voice is None,
            "enabled_tools": self.enabled(name),
            "tools_text": "".join(f"{tool}\n" for tool in self.enabled(name)),
            "available_tools": [tool["id"] for tool in self._catalogue()],
        }

    def _personalities_save(self, params: dict) -> dict:
        instructions = "\n".join(params.get("instructions", "").splitlines()).strip()
        if not instructions:
            raise Failure("invalid_instructions")
        if not re.fullmatch(r"[\w-]+", params["name"], re.ASCII):
            raise Failure("invalid_name", "That name has characters that are not allowed.")
        name, has_tools = USER + params["name"], "tools_text" in params
        if name in self.profiles and not params.get("overwrite", has_tools):
            raise Failure("profile_exists")
        tools = self.profiles.get(name, self.profiles["default"]).tools
        if has_tools:
            tools = _tidy((params["tools_text"] or "").splitlines())
            self.overrides.pop(name, None)
        voice, greeting = params.get("voice") or VOICES[0], params.get("greeting") or ""
        self.profiles[name] = Profile(instructions, tools, voice.strip(), greeting.strip())
        # The app writes these line breaks unescaped, and then cannot read its own file.
        if re.search("[\x85\u2028\u2029]", greeting.strip()):
            del self.profiles[name]
        return {"ok": True, "value": name, "choices": self._choices()}

    def _personalities_delete(self, params: dict) -> dict:
        name = params["name"]
        if name in (self.current, self.startup):
            raise Failure("profile_in_use")
        if not name.startswith(USER) or not self.profiles.pop(name, None):
            raise Failure("not_deletable")
        self.overrides.pop(name, None)
        return {"ok": True, "choices": self._choices()}

    def _personalities_apply(self, params: dict) -> dict:
        name = self._known(params["name"], "profile_apply_failed")
        if name != self.current or params.get("force"):
            self._start_conversation(name)
        if params.get("persist"):
            self.startup, self._saved_voice = name, self.voice
        return {"ok": True, "status": "Applied.", "startup": self.startup}

    def _profile_tools_get(self, params: dict) -> dict:
        name = self._known(params.get("profile") or self.current, "unknown_profile")
        offered = {tool["id"] for tool in self._catalogue()}
        return {
            "profile": name,
            "is_active": name == self.current,
            "overridden": name in self.overrides,
            "editable": not self.is_locked,
            "profiles": [{"id": id, "active": id == self.current} for id in self._choices()],
            "enabled_tools": self.enabled(name),
            "available_tools": self._catalogue(),
            "unavailable_enabled_tools": [id for id in self.enabled(name) if id not in offered],
        }

    def _profile_tools_save(self, params: dict) -> dict:
        name = self._known(params["profile"], "unknown_profile")
        tools = _tidy(params["enabled_tools"])
        allowed = {tool["id"] for tool in self._catalogue()} | set(self.enabled(name))
        if unknown := sorted(set(tools) - allowed):
            raise Failure("invalid_tool_selection", f"No such tools: {', '.join(unknown)}")
        self.overrides[name] = tools
        return self._after_tool_change(name)

    def _profile_tools_reset(self, params: dict) -> dict:
        name = self._known(params["profile"], "unknown_profile")
        self.overrides.pop(name, None)
        return self._after_tool_change(name)

    def _tool_spaces_list(self, _: dict) -> dict:
        spaces = [
            {"slug": slug, "private": False, "tool_count": len(tools)}
            for slug, tools in sorted(self.spaces.items())
        ]
        return {"spaces": spaces, "editable": not self.is_locked}

    def _tool_spaces_add(self, params: dict) -> dict:
        slug = params["slug"]
        if not re.fullmatch(r"[\w.-]+/[\w.-]+", slug, re.ASCII):
            raise Failure("invalid_tool_space_slug", f"{slug} is not owner/name.")
        if slug not in self.installable:
            raise Failure("tool_space_install_failed", f"{slug} did not list its tools.")
        self.spaces[slug] = self.installable[slug]
        return self._tool_spaces_list({}) | {"message": "Added."}

    def _tool_spaces_remove(self, params: dict) -> dict:
        gone = {id for id, slug in self._space_tools().items() if slug == params["slug"]}
        if self.spaces.pop(params["slug"], None) is None:
            raise Failure("tool_space_not_installed")
        for name in self.profiles:
            if gone & set(self.enabled(name)):
                self.overrides[name] = [id for id in self.enabled(name) if id not in gone]
        return self._tool_spaces_list({}) | {"message": "Removed."}

    def _voices_list(self, _: dict) -> list[str]:
        return VOICES

    def _voices_current(self, _: dict) -> dict:
        return {"voice": self.voice}

    def _voices_apply(self, params: dict) -> dict:
        if not params.get("voice"):
            raise Failure("missing_voice")
        same = (voice for voice in VOICES if voice.lower() == params["voice"].lower())
        self.chosen_voice = self._saved_voice = next(same, VOICES[0])
        return {"ok": True, "status": "Changed."}

    def _conversation_status(self, _: dict) -> dict:
        state = "connected" if self.is_connected else "connecting"
        return {"backend_connected": self.is_connected, "backend_connection_state": state}

    def _after_tool_change(self, name: str) -> dict:
        if name == self.current:
            self._start_conversation(name)
        return self._profile_tools_get({"profile": name}) | {"message": "Saved."}

    def _known(self, name: str, reason: str) -> str:
        is_unlisted = reason == "unknown_profile" and name in self.hidden - {self.current}
        if name not in self.profiles or is_unlisted:
            raise Failure(reason, f"There is no profile {name}.")
        return name

    def _choices(self) -> list[str]:
        shown = self.profiles.keys() - self.hidden
        return sorted(shown, key=lambda id: (id != "default", id.startswith(USER), id))

    def _selection(self) -> dict:
        return {
            "current": self.current,
            "startup": self.startup,
            "locked": self.is_locked,
            "locked_to": self.current if self.is_locked else None,
        }

    def _space_tools(self) -> dict[str, str]:
        return {
            f"{re.sub(r'[^A-Za-z0-9]+', '_', slug)}__{tool}": slug
            for slug, tools in self.spaces.items()
            for tool in tools
        }

    def _catalogue(self) -> list[dict]:
        tools = [(id, "shared", "Built-in", "") for id in BUILT_IN]
        tools += [(id, "tool_space", slug, "A tool.") for id, slug in self._space_tools().items()]
        keys = ("id", "kind", "source", "description")
        return [dict(zip(keys, tool, strict=True)) for tool in sorted(tools)]


def ask(address: str, method: str, **params) -> Any:
    """The result of one call to an app in another process."""
    with connect(f"ws://{address}/rpc", proxy=None) as socket:
        socket.send(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))
        return next(answer for answer in map(json.loads, socket) if "id" in answer)["result"]


def _tidy(tools: list[str]) -> list[str]:
    return [id for id in dict.fromkeys(map(str.strip, tools)) if id and not id.startswith("#")]


if __name__ == "__main__":
    signal.signal(signal.SIGINT, lambda *_: sys.exit())
    with ConversationApp(PORT) as app:
        # The real one listens well before it serves /rpc, and refuses as an older app does.
        app.interface = "starting"
        time.sleep(1.5)
        app.interface = "rpc"
        signal.pause()
