"""The debugger's list of turns, one turn in detail, and the record of each tool."""

import json
import re
import sqlite3
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from playwright.sync_api import Locator, expect

from rig.api import Api

from .app import GET_WEATHER, SEARCH_WEB, TOYBOX, WEATHER, App, toy, write_profile
from .waiting import eventually

SEARCH = "pollen-robotics/reachy-mini-search-tool"


def rows(app: App) -> Locator:
    return app.page.get_by_test_id("turn-row")


def section(app: App, title: str) -> Locator:
    return app.page.get_by_role("group", name=title)


def say_elsewhere(api: Api, text: str) -> None:
    """A whole turn in a new conversation, as from another window."""
    api("say", conversation=None, text=text)
    eventually(lambda: api("status")["busyWith"] is None)


def add_old_turns(home: Path, count: int) -> None:
    """Rows for the list alone, in the one conversation there is."""
    with closing(sqlite3.connect(home / "history.sqlite")) as db, db:
        db.executemany(
            "INSERT INTO turns (conversation, turn, at, profile, model, heard, words, outcome)"
            " SELECT id, ?, ?, 'default', 'old', ?, '', 'done' FROM conversations",
            [
                (number + 2, int(time.time() * 1000), f"Old turn {number}.")
                for number in range(count)
            ],
        )


def test_a_turn_shows_its_requests_traffic_and_tools_and_exports(app, serve, install, home, model):
    install(WEATHER)
    write_profile(home, "lean", instructions="Be brief.", tools=f"{GET_WEATHER}\ngone__tool\n")
    Api(serve)("activateProfile", name="lean")
    app.go("talk")
    app.say("What is the weather in Oslo?")
    app.finish_turn("Oslo")
    app.go("debug")
    expect(rows(app)).to_contain_text("Get weather")
    rows(app).click()

    expect(section(app, "Tools offered (1)")).to_contain_text(GET_WEATHER)
    withheld = section(app, "Tools withheld")
    expect(withheld.locator('[data-tool="gone__tool"]')).to_contain_text("not installed")
    expect(withheld).to_contain_text("Not ticked")
    expect(section(app, "Tokens")).to_contain_text("In all")

    waterfall = section(app, "Where the time went")
    waterfall.get_by_role("button", name="Model, round 1").click()
    waterfall.get_by_text("Exact request").click()
    assert (
        json.loads(waterfall.get_by_role("region", name="Exact request").inner_text())
        == model.chats[0]
    )
    waterfall.get_by_role("button", name="Get weather").click()
    waterfall.get_by_text("Sent: tools/call").click()
    expect(waterfall.get_by_role("region", name="Sent: tools/call")).to_contain_text("Oslo")

    for choice, is_one_turn in [("This turn", True), ("The whole conversation", False)]:
        app.button("Export").click()
        app.choose(choice)
        path = app.page.get_by_test_id("export-path")
        eventually(
            lambda path=path, one=is_one_turn: path.inner_text().endswith("-turn-1.json") == one
        )
        assert "Oslo" in Path(path.inner_text()).read_text(encoding="utf-8")


def test_a_running_turn_is_followed_to_its_end(app, serve, model):
    app.go("debug")
    expect(app.page.get_by_text("No turns yet")).to_be_visible()
    model.stall("Once upon a time")
    Api(serve)("say", conversation=None, text="Tell me a <b>story</b>")
    expect(rows(app)).to_have_attribute("data-outcome", "running")
    rows(app).click()
    detail = app.page.get_by_test_id("turn-detail")
    expect(detail.get_by_role("heading", level=1)).to_have_text("Tell me a <b>story</b>")
    expect(detail).to_contain_text("Once upon a")

    app.page.get_by_test_id("stop").click()
    expect(detail).to_contain_text("Stopped")
    app.button("All turns").click()
    expect(rows(app)).to_have_attribute("data-outcome", "stopped")
    expect(rows(app)).to_be_focused()


def test_filters_narrow_the_list_and_a_tool_leads_to_its_turns(app, serve, install, model):
    install(TOYBOX)
    page, api = app.page, Api(serve)
    model.call(toy("fail"), {})
    model.say("That broke.")
    say_elsewhere(api, "Break something")
    model.say("Good morning.")
    say_elsewhere(api, "Hello")
    app.go("debug")
    expect(rows(app)).to_have_count(2)

    page.get_by_role("searchbox").fill("MORNING")
    expect(rows(app)).to_have_text([re.compile("Hello")])
    page.get_by_label("Outcome").select_option(label="A tool failed")
    expect(page.get_by_text("No turn matches")).to_be_visible()
    app.button("Clear filters").last.click()
    expect(rows(app)).to_have_count(2)

    page.get_by_label("Date").select_option("between")
    page.get_by_label("To", exact=True).fill(str(date.today() - timedelta(days=2)))
    expect(rows(app)).to_have_count(0)
    page.get_by_label("To", exact=True).fill(str(date.today()))
    expect(rows(app)).to_have_count(2)
    page.get_by_role("search").get_by_label("Profile").select_option("canary_web_search")
    expect(rows(app)).to_have_count(0)

    page.get_by_role("tab", name="Tools").click()
    record = page.get_by_test_id("tool-record")
    expect(record).to_contain_text("1 (100%)")
    record.get_by_role("button").click()
    expect(rows(app)).to_have_text([re.compile("Break something")])


def test_a_long_list_pages_and_holds_still_while_turns_arrive(app, serve, home):
    page, api = app.page, Api(serve)
    say_elsewhere(api, "The very first")
    add_old_turns(home, 250)
    app.go("debug")
    scroller = page.get_by_role("region", name="Turns")
    first = rows(app).filter(has_text="The very first")
    eventually(
        lambda: scroller.evaluate("box => { box.scrollTop = box.scrollHeight }") or first.count()
    )
    assert rows(app).count() < 40

    scroller.evaluate("box => { box.scrollTop -= 200 }")
    read = rows(app).filter(has_text="Old turn 6.")
    place, height = read.bounding_box(), scroller.evaluate("box => box.scrollHeight")
    asked = []
    page.on("request", lambda request: asked.append(request.post_data or ""))
    for text in ["One more", "And another"]:
        say_elsewhere(api, text)
    eventually(lambda: scroller.evaluate("box => box.scrollHeight") == height + 2 * place["height"])
    assert read.bounding_box() == place
    assert not any("beforeId" in body for body in asked)

    read.click()
    expect(app.alert).to_be_visible()
    app.button("All turns").click()
    assert read.bounding_box() == place
    app.button("Back to the newest").click()
    expect(rows(app).first).to_contain_text("And another")


def test_the_steps_of_a_combined_tool_are_nested(app, serve, install, model):
    install(WEATHER, SEARCH)
    api = Api(serve)
    api("tickTools", name="default", ids=["weather_and_events"], ticked=True)
    model.call("weather_and_events", {"town": "Oslo"})
    model.say("A fine day for it.")
    say_elsewhere(api, "Plan my day in Oslo")
    app.go("debug")
    rows(app).click()

    combined = app.page.locator('[data-testid="waterfall-call"][data-tool="weather_and_events"]')
    for tool in [GET_WEATHER, SEARCH_WEB]:
        expect(
            combined.locator(f'[data-testid="waterfall-call"][data-tool="{tool}"]')
        ).to_be_visible()
    expect(section(app, "Where the time went")).to_contain_text("Chose 1 tool")


def test_the_built_in_model_shows_its_scores(built_in, answers, serve, visit):
    app = visit(serve)
    app.say("What time is it?")
    app.go("debug")
    expect(rows(app)).to_have_attribute("data-outcome", "done")
    rows(app).click()
    expect(section(app, "How Reachy chose").get_by_test_id("score").first).to_contain_text("%")
    expect(section(app, "Tokens")).to_have_count(0)
