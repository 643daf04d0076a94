"""`ask --audio` and `--speak-to`."""

import subprocess

import numpy as np
import pytest
import soundfile

from cli.helpers import of_type
from rig import clips

from .helpers import words

pytestmark = pytest.mark.usefixtures("settings", "speech_models")


def heard_in(cli, model, file) -> list[str]:
    model.say("Yes.")
    [started] = of_type(cli("ask", "--audio", file, "--json", check=True).events, "turnStarted")
    assert model.chats[-1]["messages"][-1]["content"] == started["text"]
    return words(started["text"])


@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("question.wav", 96_000, 6, "FLOAT"),
        ("question.mp3", 44_100, 2, None),
        ("question.flac", 22_050, 1, "PCM_24"),
        ("question.ogg", 48_000, 2, "VORBIS"),
        ("question.aiff", 32_000, 1, None),
    ],
)
def test_a_recording_is_the_question(cli, model, tmp_path, name, rate, channels, subtype):
    samples = clips.resample(clips.speech("What is the weather like in London?"), clips.RATE, rate)
    soundfile.write(tmp_path / name, np.tile(samples[:, None], channels), rate, subtype)
    assert {"weather", "london"} <= set(heard_in(cli, model, name))


def test_a_phone_recording_is_the_question(cli, model, tmp_path):
    question = clips.speech("What is the weather like in London?")
    soundfile.write(tmp_path / "question.wav", question, clips.RATE)
    encode = "filesrc location=question.wav ! wavparse ! audioconvert ! voaacenc ! mp4mux"
    command = f"gst-launch-1.0 -q {encode} ! filesink location=question.m4a"
    subprocess.run(command.split(), cwd=tmp_path, check=True)
    assert {"weather", "london"} <= set(heard_in(cli, model, "question.m4a"))


def test_a_file_that_holds_no_question_is_named_and_starts_no_turn(cli, model, tmp_path):
    (tmp_path / "empty.wav").touch()
    (tmp_path / "notes.mp3").write_text("Not a sound.\n" * 100)
    soundfile.write(tmp_path / "silence.wav", clips.silence(1), clips.RATE)
    soundfile.write(tmp_path / "noise.wav", clips.noise(1), clips.RATE)
    soundfile.write(tmp_path / "hour.flac", np.zeros(1000 * 3600), 1000)
    (tmp_path / "cut.wav").write_bytes((tmp_path / "noise.wav").read_bytes()[:30])
    for name, complaint in {
        "absent.wav": "could not be read",
        "empty.wav": "not a sound file",
        "notes.mp3": "not a sound file",
        "cut.wav": "not a sound file",
        "hour.flac": "longer than",
        "silence.wav": "No words",
        "noise.wav": "No words",
    }.items():
        result = cli("ask", "--audio", name)
        assert result.returncode != 0 and name in result.stderr and complaint in result.stderr
    assert not model.chats


def test_the_written_answer_says_units_and_leaves_out_markup_and_reasoning(cli, model, tmp_path):
    def take() -> set[str]:
        model.say(
            "<think>Secret planning.</think>## Today\n"
            "It is **21°C** outside. Here is [more information](https://example.org/banana)."
        )
        cli("ask", "Weather?", "--speak-to", "answer.wav", check=True)
        assert soundfile.info(tmp_path / "answer.wav").format == "WAV"
        said = set(heard_in(cli, model, "answer.wav"))
        assert not said & {"secret", "planning", "asterisk", "star", "hash", "example", "banana"}
        return said

    # Piper adds random noise, so now and then Whisper mishears a word of one take.
    missing = {"21", "degrees", "celsius", "information"}
    for _ in range(3):
        if not (missing := missing - take()):
            break
    assert not missing


def test_the_profile_chooses_the_voice_even_by_another_service_s_name(
    cli, model, profile, tmp_path
):
    def share_of_bass(voice: str) -> float:
        (profile / "voice.txt").write_text(voice)
        model.say("Good morning, everyone.")
        cli("ask", "Hello", "--speak-to", "answer.wav", check=True)
        samples, rate = soundfile.read(tmp_path / "answer.wav")
        power = np.abs(np.fft.rfft(samples)) ** 2
        return power[np.fft.rfftfreq(len(samples), 1 / rate) < 140].sum() / power.sum()

    assert share_of_bass("cedar") > 3 * share_of_bass("ljspeech")


def test_an_answer_that_cannot_be_written_says_where(cli, model, tmp_path):
    (tmp_path / "taken.wav").mkdir()
    model.say("Yes.")
    result = cli("ask", "Hello", "--speak-to", "taken.wav")
    assert result.returncode != 0 and "taken.wav" in result.stderr
