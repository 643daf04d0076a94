"""Uses the interface with no pointer, and checks at every stop that the focus can be seen."""

from playwright.sync_api import Locator, Page, expect

MOST_STOPS = 120
# Why the focus cannot be seen, or nothing. A text editor draws its ring on a box around it.
UNSEEN = """async () => {
  await new Promise(requestAnimationFrame);
  const focused = document.activeElement;
  if (focused === document.body) return null;
  const isRinged = (box) => box && getComputedStyle(box).outlineStyle !== 'none';
  const frame = focused.closest('.cm-editor')?.parentElement.parentElement ?? focused.parentElement;
  const html = focused.outerHTML.slice(0, 160);
  if (!isRinged(focused) && !isRinged(frame)) return `no ring on ${html}`;
  const { left, right, top, bottom } = focused.getBoundingClientRect();
  const isHit = (y) => focused.contains(document.elementFromPoint((left + right) / 2, y));
  return [top + 3, (top + bottom) / 2, bottom - 3].some(isHit) ? null : `hidden: ${html}`;
}"""
IS_FOCUSED = "(elements) => elements.includes(document.activeElement)"


class Keys:
    def __init__(self, page: Page):
        self.page = page
        self.type = page.keyboard.type
        self.press = page.keyboard.press
        self.focused = page.locator(":focus")

    def reach(self, target: Locator, key: str = "Tab") -> None:
        for _ in range(MOST_STOPS):
            if target.evaluate_all(IS_FOCUSED):
                return
            self.press(key)
            assert self.page.evaluate(UNSEEN) is None
        raise AssertionError(f"{key} never reached {target}")

    def use(self, target: Locator, key: str = "Tab", press: str = "Enter") -> None:
        expect(target).to_be_visible()
        self.reach(target, key)
        self.press(press)

    def go(self, screen: str) -> None:
        self.use(self.page.get_by_test_id(f"nav-{screen}"), "Shift+Tab")
