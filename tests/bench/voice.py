"""Voice: delays and hearing beside `speech-to-speech`, interruption, and steadiness under load.

VOICE_CLIPS=N uses only the first N sentences.
"""

import contextlib
import os
import re
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from rig import Rig, clips, speech_to_speech
from rig.product import Cli
from rig.realtime import KEY
from rig.realtime_gemini import Gemini
from rig.realtime_openai import OpenAi
from rig.sound import Card, Sound
from rig.talk import Talk, link_speech_models
from rig.tape import Recording

SENTENCES = [
    "What is the weather like in London?",
    "Can you show me a dance?",
    "Tell me a long story.",
    "What time is it in Tokyo?",
    "Look to your left, please.",
    "Remember that my favorite color is green.",
    "Search the web for news about robots.",
    "How are you feeling today?",
    "Will it rain in Paris tomorrow?",
    "Please go to sleep now.",
    "Who wrote the book about the white whale?",
    "I would like to play a game with you.",
][: int(os.environ.get("VOICE_CLIPS", 12))]
ANSWER = "That is a good question. Let me think about it."
# No commas or stops, so that a silence in it is ours and not the voice's.
MONOLOGUE = "We were all wandering along a narrow lane in early morning " * 4
WARM_UP = "Good morning, little robot."


def run(rig: Rig, env: dict, folder: Path) -> None:
    home = Path(env["REACHY_PANEL_HOME"])
    link_speech_models(home)
    (profile := home / "profiles/bench").mkdir(parents=True)
    (profile / "instructions.txt").write_text("Be brief.")
    (profile / "tools.txt").touch()
    with Sound() as sound:
        cli = Cli(env | sound.env | {"REACHY_MINI_CUSTOM_PROFILE": "bench"}, folder)
        card = sound.laptop
        with _voice_on(cli, "offline") as talk:
            ours = _answer_delays("Ours, offline", rig, talk, card)
            _interruptions(rig, talk, card)
        for name, kind, rate in (("openAi", OpenAi, 24_000), ("gemini", Gemini, 16_000)):
            with kind() as service, _voice_on(cli, name, service.endpoint) as talk:
                _added_delays(name, service, rate, talk, card)
                if kind is OpenAi:
                    _dropouts(rig, cli, service, talk, card, folder)
        (scratch := folder / "speech-to-speech").mkdir()
        with (
            speech_to_speech.running(rig.model.endpoint, scratch) as server,
            _voice_on(cli, "huggingFace", server.endpoint) as talk,
        ):
            theirs = _answer_delays("speech-to-speech", rig, talk, card)
    print(f"Ours takes {ours / theirs:.2f} of the time")


@contextlib.contextmanager
def _voice_on(cli: Cli, service: str, endpoint: str = "") -> Iterator[Talk]:
    with cli.serve() as url:
        talk = Talk(url)
        talk.use(service, endpoint, KEY if endpoint else None)
        talk.start()
        yield talk


def _answer_delays(name: str, rig: Rig, talk: Talk, card: Card) -> float:
    """Both are timed from the room to the speaker, so both include our devices' buffers."""
    delays, right, before = [], [], talk.api("punctuality")
    for sentence in [WARM_UP, *SENTENCES]:
        rig.model.reset()
        # speech-to-speech may ask on a guess, and again when the sentence goes on.
        for _ in range(5):
            rig.model.say(ANSWER)
        said = card.say(sentence)
        delays.append(card.speaker.wait_for_sound(said.end, timeout=180) - said.end)
        while (turn := talk.turn()).reason != "done":
            pass
        right.append(_words(turn.heard) == _words(sentence))
        time.sleep(0.5)
    print(f"{name}: first sound {_spread(delays[1:])}")
    print(f"  heard {sum(right[1:])} of {len(SENTENCES)} word for word; {_ticks(talk, before)}")
    return statistics.median(delays[1:])


def _interruptions(rig: Rig, talk: Talk, card: Card) -> None:
    for has_echo in (False, True):
        card.echo(has_echo)
        delays = []
        for sentence in SENTENCES:
            rig.model.reset()
            rig.model.say(MONOLOGUE)
            rig.model.say("Fine.")
            asked = time.monotonic()
            talk.type("Go on")
            card.speaker.wait_for_sound(asked, seconds=2)
            over = card.say(sentence)
            delays.append(card.speaker.since(asked).sounds()[-1].end - over.start)
            while talk.turn().reason != "done":
                pass
        print(f"Spoken over, {'with' if has_echo else 'no'} echo: silent {_spread(delays)}")
    card.echo(False)


def _added_delays(name: str, service, rate: int, talk: Talk, card: Card) -> None:
    inward, outward = [], []
    for sentence in SENTENCES:
        service.say("One two")
        session = service.session
        blocks, messages = len(session.audio), len(session.sent)
        said = card.say(sentence)
        talk.turn()
        arrivals, pieces = zip(*session.audio[blocks:], strict=True)
        sent = clips.resample(np.concatenate(pieces), rate, clips.RATE)
        ends = np.cumsum([len(piece) for piece in pieces]) / rate
        start = Recording(0, sent).find(clips.speech(sentence)).start
        # From when a sample was in the room until its block arrived, averaged over the sentence.
        offsets = np.linspace(0, said.seconds, 200)
        arrived = np.array(arrivals)[np.searchsorted(ends, start + offsets)]
        inward.append(float(np.mean(arrived - said.start - offsets)))
        first = next(each.time for each in session.sent[messages:] if _has_sound(each.body))
        outward.append(card.speaker.wait_for_sound(first) - first)
        time.sleep(0.3)
    print(f"{name}: room to service {_spread(inward)}; service to speaker {_spread(outward)}")


def _dropouts(rig: Rig, cli: Cli, service, talk: Talk, card: Card, folder: Path) -> None:
    """An unbroken tone shows every gap, while Whisper and Piper run in another `reachy-panel`."""
    rig.model.reset()
    rig.model.say(MONOLOGUE)
    cli("ask", "Talk", "--speak-to", folder / "long.wav", check=True)
    service.say("la " * 10 * (len(SENTENCES) + 1))
    before, asked = talk.api("punctuality"), time.monotonic()
    talk.type("Sing")
    ended = len(talk.events("turnEnded"))
    while len(talk.events("turnEnded")) == ended:
        rig.model.say(MONOLOGUE)
        cli("ask", "--audio", folder / "long.wav", "--speak-to", folder / "again.wav", check=True)
    talk.turn()
    sounds = card.speaker.since(asked).sounds(gap=0.002)
    seconds = sounds[-1].end - sounds[0].start
    print(f"Under load: {len(sounds) - 1} dropouts in {seconds:.0f} s; {_ticks(talk, before)}")


def _has_sound(message: dict) -> bool:
    is_openai = message.get("type") == "response.output_audio.delta"
    return is_openai or "modelTurn" in message.get("serverContent", {})


def _ticks(talk: Talk, before: dict) -> str:
    after = talk.api("punctuality")
    ticks, late = (after[count] - before[count] for count in ("ticks", "late"))
    return f"{late} of {ticks} motion ticks late"


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z']+", text.lower())


def _spread(seconds: list[float]) -> str:
    median, worst = statistics.median(seconds) * 1000, max(seconds) * 1000
    return f"after {median:.0f} ms (median; worst {worst:.0f})"
