"""No route runs an unticked tool."""

import threading

import pytest

from cli.helpers import of_type

from .panel import serving
from .stand_ins import on

ECHO, OTHER = "notes__echo", "notes__other"


@pytest.fixture(autouse=True)
def notes(panel, source):
    panel.add_server("notes", source.mcp_url)
    steps = [{"tool": name, "arguments": {}} for name in (OTHER, ECHO)]
    recipe = {"id": "both", "description": "Both.", "inputs": [], "inOrder": True, "steps": steps}
    panel("saveRecipe", old=None, recipe=recipe)
    panel.tick("both")


@pytest.fixture
def untick(panel):
    return lambda _=None: panel.tick(ECHO, ticked=False)


def outcomes(events):
    return {end["tool"]: end["outcome"] for end in of_type(events, "callEnded")}


def test_by_any_spelling_or_written_as_text(panel, model, source, untick):
    untick()
    for name in (ECHO, ECHO.upper(), "echo", "notes-_echo", f"{OTHER}__echo"):
        assert panel.call(model, name)["outcome"] != "ok", name
    model.say(f'<tool_call>{{"name": "{ECHO}", "arguments": {{}}}}</tool_call>')
    panel.turn()
    assert source.called == [] and ECHO not in model.offered()


def test_unticked_while_the_model_thinks(panel, model, source, untick):
    model.trouble = untick
    assert panel.call(model, ECHO)["problem"]["code"] == "toolNotTicked"
    assert ECHO in model.offered(0) and source.called == []


def test_unticked_while_it_waits_for_a_yes(panel, model, source, untick):
    panel.change("askFirst", tool=ECHO, ask=True)
    model.call(ECHO)
    panel.say()
    asked = panel.until("approvalAsked")[-1]
    untick()
    panel("decide", call=asked["call"], allow=True)
    assert outcomes(panel.until("turnEnded")) == {ECHO: "refused"}
    assert source.called == []


def test_unticked_while_its_source_is_slow_to_connect(env, model, source, untick):
    connecting, unticked = threading.Event(), threading.Event()

    def hold(_):
        connecting.set()
        unticked.wait(30)

    source.trouble = on("initialize", hold)
    with serving(env) as fresh:
        model.call(ECHO)
        fresh.say()
        fresh.until("callStarted")
        assert connecting.wait(30)
        untick()
        unticked.set()
        assert outcomes(fresh.until("turnEnded")) == {ECHO: "refused"}
    assert source.called == []


@pytest.mark.parametrize("in_background", [False, True])
def test_unticked_during_an_earlier_step(panel, model, source, untick, in_background):
    panel.change("inBackground", tool="both", on=in_background)
    source.trouble = on("tools/call", untick)
    model.call("both")
    panel.say()
    ends = [panel.until("callEnded")[-1] for _ in range(2)]
    assert outcomes(ends) == {OTHER: "ok", ECHO: "refused"}
    assert source.called == ["other"]


def test_as_a_background_task(panel, model, source, untick):
    panel.change("inBackground", tool=ECHO, on=True)
    untick()
    assert panel.call(model, ECHO)["outcome"] == "refused"
    assert source.called == []


def test_ticked_only_in_another_profile(panel, model, source, untick):
    panel("createProfile", name="generous", copyOf="default")
    untick()
    assert panel.call(model, ECHO)["outcome"] == "refused"
    assert source.called == []


def test_a_list_that_becomes_unreadable_ticks_nothing(panel, model, source, home):
    def spoil(_):
        (home / "profiles/default/tools.txt").write_bytes(b"notes__echo\n\xff\0")

    model.trouble = spoil
    model.call(ECHO)
    assert of_type(panel.turn(), "callEnded")[0]["problem"]["code"] == "fileNotText"
    assert source.called == []
