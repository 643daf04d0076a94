"""Conversations with each realtime stand-in, whose every message is checked against the SDKs."""

import time
import uuid

import pytest

from rig.realtime import SECONDS_A_WORD
from rig.realtime_openai import HuggingFace
from rig.waiting import until

from .helpers import HELLO, INTERRUPTION, STORY, add_space, is_start_of, on

COUNTER, PICTURE, SLOW = (f"rig_toybox__{name}" for name in ("counter", "picture", "slow"))


@on()
def test_speech_brings_concurrent_calls_and_a_picture_through_the_gate(talk, laptop, service):
    add_space(talk, "rig/toybox")
    counts = [(COUNTER, {"key": uuid.uuid4().hex, "seconds": 0.3})] * 2
    service.hears("Count and draw")
    service.calls(*counts, (PICTURE, {}), ("dance", {}))
    service.say("All done.")
    talk.start()
    assert PICTURE in service.session.tools and "dance" not in service.session.tools
    said = laptop.say(HELLO)
    turn = talk.turn()

    assert (turn.heard, turn.reply) == ("Count and draw", "All done.")
    assert sorted(turn.outcomes) == [("dance", "refused"), *[(COUNTER, "ok")] * 2, (PICTURE, "ok")]
    counting = [event["type"] for event in turn if event.get("tool") == COUNTER]
    assert counting == ["callStarted"] * 2 + ["callEnded"] * 2
    assert len(service.session.said("result")) == 4
    [picture] = service.session.pictures
    assert picture.startswith((b"\x89PNG", b"\xff\xd8"))
    laptop.speaker.wait_for_sound(said.end, seconds=0.3)


@on()
def test_speaking_over_it_stops_it_and_the_history_keeps_what_was_heard(talk, laptop, service):
    service.stall(STORY)
    service.hears("Enough", late=True)
    service.say("Fine.")
    talk.start()
    asked = time.monotonic()
    talk.type("Tell me a story")
    laptop.speaker.wait_for_sound(asked, seconds=0.6)
    over = laptop.say(INTERRUPTION)
    cut, next = talk.turn(), talk.turn()

    assert cut.reason == "stopped" and is_start_of(cut.reply, STORY)
    played = [sound for sound in laptop.speaker.since(asked).sounds() if sound.start < over.end]
    assert played[-1].end < over.end
    assert len(cut.reply.split()) <= (over.end - asked) / SECONDS_A_WORD + 2
    assert (next.heard, next.reply) == ("Enough", "Fine.")
    stored = talk.api("conversation", id=talk.view["conversation"])
    assert [event["text"] for event in stored if event["type"] == "replied"] == [cut.reply, "Fine."]
    if service.can_forget:
        *kept, last = service.session.said("assistant")
        assert last == "Fine."
        # Hugging Face's forgets all of it if the next answer began first.
        assert kept or isinstance(service, HuggingFace)
        for text in kept:
            assert len(text.split()) == pytest.approx(len(cut.reply.split()), abs=2)


@on("openAi", "huggingFace")
def test_the_service_forgets_what_was_not_heard_though_its_next_answer_has_begun(
    talk, laptop, service
):
    service.stall(STORY)
    service.hears("Enough")
    service.say("Fine.")
    talk.start()
    asked = time.monotonic()
    talk.type("Tell me a story")
    laptop.speaker.wait_for_sound(asked, seconds=0.6)
    # As when the network hands it a whole utterance at once.
    with service.session.lock:
        service.session.speech_started()
        service.session.speech_stopped(*service.next_transcript())

    assert (talk.turn().reason, talk.turn().reply) == ("stopped", "Fine.")
    until(lambda: STORY not in service.session.said("assistant"), "the story to be forgotten", 10)


@on()
def test_stop_ends_an_answer_or_a_call_and_the_conversation_goes_on(talk, laptop, service):
    add_space(talk, "rig/toybox")
    service.stall(STORY)
    service.call(SLOW, {"seconds": 5})
    talk.start()
    asked = time.monotonic()
    talk.type("Tell me a story")
    laptop.speaker.wait_for_sound(asked)
    talk.api("stop")
    assert talk.turn().reason == "stopped"

    talk.type("Wait")
    until(lambda: talk.events("callStarted"), "the call")
    quiet = time.monotonic()
    talk.api("stop")
    assert talk.turn().outcomes == [(SLOW, "cancelled")]

    until(lambda: service.session.said("result"), "the call to be answered")
    service.say("Yes.")
    talk.type("Still there?")
    assert talk.turn().reply == "Yes."
    assert laptop.speaker.since(quiet).loud_seconds() < 1


@on("gemini")
def test_a_call_that_gemini_withdraws_is_cancelled(talk, service):
    add_space(talk, "rig/toybox")
    service.call(SLOW, {"seconds": 5})
    talk.start()
    talk.type("Wait")
    until(lambda: talk.events("callStarted"), "the call")
    service.session.speech_started()
    assert talk.turn().outcomes == [(SLOW, "cancelled")]


@on()
def test_edits_to_the_profile_reach_the_service_in_mid_conversation(talk, profile, service):
    service.say("Noted.")
    service.say("Aye.")
    talk.start()
    talk.type("I am Ada")
    talk.turn()
    first_voice = service.session.voice

    talk.api("tickTools", name=profile.name, ids=["dance"], ticked=True)
    talk.api("tickTools", name=profile.name, ids=["move_head"], ticked=False)
    (profile / "instructions.txt").write_text("Talk like a pirate.")
    until(lambda: "pirate" in service.session.instructions, "the instructions")
    (profile / "voice.txt").write_text("Uncle_Fu")
    until(lambda: service.session.voice not in (first_voice, None), "the voice")
    talk.type("Who am I?")

    assert talk.turn().reply == "Aye."
    assert service.session.tools == ["dance"]
    assert service.session.said("user") == ["I am Ada", "Who am I?"]


@on()
def test_a_dropped_or_expired_session_comes_back_with_the_conversation(talk, service):
    service.say("Noted.")
    talk.start()
    talk.type("I am Ada")
    talk.turn()

    for end in ("drop", "expire"):
        old = service.session
        getattr(old, end)()
        until(lambda old=old: service.session is not old and service.session.history, "the replay")
        talk.wait_for_state("on")
    service.say("Ada.")
    talk.type("Who am I?")

    assert talk.turn().reply == "Ada."
    assert service.session.tools == ["move_head"]
    assert service.session.history == [
        ("user", "I am Ada"),
        ("assistant", "Noted."),
        ("user", "Who am I?"),
        ("assistant", "Ada."),
    ]


@on("gemini")
def test_gemini_resumes_by_handle_and_replays_when_that_is_refused(talk, service):
    service.say("Noted.")
    talk.start()
    talk.type("I am Ada")
    talk.turn()
    until(lambda: len(service.handles) > 1, "a handle for that turn")
    service.session.expire()
    until(lambda: service.session.resumed, "the session to be resumed")

    until(lambda: len(service.handles) > 2, "the new session's handle")
    service.handles.clear()
    service.session.drop()
    until(lambda: not service.session.resumed and len(service.session.history) == 2, "the replay")
    assert service.session.history == [("user", "I am Ada"), ("assistant", "Noted.")]


def test_the_greeting_opens_and_a_typed_conversation_can_go_on_aloud(talk, profile, model, service):
    (profile / "greeting.txt").write_text("Greet the visitor.")
    model.say("Noted.")
    typed = talk.api("say", conversation=None, text="I am Ada")
    talk.turn()
    talk.start(typed)
    until(lambda: len(service.session.history) == 2, "the replay")
    assert service.session.history == [("user", "I am Ada"), ("assistant", "Noted.")]

    service.say("Welcome.")
    talk.api("moveVoice", conversation=None)
    assert talk.turn().reply == "Welcome."
    [request] = service.session.said("user")
    assert "Greet the visitor." in request


@on("openAi", "gemini")
def test_a_preview_uses_the_voice_and_not_the_microphone(talk, laptop, service):
    service.say("Hello.")
    began = time.monotonic()
    talk.api("previewVoice", name="Puck")
    laptop.speaker.wait_for_sound(began, seconds=0.1)
    assert service.session.voice in ("Puck", "cedar") and not service.session.audio
