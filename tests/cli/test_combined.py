"""Tools made of other tools."""

import json

import pytest

from rig.api import Api, Refused

from .helpers import GET_WEATHER, SEARCH, SEARCH_WEB, WEATHER, add, of_type, text_of

pytestmark = pytest.mark.usefixtures("settings")


@pytest.fixture
def api(cli, serve):
    add(cli, WEATHER)
    add(cli, SEARCH)
    return Api(serve)


def recipe(*steps, in_order=True, name="chain"):
    return {
        "id": name,
        "description": "Does several things.",
        "inputs": [{"name": "town", "description": "A town."}],
        "inOrder": in_order,
        "steps": [{"tool": tool, "arguments": arguments} for tool, arguments in steps],
    }


def run(api, cli, model, tool):
    api("tickTools", name="default", ids=[tool], ticked=True)
    model.call(tool, {"town": "Lyon {step1}"})
    model.say("Done.")
    events = cli("ask", "Go", "--json", check=True).events
    return events, json.loads(text_of(of_type(events, "callEnded")[-1]))["steps"]


def test_the_bundled_example_runs_its_steps_together_and_nested(api, cli, model):
    events, steps = run(api, cli, model, "weather_and_events")
    calls = [event for event in events if event["type"] in ("callStarted", "callEnded")]
    assert [event["type"] for event in calls] == ["callStarted"] * 3 + ["callEnded"] * 3
    assert [event.get("parent") for event in calls[:3]] == [None, 1, 1]
    assert steps[0]["result"]["location"] == "Lyon {step1}"
    assert steps[1]["result"]["query"] == "events in Lyon {step1} today"
    assert [message["role"] for message in model.chats[1]["messages"]].count("tool") == 1


def test_an_earlier_result_feeds_a_later_step(api, cli, model):
    later = (SEARCH_WEB, {"query": "things to do when {step1.conditions}", "max_results": 1})
    api("saveRecipe", old=None, recipe=recipe((GET_WEATHER, {"location": "{town}"}), later))
    _, steps = run(api, cli, model, "chain")
    assert steps[1]["result"]["query"] == f"things to do when {steps[0]['result']['conditions']}"


def test_each_step_passes_the_gate_and_a_failure_stands_beside_the_rest(api, cli, model):
    steps = [
        (GET_WEATHER, {"location": "{town}"}),
        (SEARCH_WEB, {"query": "{step1.conditions}"}),
        (SEARCH_WEB, {"query": "{town}"}),
        ("remember", {"fact": "{step3.query}"}),
    ]
    api("saveRecipe", old=None, recipe=recipe(*steps))
    api("tickTools", name="default", ids=[GET_WEATHER], ticked=False)
    events, steps = run(api, cli, model, "chain")
    outcomes = [event["outcome"] for event in of_type(events, "callEnded")]
    # `remember` has to ask, because its turn has read a stranger's text.
    assert outcomes == ["refused", "ok", "refused", "ok"]
    assert "not ticked" in steps[0]["error"] and "{step1.conditions}" in steps[1]["error"]
    assert "result" in steps[2]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (recipe((SEARCH_WEB, {"query": "{city}"})), "{city}"),
        (recipe(("dance", {}), (SEARCH_WEB, {"query": "{step1}"}), in_order=False), "{step1}"),
        (recipe(("dance", {}), name="camera"), "another tool"),
        (recipe(("weather_and_events", {"town": "{town}"})), "cannot be a combined tool"),
    ],
)
def test_a_recipe_that_cannot_work_is_refused_with_its_cause(serve, home, wrong, cause):
    with pytest.raises(Refused) as refusal:
        Api(serve)("saveRecipe", old=None, recipe=wrong)
    assert cause in refusal.value.problem["message"]
    assert not (home / "combined_tools.json").exists()


def test_the_built_in_model_reports_each_step(api, cli, built_in):
    api("tickTools", name="default", ids=["weather_and_events"], ticked=True)
    api("tickTools", name="default", ids=[SEARCH_WEB], ticked=False)
    reply = cli("ask", "Plan a day out in Lyon", "--model", "builtin", check=True).stdout
    assert reply.startswith("Lyon: ") and "One step did not work." in reply
