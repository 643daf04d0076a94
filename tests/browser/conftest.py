import os
import shutil
import socket
from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

from .app import App
from .waiting import open_pages

PATIENCE_MS = 15_000
QUIET = ["--disable-gpu", "--disable-quic"]


@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "the browser tests need chromium on PATH"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def env(env) -> dict[str, str]:
    """Lets `REACHY_PANEL_UI=ui/dist` try a change to the interface with no Rust build."""
    folder = os.environ.get("REACHY_PANEL_UI")
    return env | ({"REACHY_PANEL_UI": os.path.abspath(folder)} if folder else {})


@pytest.fixture
def page(browser) -> Iterator[Page]:
    """A page that fails its test if it throws, breaks its content policy or leaves loopback."""
    faults = []

    def on_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def on_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            faults.append(request.url)

    with browser.new_context(viewport={"width": 1280, "height": 800}, locale="en-GB") as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", on_console)
        page.on("request", on_request)
        open_pages.append(page)
        yield page
        open_pages.remove(page)
    assert faults == []


@pytest.fixture
def answers(page) -> dict:
    """Canned results by method. The search for nearby models would find this computer's own."""
    canned = {"modelsNearby": []}

    def intercept(route):
        method = route.request.post_data_json["method"]
        if method not in canned:
            return route.fallback()
        route.fulfill(json={"method": method, "result": canned[method]})

    page.route("**/api", intercept)
    return canned


@pytest.fixture
def visit(page) -> Callable[[str], App]:
    def open_app(url: str) -> App:
        page.goto(url)
        app = App(page)
        expect(app.composer).to_be_visible()
        return app

    return open_app


@pytest.fixture
def app(settings, serve, visit) -> App:
    """The interface on the Talk screen, with the stand-in model chosen."""
    return visit(serve)


@pytest.fixture
def install(cli) -> Callable[..., None]:
    """Adds Spaces to the active profile from the command line."""

    def add(*slugs: str) -> None:
        for slug in slugs:
            cli("tool-spaces", "add", slug, check=True)

    return add


@pytest.fixture
def dead_address() -> Iterator[str]:
    """A loopback port that this test holds and does not listen on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"
