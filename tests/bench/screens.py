"""How soon the interface answers, at the usual size and at ten times a heavy user's.

It runs in the real window, or in Chromium against `serve` if `REACHY_PANEL_BROWSER` is set.
"""

import contextlib
import json
import os
import queue
import shutil
import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import sync_playwright
from selenium.webdriver import ActionChains

from browser.app import WEATHER
from browser.conftest import QUIET
from rig import Rig
from rig.api import Api
from rig.environment import write_settings
from rig.model import Model, chunk
from rig.product import Cli
from rig.web import Request, Response
from window.display import virtual_display
from window.driver import hook, open_window

from . import history, scale

SAMPLES, REST_SECONDS, PATIENCE = 5, 0.3, 120
SCREENS = {
    "robot": "main li button",
    "profiles": hook("tool-tick"),
    "spaces": hook("space-card"),
    "debug": hook("turn-row"),
    "settings": "main [role=radio]",
    "talk": hook("call"),
}

# Leaves in `window.timing` when the input came, and when the frame with the change was done.
WATCH = """([selector, text]) => {
    const timing = (window.timing = {});
    const watching = new AbortController();
    const isThere = () => [...document.querySelectorAll(selector)].some(
        element => !text || (element.value ?? element.textContent).includes(text));
    for (const type of ['mousedown', 'click', 'keydown']) {
        const note = () => { if (!isThere()) timing.input = Date.now() };
        addEventListener(type, note, {capture: true, signal: watching.signal});
    }
    const afterFrame = new MessageChannel();
    afterFrame.port1.onmessage = () => { timing.drawn = Date.now(); watching.abort() };
    const look = () => isThere() ? afterFrame.port2.postMessage(0) : requestAnimationFrame(look);
    requestAnimationFrame(look);
}"""


class Page(NamedTuple):
    evaluate: Callable[[str, Any], Any]
    click: Callable[[str], None]
    press: Callable[[str], None]

    def wait(self, script: str, argument: Any = None) -> Any:
        deadline = time.monotonic() + PATIENCE
        while not (found := self.evaluate(script, argument)):
            assert time.monotonic() < deadline, f"Gave up on {script} with {argument}."
            time.sleep(0.1)
        return found

    def find(self, selector: str) -> None:
        self.wait("selector => !!document.querySelector(selector)", selector)

    def focus(self, selector: str) -> None:
        self.evaluate("selector => document.querySelector(selector).focus()", selector)

    def time(self, act: Callable[[str], None], target: str, shows: str, text: str = "") -> float:
        """Milliseconds from the input event, or from `act` if it causes none, to the change."""
        time.sleep(REST_SECONDS)
        self.evaluate(WATCH, [shows, text])
        began = time.time() * 1000
        act(target)
        timing = self.wait("() => window.timing.drawn && window.timing", shows)
        return timing["drawn"] - timing.get("input", began)


class Dictated(Model):
    """Streams each word when it is put in `words`, until an empty one."""

    def __init__(self):
        self.words: queue.Queue[str] = queue.Queue()
        super().__init__()

    def respond(self, request: Request) -> Response:
        if request.method != "POST":
            return super().respond(request)

        def events() -> Iterator[dict | str]:
            yield from (chunk({"content": word}) for word in iter(self.words.get, ""))
            yield from (chunk({}, "stop"), "data: [DONE]\n\n")

        return self._stream(events())


def add_conversation(file: Path, turns: int, result_bytes: int) -> None:
    """The latest, and so the one that opens. Its last call has the long result."""
    now = int(time.time() * 1000)
    events = [
        event | {"conversation": "long", "turn": number + 1, "at": now}
        for number in range(turns)
        for event in history.turn(number)
    ]
    last_call = next(event for event in reversed(events) if event["type"] == "callEnded")
    last_call["content"] = [{"type": "text", "text": "Some text " * (result_bytes // 10)}]
    rows = [(json.dumps(event | {"seq": seq}),) for seq, event in enumerate(events, 1)]
    with contextlib.closing(sqlite3.connect(file)) as db, db:
        db.execute("INSERT INTO conversations VALUES ('long', 'Long', 'default', ?, 0)", (now,))
        db.executemany("INSERT INTO events (conversation, event) VALUES ('long', ?)", rows)


def fill_usual(rig: Rig, home: Path, cli: Cli) -> None:
    with contextlib.closing(sqlite3.connect(home / "history.sqlite")) as db:
        db.executescript(history.VERSION_ONE)
    add_conversation(home / "history.sqlite", turns=10, result_bytes=2000)
    cli("tool-spaces", "add", WEATHER, check=True)


def fill_heavy(rig: Rig, home: Path, cli: Cli) -> None:
    scale.fill(home, rig.url("rig/toybox"))
    history.fill(home / "history.sqlite")
    add_conversation(home / "history.sqlite", turns=1000, result_bytes=10_000_000)
    with cli.serve() as url:
        Api(url)("activateProfile", name="p0")
        # The history is indexed once, on first use.
        Api(url)("toolRecords")


@contextlib.contextmanager
def in_window(env: dict, folder: Path) -> Iterator[Page]:
    with virtual_display() as display, open_window(env, display, folder) as window:
        driver = window.driver
        yield Page(
            lambda script, given: driver.execute_script(f"return ({script})(arguments[0])", given),
            window.click,
            lambda key: ActionChains(driver).send_keys(key).perform(),
        )


@contextlib.contextmanager
def in_browser(env: dict, folder: Path) -> Iterator[Page]:
    ui = os.environ.get("REACHY_PANEL_UI")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    with (
        Cli(env, folder).serve({"REACHY_PANEL_UI": os.path.abspath(ui)} if ui else {}) as url,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        page = browser.new_page(viewport={"width": 1240, "height": 800})
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(url)
        yield Page(page.evaluate, page.click, page.keyboard.press)


def actions(page: Page, model: Dictated) -> Iterator[tuple[str, float]]:
    """Each sample, under the name of its action."""

    def go(screen: str) -> float:
        return page.time(page.click, hook(f"nav-{screen}"), SCREENS[screen])

    def typing(name: str, field: str) -> Iterator[tuple[str, float]]:
        page.focus(field)
        for count in range(1, SAMPLES + 1):
            yield name, page.time(page.press, "z", field, "z" * count)

    def opening(name: str, tab: str, shows: str, first_tab: str) -> Iterator[tuple[str, float]]:
        for _ in range(SAMPLES):
            yield name, page.time(page.click, f"[id$=trigger-{tab}]", shows)
            page.click(f"[id$=trigger-{first_tab}]")

    page.find(SCREENS["talk"])
    for screen in list(SCREENS)[:-1]:
        yield f"Switch to {screen}, the first time", go(screen)
    go("talk")
    for _ in range(SAMPLES):
        for screen in SCREENS:
            yield f"Switch to {screen}", go(screen)

    go("spaces")
    cards = "[id$=content-installed] [role=article]"
    yield from opening("Open the installed Spaces", "installed", cards, "discover")
    go("debug")
    yield from opening("Open the tools' records", "tools", hook("tool-record"), "turns")

    for _ in range(SAMPLES):
        go("talk")
        shown = page.time(page.click, hook("nav-profiles"), ".cm-line")
        yield "Switch to profiles, until the instructions show", shown

    first = page.evaluate("tick => document.querySelector(tick).dataset.tool", hook("tool-tick"))
    tick = hook("tool-tick", tool=first)
    for sample in range(SAMPLES):
        shows = f"{tick}[aria-checked={'true' if sample % 2 else 'false'}]"
        yield "Tick a tool", page.time(page.click, tick, shows)
    yield from typing("Type in the instructions", ".cm-content")
    page.find(hook("save-state", state="saved"))

    go("talk")
    history_button = "[aria-label='Past conversations'][aria-haspopup]"
    for _ in range(SAMPLES):
        listed = page.time(page.click, history_button, "[role=dialog] [role=group]")
        yield "Open the past conversations", listed
        page.click(history_button)
    yield from typing("Type in the composer", hook("composer"))
    model.words.put("Counting: ")
    page.click(hook("send"))
    streaming = f"{hook('reply')}[aria-busy=true]"
    page.find(streaming)
    for word in (f"word{number} " for number in range(SAMPLES)):
        yield "A streamed word", page.time(model.words.put, word, streaming, word.strip())
    model.words.put("")

    fold = f"{hook('call')} button[aria-expanded="
    for _ in range(SAMPLES):
        yield "Show all of a result", page.time(page.click, f"{fold}false]", f"{fold}true]")
        page.evaluate("button => document.querySelector(button).click()", f"{fold}true]")


def measure(env: dict, folder: Path) -> dict[str, float]:
    opened = in_browser if os.environ.get("REACHY_PANEL_BROWSER") else in_window
    samples = defaultdict(list)
    with contextlib.closing(Dictated()) as model:
        write_settings(Path(env["REACHY_PANEL_HOME"]), model.endpoint)
        with opened(env, folder) as page:
            for name, milliseconds in actions(page, model):
                samples[name].append(milliseconds)
    return {name: median(times) for name, times in samples.items()}


def run(rig: Rig, env: dict, folder: Path) -> None:
    columns = []
    for fill in (fill_usual, fill_heavy):
        scratch = folder / fill.__name__
        (home := scratch / "home").mkdir(parents=True)
        own_env = env | {"REACHY_PANEL_HOME": str(home)}
        fill(rig, home, Cli(own_env, scratch))
        rig.stop_spaces()
        columns.append(measure(own_env, scratch))
        rig.reset()
    usual, heavy = columns
    print("| Action | Usual | Heavy |\n|---|---|---|")
    for name in usual:
        print(f"| {name} | {usual[name]:.0f} ms | {heavy[name]:.0f} ms |")
