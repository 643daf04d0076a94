"""The built-in model: the first run, its download, its settings, examples and scores."""

import json
import re
import threading
import tomllib
from collections.abc import Iterator

import pytest
from playwright.sync_api import Locator, expect

from rig import MODEL_ID

from .app import GET_WEATHER, TOYBOX, WEATHER, App, write_profile
from .waiting import eventually

pytestmark = pytest.mark.usefixtures("answers")

QUESTION = "What's the weather in Paris?"
MEGABYTE = 1 << 20
CUTS = {
    "code": "modelMayCut",
    "subjects": [],
    "message": "It would cut the prompt without saying so.",
    "advice": "Give the model a larger context.",
    "detail": None,
}


@pytest.fixture
def fresh(serve, visit) -> App:
    """The interface with no settings. Name `built_in` first to have the model in place."""
    return visit(serve)


@pytest.fixture
def release(hub) -> Iterator[threading.Event]:
    """Holds the download at 40 MB until it is set."""
    released = threading.Event()
    hub.cdn.hold = lambda offset: offset > 40 * MEGABYTE and not released.is_set()
    yield released
    released.set()


def step(app: App, number: int) -> Locator:
    return app.page.get_by_test_id("step").nth(number - 1)


def held(app: App) -> Locator:
    return app.page.get_by_test_id("held")


def files(app: App) -> Locator:
    return app.page.get_by_role("group", name="Built-in model")


def expect_weather(app: App) -> None:
    # Fetching, checking and loading the model come first.
    expect(app.calls).to_be_visible(timeout=120_000)
    expect(app.call(GET_WEATHER, "ok")).to_contain_text("Paris")
    app.finish_turn("Paris")


def test_three_quick_clicks_lead_from_nothing_to_the_weather(fresh, hub, release):
    app = fresh
    expect(step(app, 1)).to_contain_text("438 MB")
    expect(app.sidebar).to_contain_text("Built-in model Not downloaded")
    assert hub.requests == hub.cdn.requests == []

    # Double clicks too: the second must not pause, add again or ask twice.
    for name in ("Download", "Add", "Ask"):
        app.button(name).dblclick()
    expect(held(app)).to_contain_text(QUESTION)
    expect(step(app, 1)).to_contain_text("Downloading: 42 MB of 438 MB")
    expect(app.sidebar).to_contain_text("Downloading 10%")
    release.set()
    expect_weather(app)
    expect(app.replies).to_have_count(1)
    expect(held(app)).to_be_hidden()


def test_a_download_pauses_resumes_and_is_tried_again(fresh, hub, release):
    app = fresh
    app.button("Download").click()
    expect(step(app, 1)).to_contain_text("42 MB of")
    app.button("Pause").click()
    expect(step(app, 1)).to_contain_text("Paused at 42 MB")

    release.set()
    hub.cdn.corrupts = True
    app.button("Resume").click()
    expect(app.alert).to_contain_text("thrown away", timeout=120_000)
    assert "range" in hub.cdn.requests[-1].headers

    hub.cdn.corrupts = False
    app.button("Try again").click()
    expect(app.alert).to_be_hidden()
    expect(step(app, 1)).to_have_attribute("data-state", "done", timeout=120_000)


def test_a_typed_message_waits_for_the_model_and_can_be_taken_back(fresh, hub, release):
    app = fresh
    app.say("Look left")
    expect(held(app)).to_contain_text("Waiting for you to download")
    assert hub.cdn.requests == []
    app.button("Cancel").click()
    expect(app.composer).to_have_value("Look left")

    app.say("Look right")
    app.button("Download", held(app)).click()
    expect(held(app)).to_contain_text("when the model is ready")
    app.page.get_by_test_id("stop").click()
    expect(held(app)).to_be_hidden()
    expect(app.composer).to_have_value("Look right")


def test_a_question_waits_for_the_space_even_if_adding_fails_at_first(built_in, fresh, hub):
    app, adds = fresh, []

    def delay_adding(route):
        is_add = route.request.post_data_json["method"] == "addSpace"
        adds.append(route) if is_add and not adds else route.fallback()

    app.page.route("**/api", delay_adding)
    app.button("Add").click()
    app.button("Ask").click()
    expect(held(app)).to_contain_text("when the Space is added")
    hub.rate_limited = True
    adds[0].fallback()
    expect(held(app)).to_contain_text("could not be added")

    hub.rate_limited = False
    app.button("Try again").click()
    expect_weather(app)


def test_a_damaged_model_is_repaired_from_the_failed_turn(built_in, install, cli, visit):
    install(WEATHER)
    [weights] = built_in.glob("sentence-transformers--*/*.safetensors")
    size = weights.stat().st_size
    weights.unlink()
    with weights.open("wb") as zeros:
        zeros.truncate(size)
    with cli.serve() as url:
        app = visit(url)
        app.say(QUESTION)
        expect(app.alert).to_contain_text("is damaged")
        app.button("Check and repair").click()
        expect(held(app)).to_contain_text(QUESTION)
        expect_weather(app)


def test_a_nearby_model_is_one_click_away_with_its_pitfall(answers, model, hub, fresh):
    app = fresh
    choice = {"provider": "ollama", "endpoint": model.endpoint, "name": MODEL_ID}
    signed_in = choice | {"provider": "huggingFace"}
    answers["modelPitfall"] = CUTS
    answers["modelsNearby"] = [
        {"title": "Ollama", "model": choice, "pitfall": CUTS},
        {"title": "Hugging Face", "model": signed_in, "pitfall": None},
    ]
    app.page.reload()
    offers = app.page.get_by_role("list", name="Stronger models").get_by_role("listitem")
    expect(offers).to_contain_text([CUTS["message"], "may need paid credit"])

    model.say("Hello to you.")
    app.say("Hello")
    app.button("Use Ollama").click()
    app.finish_turn("Hello to you.")
    assert hub.cdn.requests == []
    expect(app.button("Use a stronger model")).to_be_hidden()
    app.go("settings")
    expect(app.page.get_by_text(CUTS["message"])).to_be_visible()


def test_settings_describe_check_and_remove_the_model(built_in, fresh, hub):
    app = fresh
    opened = app.keep_links_closed()
    app.go("profiles")
    expect(app.page.get_by_text("does not follow these instructions")).to_be_visible()
    app.button("Use a stronger model").click()
    expect(app.page.get_by_role("radio").first).to_be_checked()
    expect(app.page.get_by_text("Open conversation")).to_be_visible()
    for fact in ("Ready", "438 MB", "Apache-2.0", str(built_in)):
        expect(files(app)).to_contain_text(fact)
    files(app).get_by_role("link").click()

    app.button("Check and repair").click()
    expect(files(app)).to_contain_text("every file is in order", timeout=120_000)
    assert hub.cdn.requests == []
    assert opened == ["https://huggingface.co/sentence-transformers/all-mpnet-base-v2"]

    app.button("Remove").click()
    app.undo_from_toast()
    expect(files(app)).to_contain_text("Ready")
    app.button("Remove").click()
    app.go("talk")
    app.go("settings")
    expect(files(app)).to_contain_text("Not downloaded yet")
    assert list(built_in.glob("sentence-transformers--*/*")) == []


def test_new_tools_are_read_in_view_and_a_missing_tool_leads_on(built_in, cli, fresh):
    app = fresh
    cli("tool-spaces", "add", TOYBOX, check=True)
    cli("tool-spaces", "add", WEATHER, "--install-only", check=True)
    app.say(QUESTION)
    expect(app.page.get_by_text("Getting to know new tools")).to_be_visible(timeout=120_000)
    app.button("Tick “Get weather” and ask again").click(timeout=120_000)
    app.call(GET_WEATHER, "ok")
    app.finish_turn("Paris")
    expect(app.sidebar).not_to_contain_text("Reading tools")

    app.say("Who wrote Hamlet?")
    app.button("Get more tools").click()
    expect(app.page.get_by_test_id("space-search")).to_be_visible()


def test_the_first_card_chooses_the_built_in_model(app, settings, model):
    app.go("settings")
    app.page.get_by_role("radio", name="Built-in model").click()
    expect(app.sidebar).to_contain_text("Built-in model")
    assert json.loads(settings.read_text())["model"]["provider"] == "builtIn"
    expect(app.button("Download")).to_be_visible()
    app.page.get_by_role("radio", name="Any address").click()
    expect(app.sidebar).to_contain_text(MODEL_ID)


def test_examples_are_added_and_removed_and_the_description_stays(app, home):
    notes = write_profile(home, "host", instructions="Hi.", tools="dance\n") / "tool_notes.toml"
    notes.write_text('[dance]\ndescription = "Boogie."\n')
    app.open_profile("host")
    app.page.get_by_label("Search tools").fill("dance")
    examples = app.page.locator('[data-testid="examples"][data-tool="dance"]')
    examples.click()
    for sentence in ("Bust a move", "Shake it", "Shake it"):
        app.dialog.get_by_role("textbox").fill(sentence)
        app.page.keyboard.press("Enter")
    expect(examples).to_have_text("2 example sentences")
    app.button("Remove “Bust a move”").click()
    wanted = {"dance": {"description": "Boogie.", "examples": ["Shake it"]}}
    # The page's requests pass through this thread, so it must not just sleep.
    eventually(lambda: app.page.title() and tomllib.loads(notes.read_text()) == wanted)

    app.page.keyboard.press("Escape")
    notes.write_text("[dance")
    expect(app.alert).to_contain_text("tool_notes.toml")
    expect(examples).to_be_disabled()


def test_scores_are_folded_and_mark_unticked_tools(built_in, install, home, cli, visit):
    install(WEATHER)
    write_profile(home, "default", tools="dance\n")
    with cli.serve() as url:
        app = visit(url)
        app.say(QUESTION)
        expect(app.replies).to_be_visible(timeout=120_000)
        app.page.reload()
        scores = app.page.get_by_test_id("score")
        expect(app.replies).to_be_visible()
        expect(scores).to_have_count(0)
        app.page.get_by_text("How Reachy chose").click()
        expect(scores.first).to_have_text(re.compile(r"Get weather\s*Not ticked\s*\d+%"))
        expect(scores.filter(has_text="No tool")).to_be_visible()
