"""The debugger's API, with a scripted model."""

import json
import sqlite3
from pathlib import Path

import pytest

from rig.api import Api
from rig.model import chunk

from .helpers import GET_WEATHER, SEARCH, SEARCH_WEB, WEATHER, add, snapshot, write_profile

pytestmark = pytest.mark.usefixtures("settings")
TIME = "pollen-robotics/reachy-mini-time-tool"
PARIS = {"say": "Weather in Paris?", "expect": [GET_WEATHER], "forbid": [SEARCH_WEB]}


@pytest.fixture
def api(cli, serve):
    add(cli, WEATHER)
    add(cli, SEARCH)
    return Api(serve)


@pytest.fixture
def look(api, cli):
    """Runs a turn, and returns what the debugger shows of it."""

    def run(text, *options, **keywords):
        events = cli("ask", text, "--json", *options, **keywords).events
        return api("turn", conversation=events[0]["conversation"], turn=1)

    return run


def traces(turn, kind):
    return [trace for trace in turn["traces"] if trace["type"] == kind]


def warned(turn):
    return [warning["type"] for warning in turn["warnings"]]


def test_a_turn_keeps_what_was_offered_sent_and_answered(api, look, model):
    api("tickTools", name="default", ids=["dance"], ticked=False)
    api("tickTools", name="default", ids=["gone__tool"], ticked=True)
    model.call(GET_WEATHER, {"location": "Paris"})
    usage = {"choices": [], "usage": {"prompt_tokens": 321, "completion_tokens": 4}}
    model.raw(chunk({"content": "Fine."}, "stop"), usage)
    turn = look("Weather in Paris?")

    [offer] = traces(turn, "offer")
    assert "dance" in offer["unticked"] and offer["missing"] == ["gone__tool"]
    assert [tool["id"] for tool in offer["tools"]] == model.offered()
    first, second = (trace["exchange"] for trace in traces(turn, "exchange"))
    assert [first["request"], second["request"]] == model.chats
    assert first["reply"]["message"]["tool_calls"][0]["function"]["name"] == GET_WEATHER
    assert first["isEstimate"] and (second["tokensIn"], second["isEstimate"]) == (321, False)
    sent, received = (trace["message"] for trace in traces(turn, "traffic"))
    assert sent["params"]["arguments"] == {"location": "Paris"} and received["id"] == sent["id"]


def test_turns_are_filtered_and_tools_counted(api, look, model):
    look("What's the weather in Évora?")
    model.call(GET_WEATHER, {})
    model.say("Sorry.")
    look("Try again")
    model.error(400, {"error": "No."})
    refused = look("Hello")
    assert traces(refused, "exchange")[0]["exchange"]["reply"] is None

    def heard(**wanted):
        return [row["heard"] for row in api("turns", filter=wanted)]

    assert heard(text="éVORA") == ["What's the weather in Évora?"]
    assert heard(tool=GET_WEATHER, outcome="toolFailed") == ["Try again"]
    assert heard(outcome="failed") == heard(since=refused["events"][0]["at"]) == ["Hello"]
    assert heard(profile="quiz_host") == heard(text="%") == []
    [record] = api("toolRecords")
    assert (record["tool"], record["calls"], record["failures"]) == (GET_WEATHER, 2, 1)


def test_a_version_one_history_is_indexed_whole(cli, home):
    add(cli, WEATHER)
    events = cli("ask", "What's the weather in Paris?", "--json").events
    with sqlite3.connect(home / "history.sqlite") as db:
        db.executescript(
            "DROP TABLE calls; DROP TABLE turns; DROP TABLE traces; PRAGMA user_version = 1;"
        )
    with cli.serve() as url:
        [row] = Api(url)("turns", filter={})
        stored = Api(url)("conversation", id=row["conversation"])
    assert (row["outcome"], row["calls"]) == ("done", [{"tool": GET_WEATHER, "outcome": "ok"}])
    assert stored == [event for event in events if event["type"] != "replying"]


def test_an_export_holds_no_key_and_deleting_takes_the_traces(api, look, home):
    ours, typed = "a-secret-for-this-server", "hf_" + "x" * 30
    turn = look(f"My token is {typed}", env={"REACHY_PANEL_API_KEY": ours})
    conversation = turn["events"][0]["conversation"]
    text = Path(api("export", conversation=conversation, turn=1)).read_text()
    assert ours not in text and typed not in text
    assert traces(json.loads(text)["turns"][0], "exchange")
    api("deleteConversation", id=conversation)
    with sqlite3.connect(home / "history.sqlite") as db:
        assert db.execute("SELECT count(*) FROM traces").fetchone() == (0,)


def test_healthy_turns_raise_no_warning(api, look, model):
    for profile in api("profiles"):
        turn = look("Weather in Nice, and any events?", "--profile", profile["name"])
        assert warned(turn) == [], profile["name"]
    for reply in ("I can dance if you like.", "I haven't checked yet.", "Have I searched? No."):
        model.say(reply)
        assert warned(look("Hello")) == [], reply
    # The second call needs the first one's result.
    model.call(SEARCH_WEB, {"query": "what is on"})
    model.call(GET_WEATHER, {"location": "science museum"})
    model.say("Done.")
    assert warned(look("What is on, and the weather there?")) == []


def test_each_warning_is_raised_and_its_fix_clears_it(api, look, home, model):
    [clock] = api("addSpace", space=TIME, tickIn={"type": "nowhere"})["tools"]
    manifest = json.loads((home / "installed_tool_spaces.json").read_text())
    [blank] = (space for space in manifest["spaces"] if space["slug"] == TIME)
    blank["tools"][0]["description"] = ""
    (home / "installed_tool_spaces.json").write_text(json.dumps(manifest))
    tools = f"{GET_WEATHER}\n{SEARCH_WEB}\n{clock}\n"
    instructions = "Use `dance` often.\nCall gone__tool for news.\n"
    folder = write_profile(home, "odd", tools, instructions)
    same = "Finds current facts about places and events."
    (folder / "tool_notes.toml").write_text(
        f'[{GET_WEATHER}]\ndescription = "{same}"\n[{SEARCH_WEB}]\ndescription = "{same}"\n'
    )
    model.call(GET_WEATHER, {"location": "Nice"})
    model.call(SEARCH_WEB, {"query": "events in Nice"})
    model.say("Done.")
    turn = look("Weather and events in Nice", "--profile", "odd")
    expected = ["namesUnticked", "namesMissing", "overlap", "noDescription", "sequential"]
    assert warned(turn) == expected
    for warning in turn["warnings"]:
        applied = api("applyChange", profile="odd", change=warning["fix"], check=None, insist=False)
        assert applied == {"broken": [], "edits": 1}
    assert api("turn", conversation=turn["events"][0]["conversation"], turn=1)["warnings"] == []

    model.say("Sure! I've saved that for you.")
    assert [one.get("claim") for one in look("Note it")["warnings"]] == ["I've saved that for you"]
    small = api("settings")["model"] | {"contextTokens": 2500}
    api("changeSetting", change={"type": "model", "model": small})
    assert warned(look("Hello")) == ["crowded"]


def test_an_experiment_tells_help_from_chance_and_runs_nothing(api, model):
    about = "Search the web, weather forecasts included."
    note = {"description": about, "examples": []}
    api("saveToolNote", name="default", id=SEARCH_WEB, note=note)
    plan = api("planExperiment", profile="default", check=PARIS, runs=10)
    kinds = [change["type"] for change in plan["changes"]]
    assert kinds == ["describe", "addExample", "addInstruction", "untick"]
    assert (plan["cost"]["requests"], model.chats) == (50, [])

    for passes in (2, 9, 4, 2, 9):
        for run in range(10):
            model.call(GET_WEATHER if run < passes else SEARCH_WEB, {})
    report = api("runExperiment", profile="default", check=PARIS, runs=10)
    assert [(trial["change"]["type"], trial["effect"]) for trial in report["trials"]] == [
        ("describe", "helped"),
        ("untick", "helped"),
        ("addExample", "maybeChance"),
        ("addInstruction", "noHelp"),
    ]
    assert report["trials"][0]["change"]["dropped"] == ["weather"]
    assert ["forecasts" in json.dumps(chat) for chat in model.chats[9:11]] == [True, False]
    assert len(model.chats) == 50 and api("turns", filter={}) == []


def test_a_change_that_breaks_another_check_is_held_back_and_one_made_can_be_undone(api, home):
    news = {"say": "Any news?", "expect": [SEARCH_WEB]}
    api("swapCheck", profile="default", old=None, new=news)
    before = snapshot(home / "profiles")
    apply = {"profile": "default", "change": {"type": "untick", "tool": SEARCH_WEB}, "check": PARIS}
    held = api("applyChange", **apply, insist=False)
    assert [verdict["check"]["say"] for verdict in held["broken"]] == ["Any news?"]
    assert snapshot(home / "profiles") == before

    edits = api("applyChange", **apply, insist=True)["edits"]
    assert [one["say"] for one in api("checks", profile="default")["checks"]][1] == PARIS["say"]
    for _ in range(edits):
        api("undoEdit", name="default")
    assert snapshot(home / "profiles") == before


def test_editing_one_check_leaves_the_rest_as_written(serve, home):
    api, profile = Api(serve), "canary_web_search_weather"
    checks = api("checks", profile=profile)["checks"]
    edited = checks[0] | {"say": 'A "coat"\nin Lille?'}
    assert api("swapCheck", profile=profile, old=checks[0], new=edited)["checks"][0] == edited
    assert api("swapCheck", profile=profile, old=edited, new=None)["checks"] == checks[1:]
    assert "# A mixed question" in (home / "profiles" / profile / "checks.toml").read_text()


def test_a_space_is_tried_and_weighed_without_being_added(cli, serve, home):
    api = Api(serve)
    for text in ("What's the weather in Oslo?", "Hello"):
        cli("ask", text, check=True)
    preview = api("previewSpace", space=WEATHER)
    tried = api("tryTool", source=WEATHER, tool=GET_WEATHER, arguments={"location": "Oslo"})
    assert json.loads(tried["content"][0]["text"])["location"] == "Oslo"
    assert tried["durationMs"] >= 400 and tried["tokens"] > 0 < preview["tools"][0]["tokens"]
    wrong = api("tryTool", source=WEATHER, tool=GET_WEATHER, arguments={})
    assert wrong["problem"]["code"] == "argumentsInvalid"

    report = api("rehearseNewcomer", source=WEATHER, profile="default")
    assert [(one["say"], one["after"]) for one in report["takeovers"]] == [
        ("What's the weather in Oslo?", [GET_WEATHER])
    ]
    assert report["tried"] == 2 and not (home / "installed_tool_spaces.json").exists()
