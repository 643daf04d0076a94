"""Korean and French: choosing them, what they cover, and whether they fit."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

from rig.api import Api

from .app import GET_WEATHER, WEATHER, App
from .audit import SETTLE

pytestmark = pytest.mark.usefixtures("answers")

TALK = {"en": "Talk", "ko": "대화", "fr": "Parler"}
LAYOUT_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")
# The default window and the smallest.
SIZES = [(1240, 800), (820, 560)]

# All that is read or announced, without what people and strangers wrote.
OUR_WORDS = """() => {
  const theirs = `code, pre, textarea, .cm-content, [data-testid=reply],
    [data-testid=space-card]:not([data-slug^=pollen])`;
  return [...document.body.querySelectorAll('*')].filter((element) => !element.closest(theirs))
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
      ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
    ]).filter(Boolean);
}"""
ENGLISH = re.compile(r"\b(the|and|your?|with|is|it|to|of|for|not?|this|from|another)\b", re.I)
QUOTED = re.compile("“.*?”|«.*?»")
# Suggested to the built-in model, or written by the weather Space.
STAYS_ENGLISH = ("What's the weather in", "Get today's weather for", "Sample data, not a")


def system_speaks(page: Page, *tags: str) -> None:
    page.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{ get: () => {json.dumps(tags)} }})"
    )


def expect_language(page: Page, language: str) -> None:
    expect(page.get_by_test_id("nav-talk")).to_contain_text(TALK[language])
    expect(page.locator("html")).to_have_attribute("lang", language)


def choose(app: App, language: str) -> None:
    app.go("settings")
    app.page.get_by_test_id("language").select_option(language)


@pytest.mark.parametrize(
    ("system", "language"),
    [(["ko-KR"], "ko"), (["de-DE", "fr-CA", "en"], "fr"), (["ja"], "en"), (["en-US", "ko"], "en")],
)
def test_it_follows_the_system_and_fetches_no_other_language(page, serve, visit, system, language):
    system_speaks(page, *system)
    scripts = []
    page.on("response", lambda got: got.url.endswith(".js") and scripts.append(got))
    visit(serve)
    expect_language(page, language)
    code = "".join(script.text() for script in scripts)
    assert ("새 대화" in code) == (language == "ko")
    assert ("Nouvelle conversation" in code) == (language == "fr")


def test_a_choice_applies_at_once_and_is_kept(app, page, home):
    choose(app, "ko")
    expect_language(page, "ko")
    picker = page.get_by_test_id("language")
    expect(picker.locator("option")).to_have_text(
        ["자동 (English)", "English", "한국어", "Français"]
    )
    expect(picker).to_have_accessible_description(re.compile("AI 모델이 번역"))
    saved = json.loads((home / "settings.json").read_text(encoding="utf-8"))
    assert (saved["version"], saved["language"]) == (1, "ko")

    picker.select_option("fr")
    expect_language(page, "fr")
    page.reload()
    expect_language(page, "fr")
    choose(app, "system")
    expect_language(page, "en")


def test_a_saved_choice_shows_no_english_screen_first(page, serve, visit):
    Api(serve)("changeSetting", change={"type": "language", "language": "ko"})
    page.add_init_script("""
      window.shown = new Set();
      new MutationObserver(() => {
        const talk = document.querySelector('[data-testid=nav-talk]');
        if (talk) shown.add(talk.textContent);
      }).observe(document, { subtree: true, childList: true, characterData: true });""")
    visit(serve)
    assert page.evaluate("[...shown]") == [TALK["ko"]]


def test_a_language_from_a_later_version_follows_the_system(page, home, cli, visit):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"version": 1, "language": "eo"}', encoding="utf-8")
    system_speaks(page, "fr")
    with cli.serve() as url:
        app = visit(url)
        expect_language(page, "fr")
        expect(app.alert).to_have_count(0)


def test_a_stored_failure_and_its_remedy_follow_the_language(app, page, model):
    model.error(429, {"error": {"code": "insufficient_quota", "message": "Pay up"}})
    app.say("Hello")
    expect(app.alert).to_contain_text("has run out of credit")
    for language, cause, remedy in [
        ("ko", "계정의 크레딧을 다 썼어요.", "크레딧을 충전하거나"),
        ("fr", "n’a plus de crédit.", "Ajoutez-y du crédit"),
    ]:
        choose(app, language)
        expect_language(page, language)
        page.reload()
        app.go("talk")
        expect(app.alert).to_contain_text(cause)
        expect(app.alert).to_contain_text(remedy)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("ko", "붙여 넣은 글의 설정이 잘못됐어요: 서버가 하나도 없어요."),
        ("fr", "(le texte collé) : aucun serveur n’y figure."),
    ],
    ids=["ko", "fr"],
)
def test_a_refusal_is_translated_with_its_cause(page, serve, visit, language, words):
    system_speaks(page, language)
    app = visit(serve)
    app.go("spaces")
    page.get_by_role("tab").last.click()
    panel = page.get_by_role("tabpanel")
    panel.get_by_role("radio").last.click()
    panel.get_by_role("textbox").fill('{"mcpServers": {}}')
    panel.locator("[type=submit]").click()
    expect(app.alert).to_contain_text(words)


def faults_on(page: Page) -> set[str]:
    expect(page.locator(".lucide-loader-circle")).to_have_count(0)
    found = {
        f"English: {text}"
        for text in page.evaluate(OUR_WORDS)
        if ENGLISH.search(QUOTED.sub("", text)) and not text.startswith(STAYS_ENGLISH)
    }
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLE)
        found |= {f"{fault} at {width}" for fault in page.evaluate(LAYOUT_FAULTS)}
    return found


@pytest.mark.parametrize("language", ["ko", "fr"])
def test_every_screen_is_translated_and_fits(
    install, settings, serve, visit, page, model, language
):
    app = visit(serve)
    # By the picker, so that whatever keeps its English after a switch is found.
    choose(app, language)
    expect_language(page, language)
    app.go("talk")
    faults = faults_on(page)
    install(WEATHER)
    model.calls((GET_WEATHER, {"location": "Paris"}), ("move_head", {"direction": "up"}), ("x", {}))
    model.say("Voilà.")
    app.say("Paris ?")
    expect(app.replies.last).to_contain_text("Voilà.")

    for screen in ("talk", "robot", "profiles", "spaces", "debug", "settings"):
        app.go(screen)
        expect(page.get_by_role("heading", level=1)).to_be_attached()
        faults |= faults_on(page)
        for tab in page.get_by_role("tab").all():
            tab.click()
            faults |= faults_on(page)
    if faults:
        pytest.fail("\n".join(sorted(faults)), pytrace=False)
