"""The real daemon with its WebRTC on. Its camera shows colour bars with a patch of moving noise."""

import contextlib
import json
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Self

import numpy as np
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from .daemon import START_TIMEOUT, Daemon
from .network import LOOPBACK, Host
from .paths import CACHE
from .sound import Sound
from .tape import Recording, Span, Tape

PLUGINS = CACHE / "gstreamer"
SIGNALLING_PORT = 8443


class MediaDaemon(Daemon):
    """Its sound card is on a PulseAudio of its own, so the product can reach it only by WebRTC."""

    def __init__(self, folder: Path, port: int, host: Host):
        super().__init__(folder, "rig_media", port, host=host)
        self.signalling = f"{host.address}:{SIGNALLING_PORT}"
        # Each takes effect at the next `start`.
        self.has_media = True
        self.has_h264 = True
        self._sound = Sound()
        self._stack = contextlib.ExitStack()
        config = folder / ".config/reachy_mini/daemon_config.json"
        config.parent.mkdir(parents=True)
        config.write_text(json.dumps({"turn_enabled": False}))

    def __enter__(self) -> Self:
        assert PLUGINS.exists(), "The WebRTC plugin is not built yet: run scripts/test --all."
        with contextlib.ExitStack() as stack:
            stack.enter_context(self._sound)
            self._plug_in_card()
            super().__enter__()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_) -> None:
        with self._stack:
            self.kill()

    @property
    def speaker(self) -> Tape:
        return self._sound.lite.speaker

    def say(self, text: str) -> Span:
        """Speaks into the robot's microphone, and returns at the end."""
        return self._sound.lite.say(text)

    def play(self, samples: np.ndarray) -> Span:
        return self._sound.lite.play(samples)

    def record_speaker(self) -> Callable[[], Recording]:
        """Starts now. Call the result, as often as needed, for what has been played so far."""
        began = time.monotonic()
        return lambda: self.speaker.since(began)

    @contextlib.contextmanager
    def media_off(self) -> Iterator[None]:
        """As when an app takes the devices over. Motion goes on."""
        self.post("/api/media/release")
        try:
            yield
        finally:
            self.post("/api/media/acquire")
            self._wait(self.is_streaming, "stream again", START_TIMEOUT)

    def is_streaming(self) -> bool:
        """Whether its signalling server lists the robot."""
        try:
            with connect(f"ws://{self.signalling}", proxy=None, open_timeout=5) as socket:
                socket.recv(5)
                socket.send(json.dumps({"type": "list"}))
                return bool(json.loads(socket.recv(5))["producers"])
        except (OSError, WebSocketException):
            return False

    def _is_up(self) -> bool:
        return super()._is_up() and (not self.has_media or self.is_streaming())

    def _plug_in_card(self) -> None:
        """A microphone with the real card's name is one that the daemon does not filter."""
        card = self._sound.lite
        card.plug()
        named = f"source_properties=\"device.description='{card.name}' device.string=robot\""
        source = ["module-remap-source", f"master={card.id}_room.monitor", "source_name=robot"]
        self._sound.pactl("load-module", *source, named)
        self._sound.pactl("set-default-sink", f"{card.id}_speaker")
        (self._folder / ".asoundrc").write_text("pcm.!default { type pulse }")

    def _media_options(self) -> list[str]:
        return [] if self.has_media else super()._media_options()

    def _media_env(self) -> dict[str, str]:
        # No webcam of this computer's. The speaker is played through ALSA, as on a Wireless:
        # pulsesink can fall silent for good when it is flushed.
        hidden = ["v4l2src", "pulsesink"]
        if not self.has_h264:
            hidden += ["x264enc", "openh264enc"]
        elif self.host != LOOPBACK:
            # A Wireless offers nothing else, and only the first codec's lost packets are resent.
            hidden += ["vp8enc", "vp9enc", "x265enc", "av1enc"]
        pulse = {name: value for name, value in self._sound.client_env.items() if "PULSE" in name}
        return pulse | {
            "GST_PLUGIN_PATH": str(PLUGINS),
            "GST_PLUGIN_FEATURE_RANK": ",".join(f"{element}:NONE" for element in hidden),
        }
