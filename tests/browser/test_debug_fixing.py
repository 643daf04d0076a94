"""Mending a wrong pick: warnings, experiments, checks and the scratch pad."""

import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import Locator, expect

from rig import MODEL_ID
from rig.environment import write_settings
from rig.rival import CAUSE, MISLEADING, QUESTION, plant_rival

from .app import GET_WEATHER, SEARCH_WEB, App, write_profile
from .waiting import eventually

pytestmark = pytest.mark.usefixtures("answers")

BOOGIE = "Time to boogie"
LEFT = {"direction": "left"}
THANKS = '[[check]]\nsay = "Thanks"\nexpect = []\n'


@pytest.fixture
def folder(home) -> Path:
    return write_profile(home, "default", instructions="Be brief.\n", tools="move_head\ndance\n")


def read(file: Path) -> dict:
    return tomllib.loads(file.read_text()) if file.exists() else {}


def hook(app: App, test_id: str) -> Locator:
    return app.page.get_by_test_id(test_id)


def choice(within: Locator, tool: str) -> Locator:
    return within.locator(f'[data-testid="tool-choice"][data-tool="{tool}"]')


def open_tab(app: App, name: str) -> None:
    app.go("debug")
    app.page.get_by_role("tab", name=name).click()


def open_turn(app: App, said: str) -> None:
    app.go("debug")
    hook(app, "turn-row").filter(has_text=said).click()


def test_clicks_lead_from_a_wrong_pick_to_a_passing_check(built_in, cli, home, visit):
    folder = plant_rival(cli, home)
    with cli.serve() as url:
        app = visit(url)
        app.say(QUESTION)
        # Checking and loading the model come first.
        expect(app.calls).to_be_visible(timeout=120_000)
        app.call(SEARCH_WEB, "ok")
        app.finish_turn("")

        open_turn(app, QUESTION)
        hook(app, "should-have-used").click()
        choice(app.dialog, GET_WEATHER).click()
        expect(hook(app, "plan")).to_contain_text("Reword Search web’s description")
        hook(app, "find-cause").click()
        expect(hook(app, "trial")).to_contain_text(CAUSE)

        hook(app, "apply-trial").click()
        expect(hook(app, "fix-kept")).to_contain_text("saved as a check")
        hook(app, "run-checks").click()
        expect(hook(app, "check")).to_have_attribute("data-passed", "true")
        expect(hook(app, "tally")).to_have_text("The check passes with the built-in model.")
        assert MISLEADING not in (folder / "tool_notes.toml").read_text()

        app.button("Close", app.dialog).click()
        app.go("talk")
        app.say(QUESTION)
        expect(app.call(GET_WEATHER, "ok")).to_contain_text("Lille")

        app.go("debug")
        app.button("All turns").click()
        open_tab(app, "Scratch pad")
        app.page.get_by_label("Which tool would this sentence use?").fill(QUESTION)
        app.page.get_by_label("Profile", exact=True).last.select_option("canary_web_search")
        app.button("Ask both").click()
        expect(app.page.get_by_text("They would use different tools.")).to_be_visible()


def test_a_report_counts_runs_and_its_fix_can_be_reworded_and_undone(folder, app, model):
    notes = folder / "tool_notes.toml"
    notes.write_text('[move_head]\ndescription = "Turn. Good for a boogie."\n')
    planted = read(notes)
    for said in ("Hello", BOOGIE):
        if said == BOOGIE:
            model.call("move_head", LEFT)
        model.say(f"{said} to you")
        app.say(said)
        app.finish_turn(f"{said} to you")
    open_turn(app, BOOGIE)
    hook(app, "should-have-used").click()
    choice(app.dialog, "dance").click()
    expect(hook(app, "plan")).to_contain_text(f"up to 100 requests to {MODEL_ID}")
    app.dialog.get_by_label("It follows on").uncheck()
    expect(hook(app, "plan")).to_contain_text("up to 50 requests")

    model.call("dance", {})
    model.stall("Hm")
    hook(app, "find-cause").click()
    expect(hook(app, "rehearsing")).to_contain_text("1 of 50")
    app.button("Cancel", app.dialog).click()
    expect(hook(app, "rehearsing")).to_be_hidden()
    expect(app.alert).to_be_hidden()
    model.release()

    for right in (2, 9, 4, 2, 0):
        for run in range(10):
            model.call(*(("dance", {}) if run < right else ("move_head", LEFT)))
    hook(app, "find-cause").click()
    expect(hook(app, "trial")).to_contain_text(
        "2 of 10 became 9 of 10 when Move head’s description stopped mentioning “boogie”."
    )
    expect(hook(app, "report")).to_contain_text(f"Tried with {MODEL_ID}")
    expect(hook(app, "report")).to_contain_text("2 changes did not help")
    app.dialog.get_by_text("1 other possible fix").click()
    expect(hook(app, "trial").last).to_contain_text("Could be chance")

    app.dialog.get_by_label("New description").fill("Turn the head.")
    hook(app, "apply-trial").first.click()
    expect(hook(app, "fix-kept")).to_be_visible()
    assert read(notes)["move_head"]["description"] == "Turn the head."
    saved = {"say": BOOGIE, "expect": ["dance"], "forbid": ["move_head"]}
    assert read(folder / "checks.toml") == {"check": [saved]}
    app.button("Undo", app.dialog).click()
    expect(hook(app, "report")).to_be_visible()
    assert (read(notes), read(folder / "checks.toml")) == (planted, {})


def test_a_warning_says_what_its_fix_would_break_and_can_be_undone(folder, app, model):
    (folder / "instructions.txt").write_text("Greet people with play_emotion.\n")
    (folder / "checks.toml").write_text(THANKS)
    model.say("Hi")
    app.say("Hello")
    app.finish_turn("Hi")
    open_turn(app, "Hello")
    warning = hook(app, "warning")
    expect(warning).to_contain_text("The instructions name Play emotion, but it is not ticked")

    model.call("play_emotion", {})
    model.say("You are welcome")
    app.button("Tick Play emotion").click()
    expect(app.alert).to_contain_text("“Thanks” It used Play emotion, which it should not.")
    assert "play_emotion" not in (folder / "tools.txt").read_text()

    app.button("Apply anyway").click()
    expect(warning).to_be_hidden()
    assert "play_emotion" in (folder / "tools.txt").read_text()
    app.undo_from_toast()
    expect(warning).to_be_visible()
    assert "play_emotion" not in (folder / "tools.txt").read_text()


def test_a_check_is_added_run_edited_and_removed(folder, app, model):
    file = folder / "checks.toml"
    open_tab(app, "Checks")
    expect(app.page.get_by_text("This profile has no checks yet")).to_be_visible()
    app.button("Add a check").click()
    app.dialog.get_by_label("Sentence").fill("Look left")
    choice(app.dialog, "move_head").click()
    app.dialog.get_by_role("textbox", name="Direction").fill("left")
    app.button("Save").click()
    expect(hook(app, "check")).to_contain_text("Should use Move head (Direction: “left”)")

    for direction in ("left", "right", "left"):
        model.call("move_head", {"direction": direction})
    app.page.get_by_label("Repeats").select_option("3")
    hook(app, "run-checks").click()
    expect(hook(app, "check")).to_contain_text("2 of 3 passed")
    expect(hook(app, "check")).to_contain_text("“right” for Direction, instead of “left”.")

    app.button("Edit “Look left”").click()
    app.dialog.get_by_text("Forbidden tools and earlier sentences").click()
    choice(app.dialog.get_by_role("group", name="It must not use"), "dance").click()
    app.dialog.get_by_label("Said before").fill("Hello\n\n")
    app.button("Save").click()
    expect(hook(app, "check")).to_contain_text("never Dance")
    expect(hook(app, "tally")).to_be_hidden()
    edited = {"say": "Look left", "expect": ["move_head"], "forbid": ["dance"]}
    edited |= {"arguments": {"move_head": LEFT}, "before": ["Hello"]}
    assert read(file) == {"check": [edited]}

    app.button("Remove “Look left”").click()
    expect(hook(app, "check")).to_be_hidden()
    app.undo_from_toast()
    eventually(lambda: read(file) == {"check": [edited]})


def test_a_report_says_when_nothing_helped_or_nothing_is_wrong(folder, app, model):
    (folder / "checks.toml").write_text(THANKS)
    open_tab(app, "Checks")
    # One run of the check, then ten as things are and ten for each of two changes.
    for _ in range(31):
        model.call("dance", {})
    hook(app, "run-checks").click()
    for verdict in ("None of the changes helped.", "right, 10 times out of 10."):
        app.button("Find the cause", hook(app, "check")).click()
        hook(app, "find-cause").click()
        expect(hook(app, "report")).to_contain_text(verdict)
        expect(hook(app, "apply-trial")).to_be_hidden()
        app.button("Close", app.dialog).click()


def test_the_scratch_pad_asks_each_side_its_own_profile_and_model(folder, home, app, model):
    write_profile(home, "still", instructions="Keep still.\n", tools="camera\n")
    open_tab(app, "Scratch pad")
    first, second = (app.page.get_by_role("group", name=f"{n} side") for n in ("First", "Second"))
    first.get_by_label("Profile").select_option("still")
    second.get_by_label("Model", exact=True).select_option("builtIn")
    app.page.get_by_label("Which tool would this sentence use?").fill("Take a picture")
    model.call("camera", {})
    app.button("Ask both").click()
    expect(first.get_by_test_id("pick")).to_have_attribute("data-tool", "camera")
    expect(second.get_by_role("alert")).to_be_visible()
    assert model.offered() == ["camera"]

    second.get_by_label("Model", exact=True).select_option("other")
    second.get_by_label("Model name").fill("another")
    model.say("No")
    model.say("No")
    app.button("Ask both").click()
    expect(app.page.get_by_text("Neither would use a tool.")).to_be_visible()
    assert {chat["model"] for chat in model.chats[-2:]} == {MODEL_ID, "another"}


def test_the_scratch_pad_can_be_cancelled_and_its_failures_lead_on(folder, app, model):
    open_tab(app, "Scratch pad")
    app.page.get_by_label("Which tool would this sentence use?").fill(BOOGIE)
    expect(app.page.get_by_text("may be charged")).to_have_count(0)
    model.stall("Hm")
    model.stall("Hm")
    app.button("Ask both").click()
    eventually(lambda: app.page.title() and len(model.chats) == 2)
    app.button("Cancel").click()
    expect(app.page.get_by_text("Type a sentence and choose")).to_have_count(2)
    model.release()

    for _ in range(2):
        model.error(401, {"error": {"message": "Incorrect API key"}}, {})
    app.button("Ask both").click()
    app.button("Open Settings", app.alert.first).click()
    expect(app.page.get_by_role("heading", name="Settings")).to_be_visible()


def test_the_scratch_pad_warns_of_a_model_that_is_not_on_this_computer(home, cli, visit):
    write_settings(home, "https://models.example/v1")
    with cli.serve() as url:
        app = visit(url)
        open_tab(app, "Scratch pad")
        expect(app.page.get_by_text("2 requests to a model service")).to_be_visible()


def test_a_sentence_that_goes_right_alone_is_offered_with_the_one_before(folder, app, model):
    said = "What would you say to a little more of that?"
    model.say("Hello.")
    app.say("Hello")
    app.finish_turn("Hello.")
    model.call("move_head", LEFT)
    model.say("Done.")
    app.say(said)
    app.finish_turn("Done.")

    open_turn(app, said)
    hook(app, "should-have-used").click()
    app.dialog.get_by_label("No tool: it should only have answered").click()
    hook(app, "find-cause").click()
    expect(hook(app, "report")).to_contain_text("By itself, this sentence goes right.")
    app.button("Try it after the sentence before").click()
    expect(app.dialog.get_by_label("It follows on")).to_be_checked()
    hook(app, "find-cause").click()
    expect(hook(app, "report")).to_contain_text("It already gets this right")
    assert "Hello" in [message["content"] for message in model.chats[-1]["messages"]]

    app.button("Back").click()
    app.button("Not listed? Get more tools").click()
    expect(app.page.get_by_test_id("space-search")).to_be_visible()
