"""Trying a Space before adding it, combined tools, and reworded descriptions."""

import json

from playwright.sync_api import expect

from .app import GET_WEATHER, SEARCH_WEB, TOYBOX, WEATHER, toy
from .waiting import eventually

SEARCH = "pollen-robotics/reachy-mini-search-tool"


def try_space(app, slug):
    card = app.find_space(slug)
    card.get_by_role("button", name="Try ").click()
    return card


def recipe_card(app, name):
    app.spaces_tab("Combined tools")
    return app.page.get_by_role("article", name=name)


def test_a_tool_is_tried_through_its_form_and_nothing_is_installed(app, home):
    try_space(app, TOYBOX)
    tool, tried = app.dialog.get_by_label("Tool", exact=True), app.page.get_by_test_id("tried")
    tool.select_option(toy("options"))
    expect(app.dialog.get_by_label("Style")).to_have_value("plain")
    app.dialog.get_by_label("Text (required)").fill("hi")
    app.dialog.get_by_label("Style").select_option("loud")
    app.dialog.get_by_role("spinbutton", name="Times").fill("2")
    app.button("Run").click()
    expect(tried).to_contain_text("HI HI")
    expect(tried).to_contain_text("to read")

    tool.select_option(toy("fail"))
    expect(tried).to_have_count(0)
    app.button("Run").click()
    expect(tried).to_have_attribute("data-outcome", "error")

    tool.select_option(toy("slow"))
    app.dialog.get_by_label("Seconds").fill("20")
    app.button("Run").click()
    expect(tool).to_be_disabled()
    app.button("Stop", app.dialog).click()
    expect(tool).to_be_enabled()
    expect(app.dialog.get_by_role("alert")).to_have_count(0)
    assert not (home / "installed_tool_spaces.json").exists()


def test_a_preview_shows_its_stages_or_its_failure_and_leaves_the_card_alone(app):
    card = try_space(app, "rig/crashed")
    expect(app.dialog.get_by_role("alert")).to_contain_text("rig/crashed")
    app.button("Close").click()
    expect(card.get_by_role("alert")).to_have_count(0)

    app.page.get_by_test_id("space-search").fill("rig/sleepy")
    card = app.card("rig/sleepy")
    card.get_by_role("button", name="Try ").click()
    expect(app.dialog.locator("[aria-current=step]")).to_contain_text("Waking it up")
    expect(card.locator("[aria-current=step]")).to_have_count(0)
    expect(app.button("Run")).to_be_visible(timeout=30_000)


def test_what_a_newcomer_would_take_over_is_shown_before_it_is_added(app, home, model):
    app.say("What's the weather in Oslo?")
    app.finish_turn("I have no tool")
    card = try_space(app, WEATHER)
    asked = len(model.chats)
    model.stall("Hm")
    app.button("Find out").click()
    eventually(lambda: len(model.chats) > asked)
    app.button("Cancel").click()
    expect(app.dialog.get_by_role("progressbar")).to_have_count(0)
    expect(app.dialog.get_by_role("alert")).to_have_count(0)
    model.release()

    app.button("Find out").click()
    takeover = app.dialog.get_by_role("listitem").filter(has_text="weather in Oslo")
    expect(takeover.get_by_role("definition")).to_contain_text(["No tool", GET_WEATHER])
    app.button("Add to “default”").click()
    expect(card.get_by_test_id("space-added")).to_be_visible()
    assert GET_WEATHER in (home / "profiles/default/tools.txt").read_text()


def test_a_combined_tool_is_built_ticked_and_shown_with_its_steps(install, app, home, model):
    install(TOYBOX)
    app.spaces_tab("Combined tools")
    app.button("New combined tool").click()
    app.dialog.get_by_label("Name", exact=True).fill("Cheer twice")
    app.dialog.get_by_label("What it is for").fill("Cheers for someone.")
    app.button("Add an input").click()
    app.dialog.get_by_label("Name of input 1").fill("Who")
    app.dialog.get_by_role("radio", name="One after another").click()
    app.button("Add a step").click()
    first, second = (app.dialog.get_by_role("group", name=f"Step {n}") for n in (1, 2))
    first.get_by_label("Tool of step").select_option(toy("echo"))
    first.get_by_label("Text (required)").fill("go ")
    app.button("Insert {who}", first).click()
    second.get_by_label("Tool of step").select_option(toy("options"))
    app.button("Insert {step1}", second).first.click()
    second.get_by_label("Style").select_option("loud")
    second.get_by_label("Times").fill("twice")
    app.button("Save").click()
    expect(app.alert).to_have_text("Enter a whole number.")
    expect(second.get_by_role("textbox", name="Times")).to_be_focused()
    second.get_by_label("Times").fill("2")
    app.button("Save").click()

    card = app.page.get_by_role("article", name="Cheer twice")
    app.button("Tick it", card).click()
    expect(card).to_contain_text("Used by")
    saved = json.loads((home / "combined_tools.json").read_text())["tools"][-1]
    assert [step["arguments"] for step in saved["steps"]] == [
        {"text": "go {who}"},
        {"text": "{step1}", "style": "loud", "times": 2},
    ]

    model.call("cheer_twice", {"who": "Ada"})
    model.say("Cheered.")
    app.go("talk")
    app.say("Cheer for Ada")
    app.finish_turn("Cheered.")
    expect(app.call("cheer_twice", "ok")).to_contain_text("A combined tool")
    steps = app.page.get_by_test_id("step").get_by_test_id("call")
    expect(steps).to_contain_text(["go Ada", "GO ADA GO ADA"])
    app.button("Why?").click()
    expect(app.page.get_by_test_id("nav-debug")).to_have_attribute("aria-current", "page")


def test_a_combined_tool_says_what_it_lacks_and_its_ticks_follow_it(cli, install, app, home):
    tools = home / "profiles/default/tools.txt"
    install(WEATHER)
    card = recipe_card(app, "Weather and events")
    expect(card).to_contain_text("It needs a tool that is not installed: Search web")

    cli("tool-spaces", "add", SEARCH, "--install-only", check=True)
    expect(card).to_contain_text("One step would be refused in “default”")
    app.button("Tick that tool", card).click()
    app.button("Tick it", card).click()
    eventually(lambda: {SEARCH_WEB, "weather_and_events"} <= set(tools.read_text().split()))

    app.button("Edit", card).click()
    app.dialog.get_by_label("Name", exact=True).fill("Dance")
    app.button("Save").click()
    expect(app.alert).to_contain_text("another tool has that name")
    app.dialog.get_by_label("Name", exact=True).fill("Day out")
    app.button("Save").click()
    eventually(lambda: "day_out" in tools.read_text())
    assert "weather_and_events" not in tools.read_text()

    app.button("Remove", app.page.get_by_role("article", name="Day out")).click()
    expect(app.page.get_by_text("No combined tools yet")).to_be_visible()
    eventually(lambda: "day_out" not in tools.read_text())
    app.undo_from_toast()
    app.open_profile("default")
    app.page.get_by_label("Search tools").fill("day out")
    expect(app.tick("day_out")).to_be_checked()


def test_a_description_is_reworded_for_one_profile_and_put_back(app, model):
    app.open_profile("default")
    app.page.get_by_label("Search tools").fill("move_head")
    app.button("Reword: move_head").click()
    own = app.dialog.get_by_role("textbox").input_value()
    app.dialog.get_by_role("textbox").fill("Looks around.")
    app.button("Save").click()
    reworded = app.button("Reworded for this profile: move_head")
    expect(app.dialog).to_have_count(0)
    expect(app.page.get_by_text("Looks around.")).to_be_visible()

    reworded.click()
    app.button("Go back to the tool’s own").click()
    expect(app.page.get_by_title(own)).to_have_text(own)
    app.undo_from_toast()
    expect(reworded).to_be_visible()

    model.say("Hello.")
    app.go("talk")
    app.say("Hi")
    app.finish_turn("Hello.")
    assert "Looks around." in json.dumps(model.chats[-1]["tools"])
