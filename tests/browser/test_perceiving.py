"""What reaches someone who listens to the page, has colours of their own, or wants no motion."""

from playwright.sync_api import Locator, Page, expect

from rig.api import Api

from .app import GET_WEATHER, WEATHER
from .drawing import wait_for_face
from .waiting import eventually

# Collects what any live region gains, as a screen reader would hear it.
LISTEN = """
window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes, type } of changes) {
    const box = target.nodeType === Node.TEXT_NODE ? target.parentElement : target;
    const region = box?.closest?.('[aria-live], [role=status], [role=log], [role=alert]');
    if (!region || region.ariaLive === 'off' || region.closest('[aria-hidden=true]')) continue;
    for (const node of type === 'childList' ? addedNodes : [target]) heard.push(node.textContent);
  }
}).observe(document, { subtree: true, childList: true, characterData: true });
"""
COUNT_REDRAWS = """(drawing) => new Promise((done) => {
  let count = 0;
  new MutationObserver(() => count++).observe(drawing, { subtree: true, attributes: true });
  setTimeout(() => done(count), 3000);
})"""


def expect_heard(page: Page, *lines: str) -> None:
    """All that was said since the last time, up to the last of `lines`."""
    eventually(lambda: lines[-1] in page.evaluate("heard"), seconds=30)
    assert page.evaluate("heard.splice(0)") == list(lines)


def test_calls_and_replies_are_said_once_and_history_never(
    install, settings, serve, page, visit, model
):
    install(WEATHER)
    page.add_init_script(LISTEN)
    app = visit(serve)
    model.call(GET_WEATHER, {"location": "Paris"})
    model.say("It is sunny in Paris today.")
    app.say("Weather?")
    said = ("Get weather: Running", "Get weather: Done", "Reachy: It is sunny in Paris today.")
    expect_heard(page, *said)

    page.reload()
    app.finish_turn("sunny")
    app.call(GET_WEATHER, "ok")
    assert page.evaluate("heard") == []

    model.stall("Once upon a time")
    app.say("A story")
    expect(app.replies.last).to_contain_text("Once upon a")
    page.keyboard.press("Escape")
    eventually(lambda: "Reachy stopped." in page.evaluate("heard"))
    assert sum("Once" in line for line in page.evaluate("heard")) <= 1


def test_a_question_and_a_failure_are_said_from_behind_a_dialog(
    settings, serve, page, visit, model
):
    page.add_init_script(LISTEN)
    app, api = visit(serve), Api(serve)
    app.open_profile("default")
    app.button("New profile").click()
    expect(app.dialog).to_be_visible()
    page.evaluate("heard.length = 0")

    model.call("camera", {"question": "Who is there?"})
    api("say", conversation=None, text="Look")
    asked = "May Reachy use Camera? Answer on Talk, under Tool calls."
    expect_heard(page, "Camera: Running", asked)
    api("stop")
    expect_heard(page, "Camera: Stopped", "Reachy stopped.")

    model.error(401, {"error": {"message": "Wrong key"}})
    api("say", conversation=None, text="Hello")
    eventually(lambda: page.evaluate("heard"))
    (failure,) = page.evaluate("heard")
    assert "key" in failure


def test_with_reduced_motion_a_dance_is_a_few_stills(app, page):
    page.emulate_media(reduced_motion="reduce")
    app.go("robot")
    app.button("Dizzy spin").click()
    assert page.get_by_test_id("reachy").evaluate(COUNT_REDRAWS) <= 4
    wait_for_face(page, "right > 10")


def test_forced_colours_are_used_and_still_show_what_is_chosen(app, page):
    def paint(element: Locator) -> str:
        return element.evaluate(
            "(e) => { const s = getComputedStyle(e); return s.backgroundColor + s.boxShadow }"
        )

    page.emulate_media(forced_colors="active", color_scheme="dark", reduced_motion="reduce")
    app.open_profile("default")
    expect(page.locator("body")).to_have_css("background-color", "rgb(0, 0, 0)")
    expect(page.get_by_role("heading", level=1)).to_have_css("color", "rgb(255, 255, 255)")
    page.get_by_label("Search tools").fill("camera")
    asks = page.get_by_role("switch", name="before camera runs")
    on = paint(asks)
    asks.uncheck()
    assert paint(asks) != on
    assert paint(page.get_by_test_id("nav-profiles")) != paint(page.get_by_test_id("nav-talk"))

    app.go("debug")
    chosen, other = (page.get_by_role("tab", name=name) for name in ("Turns", "Checks"))
    assert paint(chosen) != paint(other)
