"""Piper behind OpenAI's speech route. Runs in `speech-to-speech`'s venv: `VOICE.onnx PORT`."""

import sys
import threading
from collections.abc import Iterator

from piper import PiperVoice
from scipy.signal import resample_poly

from .web import Request, Response, Server

# At any other rate, `speech-to-speech` takes minutes over one reply.
RATE = 16_000


class PiperServer(Server):
    def __init__(self, voice: str, port: int):
        self._voice = PiperVoice.load(voice)
        super().__init__(port)

    def respond(self, request: Request) -> Response:
        return Response(200, self._speak(request.json["input"]), {"Content-Type": "audio/pcm"})

    def _speak(self, text: str) -> Iterator[bytes]:
        for sentence in self._voice.synthesize(text):
            samples = resample_poly(sentence.audio_float_array, RATE, sentence.sample_rate)
            yield (samples.clip(-1, 1) * 32767).astype("<i2").tobytes()


if __name__ == "__main__":
    PiperServer(sys.argv[1], int(sys.argv[2]))
    threading.Event().wait()
