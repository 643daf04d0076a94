"""Live calls, against real Gradio."""

import pytest
from playwright.sync_api import expect

from .app import GET_WEATHER, SEARCH_WEB, TOYBOX, WEATHER, toy


@pytest.fixture
def toybox(install):
    install(TOYBOX)


def test_a_call_shows_as_it_runs_survives_a_reload_and_stops(toybox, app, model):
    model.call(toy("slow"), {"seconds": 30})
    app.say("Take your time")
    card = app.call(toy("slow"), "running")
    expect(card).to_contain_text(f"From {TOYBOX}")
    expect(card.get_by_role("definition")).to_have_text("30")
    expect(card.get_by_role("timer")).not_to_have_text(card.get_by_role("timer").inner_text())
    expect(app.robot).to_contain_text("Using a tool")

    app.page.reload()
    app.call(toy("slow"), "running")
    app.page.get_by_test_id("stop").click()
    expect(app.call(toy("slow"), "cancelled")).to_contain_text("Stopped")
    expect(app.robot).to_contain_text("Ready")


def test_a_call_to_a_sleeping_space_shows_its_progress(rig, install, app, model):
    install("rig/sleepy")
    rig.front("rig/sleepy").sleep()
    model.call("rig_sleepy__echo", {"text": "Good morning"})
    app.say("Echo")
    expect(app.call("rig_sleepy__echo", "running")).to_contain_text("waking", ignore_case=True)
    app.call("rig_sleepy__echo", "ok")


def test_overlapping_calls_look_overlapping(toybox, app, model):
    model.calls((toy("slow"), {"seconds": 2}), (toy("counter"), {"key": "bar", "seconds": 0.5}))
    model.say("Both done.")
    app.say("Do two things")
    app.finish_turn("Both done.")

    expect(app.page.get_by_text("2 tools at the same time")).to_be_in_viewport()
    long, short = (bar.bounding_box() for bar in app.page.get_by_test_id("call-bar").all())
    assert long["x"] <= short["x"] < long["x"] + long["width"] / 4
    assert short["width"] < long["width"]


def test_two_results_are_in_view_together_and_in_plain_words(install, app, model):
    install(WEATHER, "pollen-robotics/reachy-mini-search-tool")
    model.calls((GET_WEATHER, {"location": "Paris"}), (SEARCH_WEB, {"query": "events in Paris"}))
    model.say("Both done.")
    app.say("Plan my day")
    app.finish_turn("Both done.")
    expect(app.call(GET_WEATHER, "ok")).to_contain_text("°C")
    for card in app.calls.all():
        expect(card).to_be_in_viewport(ratio=1)


def test_a_background_call_outlives_its_turn_and_keeps_nothing_busy(toybox, app, model):
    app.go("profiles")
    app.page.get_by_label("Search tools").fill(toy("slow"))
    app.page.get_by_label(f"Time limit of {toy('slow')}").click()
    app.choose("Run in the background")
    expect(app.page.get_by_text("Runs in the background.")).to_be_visible()

    app.go("talk")
    model.call(toy("slow"), {"seconds": 5})
    model.say("Started.")
    app.say("Take your time")
    app.finish_turn("Started.")
    expect(app.call(toy("slow"), "running")).to_contain_text("In the background")
    model.say("Still here.")
    app.say("Meanwhile")
    app.finish_turn("Still here.")
    app.call(toy("slow"), "ok")
    expect(app.page.get_by_text("still running")).to_be_hidden()
    expect(app.robot).to_contain_text("Ready")


def test_an_unticked_tool_is_refused_and_can_be_ticked(install, app, model):
    install(WEATHER)
    app.go("profiles")
    app.tick(GET_WEATHER).uncheck()
    app.go("talk")
    expect(app.button("14 tools ticked")).to_be_visible()
    model.call(GET_WEATHER, {"location": "Paris"})
    model.say("I may not.")
    app.say("Try anyway")
    app.finish_turn("I may not.")

    card = app.call(GET_WEATHER, "refused")
    expect(card).to_contain_text("is not ticked")
    app.button("Tick it", card).click()
    expect(card).to_contain_text("It is ticked now")
    app.say("What's the weather in Paris?")
    app.call(GET_WEATHER, "ok")


def test_a_tool_that_asks_first_waits_for_the_answer(install, app):
    install(WEATHER)
    app.go("profiles")
    app.page.get_by_role("switch", name=GET_WEATHER).check()
    app.go("talk")
    for answer, outcome in (("Don’t allow", "refused"), ("Allow", "ok")):
        app.say("What's the weather in Paris?")
        expect(app.robot).to_contain_text("Waiting for you")
        expect(app.button(answer)).to_be_in_viewport()
        app.button(answer).click()
        app.call(GET_WEATHER, outcome)


def test_results_show_pictures_sound_failures_and_folded_text(toybox, app, model):
    def run(tool, arguments, outcome="ok"):
        model.call(toy(tool), arguments)
        model.say(f"After {tool}.")
        app.say(tool)
        app.finish_turn(f"After {tool}.")
        return app.call(toy(tool), outcome)

    picture = run("picture", {"prompt": "a hill"}).get_by_role("img")
    expect(picture).to_have_js_property("naturalWidth", 320)
    expect(run("sound", {}).locator("audio")).to_have_js_property("duration", 0.5)
    expect(run("fail", {}, "error")).to_contain_text("failed on purpose")
    expect(run("add", {"a": "one"}, "error")).to_contain_text("do not fit")

    big = run("big", {"size": 3000})
    assert len(big.inner_text()) < 1000
    app.button("Show all", big).click()
    expect(big).to_contain_text("0123456789" * 300)
    big.get_by_text("Raw data").click()
    expect(big).to_contain_text('"size": 3000')


def test_markup_from_a_space_or_a_model_stays_text(toybox, app, model):
    script = "<script>window.rigMarkupRan=true</script>"
    model.call(toy("markup"), {})
    model.say(f"{script} ![picture](/reply.png)")
    app.say("<b>Hello</b>")
    app.finish_turn(script)
    expect(app.call(toy("markup"), "ok")).to_contain_text(script)
    expect(app.page.locator("main :is(img, b, script, a)")).to_have_count(0)

    app.go("profiles")
    app.page.get_by_label("Search tools").fill("markup")
    expect(app.page.get_by_role("group", name="Tools")).to_contain_text("Returns markup")
    expect(app.page.locator("main :is(img, b, script, a)")).to_have_count(0)
    assert app.page.evaluate("window.rigMarkupRan") is None


def test_a_long_id_wraps_in_a_small_window(app, model):
    tool = "a_tool_that_nobody_has_installed__" + "x" * 30
    app.page.set_viewport_size({"width": 820, "height": 560})
    model.call(tool, {})
    app.say("Invent a tool")
    card = app.call(tool, "refused")
    identifier = card.locator("code").first
    expect(identifier).to_have_text(tool)
    assert card.evaluate("card => card.scrollWidth <= card.clientWidth")


def test_the_list_follows_the_latest_round_and_draws_only_what_is_near(app, model):
    for _ in range(6):
        model.calls(*[("idle_do_nothing", {})] * 10)
    model.say("Rested.")
    app.say("Rest")
    app.finish_turn("Rested.")
    expect(app.page.get_by_role("figure").last).to_be_in_viewport(ratio=0.9)
    assert app.calls.count() < 30

    pane = app.page.get_by_role("region", name="Tool calls")
    pane.hover()
    app.page.mouse.wheel(0, -100_000)
    expect(pane.get_by_role("heading", name="Rest")).to_be_in_viewport()
