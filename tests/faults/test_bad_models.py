"""Chat models that stall, drip, flood or talk nonsense."""

import itertools
import json
import time

import pytest

from cli.helpers import of_type
from rig.model import chunk
from rig.web import Response

from .panel import ACTIVE, explained
from .stand_ins import ECHO, SPACE
from .troubles import EVENTS, JSON, TROUBLES, drip, flood, stall

PATIENCE = 1


@pytest.fixture
def impatient(settings):
    chosen = json.loads(settings.read_text())
    chosen["model"]["patienceSeconds"] = PATIENCE
    settings.write_text(json.dumps(chosen))


def endless(deltas, pause=0.0):
    def body():
        for delta in deltas:
            yield f"data: {json.dumps(chunk(delta))}\n\n".encode()
            time.sleep(pause)

    return Response(200, body(), {"Content-Type": EVENTS})


def fails_and_recovers(panel, model, seconds):
    with panel.bounded(seconds):
        ended = panel.turn()[-1]
    assert ended["reason"] == "failed"
    model.trouble = None
    model.say("Back again.")
    events = panel.turn("And now?", ended["conversation"])
    assert [event["text"] for event in of_type(events, "replied")] == ["Back again."]
    return explained(ended["problem"])["code"]


@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_bad_answer_fails_its_turn_and_no_other(impatient, panel, model, trouble):
    model.trouble = lambda _: trouble(EVENTS)
    code = fails_and_recovers(panel, model, 4 * PATIENCE)
    expected = {stall: ["modelSilent"], drip: ["modelSilent", "modelCutOff"]}
    assert code in expected.get(trouble, ["modelCutOff", "modelNotChat", "modelFailed"])


def test_an_answer_that_never_ends_is_cut_off(impatient, panel, model):
    model.trouble = lambda _: endless(itertools.repeat({"content": "and "}), pause=0.1)
    assert fails_and_recovers(panel, model, 4 * PATIENCE) == "modelCutOff"


def test_an_answer_may_have_200_000_characters(panel, model):
    model.say("é" * 200_000)
    assert panel.turn()[-1]["reason"] == "done"
    model.trouble = lambda _: endless(itertools.repeat({"content": "word " * 200}))
    assert fails_and_recovers(panel, model, 0) == "modelCutOff"


def test_endless_arguments_are_cut_off(panel, model):
    piece = {"index": 0, "id": "a", "function": {"name": "dance", "arguments": "1" * 2**16}}
    model.trouble = lambda _: endless(itertools.repeat({"tool_calls": [piece]}))
    assert fails_and_recovers(panel, model, 0) == "modelCutOff"


def test_a_round_may_have_64_calls(panel, model, source):
    panel("addSpace", space=SPACE, tickIn=ACTIVE)
    model.calls(*[(ECHO, {})] * 65)
    assert fails_and_recovers(panel, model, 0) == "tooManyCalls"
    assert source.called == []
    model.calls(*[(ECHO, {})] * 64)
    model.say("Done.")
    assert [end["outcome"] for end in of_type(panel.turn(), "callEnded")] == ["ok"] * 64


def test_a_calls_index_is_not_taken_for_a_size(panel, model):
    call = {"index": 2**31, "id": "a", "function": {"name": "task_status", "arguments": "{}"}}
    model.raw(chunk({"tool_calls": [call]}), chunk({}, "tool_calls"), "data: [DONE]\n\n")
    with panel.bounded(0):
        assert [end["outcome"] for end in of_type(panel.turn(), "callEnded")] == ["ok"]


def test_nonsense_for_arguments_goes_back_to_the_model(panel, model, source):
    panel("addSpace", space=SPACE, tickIn=ACTIVE)
    for arguments in ('{"text": ', "[1]", "<html>", '{"text":' * 200, '{"text": "\\ud800"}'):
        assert explained(panel.call(model, ECHO, arguments)["problem"]), arguments
    assert source.called == []


def test_a_flood_for_a_list_of_models_is_refused(panel, model):
    choice = panel("settings")["model"]
    model.trouble = lambda _: flood(JSON)
    with panel.bounded(10):
        assert panel.refusal("listModels", model=choice)["code"].startswith("model")
    model.trouble = None
    assert panel("listModels", model=choice)
