"""Mono sound as arrays of floats from -1 to 1, at `RATE` unless said otherwise."""

import functools
import io
import subprocess

import numpy as np
import soundfile

RATE = 48_000
LOUD = 0.01


@functools.cache
def speech(text: str) -> np.ndarray:
    command = ["espeak-ng", "-v", "en-us", "-s", "145", "--stdout", text]
    samples, rate = soundfile.read(io.BytesIO(subprocess.check_output(command)))
    return 0.6 * resample(np.trim_zeros(samples), rate, RATE)


def tone(seconds: float, rate: int = RATE, hertz: float = 440) -> np.ndarray:
    return 0.3 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)


def noise(seconds: float, level: float = 0.05) -> np.ndarray:
    return np.random.default_rng(0).normal(0, level, round(seconds * RATE))


def silence(seconds: float) -> np.ndarray:
    return np.zeros(round(seconds * RATE))


def resample(samples: np.ndarray, rate: int, to: int) -> np.ndarray:
    length = round(len(samples) * to / rate)
    return np.fft.irfft(np.fft.rfft(samples), length) * length / len(samples)


def pitch(samples: np.ndarray, rate: int = RATE) -> float:
    """The strongest frequency, in hertz."""
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def to_pcm(samples: np.ndarray) -> bytes:
    return (samples.clip(-1, 1) * 32767).astype("<i2").tobytes()


def from_pcm(pcm: bytes) -> np.ndarray:
    return np.frombuffer(pcm, "<i2") / 32768
