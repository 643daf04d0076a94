"""A private PulseAudio, whose null sinks the product sees as ALSA sound cards."""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Self

import numpy as np

from . import clips
from .paths import CACHE, TESTS
from .tape import RAW, Span, Tape

_PCM = """
pcm.{pcm} {{
  type asym
  playback.pcm {{ type pulse; server "{server}"; device "{id}_speaker" }}
  capture.pcm {{ type pulse; server "{server}"; device "{id}_microphone" }}
  hint {{ show on; description "{name}" }}
}}
"""


class Card:
    """A `speaker`, and a microphone that hears a `room`. Both are tapes while it is plugged in."""

    speaker: Tape
    room: Tape

    def __init__(self, sound: "Sound", id: str, name: str, rate: int, channels: int):
        self._sound = sound
        self._modules: list[str] = []
        self._echo: str | None = None
        self.id, self.name, self.rate, self.channels = id, name, rate, channels
        # fixed_formats.c reads this name.
        self.pcm = "default" if id == "laptop" else f"{id}_{rate}_{channels}"

    @property
    def is_plugged(self) -> bool:
        return bool(self._modules)

    def plug(self) -> None:
        layout = ",".join(("front-left", "front-right", "rear-left", "rear-right")[: self.channels])
        options = [f"rate={self.rate}", f"channel_map={layout}", "norewinds=1"]
        sinks = f"{self.id}_speaker", f"{self.id}_room"
        microphone = [f"source_name={self.id}_microphone", f"master={self.id}_room.monitor"]
        modules = [["module-null-sink", f"sink_name={sink}", *options] for sink in sinks]
        for module in (*modules, ["module-remap-source", *microphone]):
            self._modules.append(self._sound.pactl("load-module", *module))
        self.speaker, self.room = (Tape(sink, self._sound.client_env) for sink in sinks)
        for tape in (self.speaker, self.room):
            tape.since(time.monotonic())
        self._sound.list_cards()

    def unplug(self) -> None:
        """Its streams break, and ALSA no longer lists it."""
        self.echo(False)
        modules, self._modules = self._modules, []
        self._sound.list_cards()
        self.speaker.close()
        self.room.close()
        for module in reversed(modules):
            self._sound.pactl("unload-module", module)

    def say(self, text: str) -> Span:
        return self.play(clips.speech(text))

    def play(self, samples: np.ndarray) -> Span:
        """Plays into the room, to the end; returns when the first and last loud samples were."""
        began = time.monotonic()
        # With all of it buffered, a busy machine cannot break it up.
        command = ["pacat", f"--device={self.id}_room", "--latency-msec=30000", *RAW]
        subprocess.run(command, input=clips.to_pcm(samples), env=self._sound.client_env, check=True)
        return self.room.since(began).find(samples)

    def noise(self, seconds: float, level: float = 0.05) -> Span:
        return self.play(clips.noise(seconds, level))

    def echo(self, is_on: bool = True, gain: float = 0.4, delay_ms: int = 40) -> None:
        """Lets the room hear the speaker."""
        pactl = self._sound.pactl
        if self._echo:
            pactl("unload-module", self._echo)
            self._echo = None
        if is_on:
            ends = [f"source={self.id}_speaker.monitor", f"sink={self.id}_room"]
            timing = [f"latency_msec={delay_ms}", "adjust_time=0"]
            self._echo = pactl("load-module", "module-loopback", *ends, *timing)
            streams = json.loads(pactl("--format=json", "list", "sink-inputs"))
            [loop] = (each for each in streams if str(each["owner_module"]) == self._echo)
            pactl("set-sink-input-volume", str(loop["index"]), f"{gain:.3f}")

    def is_recorded(self) -> bool:
        """Whether anything has its microphone open."""
        sources = json.loads(self._sound.pactl("--format=json", "list", "sources"))
        [index] = (each["index"] for each in sources if each["name"] == f"{self.id}_microphone")
        streams = json.loads(self._sound.pactl("--format=json", "list", "source-outputs"))
        return any(each["source"] == index for each in streams)


class Sound:
    """A context manager. `laptop` is ALSA's default, and the only card plugged in at first."""

    def __init__(self):
        # A socket's path must be short, which a test's own folder is not.
        self._scratch = tempfile.TemporaryDirectory(prefix="reachy-panel-sound-")
        self._folder = folder = Path(self._scratch.name)
        self._server = f"unix:{folder}/socket"
        self._edits = 0
        self.laptop = Card(self, "laptop", "Laptop Audio", 48_000, 2)
        self.odd = Card(self, "odd", "Odd Audio", 11_025, 3)
        self.lite = Card(self, "lite", "Reachy Mini Audio", 16_000, 2)
        self._cards = [self.laptop, self.odd, self.lite]
        (folder / "client.conf").write_text("autospawn = no\n")
        (folder / "daemon.conf").write_text(
            "rescue-streams = no\nresample-method = speex-float-3\n"
        )
        private = {"PULSE_CLIENTCONFIG": f"{folder}/client.conf", "PULSE_COOKIE": f"{folder}/key"}
        # Add this to the product's environment.
        self.env = private | {"ALSA_CONFIG_PATH": f"{folder}/alsa.conf", "LD_PRELOAD": _shim()}
        self.client_env = private | {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_CONFIG": f"{folder}/daemon.conf",
            "PULSE_SERVER": self._server,
        }

    def __enter__(self) -> Self:
        socket, log = self._folder / "socket", self._folder / "log"
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += ["--load", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        with log.open("w") as output:
            self._daemon = subprocess.Popen(command, env=self.client_env, stderr=output)
        try:
            while not socket.exists():
                assert self._daemon.poll() is None, f"PulseAudio did not start:\n{log.read_text()}"
                time.sleep(0.01)
            self.laptop.plug()
        except BaseException:
            self._daemon.kill()
            raise
        return self

    def __exit__(self, *_) -> None:
        try:
            for card in self._cards:
                if card.is_plugged:
                    card.unplug()
        finally:
            self._daemon.kill()
            self._daemon.wait()
            self._scratch.cleanup()

    def pactl(self, *arguments: str) -> str:
        return subprocess.check_output(
            ["pactl", *arguments], env=self.client_env, text=True
        ).strip()

    def list_cards(self) -> None:
        """Tells ALSA which cards are plugged in."""
        plugged = [vars(card) for card in self._cards if card.is_plugged]
        draft = self._folder / "alsa.draft"
        draft.write_text("".join(_PCM.format(server=self._server, **card) for card in plugged))
        # ALSA reads it again when its time has changed, which it counts in whole seconds.
        self._edits += 1
        os.utime(draft, (self._edits, self._edits))
        draft.replace(self.env["ALSA_CONFIG_PATH"])


def _shim() -> str:
    source, library = TESTS / "rig/fixed_formats.c", CACHE / "fixed_formats.so"
    if not library.exists() or library.stat().st_mtime < source.stat().st_mtime:
        subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source, "-lasound"], check=True)
    return str(library)
