"""MCP servers that stall, drip, flood or talk nonsense."""

import contextlib
import itertools
import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from cli.helpers import of_type, text_of
from rig.web import Response, json_response

from .panel import ACTIVE, explained
from .stand_ins import ECHO, SPACE, UNRULY, Source, on, reply, tool
from .troubles import EVENTS, JSON, TROUBLES, flood

TIMEOUT = 1
CASES = [(trouble, kind) for trouble in TROUBLES for kind in (JSON, EVENTS)]


@pytest.fixture
def space(panel):
    panel("addSpace", space=SPACE, tickIn=ACTIVE)


def events(messages):
    body = (f"data: {json.dumps(message)}\n\n".encode() for message in messages)
    return Response(200, body, {"Content-Type": EVENTS})


def echoes(panel, model, name=ECHO):
    panel.change("timeout", tool=name, seconds=None)
    ended = panel.call(model, name, {"text": "Still here"})
    return (ended["outcome"], text_of(ended)) == ("ok", "Still here")


@pytest.mark.parametrize(("trouble", "kind"), CASES)
def test_a_bad_answer_fails_its_call_which_is_sent_once(space, panel, model, source, trouble, kind):
    if trouble is not flood:
        panel.change("timeout", tool=ECHO, seconds=TIMEOUT)
    assert echoes(panel, model, "rig_tiny__other")
    source.trouble = on("tools/call", lambda _: trouble(kind))
    with panel.bounded(TIMEOUT):
        ended = panel.call(model, ECHO)
    assert ended["outcome"] in ("error", "timeout") and explained(ended["problem"])
    assert source.called == ["other", "echo"]
    source.trouble = None
    assert echoes(panel, model)


def test_a_server_that_greets_badly_is_not_added(panel, home):
    def add(case):
        trouble, kind = case

        def answer(request):
            # Refusing the POST leads to legacy SSE.
            is_refused = kind == EVENTS and request.method == "POST"
            return Response(405, b"") if is_refused else trouble(kind)

        with contextlib.closing(Source()) as source:
            source.trouble = answer
            server = {"name": f"bad{CASES.index(case)}", "target": source.mcp_url, "values": {}}
            return panel.refusal("addServer", server=server, tickIn=ACTIVE)["code"]

    with panel.bounded(10), ThreadPoolExecutor(len(CASES)) as pool:
        codes = set(pool.map(add, CASES))
    assert all(code.startswith(("source", "server", "resultTooLarge")) for code in codes), codes
    assert not (home / "servers.json").exists()


@pytest.mark.parametrize("name", ["flood", "noise", "nesting", "drop"])
def test_a_program_that_answers_badly_fails_one_call(panel, model, name):
    panel.add_server("unruly", UNRULY)
    panel.change("timeout", tool=f"unruly__{name}", seconds=TIMEOUT)
    with panel.bounded(TIMEOUT):
        assert explained(panel.call(model, f"unruly__{name}")["problem"])
        assert panel.call(model, "unruly__pid")["outcome"] == "ok"


def test_a_programs_endless_log_line_is_not_kept(panel, model):
    panel.add_server("unruly", UNRULY)
    with panel.bounded(10):
        assert panel.call(model, "unruly__flood_log")["outcome"] == "ok"
        assert len("".join(panel("sourceLog", name="unruly"))) < 4 << 20


def test_a_flood_for_gradios_config_is_done_without(panel, model, source):
    source.trouble = lambda request: flood(JSON) if request.method == "GET" else None
    with panel.bounded(10):
        panel("addSpace", space=SPACE, tickIn=ACTIVE)
        assert echoes(panel, model)


def test_a_source_may_offer_2000_tools(panel, source):
    source.tools = [tool(f"tool_{number}") for number in range(2001)]
    assert panel.refusal("addSpace", space=SPACE, tickIn=ACTIVE)["code"] == "tooManyToolsOffered"
    source.tools.pop()
    assert len(panel("addSpace", space=SPACE, tickIn=ACTIVE)["tools"]) == 2000


def test_a_list_of_tools_with_no_last_page_is_refused(panel, source):
    numbers = itertools.count()

    def page(request):
        tools = [tool(f"tool_{next(numbers)}") for _ in range(300)]
        return json_response(reply(request, result={"tools": tools, "nextCursor": "more"}))

    source.trouble = on("tools/list", page)
    with panel.bounded(0):
        refusal = panel.refusal("addSpace", space=SPACE, tickIn=ACTIVE)
    assert refusal["code"] == "tooManyToolsOffered"


def test_progress_is_thinned_and_shortened(panel, model, source):
    def chatter(request):
        token = request.json["params"]["_meta"]["progressToken"]
        for step in range(2000):
            params = {"progressToken": token, "progress": step, "message": "busy " * 200}
            yield {"jsonrpc": "2.0", "method": "notifications/progress", "params": params}
        time.sleep(0.2)
        yield reply(request, result={"content": []})

    panel.add_server("notes", source.mcp_url)
    source.trouble = on("tools/call", lambda request: events(chatter(request)))
    model.call("notes__echo")
    turn = panel.turn()
    [ended], shown = of_type(turn, "callEnded"), of_type(turn, "callProgressed")
    assert ended["outcome"] == "ok"
    assert 0 < len(shown) <= 2 + 20 * ended["durationMs"] / 1000
    assert max(len(event["progress"]["message"]) for event in shown) <= 300


def test_endless_notifications_end_with_the_calls_time(panel, model, source):
    note = {"level": "info", "data": "a" * 10_000}
    message = {"jsonrpc": "2.0", "method": "notifications/message", "params": note}
    panel.add_server("notes", source.mcp_url)
    panel.change("timeout", tool="notes__echo", seconds=TIMEOUT)
    source.trouble = on("tools/call", lambda _: events(itertools.repeat(message)))
    with panel.bounded(TIMEOUT):
        assert panel.call(model, "notes__echo")["outcome"] in ("timeout", "error")
    source.trouble = None
    assert echoes(panel, model, "notes__echo")


def test_deep_nesting_in_a_results_text_is_only_text(space, panel, model, source):
    for text in ("[" * 200_000, "{'a': " * 50_000, "(" * 100_000 + ")" * 100_000):
        source.content = [{"type": "text", "text": text}]
        with panel.bounded(0):
            assert text_of(panel.call(model, ECHO)) == text


def test_a_schema_cannot_loop_or_send_for_another(panel, model, source, hub):
    schemas = {
        "loop": {"$ref": "#/properties/value"},
        "remote": {"$ref": f"{hub.url}/schema.json"},
        "pattern": {"type": "string", "pattern": "^(?=(a+)+$)(a*)*\\1b"},
    }
    source.tools += [tool(name, value=schema) for name, schema in schemas.items()]
    panel.add_server("notes", source.mcp_url)
    with panel.bounded(0):
        for name in schemas:
            panel.call(model, f"notes__{name}", {"value": "a" * 60 + "!"})
    assert hub.requests == [] and echoes(panel, model, "notes__echo")
