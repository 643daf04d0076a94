import datetime
import json
import signal

import pytest

from rig.environment import write_settings

from .helpers import (
    GET_WEATHER,
    SEARCH,
    SEARCH_WEB,
    WEATHER,
    add,
    call,
    of_type,
    read_until,
    say,
    text_of,
    turn,
    write_profile,
)

pytestmark = pytest.mark.usefixtures("settings")


def test_the_answer_goes_to_stdout_and_the_call_beside_it(cli, model):
    add(cli, WEATHER)
    result = cli("ask", "What's the weather in Paris?", "--robot", "virtual", check=True)
    assert "Paris" in result.stdout and GET_WEATHER not in result.stdout
    assert f'{GET_WEATHER} {{"location":"Paris"}}' in result.stderr
    assert json.loads(model.chats[1]["messages"][-1]["content"])["location"] == "Paris"
    assert len(model.chats) == 2


def test_a_mixed_question_runs_two_calls_that_overlap(cli):
    add(cli, WEATHER, "--install-only")
    add(cli, SEARCH, "--install-only")
    question = "What's the weather in Bordeaux, and are there any events?"
    events = cli("ask", question, "--json", "--profile", "canary_web_search_weather").events
    ended = of_type(events, "callEnded")
    assert {(call["tool"], call["outcome"]) for call in ended} == {
        (GET_WEATHER, "ok"),
        (SEARCH_WEB, "ok"),
    }
    starts = [call["at"] - call["durationMs"] for call in ended]
    assert max(starts) < min(call["at"] for call in ended)


def test_calls_of_one_round_are_inside_the_space_together(cli, model):
    add(cli, "rig/toybox")
    slow, quick = ({"key": "together", "seconds": seconds} for seconds in (2, 0))
    model.calls(("rig_toybox__counter", slow), ("rig_toybox__counter", quick))
    events = cli("ask", "Go", "--json", check=True).events
    assert [ended["call"] for ended in of_type(events, "callEnded")] == [2, 1]


def test_a_dry_run_neither_calls_nor_contacts_the_space(cli, model, rig, home):
    add(cli, "rig/sleepy")
    rig.front("rig/sleepy").requests.clear()
    model.call("rig_sleepy__echo", {"text": "hi"})
    events = cli("ask", "Go", "--json", "--dry-run", check=True).events
    assert [event["type"] for event in events[-2:]] == ["callStarted", "turnEnded"]
    assert (rig.front("rig/sleepy").requests, len(model.chats)) == ([], 1)
    assert not (home / "history.sqlite").exists()


def test_the_model_is_told_the_prompt_language_town_and_date(cli, model, home, settings):
    folder = write_profile(home, "mine", "", "[default_prompt]\nRhyme.")
    (folder / "language.txt").write_text("French\n")
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"town": "Nantes"}))
    cli("ask", stdin="Hello\n", env={"REACHY_MINI_CUSTOM_PROFILE": "mine"}, check=True)
    [chat] = model.chats
    for part in ["You are Reachy Mini", "Rhyme.", "French", "Nantes", str(datetime.date.today())]:
        assert part in chat["messages"][0]["content"]
    assert "tools" not in chat


def test_a_notepad_tools_file_works_and_bad_lines_get_a_remedy(cli, model, home):
    add(cli, WEATHER, "--install-only")
    stale = GET_WEATHER.replace("get_weather", "get_day_brief")
    lines = f"  {GET_WEATHER.upper()} \r\n\r\n{stale}\r\n{SEARCH_WEB}\r\n"
    write_profile(home, "mine", lines.encode("utf-16"))
    result = cli("ask", "Hello", "--profile", "MINE", check=True)
    assert model.offered() == [GET_WEATHER]
    assert f"Did you mean {GET_WEATHER}?" in result.stderr
    assert f"tool-spaces add {SEARCH}" in result.stderr


def test_unticking_between_turns_refuses_the_next_call(cli, model, home):
    add(cli, "rig/toybox")
    count = ("rig_toybox__counter", {"key": "gate"})
    tools = home / "profiles/default/tools.txt"
    ticked = tools.read_text()
    with cli.spawn("chat", "--json") as chat:
        assert text_of(turn(chat, model, *count)) == "1"
        tools.write_text("idle_do_nothing\n")
        assert turn(chat, model, *count)["outcome"] == "refused"
        assert model.offered() == ["idle_do_nothing"]
        tools.write_text(ticked)
        assert text_of(turn(chat, model, *count)) == "2"


def test_a_long_id_is_short_on_the_wire_and_whole_in_events(cli, model):
    add(cli, "rig/toybox")
    cli("ask", "Hello", check=True)
    [wire] = [name for name in model.offered() if name.endswith("model_providers")]
    ended = call(cli, model, wire)
    full = "rig_toybox__a_tool_whose_name_is_far_too_long_for_most_model_providers"
    assert (len(wire), ended["tool"], ended["outcome"]) == (64, full, "ok")


def test_ctrl_c_stops_the_turn_and_the_chat_goes_on(cli, model):
    add(cli, "rig/toybox")
    with cli.spawn("chat", "--json") as chat:
        model.call("rig_toybox__slow", {"seconds": 30})
        say(chat)
        read_until(chat, "callStarted")
        chat.send_signal(signal.SIGINT)
        *_, ended, last = read_until(chat, "turnEnded")
        assert (ended["outcome"], last["reason"]) == ("cancelled", "stopped")
        assert text_of(turn(chat, model, "rig_toybox__add", {"a": "2", "b": 3})) == "5"
        chat.stdin.close()
        assert chat.wait(10) == 0


def test_escapes_from_a_space_or_a_model_never_reach_the_terminal(cli, model):
    printed = add(cli, "rig/toybox").stdout + cli("tool-spaces", "list").stdout
    model.call("rig_toybox__markup", {})
    model.say("\x1b[2JHello\x07")
    result = cli("ask", "Go", check=True)
    assert "<b>bold</b>" in result.stderr and "Hello" in result.stdout
    assert not {"\x1b", "\x07"} & set(printed + result.stdout + result.stderr)


def test_a_refused_key_fails_with_advice_and_is_never_printed(cli, model):
    model.error(401, {"error": {"message": "Bad key sk-planted"}})
    result = cli("ask", "Hello", "--json", env={"REACHY_PANEL_API_KEY": "sk-planted"})
    assert model.requests[-1].headers["authorization"] == "Bearer sk-planted"
    assert (result.returncode, result.events[-1]["problem"]["code"]) == (1, "modelKeyRejected")
    assert "sk-planted" not in result.stdout + result.stderr


def test_other_services_keys_stay_away_from_a_custom_endpoint(cli, model, settings):
    settings.unlink()
    assert "built-in model is not downloaded" in cli("ask", "Hello").stderr
    keys = {"HF_TOKEN": "hf_a", "OPENAI_API_KEY": "sk-b", "GEMINI_API_KEY": "c"}
    cli("ask", "Hello", "--endpoint", model.endpoint, env=keys, check=True)
    assert model.chats[0]["model"] == "sandbox-stand-in"
    assert all("authorization" not in request.headers for request in model.requests)


def test_profile_list_marks_the_active_one(cli, home):
    write_profile(home, "Météo")
    lines = cli("profile", "list", env={"REACHY_MINI_CUSTOM_PROFILE": "météo"}).stdout.splitlines()
    assert lines[0].startswith("  default")
    assert [line.split()[1] for line in lines if line.startswith("*")] == ["Météo"]


def test_a_tool_call_goes_through_real_llama_cpp(cli, home, llama_server):
    write_settings(home, llama_server.endpoint, llama_server.name)
    write_profile(home, "mine", "", "You are a helpful robot.")
    add(cli, WEATHER, "--profile", "mine")
    question = "What's the weather in Paris?"
    events = cli("ask", question, "--json", "--profile", "mine", check=True, timeout=300).events
    started, ended = of_type(events, "callStarted")[0], of_type(events, "callEnded")[0]
    assert (started["tool"], started["arguments"]) == (GET_WEATHER, {"location": "Paris"})
    assert ended["outcome"] == "ok"
    assert of_type(events, "replied")
