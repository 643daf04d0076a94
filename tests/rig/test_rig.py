"""Checks the rig itself, so that a failure elsewhere points at the product."""

import json
import re
import urllib.error
import urllib.request

import pytest

from rig import HUB_TOKEN
from rig.catalogue import SEARCH, TIME, WEATHER
from rig.moves import EMOTIONS, FIRST_FRAME
from rig.waiting import until

SIGNED_IN = {"Authorization": f"Bearer {HUB_TOKEN}"}


def fetch(url, body=None, headers=None):
    sent = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    request = urllib.request.Request(
        url, body and json.dumps(body).encode(), sent | (headers or {})
    )
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        return direct.open(request, timeout=120)
    except urllib.error.HTTPError as response:
        return response


def events(response):
    return [json.loads(line[5:]) for line in response if line.startswith(b"data: {")]


def call(host, name, arguments=None, headers=None, progress=False):
    params = {"name": name, "arguments": arguments or {}}
    if progress:
        params["_meta"] = {"progressToken": 1}
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
    return events(fetch(f"{host}/gradio_api/mcp/", body, headers))[-1]["result"]


def text(result):
    assert not result["isError"], result
    return result["content"][-1]["text"]


@pytest.mark.parametrize(
    ("tool", "arguments", "expected"),
    [
        ("echo", {"text": "hi"}, "hi"),
        ("add", {"a": 2, "b": 3}, "5"),
        ("picture", {}, ".webp"),
        ("sound", {}, ".wav"),
        ("postcard", {"text": "hi"}, ".webp"),
        ("stateful", {"text": "hi"}, "Kept: hi"),
        ("fail", {}, "on purpose"),
        ("gpu_quota", {}, "<a style"),
        ("slow", {"seconds": 0.1}, "Waited"),
        ("big", {"size": 12}, "012345678901"),
        ("markup", {}, "<script>"),
        ("options", {"text": "a", "style": "loud", "times": 2}, "A A"),
        ("headers", {}, "x-sample"),
        ("a_tool_whose_name_is_far_too_long_for_most_model_providers", {}, "arrived"),
    ],
)
def test_toybox(rig, tool, arguments, expected):
    result = call(rig.url("rig/toybox"), f"toybox_{tool}", arguments, {"X-Sample": "1"}, True)
    assert result["isError"] == (tool in ("fail", "gpu_quota")), result
    assert expected in json.dumps(result["content"])


def test_a_space_restarts_on_its_port_with_no_memory(rig):
    space = rig.space("rig/toybox")
    assert [text(call(space.url, "toybox_counter", {"key": "x"})) for _ in "12"] == ["1", "2"]
    space.stop()
    with pytest.raises(urllib.error.URLError):
        fetch(rig.url("rig/toybox"))
    space.start()
    assert text(call(space.url, "toybox_counter", {"key": "x"})) == "1"


def test_old_gradio_and_no_mcp(rig):
    old = rig.url("rig/old-echo")
    assert list(json.load(fetch(f"{old}/gradio_api/mcp/schema"))) == ["old_echoecho"]
    assert json.load(fetch(f"{rig.url('rig/no-mcp')}/config"))["mcp_server"] is False


def test_pages_cover_the_catalogue_once(hub):
    url, seen = f"{hub.url}/api/spaces?filter=mcp-server&sort=likes&limit=24&expand=likes", []
    while url:
        page = fetch(url)
        seen += json.load(page)
        url = (link := page.headers["Link"]) and re.match("<(.+)>", link)[1]
    assert len(seen) == len({space["id"] for space in seen}) > 60
    assert seen == sorted(seen, key=lambda space: -space["likes"])


@pytest.mark.parametrize("route", ["?search=weather", "/semantic-search?q=weather"])
def test_search_finds_the_weather(hub, route):
    assert WEATHER.id in [space["id"] for space in json.load(fetch(f"{hub.url}/api/spaces{route}"))]


def test_a_private_space_needs_the_token(hub):
    hidden = fetch(f"{hub.url}/api/spaces/RIG/Private")
    assert (hidden.status, hidden.headers["X-Error-Code"]) == (401, "RepoNotFound")
    host = json.load(fetch(f"{hub.url}/api/spaces/RIG/Private", headers=SIGNED_IN))["host"]
    assert fetch(f"{host}/config").status == 404
    assert text(call(host, "private_sound", headers=SIGNED_IN)).startswith(host)


def test_a_sleeping_space_wakes_after_a_visit(rig, hub):
    def stage():
        return json.load(fetch(f"{hub.url}/api/spaces/rig/sleepy/runtime"))["stage"]

    host = rig.url("rig/sleepy")
    assert (fetch(f"{host}/config").status, stage()) == (503, "SLEEPING")
    assert (fetch(host).status, stage()) == (503, "APP_STARTING")
    until(lambda: stage() == "RUNNING", "it to wake", 60)
    assert text(call(host, "sleepy_echo", {"text": "awake"})) == "awake"


def test_a_test_can_publish_an_agent(hub):
    hub.add_agent("me/mine", {"model": "m"})
    dataset = "datasets/tiny-agents/tiny-agents"
    tree = json.load(fetch(f"{hub.url}/api/{dataset}/tree/main?recursive=true"))
    assert {"me/mine/agent.json", "rig/forecaster"} <= {entry["path"] for entry in tree}
    assert json.load(fetch(f"{hub.url}/{dataset}/resolve/main/me/mine/agent.json")) == {
        "model": "m"
    }


def test_moves_are_listed_and_fetched_through_a_redirect(hub):
    tree = f"{hub.url}/api/datasets/{EMOTIONS}/tree/main?recursive=true"
    assert "data/welcoming2.json" in [entry["path"] for entry in json.load(fetch(tree))]
    response = fetch(f"{hub.url}/datasets/{EMOTIONS}/resolve/main/data/welcoming2.json")
    assert response.url.startswith(f"{hub.url}/api/resolve-cache/")
    move = json.load(response)
    assert move["set_target_data"][0]["head"] == FIRST_FRAME.matrix
    hub.moves_available = False
    assert fetch(tree).status == 503


def test_scripted_calls_arrive_in_fragments(model):
    model.call("tool", {"location": "Bordeaux"})
    model.error(402)
    chat = (f"{model.endpoint}/chat/completions", {"messages": [], "stream": True})
    deltas = [event["choices"][0]["delta"] for event in events(fetch(*chat))]
    pieces = [each["function"]["arguments"] for d in deltas for each in d.get("tool_calls", [])]
    assert len(pieces) > 2
    assert json.loads("".join(pieces)) == {"location": "Bordeaux"}
    assert fetch(*chat).status == 402


def test_keywords_lead_through_a_mixed_question(rig, model):
    hosts = {
        "reachy_mini_weather_tool_get_weather": rig.url(WEATHER.id),
        "reachy_mini_search_tool_search_web": rig.url(SEARCH.id),
        "reachy_mini_time_tool_get_time": rig.url(TIME.id),
    }
    messages = [{"role": "user", "content": "Weather in Tokyo today? Events, time, a picture?"}]
    chat = {"messages": messages, "tools": [{"function": {"name": name}} for name in hosts]}

    def answer():
        return json.load(fetch(f"{model.endpoint}/chat/completions", chat))["choices"][0]["message"]

    messages.append(answer())
    for each in messages[1]["tool_calls"]:
        name, arguments = each["function"]["name"], json.loads(each["function"]["arguments"])
        result = text(call(hosts[name], name, arguments))
        messages.append({"role": "tool", "tool_call_id": each["id"], "content": result})
    expected = r"°C in Tokyo .*Robot fair.*Asia/Tokyo.* no tool for pictures"
    assert re.search(expected, answer()["content"])


def test_llama_cpp_calls_the_weather_tool(llama_server):
    name = "pollen_robotics_reachy_mini_weather_tool__get_weather"
    schema = {"type": "object", "properties": {"location": {"type": "string"}}}
    chat = {
        "messages": [{"role": "user", "content": "What's the weather in Paris?"}],
        "tools": [{"type": "function", "function": {"name": name, "parameters": schema}}],
        "stream": True,
    }
    stream = events(fetch(f"{llama_server.endpoint}/chat/completions", chat))
    deltas = [choice["delta"] for event in stream for choice in event["choices"]]
    pieces = [each["function"] for delta in deltas for each in delta.get("tool_calls", [])]
    assert pieces[0]["name"] == name
    assert json.loads("".join(each["arguments"] for each in pieces)) == {"location": "Paris"}
