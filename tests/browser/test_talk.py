"""The conversation: first steps, sending, streaming, stopping, failing and history."""

import pytest
from playwright.sync_api import expect

from rig import MODEL_ID

from .app import GET_WEATHER, SEARCH_WEB, TOYBOX, WEATHER, printed_url, toy
from .waiting import eventually


def test_the_first_steps_also_work_with_a_model_of_ones_own(answers, serve, visit, model):
    app = visit(serve)
    page = app.page
    app.button("Use a stronger model").click()
    page.get_by_role("radio", name="Any address").click()
    page.get_by_label("Address", exact=True).fill(model.endpoint)
    page.keyboard.press("Enter")
    page.get_by_label("Model name").click()
    page.get_by_role("option", name=MODEL_ID).click()
    expect(app.sidebar).to_contain_text(MODEL_ID)

    app.go("talk")
    app.button("Add").click()
    app.button("Ask").click()

    expect(app.call(GET_WEATHER, "ok")).to_contain_text(GET_WEATHER)
    app.finish_turn("in Paris")


def test_enter_sends_but_not_with_shift_or_while_composing(app, model):
    app.composer.fill("안녕")
    app.composer.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    app.composer.press("Shift+Enter")
    app.composer.press_sequentially("you")
    app.go("spaces")
    app.go("talk")
    expect(app.composer).to_have_value("안녕\nyou")

    model.say("Hello to you.")
    app.composer.press("Enter")
    app.finish_turn("Hello to you.")
    assert [chat["messages"][-1]["content"] for chat in model.chats] == ["안녕\nyou"]


@pytest.mark.parametrize("stop_with", ["button", "escape"])
def test_a_reply_streams_and_stop_ends_it(app, model, stop_with):
    model.stall("Once upon a time")
    app.say("Tell me a story")
    expect(app.replies).to_contain_text("Once upon a")
    expect(app.robot).to_contain_text("Speaking")

    # This Escape belongs to the list that it closes.
    app.button("Past conversations").click()
    expect(app.dialog).to_contain_text("Tell me a story")
    app.page.keyboard.press("Escape")
    expect(app.dialog).to_be_hidden()
    expect(app.robot).to_contain_text("Speaking")

    if stop_with == "button":
        app.page.get_by_test_id("stop").click()
    else:
        app.page.keyboard.press("Escape")
    expect(app.page.get_by_role("log")).to_contain_text("Stopped")
    app.finish_turn("Once upon a")


def test_a_rejected_key_says_what_to_do_and_can_be_retried(app, model):
    model.error(401, {"error": {"message": "Incorrect API key"}}, {})
    app.say("Hello")
    expect(app.alert).to_contain_text("key")
    expect(app.button("Open Settings")).to_be_visible()
    app.alert.get_by_text("Technical detail").click()
    expect(app.alert).to_contain_text("Incorrect API key")

    model.say("Hello again.")
    app.button("Ask again").click()
    app.finish_turn("Hello again.")


def test_say_hello_hides_the_instruction_behind_it(app, model):
    model.say("Hi there!")
    app.button("Say hello").click()
    app.finish_turn("Hi there!")
    expect(app.page.get_by_role("log")).not_to_contain_text("short sentence")


def test_choosing_a_profile_offers_its_missing_spaces(app):
    app.button("Profile: default").click()
    app.choose("canary_web_search_weather")
    expect(app.sidebar).to_contain_text("canary_web_search_weather")
    app.button("Add them").click()
    expect(app.page.get_by_text("not installed")).to_be_hidden()

    app.say("What's the weather in Oslo and what events are on?")
    app.call(GET_WEATHER, "ok")
    app.call(SEARCH_WEB, "ok")


def test_a_turn_goes_on_behind_a_new_conversation(app, model):
    model.stall("Still going")
    app.say("First")
    expect(app.replies).to_contain_text("Still")
    app.button("New conversation").click()
    app.button("Show it").click()
    expect(app.replies).to_contain_text("Still")


def test_past_conversations_reopen_are_kept_and_are_deleted(app, model):
    for topic in ("Apples", "Pears"):
        app.button("New conversation").click()
        model.say(f"About {topic}.")
        app.say(topic)
        app.finish_turn(f"About {topic}.")

    history, apples = app.button("Past conversations"), app.dialog.get_by_label("Apples")
    history.click()
    app.button("Keep for ever", apples).click()
    expect(app.button("Keep for ever", apples)).to_have_attribute("aria-pressed", "true")
    apples.get_by_text("Apples").click()
    expect(app.replies).to_have_text("About Apples.")
    app.page.reload()
    expect(app.replies).to_have_text("About Apples.")

    history.click()
    app.button("Delete", apples).click()
    expect(app.replies).to_have_count(0)
    app.undo_from_toast()
    expect(app.replies).to_have_text("About Apples.")

    # Closing the page while Undo is on offer still deletes.
    history.click()
    app.button("Delete", apples).click()
    eventually(lambda: app.page.reload() and not _listed(app, "Apples"))


def _listed(app, title: str) -> bool:
    app.button("Past conversations").click()
    expect(app.dialog).to_contain_text("Pears")
    return title in app.dialog.inner_text()


def test_a_turn_cut_short_by_a_crash_does_not_run_for_ever(cli, settings, install, visit, model):
    install(TOYBOX)
    model.call(toy("slow"), {"seconds": 30})
    with cli.spawn("serve", "--port", "0") as server:
        app = visit(printed_url(server))
        app.say("Take your time")
        app.call(toy("slow"), "running")
        server.kill()
    with cli.serve() as url:
        app = visit(url)
        app.call(toy("slow"), "cancelled")
        model.say("Back again.")
        app.say("Hello?")
        app.finish_turn("Back again.")


def test_the_conversation_reopens_after_a_restart(cli, settings, install, visit):
    install(WEATHER)
    with cli.serve() as url:
        app = visit(url)
        app.say("What's the weather in Paris?")
        app.finish_turn("in Paris")
    with cli.serve() as url:
        app = visit(url)
        app.finish_turn("in Paris")
        expect(app.call(GET_WEATHER, "ok")).to_contain_text("Paris")
