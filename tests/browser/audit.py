"""Judges whatever is on the page: axe in both themes, then the layout at 200% zoom."""

from pathlib import Path

from playwright.sync_api import Locator, Page, expect

HERE = Path(__file__).parent
AXE = HERE.parents[1] / "ui/node_modules/axe-core/axe.min.js"
# Tall, since axe does not judge the contrast of what is scrolled out of sight.
WIDE = (1240, 1500)
# The default window and the smallest, at 200%.
ZOOMED = [(620, 400), (410, 280)]
# The rules whose verdict a narrow layout can change, by hiding a label or making a box scroll.
ZOOM_RULES = ["button-name", "scrollable-region-focusable", "page-has-heading-one"]

RUN_AXE = """async ({ theme, rules }) => {
  document.documentElement.dataset.theme = theme;
  const only = rules ? { runOnly: rules } : {};
  const { violations } = await axe.run({ resultTypes: ['violations'], preload: false, ...only });
  return violations.flatMap(({ id, nodes }) => nodes.map(
    (node) => `${id}: ${node.html.slice(0, 150)} ${node.any[0]?.message ?? ''}`));
}"""
# A menu follows its button, which a new size may have left out of view.
SETTLE = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  const opener = document.querySelector('[aria-haspopup][aria-expanded=true]');
  opener?.scrollIntoView({ block: 'nearest' });
  dispatchEvent(new Event('resize'));
  await frame();
  await frame();
}"""


class Audit:
    """Call it at each state of a walk. The walk goes on, so that one run lists every finding."""

    def __init__(self, page: Page):
        self.page = page
        self.findings: dict[str, str] = {}
        page.emulate_media(reduced_motion="reduce")
        self._resize(WIDE)

    def __call__(self, state: str, shown: Locator) -> None:
        expect(shown.first).to_be_visible()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        for theme in ("dark", "light"):
            self._note(f"{state}, {theme}", self.page.evaluate(RUN_AXE, {"theme": theme}))
        if self.page.evaluate("document.getAnimations().length"):
            self._note(state, [f"{state} moves in spite of reduced motion"])
        for size in ZOOMED:
            self._zoomed(state, size)
        self._resize(WIDE)

    def _zoomed(self, state: str, size: tuple[int, int]) -> None:
        self._resize(size)
        found = self.page.evaluate((HERE / "layout_faults.js").read_text(encoding="utf-8"))
        if size == ZOOMED[-1]:
            found += self.page.evaluate(RUN_AXE, {"theme": "light", "rules": ZOOM_RULES})
        self._note(f"{state}, {size[0]}×{size[1]}", found)

    def _resize(self, size: tuple[int, int]) -> None:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(SETTLE)

    def _note(self, where: str, found: list[str]) -> None:
        for finding in found:
            self.findings.setdefault(finding, where)

    def report(self) -> str:
        return "\n".join(f"[{where}] {finding}" for finding, where in self.findings.items())
