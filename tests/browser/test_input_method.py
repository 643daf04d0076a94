"""Korean typed a letter at a time, through Chromium's own composition."""

from collections.abc import Callable

import pytest
from playwright.sync_api import Locator, Page, expect

from .app import write_profile

pytestmark = pytest.mark.usefixtures("answers")

TAKEN_BY_INPUT_METHOD = 229
TEXT_FIELDS = "textarea, input:is(:not([type]), [type=text], [type=search]):not([aria-hidden])"


class InputMethod:
    def __init__(self, page: Page):
        self.devtools = page.context.new_cdp_session(page)

    def compose(self, *stages: str) -> None:
        for text in stages:
            self.press("Process")
            self.devtools.send(
                "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
            )

    def commit(self, syllable: str) -> None:
        self.devtools.send("Input.insertText", {"text": syllable})

    def press(self, key: str) -> None:
        event = {"key": key, "windowsVirtualKeyCode": TAKEN_BY_INPUT_METHOD}
        self.devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **event})

    def type_hangul(self, meanwhile: Callable[[], object] = lambda: None) -> None:
        """Types 한글. A composition that is broken off leaves stray letters, as in 하한글."""
        self.compose("ㅎ", "하")
        meanwhile()
        self.compose("한")
        self.commit("한")
        self.compose("ㄱ", "그", "글")
        for key in ("Enter", "Escape"):
            self.press(key)
        self.commit("글")
        # WebKit sends the key that ends a composition after it.
        for key in ("Enter", "Escape"):
            self.press(key)


@pytest.fixture
def ime(page) -> InputMethod:
    return InputMethod(page)


@pytest.fixture
def requests(page) -> list[str]:
    methods = []
    page.on(
        "request",
        lambda sent: sent.url.endswith("/api") and methods.append(sent.post_data_json["method"]),
    )
    return methods


def type_in_each(ime: InputMethod, within: Locator) -> int:
    fields = within.locator(TEXT_FIELDS).filter(visible=True).all()
    for field in fields:
        field.fill("")
        ime.type_hangul()
        expect(field).to_have_value("한글")
        expect(field).to_be_focused()
        field.fill("")
    return len(fields)


def test_its_enter_sends_nothing_and_its_escape_stops_nothing(app, ime, requests, model):
    app.composer.focus()
    ime.type_hangul()
    expect(app.composer).to_have_value("한글")
    model.say("네")
    app.composer.press("Enter")
    app.finish_turn("네")
    assert model.chats[-1]["messages"][-1]["content"] == "한글"
    assert (requests.count("say"), requests.count("stop")) == (1, 0)


def test_the_next_message_can_be_begun_while_one_is_on_its_way(app, page, ime, model):
    held = []
    page.route(
        "**/api",
        lambda route: (
            held.append(route)
            if route.request.post_data_json["method"] == "say"
            else route.fallback()
        ),
    )
    model.say("네")
    app.composer.fill("안녕")
    with page.expect_request(lambda sent: '"say"' in (sent.post_data or "")):
        app.composer.press("Enter")

    def let_it_arrive():
        held[0].fallback()
        app.finish_turn("네")

    ime.type_hangul(let_it_arrive)
    expect(app.composer).to_have_value("한글")


def test_saving_in_the_middle_of_a_syllable_leaves_it_whole(home, app, page, ime):
    folder = write_profile(home, "sailor", instructions="", tools="dance\n")
    app.open_profile("sailor")
    for file, field in [
        ("instructions", app.instructions),
        ("greeting", page.get_by_label("Greeting")),
        ("language", page.get_by_label("Reply language")),
    ]:

        def until_saved_and_read_back():
            with page.expect_response(lambda got: '"profile"' in (got.request.post_data or "")):
                app.expect_save_state("saving")
            app.expect_save_state("saved")

        field.click()
        ime.type_hangul(until_saved_and_read_back)
        app.expect_save_state("saved")
        assert (folder / f"{file}.txt").read_text(encoding="utf-8").strip() == "한글"


def test_dialogs_and_pickers_stay_open(app, page, ime):
    for screen, tab, opener in [
        ("talk", None, "Past conversations"),
        ("profiles", None, "New profile"),
        ("profiles", None, "Add example sentences"),
        ("profiles", None, "Reword"),
        ("spaces", "Your own tools", "New local tool"),
        ("spaces", "Combined tools", "New combined tool"),
        ("debug", "Checks", "Add a check"),
        ("settings", None, "Model name"),
    ]:
        if screen == "talk":
            app.say("Hello")
        app.go(screen)
        if tab:
            page.get_by_role("tab", name=tab).click()
        page.get_by_role("button", name=opener).first.click()
        expect(app.dialog.locator(TEXT_FIELDS).first).to_be_visible()
        type_in_each(ime, app.dialog)
        page.keyboard.press("Escape")
        expect(app.dialog).to_have_count(0)


def test_the_fields_of_each_screen(app, page, ime, requests):
    app.say("Hello")
    typed = 0
    for screen in ("profiles", "spaces", "debug", "settings"):
        app.go(screen)
        expect(page.get_by_role("heading", level=1, name=screen)).to_be_visible()
        for tab in page.get_by_role("tab").all() or [None]:
            if tab:
                tab.click()
            expect(page.get_by_text("Loading…")).to_have_count(0)
            typed += type_in_each(ime, page.get_by_role("main"))
    assert typed >= 10
    assert "stop" not in requests
