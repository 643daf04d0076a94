"""Ticking tools, and lines of `tools.txt` that name none."""

import json

from playwright.sync_api import expect

from .app import GET_WEATHER, TOYBOX, WEATHER, toy, write_profile
from .waiting import eventually, expect_file


def test_a_tick_changes_one_line(install, app, home):
    install(WEATHER)
    before = "# keep me\nidle_do_nothing\n"
    tools = write_profile(home, "pilot", instructions="Fly.", tools=before) / "tools.txt"
    app.open_profile("pilot")
    app.tick(GET_WEATHER).check()
    expect_file(tools, f"{before}{GET_WEATHER}\n")
    app.tick("idle_do_nothing").press("Space")
    expect_file(tools, f"# keep me\n{GET_WEATHER}\n")


def test_the_newest_space_comes_first_and_memory_says_when_it_asks(install, app):
    install(TOYBOX, WEATHER)
    app.open_profile("default")
    expect(app.page.get_by_test_id("tool-tick").first).to_have_attribute("data-tool", GET_WEATHER)
    app.page.get_by_label("Search tools").fill("lasting fact")
    expect(app.page.get_by_text("Asks only after reading something")).to_be_visible()


def test_a_source_is_ticked_whole_or_as_far_as_the_search_shows(install, app, home):
    install(TOYBOX)
    tools = home / "profiles/default/tools.txt"
    app.open_profile("default")
    everything = app.page.get_by_role("checkbox", name="All tools of Toybox")
    everything.uncheck()
    eventually(lambda: "toybox" not in tools.read_text())

    app.page.get_by_label("Search tools").fill("whole numbers")
    expect(app.page.get_by_test_id("tool-tick")).to_have_count(1)
    everything.check()
    eventually(lambda: tools.read_text().count("toybox") == 1 and toy("add") in tools.read_text())

    app.page.get_by_label("Search tools").fill("translate")
    app.button("Search the Spaces").click()
    expect(app.page.get_by_test_id("space-search")).to_have_value("translate")


def test_unresolved_lines_come_with_remedies(app, home):
    lines = f"idle_do_nothin\nqqqqzzzz\n{GET_WEATHER}\nmove_head\n"
    tools = write_profile(home, "pilot", instructions="Fly.", tools=lines) / "tools.txt"
    app.open_profile("pilot")
    expect(app.page.get_by_text("3 lines in the tool list match no tool")).to_be_visible()
    expect(app.tick("move_head")).to_be_checked()

    app.button("Use that one").click()
    expect(app.tick("idle_do_nothing")).to_be_checked()
    app.button("Remove the line", app.page.get_by_role("group", name="qqqqzzzz")).click()
    app.button("Add this Space").click()
    expect(app.tick(GET_WEATHER)).to_be_checked()
    expect_file(tools, f"idle_do_nothing\n{GET_WEATHER}\nmove_head\n")


def test_a_profile_without_a_list_says_whose_it_follows(app, home):
    write_profile(home, "pilot", instructions="Fly.")
    app.open_profile("pilot")
    note = app.page.get_by_text("no tool list of its own")
    expect(note).to_be_visible()
    app.tick("idle_do_nothing").uncheck()
    expect(note).to_be_hidden()


def test_a_thousand_tools_are_searched_without_drawing_them_all(install, app, home):
    install(WEATHER)
    file = home / "installed_tool_spaces.json"
    manifest = json.loads(file.read_text())
    space = manifest["spaces"][0]
    template = json.dumps(space["tools"][0])
    space["tools"] = [json.loads(template.replace("get_weather", f"t{n}")) for n in range(1000)]
    file.write_text(json.dumps(manifest))

    app.open_profile("default")
    expect(app.page.get_by_text("0 of 1,000 ticked")).to_be_visible()
    assert app.page.get_by_test_id("tool-tick").count() < 40
    app.page.get_by_label("Search tools").fill("t999")
    app.tick(GET_WEATHER.replace("get_weather", "t999")).check()
    eventually(lambda: "__t999" in (home / "profiles/default/tools.txt").read_text())
