"""The model, its key, and the person's other choices."""

import json

from playwright.sync_api import expect

from rig import MODEL_ID

from .waiting import eventually

KEY = "sk-not-a-real-key-1234567890"


def test_a_key_reaches_its_service_and_never_comes_back(app, model, home):
    app.go("settings")
    field = app.page.get_by_label("Key, if the server asks for one")
    field.fill(KEY)
    app.button("Test connection").click()
    expect(app.page.get_by_text("Talk to Reachy")).to_be_visible()
    assert model.requests[-1].headers["authorization"] == f"Bearer {KEY}"

    expect(field).to_have_value("")
    expect(app.page.get_by_text("only until Reachy Panel closes")).to_be_visible()
    assert KEY not in app.page.content() + (home / "settings.json").read_text()
    app.button("Forget key").click()
    expect(app.page.get_by_text("No key yet")).to_be_visible()


def test_an_address_that_does_not_answer_says_what_to_do(app, dead_address):
    app.go("settings")
    address = app.page.get_by_label("Address", exact=True)
    address.fill("not an address")
    address.press("Tab")
    expect(app.alert).to_contain_text("is not a web address")
    expect(app.page.get_by_label("Key, if")).to_be_focused()

    address.fill(f"{dead_address}/v1")
    app.button("Test connection").click()
    expect(app.alert).to_contain_text("could not be reached")


def test_the_picker_takes_a_typed_name_and_a_context_size(app, settings):
    app.go("settings")
    app.page.get_by_label("Model name").click()
    expect(app.page.get_by_role("option", name=MODEL_ID)).to_be_visible()
    app.page.keyboard.type("my-own-model")
    app.page.keyboard.press("Enter")
    expect(app.sidebar).to_contain_text("my-own-model")

    app.page.get_by_text("Advanced").click()
    app.page.get_by_label("Context size").fill("4,096")
    app.page.keyboard.press("Enter")
    eventually(lambda: json.loads(settings.read_text())["model"].get("contextTokens") == 4096)


def test_a_look_at_another_provider_loses_nothing(app, model):
    app.go("settings")
    address = app.page.get_by_label("Address", exact=True)
    app.page.get_by_role("radio", name="OpenAI Online").click()
    expect(address).to_have_value("https://api.openai.com/v1")
    expect(app.page.get_by_role("link", name="Get a key from OpenAI")).to_be_visible()
    app.page.get_by_role("radio", name="Any address").click()
    expect(address).to_have_value(model.endpoint)
    expect(app.sidebar).to_contain_text(MODEL_ID)


def test_town_and_theme_are_kept(app, settings, home):
    def brightness() -> int:
        colour = app.page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour.removeprefix("rgb(").split(",")[0])

    app.go("settings")
    expect(app.page.get_by_text(str(home))).to_be_visible()
    app.page.get_by_label("Your town").fill("Lyon")
    app.page.get_by_role("radio", name="Dark").click()
    eventually(lambda: brightness() < 60)
    wanted = {"town": "Lyon", "theme": "dark"}
    eventually(lambda: wanted.items() <= json.loads(settings.read_text()).items())

    app.page.get_by_role("radio", name="Automatic").click()
    eventually(lambda: brightness() > 200)
    app.page.emulate_media(color_scheme="dark")
    eventually(lambda: brightness() < 60)
