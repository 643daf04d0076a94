"""The main jobs by keyboard alone, and where the focus goes when things come and go."""

import pytest
from playwright.sync_api import expect

from rig.api import Api
from rig.rival import CAUSE, QUESTION, plant_rival

from .app import GET_WEATHER, TOYBOX, WEATHER, toy
from .keys import Keys
from .waiting import eventually, expect_file

BACK = "Shift+Tab"


@pytest.fixture
def keys(page) -> Keys:
    return Keys(page)


@pytest.mark.parametrize("size", [(1240, 800), (410, 280)])
def test_the_weather_space_is_added_and_asked(app, keys, page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    keys.go("spaces")
    expect(page.get_by_role("heading", level=1, name="Spaces")).to_be_focused()
    expect(page).to_have_title("Spaces – Reachy Panel")
    keys.reach(page.get_by_test_id("space-search"))
    keys.type(WEATHER)
    expect(page.get_by_test_id("space-card")).to_have_count(1)
    keys.use(page.get_by_test_id("add-space"))
    keys.use(page.get_by_test_id("space-added").get_by_role("button"))

    expect(app.composer).to_be_focused()
    keys.type("What's the weather in Paris?\n")
    expect(app.replies).to_contain_text("Paris")
    keys.use(app.call(GET_WEATHER, "ok").get_by_text("Raw data"))
    keys.reach(page.get_by_role("region", name="Raw data"))


def test_a_character_is_made_in_the_form(app, keys, page, home):
    folder = home / "profiles/Pirate"
    keys.go("profiles")
    keys.use(app.button("New profile"))
    keys.type("Pirate\n")
    app.expect_profile("Pirate")
    expect(app.button("New profile")).to_be_focused()

    keys.reach(app.instructions)
    keys.press("Control+A")
    keys.type("Speak like a pirate.")
    keys.reach(page.get_by_label("Greeting"))
    keys.type("Shout ahoy.")
    expect_file(folder / "instructions.txt", "Speak like a pirate.")
    expect_file(folder / "greeting.txt", "Shout ahoy.")

    keys.reach(page.get_by_label("Search tools"))
    keys.type("move_head")
    was_ticked = app.tick("move_head").is_checked()
    keys.use(app.tick("move_head"), press="Space")
    eventually(lambda: ("move_head" in (folder / "tools.txt").read_text()) != was_ticked)
    keys.use(app.button("Use this profile"), BACK)
    expect(app.sidebar).to_contain_text("Pirate")


def test_the_cause_of_a_wrong_pick_is_found(built_in, answers, cli, home, visit, keys, page):
    plant_rival(cli, home)
    hook = page.get_by_test_id
    with cli.serve() as url:
        app = visit(url)
        keys.type(f"{QUESTION}\n")
        expect(app.replies).to_be_visible(timeout=120_000)
        keys.use(app.button("Why?"), BACK)
        keys.use(hook("should-have-used"))
        keys.use(app.dialog.locator(f'[data-tool="{GET_WEATHER}"]'), press="Space")
        expect(hook("plan")).to_be_visible()
        keys.use(hook("find-cause"))
        expect(hook("trial")).to_contain_text(CAUSE)
        keys.use(hook("apply-trial"))
        expect(hook("fix-kept")).to_be_focused()
        keys.press("Escape")
        expect(hook("should-have-used")).to_be_focused()


def test_the_skip_link_passes_the_sidebar_and_tab_goes_round_every_screen(app, keys, page):
    skip = app.button("Skip to the screen")
    for screen in ("robot", "settings", "debug"):
        keys.use(page.get_by_test_id(f"nav-{screen}"))
        heading = page.get_by_role("heading", level=1, name=screen)
        expect(heading).to_be_focused()
        expect(skip).not_to_be_in_viewport()
        keys.reach(skip)
        keys.press("Enter")
        expect(heading).to_be_focused()
        keys.reach(skip, BACK)


def test_a_question_is_reached_and_enter_alone_agrees_to_nothing(app, keys, page, model):
    page.set_viewport_size({"width": 410, "height": 280})
    model.call("camera", {"question": "Who is there?"})
    model.say("I may not look.")
    keys.type("Look\n")
    keys.use(app.button("Go to the question"), BACK)
    question = page.get_by_role("group", name="May Reachy use this tool?")
    expect(question).to_be_focused()
    expect(question).to_be_in_viewport()
    keys.press("Enter")
    keys.use(app.button("Don’t allow"))
    expect(app.call("camera", "refused")).to_be_focused()


def test_a_deleted_row_hands_the_focus_on_and_undo_is_in_reach(app, keys, page):
    app.go("settings")
    page.get_by_role("tab", name="Memory").click()
    facts = page.get_by_role("list", name="What Reachy remembers").get_by_role("listitem")
    keys.reach(page.get_by_label("Something to remember"))
    for text in ("Likes jazz", "Lives in Lyon"):
        keys.type(f"{text}\n")
        expect(facts.first).to_have_text(text)
        expect(keys.focused).to_have_value("")

    keys.use(app.button("Erase “Lives in Lyon”"))
    expect(facts).to_have_text(["Likes jazz"])
    expect(facts).to_be_focused()
    expect(page.get_by_label("Notifications")).to_contain_text("Alt+T")
    keys.press("Alt+T")
    keys.use(app.button("Undo"))
    expect(facts).to_have_count(2)
    expect(page.locator("main :focus")).to_contain_text("Likes jazz")


def test_tab_goes_through_lists_that_draw_only_what_is_near(install, app, keys, page, serve):
    install(TOYBOX)
    app.open_profile("default")
    expect(app.tick(toy("echo"))).to_be_visible()
    far = app.tick("move_head")
    expect(far).to_have_count(0)
    page.get_by_label("Search tools").focus()
    keys.reach(far)

    api = Api(serve)
    for number in range(30):
        api("say", conversation=None, text=f"Number {number}.")
        eventually(lambda: api("status")["busyWith"] is None)
    app.go("debug")
    rows = page.get_by_test_id("turn-row")
    expect(rows.first).to_contain_text("Number 29.")
    expect(rows.filter(has_text="Number 0.")).to_have_count(0)
    keys.reach(rows.filter(has_text="Number 0."))


def test_the_pad_says_where_the_head_looks(app, keys, page):
    keys.go("robot")
    keys.use(app.button("Where the head looks"), press="ArrowLeft")
    keys.press("ArrowLeft")
    expect(page.get_by_role("application").locator("[aria-live]")).to_have_text("25% left")
