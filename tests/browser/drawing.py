"""Reads the drawn robot, as someone looking at it would."""

from playwright.sync_api import Page, expect

FACE = "document.querySelector('[data-testid=face]').transform.baseVal.getItem(0).matrix"
# How far the face is from the middle, and how far it leans clockwise.
MEASURES = f"const m = {FACE}, right = m.e - 120, down = m.f - 108, lean = m.b;"


def wait_for_face(page: Page, condition: str) -> None:
    """`condition` is JavaScript over `right`, `down` and `lean`."""
    for _ in range(300):
        if page.evaluate(f"() => {{ {MEASURES} return {condition} }}"):
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"the face never had {condition}")


def is_still(page: Page) -> bool:
    page.wait_for_timeout(300)
    before = page.get_by_test_id("reachy").inner_html()
    page.wait_for_timeout(700)
    return page.get_by_test_id("reachy").inner_html() == before


def expect_state(page: Page, state: str) -> None:
    expect(page.get_by_test_id("robot-fact")).to_contain_text(state, timeout=30_000)
