"""Drives the built desktop app through tauri-driver and WebKitWebDriver."""

import contextlib
import os
import shutil
import signal
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from selenium.common import StaleElementReferenceException
from selenium.webdriver import Keys, Remote
from selenium.webdriver.common.by import By
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from rig.paths import CACHE, binary
from rig.ports import Ports
from rig.processes import is_listening

from .display import Frame

PATIENCE = 30


def hook(test_id: str, **data: str) -> str:
    """The selector of a `data-testid`, narrowed by other `data-` attributes."""
    return "".join(f'[data-{key}="{value}"]' for key, value in ({"testid": test_id} | data).items())


class Window:
    def __init__(self, driver: Remote, display: str):
        self.driver = driver
        self.frame = Frame(display)

    def until(self, check: Callable[[], Any], what: str, seconds: float = PATIENCE) -> Any:
        wait = WebDriverWait(self.driver, seconds, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: check(), f"waiting for {what}")

    def all(self, selector: str) -> list[WebElement]:
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector: str, text: str = "") -> WebElement:
        """Waits for an element that holds the text."""

        def first() -> WebElement | None:
            found = (e for e in self.all(selector) if text in e.get_property("textContent"))
            return next(found, None)

        return self.until(first, f"{selector} {text}")

    def click(self, selector: str, text: str = "") -> None:
        element = self.find(selector, text)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", element)
        element.click()

    def go(self, screen: str) -> None:
        self.click(hook(f"nav-{screen}"))

    def say(self, text: str) -> None:
        self.find(hook("composer")).send_keys(text, Keys.ENTER)

    def finish_turn(self, reply: str) -> None:
        self.find(hook("reply"), reply)
        self.find("aside [role=status]", "Ready")

    def set_theme(self, theme: str) -> None:
        self.driver.execute_script("document.documentElement.dataset.theme = arguments[0]", theme)

    def screenshot(self, path: Path | str) -> None:
        """Saves a PNG of the page, once its transitions have ended."""
        moving = """return document.getAnimations().some(animation =>
            animation.playState === 'running' &&
            animation.effect.getComputedTiming().endTime !== Infinity)"""
        self.until(lambda: not self.driver.execute_script(moving), "transitions to end")
        Path(path).write_bytes(self.driver.get_screenshot_as_png())

    def close(self) -> None:
        """Closes the window as its title bar would."""
        self.frame.close()


def desktop_env(env: dict[str, str], display: str, scratch: Path) -> dict[str, str]:
    # With no address, GTK would start a session bus that outlives the test.
    no_bus = {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={scratch / 'no-bus'}"}
    desktop = {
        "DISPLAY": display,
        "GDK_BACKEND": "x11",
        "NO_AT_BRIDGE": "1",
        "XDG_CONFIG_HOME": str(scratch / "config"),
        "XDG_DATA_HOME": str(scratch / "data"),
        "XDG_CACHE_HOME": str(scratch / "cache"),
    }
    return no_bus | env | desktop


@contextlib.contextmanager
def open_window(env: dict[str, str], display: str, scratch: Path, *args: str) -> Iterator[Window]:
    """The built app, once it is drawn. The webview keeps its storage in `scratch`."""
    driver = shutil.which("tauri-driver") or CACHE / "tools/bin/tauri-driver"
    app = [str(binary("reachy-panel-desktop")), *args]
    with drive([driver], app, desktop_env(env, display, scratch), scratch) as window:
        yield window


@contextlib.contextmanager
def drive(driver: list, app: list[str], env: dict[str, str], cwd: Path) -> Iterator[Window]:
    """`driver` is the command that starts tauri-driver, and `app` the one that it starts."""
    ports, display = Ports(), env["DISPLAY"]
    port, native_port = ports.get("tauri"), ports.get("webkit")
    command = [*driver, "--port", str(port), "--native-port", str(native_port)]
    options = ArgOptions()
    options.set_capability("browserName", "wry")
    options.set_capability("tauri:options", {"application": app[0], "args": app[1:]})
    with subprocess.Popen(command, env=env, cwd=cwd, start_new_session=True) as process:
        try:
            listening = WebDriverWait(None, PATIENCE, 0.05)
            listening.until(
                lambda _: is_listening(port) and is_listening(native_port), "tauri-driver"
            )
            direct = Proxy({"proxyType": ProxyType.DIRECT})
            config = ClientConfig(f"http://127.0.0.1:{port}", proxy=direct, timeout=120)
            window = Window(
                Remote(RemoteConnection(client_config=config), options=options), display
            )
            window.find(f"main :is({hook('composer')}, {hook('space-search')})")
            yield window
        finally:
            os.killpg(process.pid, signal.SIGTERM)
