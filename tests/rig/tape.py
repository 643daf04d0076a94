"""A running recording of one PulseAudio sink, timed by `time.monotonic`."""

import subprocess
import threading
import time
from typing import NamedTuple

import numpy as np

from .clips import LOUD, RATE, from_pcm

LATENCY_MS = 10
RAW = ["--raw", "--format=s16le", f"--rate={RATE}", "--channels=1"]


class Span(NamedTuple):
    start: float
    end: float

    @property
    def seconds(self) -> float:
        return self.end - self.start


class Recording(NamedTuple):
    start: float
    samples: np.ndarray

    def sounds(self, gap: float = 0.3, loud: float = LOUD) -> list[Span]:
        """From first to last loud sample, parted wherever it is quiet for `gap` seconds."""
        times = self.start + np.flatnonzero(np.abs(self.samples) > loud) / RATE
        runs = np.split(times, np.flatnonzero(np.diff(times) > gap) + 1)
        return [Span(float(run[0]), float(run[-1])) for run in runs if len(run)]

    def loud_seconds(self) -> float:
        return sum(sound.seconds for sound in self.sounds())

    def find(self, clip: np.ndarray) -> Span:
        """When the first and last loud samples of `clip` were played, whatever else was."""
        size = 1 << (len(self.samples) + len(clip)).bit_length()
        likeness = np.fft.irfft(np.fft.rfft(self.samples, size) * np.fft.rfft(clip, size).conj())
        offset = int(likeness.argmax())
        offset -= size if offset > len(self.samples) else 0
        loud = np.flatnonzero(np.abs(clip) > LOUD)
        return Span(*(float(self.start + (offset + at) / RATE) for at in (loud[0], loud[-1])))


class Tape:
    """While it runs, the sink works in blocks of `LATENCY_MS` at most."""

    def __init__(self, sink: str, env: dict[str, str]):
        command = ["parec", f"--device={sink}.monitor", f"--latency-msec={LATENCY_MS}", *RAW]
        self._process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, bufsize=0)
        self._pcm = bytearray()
        # For each block: when it arrived, and when that says that the tape began.
        self._blocks: list[tuple[float, float]] = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def close(self) -> None:
        self._process.kill()
        self._reader.join()
        self._process.communicate()

    def since(self, start: float) -> Recording:
        """Everything from `start` until now."""
        end = time.monotonic()
        while not self._blocks or self._origin(end) + len(self._pcm) / 2 / RATE < end:
            assert time.monotonic() < end + 20, "PulseAudio has stopped."
            time.sleep(0.005)
        origin = self._origin(start)
        first, last = (max(0, int((at - origin) * RATE)) for at in (start, end))
        pcm = self._pcm[2 * first : 2 * min(last, len(self._pcm) // 2)]
        return Recording(origin + first / RATE, from_pcm(bytes(pcm)))

    def wait_for_sound(self, start: float, seconds: float = 0, timeout: float = 60) -> float:
        """Waits until there have been `seconds` of sound since `start`; returns when it began."""
        deadline = time.monotonic() + timeout
        while (recording := self.since(start)).loud_seconds() <= seconds:
            assert time.monotonic() < deadline, f"Only {recording.loud_seconds():.2f} s of sound."
            time.sleep(0.05)
        return recording.sounds()[0].start

    def _origin(self, near: float) -> float:
        """A busy machine makes blocks late, so the early ones tell the time."""
        arrivals, origins = np.array(self._blocks[:]).T
        nearest = np.abs(arrivals - near).argsort()[:300]
        return float(np.percentile(origins[nearest], 10))

    def _read(self) -> None:
        while block := self._process.stdout.read(1 << 16):
            now = time.monotonic()
            self._blocks.append((now, now - len(self._pcm) / 2 / RATE))
            self._pcm += block
