"""The moves that tests share, named as a person would name them."""

from pathlib import Path
from subprocess import Popen

from playwright.sync_api import Locator, Page, expect

WEATHER = "pollen-robotics/reachy-mini-weather-tool"
TOYBOX = "rig/toybox"
GET_WEATHER = "pollen_robotics_reachy_mini_weather_tool__get_weather"
SEARCH_WEB = "pollen_robotics_reachy_mini_search_tool__search_web"


def toy(name: str) -> str:
    return f"rig_toybox__{name}"


def printed_url(server: Popen) -> str:
    return next(word for word in server.stdout.readline().split() if word.startswith("http"))


def write_profile(home: Path, name: str, **files: str) -> Path:
    """Writes `instructions="..."` to `instructions.txt`, and so on, as another editor would."""
    folder = home / "profiles" / name
    folder.mkdir(parents=True, exist_ok=True)
    for stem, text in files.items():
        (folder / f"{stem}.txt").write_text(text, encoding="utf-8")
    return folder


class App:
    def __init__(self, page: Page):
        self.page = page
        self.composer = page.get_by_test_id("composer")
        self.replies = page.get_by_test_id("reply")
        self.calls = page.get_by_test_id("call")
        self.instructions = page.get_by_test_id("instructions").get_by_role("textbox")
        self.sidebar = page.get_by_role("complementary", name="Sidebar")
        self.robot = self.sidebar.get_by_role("status")
        self.alert = page.get_by_role("alert")
        self.dialog = page.get_by_role("dialog")

    def go(self, screen: str) -> None:
        self.page.get_by_test_id(f"nav-{screen}").click()

    def spaces_tab(self, name: str) -> None:
        self.go("spaces")
        self.page.get_by_role("tab", name=name).click()

    def keep_links_closed(self) -> list[str]:
        """Collects the addresses that would open in the system's browser."""
        asked = []

        def intercept(route):
            if route.request.post_data_json["method"] != "openLink":
                return route.fallback()
            asked.append(route.request.post_data_json["params"]["url"])
            route.fulfill(json={"method": "openLink", "result": None})

        self.page.route("**/api", intercept)
        return asked

    def button(self, name: str, within: Locator | None = None) -> Locator:
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def choose(self, menu_item: str) -> None:
        self.page.get_by_role("menu").get_by_text(menu_item, exact=True).click()

    def undo_from_toast(self) -> None:
        self.button("Undo", self.page.get_by_label("Notifications")).click()

    def say(self, text: str) -> None:
        self.composer.fill(text)
        self.page.get_by_test_id("send").click()
        expect(self.composer).to_have_value("")

    def finish_turn(self, reply: str) -> None:
        expect(self.replies.last).to_contain_text(reply)
        expect(self.robot).to_contain_text("Ready")

    def call(self, tool: str, outcome: str) -> Locator:
        """The card of the tool's latest call, once it has that outcome."""
        card = self.page.locator(f'[data-testid="call"][data-tool="{tool}"]').last
        expect(card).to_have_attribute("data-outcome", outcome)
        return card

    def card(self, slug: str) -> Locator:
        return self.page.locator(f'[data-testid="space-card"][data-slug="{slug}"]')

    def find_space(self, slug: str) -> Locator:
        self.go("spaces")
        self.page.get_by_test_id("space-search").fill(slug)
        expect(self.page.get_by_test_id("space-card")).to_have_count(1)
        return self.card(slug)

    def open_profile(self, name: str) -> None:
        self.go("profiles")
        self.profile_list.get_by_text(name, exact=True).click()
        self.expect_profile(name)

    @property
    def profile_list(self) -> Locator:
        return self.page.get_by_role("navigation", name="Profiles")

    def expect_profile(self, name: str) -> None:
        expect(self.page.get_by_role("heading", name=name, exact=True)).to_be_visible()

    def tick(self, tool: str) -> Locator:
        return self.page.locator(f'[data-testid="tool-tick"][data-tool="{tool}"]')

    def expect_save_state(self, state: str) -> None:
        expect(self.page.get_by_test_id("save-state")).to_have_attribute("data-state", state)
