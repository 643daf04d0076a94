"""The real built-in model, with real Gradio. Most tests hold one chat, so that it loads once."""

import ast
import json
import subprocess
import sys
from dataclasses import dataclass

import pytest

from rig import HUB_TOKEN
from rig.api import Api
from rig.model import MODEL_ID
from rig.paths import TESTS

from .helpers import GET_WEATHER, SEARCH, SEARCH_WEB, WEATHER, add, of_type, text_of, write_profile

TIME = "pollen-robotics/reachy-mini-time-tool"
GET_TIME = "pollen_robotics_reachy_mini_time_tool__get_time"
IN_PARIS = "What's the weather in Paris?"
LOOK_LEFT = [("move_head", {"direction": "left"})]
PASSWORD = "The eagle has landed"
NOTES = f'[stop_dance]\nexamples = ["{PASSWORD}"]\n'


@dataclass
class Turn:
    events: list[dict]

    @property
    def calls(self):
        return [(call["tool"], call["arguments"]) for call in of_type(self.events, "callStarted")]

    @property
    def reply(self):
        return " ".join(event["text"] for event in of_type(self.events, "replied"))

    def only(self, kind):
        [event] = of_type(self.events, kind)
        return event


def chat(cli, *lines, command=("chat",)):
    events = cli(*command, "--json", stdin="\n".join(lines) + "\n", check=True).events
    numbers = sorted({event["turn"] for event in events})
    return [Turn([event for event in events if event["turn"] == number]) for number in numbers]


def weather(town):
    return GET_WEATHER, {"location": town}


def test_with_no_settings_it_answers_from_the_tools_own_result(cli, built_in, model):
    add(cli, WEATHER)
    paris, thanks, rome = chat(cli, IN_PARIS, "Thanks!", "And in Rome?")
    assert paris.only("turnStarted")["model"] == "builtin" and model.requests == []
    assert thanks.calls == []
    for turn, town in [(paris, "Paris"), (rome, "Rome")]:
        assert turn.calls == [weather(town)]
        result = ast.literal_eval(text_of(turn.only("callEnded")))
        for fact in ["location", "conditions", "temperature_c"]:
            assert str(result[fact]) in turn.reply
        assert not set("{}_") & set(turn.reply)


def test_a_new_question_is_not_taken_for_a_follow_up(cli, built_in):
    add(cli, WEATHER)
    others = [
        "What time is it in Tokyo?",
        "What's the time in Cairo?",
        "What's the population of Lima?",
    ]
    turns = chat(cli, *(line for other in others for line in (IN_PARIS, other)))
    assert [turn.calls for turn in turns] == [[weather("Paris")], []] * 3


def test_two_requests_make_two_calls_and_each_is_weighed(cli, built_in):
    add(cli, WEATHER)
    add(cli, TIME)
    [turn] = chat(cli, "What's the weather in Lisbon and what time is it in Tokyo?")
    assert turn.calls == [weather("Lisbon"), (GET_TIME, {"timezone": "Asia/Tokyo"})]
    assert [ended["outcome"] for ended in of_type(turn.events, "callEnded")] == ["ok", "ok"]

    weighed = turn.only("weighed")
    assert weighed["seq"] < of_type(turn.events, "callStarted")[0]["seq"]
    expected = [("Lisbon", GET_WEATHER), ("Tokyo", GET_TIME)]
    for request, (town, tool) in zip(weighed["requests"], expected, strict=True):
        scores = request["scores"]
        chances = [score["chance"] for score in scores]
        assert town in request["request"] and scores[0]["tool"] == tool
        assert chances == sorted(chances, reverse=True)
        assert sum(chances) == pytest.approx(1, abs=0.01)
        assert None in [score["tool"] for score in scores]


def test_a_place_becomes_an_iana_zone(cli, built_in):
    add(cli, TIME)
    [turn] = chat(cli, "What time is it in Seattle?")
    assert turn.calls == [(GET_TIME, {"timezone": "America/Los_Angeles"})]
    assert ast.literal_eval(text_of(turn.only("callEnded")))["time"] in turn.reply


def test_it_asks_for_a_missing_town(cli, built_in):
    add(cli, WEATHER)
    question, answer = chat(cli, "What's the weather like?", "Bordeaux")
    assert (question.calls, question.reply) == ([], "Which town or city?")
    assert answer.calls == [weather("Bordeaux")]


def test_the_saved_town_is_used_unless_another_is_named(cli, built_in, home):
    add(cli, WEATHER)
    (home / "settings.json").write_text(json.dumps({"version": 1, "town": "Nantes"}))
    turns = chat(cli, "What's the weather like?", IN_PARIS)
    assert [turn.calls for turn in turns] == [[weather("Nantes")], [weather("Paris")]]


def test_small_talk_and_requests_with_no_tool_call_nothing(cli, built_in):
    replies = {
        "Hello there!": "Hello",
        "Thank you so much": "You're welcome",
        "Who are you?": "Reachy Mini",
        "Order me a pizza": "No ticked tool fits",
        IN_PARIS: "No ticked tool fits",
    }
    turns = dict(zip(replies, chat(cli, *replies), strict=True))
    assert not any(turn.calls for turn in turns.values())
    assert {
        said: turn.reply for said, turn in turns.items() if replies[said] not in turn.reply
    } == {}


def test_an_unticked_tool_is_named_and_not_called(cli, built_in):
    add(cli, WEATHER, "--install-only")
    [turn] = chat(cli, IN_PARIS)
    assert turn.calls == [] and f"{GET_WEATHER} would" in turn.reply
    best = turn.only("weighed")["requests"][0]["scores"][0]
    assert (best["tool"], best["isUnticked"]) == (GET_WEATHER, True)


def test_an_unticked_gesture_and_small_talk_are_not_sent_to_a_search(cli, built_in, home):
    add(cli, SEARCH, "--install-only")
    write_profile(home, "default", SEARCH_WEB)
    question, gestures, thanks = chat(cli, "Who wrote Emma?", "Look left and then dance", "Thanks!")
    assert "move_head would" in gestures.reply and not of_type(gestures.events, "callStarted")
    assert thanks.reply == "You're welcome."
    assert question.only("callStarted")["tool"] == SEARCH_WEB


def test_a_failing_space_leads_to_no_invented_weather(cli, built_in, rig):
    add(cli, WEATHER)
    rig.space(WEATHER).stop()
    [turn] = chat(cli, IN_PARIS)
    assert turn.only("callEnded")["outcome"] == "error"
    opening, _, cause = turn.reply.partition(" did not work. ")
    assert opening == "“Get weather”"
    problem = turn.only("callEnded")["problem"]
    assert cause.lower() == f"{problem['message']} {problem['advice']}".lower()


def test_an_example_changes_the_pick(cli, built_in, home):
    folder = write_profile(home, "mine")
    mine = ("chat", "--profile", "mine")
    [before] = chat(cli, PASSWORD, command=mine)
    (folder / "tool_notes.toml").write_text(NOTES)
    after, other = chat(cli, PASSWORD, "Look left", command=mine)
    assert ("stop_dance", {}) not in before.calls
    assert (after.calls, other.calls) == ([("stop_dance", {})], LOOK_LEFT)


def test_a_note_reaches_a_chat_models_tool_description(cli, settings, model, home):
    folder = write_profile(home, "mine", "stop_dance")
    (folder / "tool_notes.toml").write_text(NOTES + 'description = "Stand still."\n')
    cli("ask", "Hello", "--profile", "mine", check=True)
    [tool] = model.chats[0]["tools"]
    described = tool["function"]["description"]
    assert described.startswith("Stand still.") and PASSWORD in described


@pytest.mark.parametrize(
    ("line", "cause"),
    [('example = ["Hi"]', "unknown field `example`"), ("examples = [Hi]", "quot")],
)
def test_malformed_notes_give_their_cause(cli, built_in, home, line, cause):
    (write_profile(home, "mine") / "tool_notes.toml").write_text(f"[dance]\n{line}\n")
    result = cli("ask", "Look left", "--profile", "mine")
    assert result.returncode == 1
    for part in ["tool_notes.toml", "line 2", cause]:
        assert part in result.stderr


def test_questions_about_memories_neither_remember_nor_forget(cli, built_in, home):
    questions = [
        "What do you remember about me?",
        "Do you remember my cat's name?",
        "Did you forget my cat?",
        "do you remember that I like tea",
        "Will you ever forget me?",
    ]
    told, *asked = chat(cli, "Remember that my cat is called Io", *questions)
    assert [tool for tool, _ in told.calls] == ["remember"]
    assert [turn.calls for turn in asked] == [[]] * len(questions)
    assert "Io" in asked[0].reply and "Io" in asked[1].reply
    [fact] = json.loads((home / "memory.v1.json").read_text())["facts"]
    assert "Io" in fact["text"]


def test_a_long_message_is_refused_quickly(cli, built_in):
    _, long, after = chat(cli, "Hello", "look left and then dance " * 40, "Look left")
    assert long.calls == [] and "up to 100 words" in long.reply
    assert long.only("turnEnded")["at"] - long.only("turnStarted")["at"] < 1000
    assert after.calls == LOOK_LEFT


def test_the_option_beats_saved_settings(cli, built_in, settings, model):
    [turn] = chat(cli, "Look left", command=("chat", "--model", "builtin"))
    assert (turn.calls, model.requests) == (LOOK_LEFT, [])


def test_it_runs_a_tiny_agents_file(cli, built_in, settings, model, rig, tmp_path):
    server = {"type": "http", "url": rig.space(WEATHER).mcp_url}
    config = {"model": MODEL_ID, "endpointUrl": model.endpoint, "servers": [server]}
    (tmp_path / "agent.json").write_text(json.dumps(config))
    [turn] = chat(cli, IN_PARIS, command=("run", tmp_path / "agent.json", "--model", "builtin"))
    [(tool, arguments)] = turn.calls
    assert tool.endswith("get_weather") and arguments == {"location": "Paris"}
    assert "Paris" in turn.reply and model.requests == []


def test_before_the_download_the_error_names_the_command(cli, hub):
    result = cli("ask", IN_PARIS)
    assert result.returncode == 1 and "reachy-panel models download" in result.stderr
    assert hub.requests == []


def test_a_prompt_that_ollama_would_cut_is_warned_of(serve, model, home):
    api = Api(serve)
    ollama = {"provider": "ollama", "endpoint": model.endpoint, "name": MODEL_ID}
    folder = write_profile(home, "default", "dance")
    assert api("modelPitfall", model=ollama) is None
    (folder / "instructions.txt").write_text("Always be kind to everyone. " * 1000)
    problem = api("modelPitfall", model=ollama)
    assert problem["code"] == "modelMayCut" and "4096" in problem["message"]
    assert api("modelPitfall", model=ollama | {"contextTokens": 32768}) is None
    assert model.chats == []


NEARBY = """
import json, sys
from pathlib import Path
from rig.api import Api
from rig.product import Cli

cli, found = Cli(json.load(sys.stdin), Path(sys.argv[1])), []
for env in [{}, {"HF_TOKEN": sys.argv[2]}]:
    with cli.serve(env) as url:
        found.append(Api(url)("modelsNearby"))
print(json.dumps(found))
"""


def test_a_hugging_face_token_is_offered_as_a_stronger_model(env, tmp_path):
    # The search tries fixed ports, so it gets a network with none of this computer's servers.
    command = [TESTS.parent / "scripts/isolated", sys.executable, "-c", NEARBY, tmp_path, HUB_TOKEN]
    printed = subprocess.check_output(command, cwd=TESTS, input=json.dumps(env), text=True)
    without, [offer] = json.loads(printed)
    assert without == []
    assert (offer["model"]["provider"], offer["pitfall"]) == ("huggingFace", None)
    assert offer["model"]["name"] and HUB_TOKEN not in printed


def test_the_labelled_sentences_use_the_products_own_tools(serve):
    [source] = Api(serve)("sources")["sources"]
    real = {tool["id"]: (tool["description"], tool["parameters"]) for tool in source["tools"]}
    copy = json.loads((TESTS / "sentences/built-in.json").read_text())["tools"]
    assert {tool["name"]: (tool["description"], tool["inputSchema"]) for tool in copy} == real
