"""Keys, sign-in, queues, quotas and idleness at the realtime services."""

import json

import pytest

from rig import HUB_TOKEN
from rig.api import Refused
from rig.waiting import until

from .helpers import on


def problem_on_starting(talk) -> dict:
    try:
        talk.api("startVoice", conversation=None)
    except Refused as refusal:
        return refusal.problem
    return talk.wait_for_state("off")["problem"]


@on("openAi", "gemini")
def test_a_wrong_or_missing_key_is_said_plainly_and_not_tried_again(talk, laptop, service):
    endpoint = talk.api("settings")["voiceKeyEndpoint"]
    talk.api("saveKey", endpoint=endpoint, key="a-mistyped-key")
    problem = problem_on_starting(talk)
    assert problem["code"] == "modelKeyRejected" and "mistyped" not in json.dumps(problem)
    talk.api("forgetKey", endpoint=endpoint)
    assert problem_on_starting(talk)["code"] == "modelKeyMissing"
    assert len(service.handshakes) == 2
    until(lambda: not laptop.is_recorded(), "the microphone to be let go")


def test_a_refused_handshake_tells_haste_from_spent_credit(talk, service):
    service.refuse(429, "rate_limit_exceeded")
    assert problem_on_starting(talk)["code"] == "modelRateLimited"
    service.refuse(429, "insufficient_quota")
    assert problem_on_starting(talk)["code"] == "modelCreditSpent"


@on("openAi", "gemini")
@pytest.mark.parametrize("when", ["answering", "listening"])
def test_spent_credit_turns_voice_off(talk, service, when):
    talk.start()
    if when == "answering":
        service.run_out_of_quota()
        talk.type("Hello")
    else:
        service.session.report_no_quota()
    problem = talk.wait_for_state("off")["problem"]
    assert problem["code"] == "modelCreditSpent"
    assert len(service.sessions) == 1


@on("huggingFace")
def test_hugging_face_wants_a_sign_in_and_may_be_full_or_have_a_queue(talk, service):
    allocator = service.allocator
    talk.use("huggingFace", allocator.endpoint)
    assert not allocator.requests
    assert problem_on_starting(talk)["code"] == "voiceSignInNeeded"

    talk.use("huggingFace", allocator.endpoint, HUB_TOKEN)
    allocator.rate_limit(retry_after=42)
    problem = problem_on_starting(talk)
    assert problem["code"] == "voiceServiceFull" and "42" in problem["advice"]

    allocator.position = 3
    talk.api("startVoice", conversation=None)
    view = talk.wait_for_state("queued")
    assert view["state"]["position"] == 3 and not view["isMicrophoneOpen"]
    allocator.position = 0
    talk.wait_for_state("on")
    assert len(allocator.granted) == 1
    assert HUB_TOKEN not in f"{service.session.target} {service.session.headers}"
    assert service.session.rates == {"input": 16_000, "output": 16_000}


@on()
def test_an_idle_session_is_closed(talk, settings, laptop, service):
    saved = json.loads(settings.read_text())
    saved["voice"]["idleSeconds"] = 1
    settings.write_text(json.dumps(saved))
    assert problem_on_starting(talk)["code"] == "voiceIdle"
    until(lambda: service.session.is_closed and not laptop.is_recorded(), "the hang-up")
    assert len(service.sessions) == 1
