"""Hugging Face's real `speech-to-speech` server with Whisper and Piper, installed on first use."""

import contextlib
import filecmp
import json
import os
import shutil
import subprocess
import sys
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from websockets.sync.client import connect

from .environment import without_credentials
from .model import MODEL_ID
from .paths import CACHE, MODELS, TESTS
from .ports import Ports
from .processes import wait_for_server
from .waiting import until

VENV = CACHE / "venv-speech"
WHISPER = "openai/whisper-base"
VOICE = MODELS / "rhasspy--piper-voices/en_US-ljspeech-medium.onnx"

_SILERO = """
from silero_vad import load_silero_vad

def silero_vad(**_):
    return load_silero_vad(), None
"""


class SpeechToSpeech:
    def __init__(self, port: int):
        self._pool = f"http://127.0.0.1:{port}/v1/pool"
        self.endpoint = f"ws://127.0.0.1:{port}/v1/realtime"

    def is_free(self) -> bool:
        """It takes one client, and needs a moment after that one has left."""
        with urllib.request.urlopen(self._pool, timeout=120) as response:
            return json.load(response)["in_use"] == 0

    def warm_up(self) -> None:
        """Its first answer stalls the whole server, for so long that a client would hang up."""
        content = [{"type": "input_text", "text": "What is the weather in Paris?"}]
        item = {"type": "message", "role": "user", "content": content}
        with connect(self.endpoint, proxy=None, ping_interval=None) as client:
            client.send(json.dumps({"type": "conversation.item.create", "item": item}))
            client.send(json.dumps({"type": "response.create"}))
            while json.loads(client.recv(300))["type"] != "response.done":
                pass
        until(self.is_free, "speech-to-speech to be free")


@contextlib.contextmanager
def running(
    chat_endpoint: str, folder: Path, threads: int | None = None
) -> Iterator[SpeechToSpeech]:
    """It sends two chat requests as it starts. Its log is `folder/log`."""
    _install()
    ports, env, log = Ports(), _offline_env(folder), folder / "log"
    env |= {"OMP_NUM_THREADS": str(threads)} if threads else {}
    piper = [VENV / "bin/python", "-m", "rig.piper_server", VOICE, str(ports.get("piper"))]
    server = [VENV / "bin/speech-to-speech", "serve", "--device", "cpu"]
    server += ["--host", "127.0.0.1", "--port", str(ports.get("server"))]
    server += ["--no_smart_turn", "--enable_live_transcription", "false"]
    server += ["--stt", "whisper", "--stt_model_name", _whisper(), "--stt_torch_dtype", "float32"]
    server += ["--llm_backend", "chat-completions", "--model_name", MODEL_ID]
    server += ["--responses_api_base_url", chat_endpoint, "--responses_api_api_key", "none"]
    server += ["--tts", "openai", "--openai_tts_sample_rate", "16000"]
    server += ["--openai_tts_base_url", f"http://127.0.0.1:{ports.get('piper')}/v1"]
    server += ["--openai_tts_api_key", "none"]
    with log.open("w") as output, contextlib.ExitStack() as stack:
        for name, command in {"piper": piper, "server": server}.items():
            process = subprocess.Popen(command, cwd=TESTS, env=env, stdout=output, stderr=output)
            stack.enter_context(process)
            stack.callback(process.kill)
            wait_for_server(process, ports.get(name), 400, log)
        ready = SpeechToSpeech(ports.get("server"))
        ready.warm_up()
        yield ready


def _install() -> None:
    wanted, installed = TESTS / "requirements-speech.txt", VENV / "requirements.txt"
    if installed.exists() and filecmp.cmp(wanted, installed, shallow=False):
        return
    # pip cannot leave out a dependency.
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "venv", "--clear", "--python", sys.executable, VENV], check=True)
    overrides = ["--override", TESTS / "requirements-speech-overrides.txt"]
    subprocess.run([*uv, "pip", "install", "--python", VENV, *overrides, "-r", wanted], check=True)
    shutil.copy(wanted, installed)


def _whisper() -> str:
    """A folder with the settings and tokenizer that the product does without."""
    folder = MODELS / "downloads/whisper-base"
    if not (weights := folder / "model.safetensors").exists():
        from huggingface_hub import snapshot_download

        snapshot_download(WHISPER, allow_patterns=["*.json", "merges.txt"], local_dir=folder)
        weights.symlink_to(MODELS / WHISPER.replace("/", "--") / weights.name)
    return str(folder)


def _offline_env(folder: Path) -> dict[str, str]:
    """Puts something where it would otherwise download NLTK's data and Silero."""
    (folder / "nltk/taggers/averaged_perceptron_tagger_eng").mkdir(parents=True)
    (punkt := folder / "nltk/tokenizers/punkt_tab/english").mkdir(parents=True)
    for name in ("abbrev_types.txt", "collocations.tab", "ortho_context.tab", "sent_starters.txt"):
        (punkt / name).touch()
    (silero := folder / "torch/hub/snakers4_silero-vad_master").mkdir(parents=True)
    (silero / "hubconf.py").write_text(_SILERO)
    return without_credentials(os.environ) | {
        "NLTK_DATA": str(folder / "nltk"),
        "TORCH_HOME": str(folder / "torch"),
        "HF_HOME": str(folder / "hf"),
        "HF_HUB_OFFLINE": "1",
        "ORT_DISABLE_TELEMETRY": "1",
    }


# For the benchmark, which runs without a network.
if __name__ == "__main__":
    _install()
    _whisper()
