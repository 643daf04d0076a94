"""Voice in the interface, with a private sound server and the realtime stand-ins."""

import re
import threading
import time
from collections.abc import Iterator

import pytest
from playwright.sync_api import Locator, expect

from rig.api import Api
from rig.realtime import KEY
from rig.realtime_openai import OpenAi
from rig.sound import Sound
from rig.talk import Talk, link_speech_models

from .app import App, write_profile
from .waiting import eventually

pytestmark = pytest.mark.usefixtures("answers")

MEGABYTE = 1 << 20


@pytest.fixture
def sound() -> Iterator[Sound]:
    with Sound() as running:
        yield running


@pytest.fixture
def env(env, sound, home) -> dict[str, str]:
    """The active profile has no greeting."""
    write_profile(home, "spoken", instructions="Be brief.", tools="move_head\n")
    return env | sound.env | {"REACHY_MINI_CUSTOM_PROFILE": "spoken"}


@pytest.fixture
def service(settings, serve) -> Iterator[OpenAi]:
    with OpenAi() as running:
        talk = Talk(serve)
        talk.use("openAi", running.endpoint, KEY)
        yield running
        talk.api("stopVoice")


def state(app: App) -> Locator:
    return app.page.get_by_test_id("voice-state")


def sign(app: App) -> Locator:
    return app.page.get_by_test_id("voice-sign")


def turn_on(app: App) -> None:
    app.button("Talk with your voice").click()
    expect(state(app)).to_have_text("Listening")


def open_voice_settings(app: App) -> None:
    app.go("settings")
    app.page.get_by_role("tab", name="Voice and sound").click()


def test_speech_and_typing_share_a_conversation_that_voice_follows(service, app, sound, serve):
    service.hears("Tell me a story", late=True)
    service.stall("Once upon a time there was a robot")
    service.say("Fine.")
    turn_on(app)
    microphone = Api(serve)("voice")["devices"]["microphone"]["name"]
    expect(app.page.get_by_role("group", name="Voice")).to_contain_text(microphone)
    sound.laptop.say("Hello there")
    said = app.page.get_by_test_id("said")
    expect(said).to_have_text("Tell me a story")
    expect(state(app)).to_have_text("Speaking")

    app.say("Enough")
    app.finish_turn("Fine.")
    expect(said).to_have_text(["Tell me a story", "Enough"])
    expect(said.get_by_role("img", name="Spoken")).to_have_count(1)

    app.button("New conversation").click()
    eventually(lambda: Api(serve)("voice")["conversation"] is None)
    expect(said).to_have_count(0)

    app.button("Mute").click()
    app.go("debug")
    expect(app.page.get_by_test_id("turn-row").last).to_contain_text("Tell me a story")
    expect(sign(app)).to_contain_text("Microphone muted")
    expect(sign(app)).to_contain_text("Sent to 127.0.0.1")
    app.button("Turn voice off").click()
    expect(sign(app)).to_be_hidden()
    eventually(lambda: not sound.laptop.is_recorded())


def test_push_to_talk_opens_the_microphone_only_while_held(service, app):
    page = app.page
    turn_on(app)
    page.get_by_role("switch", name="Push to talk").click()
    is_open, is_closed = (sign(app).get_by_text(text) for text in ("Microphone on", "Hold to talk"))
    expect(is_closed).to_be_visible()

    page.keyboard.down("Space")
    expect(is_open).to_be_visible()
    page.evaluate("dispatchEvent(new Event('blur'))")
    expect(is_closed).to_be_visible()
    page.keyboard.up("Space")

    page.get_by_test_id("hold").focus()
    page.keyboard.down("Enter")
    expect(is_open).to_be_visible()
    page.keyboard.up("Enter")
    expect(is_closed).to_be_visible()

    page.get_by_test_id("hold").hover()
    page.mouse.down()
    expect(is_open).to_be_visible()
    page.mouse.move(5, 5)
    page.mouse.up()
    expect(is_closed).to_be_visible()

    app.composer.press_sequentially("a b")
    expect(app.composer).to_have_value("a b")


def test_first_use_offers_the_download_and_then_listens(app, hub):
    released = threading.Event()
    hub.cdn.hold = lambda offset: offset > 20 * MEGABYTE and not released.is_set()
    try:
        app.button("Talk with your voice").click()
        offer = app.page.get_by_role("group", name="Speech files")
        expect(offer).to_contain_text(re.compile(r"One download of \d+.MB"))
        assert hub.cdn.requests == []
        app.button("Download", offer).click()
        expect(offer).to_contain_text(re.compile("Downloading: [1-9]"))
        app.button("Pause", offer).click()
        expect(offer).to_contain_text("Paused at")
    finally:
        released.set()
    app.button("Resume", offer).click()
    expect(state(app)).to_have_text("Listening", timeout=120_000)
    expect(sign(app)).to_contain_text("Stays on this computer")
    expect(offer).to_be_hidden()


def test_a_refused_key_leads_to_settings_where_it_is_mended(service, app, serve):
    api = Api(serve)
    api("saveKey", endpoint=api("settings")["voiceKeyEndpoint"], key="mistyped")
    app.button("Talk with your voice").click()
    app.button("Open Settings", app.alert).click()
    expect(app.page.get_by_text("the microphone’s sound goes to 127.0.0.1")).to_be_visible()
    key = app.page.get_by_label(re.compile("^Key"))
    key.fill(KEY)
    key.press("Enter")
    expect(key).to_have_value("")
    app.go("talk")
    turn_on(app)
    expect(app.alert).to_be_hidden()


def test_a_chosen_speaker_is_tested_and_missed_when_unplugged(app, sound):
    open_voice_settings(app)
    speaker = app.page.get_by_label("Speaker", exact=True)
    expect(speaker.locator(":checked")).to_have_text("Automatic (This computer)")
    sound.odd.plug()
    speaker.select_option(label="Odd Audio")
    expect(speaker.locator(":checked")).to_have_text("Odd Audio")

    # The chime is short, so the page itself watches the meter.
    meter = app.page.get_by_role("meter", name="Speaker level")
    meter.evaluate(
        """(meter) => new MutationObserver(() => {
            if (meter.ariaValueNow > 0) meter.dataset.moved = 'yes';
        }).observe(meter, { attributeFilter: ['aria-valuenow'] })"""
    )
    app.button("Test speaker").click()
    expect(app.page.get_by_text("Did you hear a chime?")).to_be_visible()
    expect(meter).to_have_attribute("data-moved", "yes")

    sound.odd.unplug()
    expect(speaker.locator(":checked")).to_contain_text("unplugged")


def test_a_profile_s_voice_is_mapped_chosen_and_previewed(app, home, sound):
    link_speech_models(home)
    file = write_profile(home, "spoken", voice="cedar\n") / "voice.txt"
    app.open_profile("spoken")
    voice = app.page.get_by_label("Voice", exact=True)
    expect(voice).to_have_accessible_description(re.compile("from OpenAI.*speaks as “john”"))
    voice.select_option(label="ljspeech (higher pitch)")
    # Intercepted requests go on only while the page is being asked something.
    eventually(lambda: app.page.title() and file.read_text().strip() == "ljspeech")

    asked = time.monotonic()
    app.button("Preview").click()
    sound.laptop.speaker.wait_for_sound(asked, seconds=0.2)
