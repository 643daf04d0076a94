"""The desktop around the page: one instance, links, the menu bar, the window's size and logs."""

import contextlib
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import pytest

from rig.catalogue import TOYBOX, WEATHER
from rig.paths import binary

from .driver import desktop_env, hook, open_window

# No services, so that nothing else is started through it.
BUS = """<busconfig><listen>unix:dir={}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


@pytest.fixture
def with_bus(env, tmp_path) -> Iterator[dict[str, str]]:
    """Instances find each other on the session bus."""
    config = tmp_path / "bus.conf"
    config.write_text(BUS.format(env["XDG_RUNTIME_DIR"]))
    command = ["dbus-daemon", f"--config-file={config}", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        yield env | {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip()}
        bus.terminate()


def test_a_link_shows_its_space_in_the_one_window_and_adds_nothing(
    home, with_bus, display, tmp_path
):
    def start_again(link):
        env = desktop_env(with_bus, display, tmp_path)
        subprocess.run([binary("reachy-panel-desktop"), link], env=env, timeout=30, check=True)

    with open_window(with_bus, display, tmp_path, f"reachy-panel://spaces/{WEATHER.id}") as window:
        window.find("h2", WEATHER.id)
        window.find(f"{hook('space-card', slug=WEATHER.id)} {hook('add-space')}", "Add")

        window.go("talk")
        start_again(f"reachy-panel://spaces/{TOYBOX.id}?add=yes")
        window.find(f"{hook('space-card', slug=TOYBOX.id)} {hook('add-space')}", "Add")

        start_again("reachy-panel://nonsense")
        window.find("[data-sonner-toast]", "is not the name of a Space")

    assert not (home / "installed_tool_spaces.json").exists()


def test_the_menu_works_and_size_zoom_and_logs_outlast_the_window(
    settings, model, home, env, display, tmp_path
):
    def width():
        return window.driver.execute_script("return innerWidth")

    def is_zoom_stored():
        [file] = tmp_path.rglob("*.localstorage")
        with contextlib.closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as storage:
            return storage.execute("SELECT 1 FROM ItemTable WHERE key = 'zoom'").fetchall()

    with open_window(env, display, tmp_path) as window:
        model.say("A private answer.")
        window.say("A private question")
        window.finish_turn("A private answer.")

        window.frame.press("Control_L", "3")
        window.find("h1", "Profiles")
        # The first item of the first menu.
        for key in ("F10", "Down", "Return"):
            window.frame.press(key)
        window.find(hook("composer"))
        assert window.all(hook("reply")) == []

        window.frame.resize(1100, 700)
        window.until(lambda: width() == 1100, "the new size")
        window.frame.press("Control_L", "equal")
        window.until(lambda: width() == 1000, "the zoom")
        window.frame.press("Control_L", "q")
        state = tmp_path / "config/app.reachy-panel.desktop/.window-state.json"
        window.until(state.exists, "the app to end")
        # The webview writes from a process of its own, which leaving this block would kill.
        window.until(is_zoom_stored, "the zoom to be stored")

    with open_window(env, display, tmp_path) as window:
        window.until(lambda: window.frame.size() == (1100, 700), "the size from before")
        window.until(lambda: width() == 1000, "the zoom from before")

    log = "".join(file.read_text() for file in (home / "logs").glob("*.log"))
    assert (log.count("started"), log.count("turn ended")) == (2, 1)
    assert "private" not in log


@pytest.mark.skipif(any(Path("/dev/dri").glob("renderD*")), reason="there is a graphics card")
def test_with_no_graphics_card_the_caret_shows_and_does_not_blink(env, display, tmp_path):
    def looks() -> set[bytes]:
        """Over more than one blink."""
        seen = set()
        for _ in range(15):
            seen.add(window.frame.pixels(int(field["x"]), top, 60, int(field["height"])))
            time.sleep(0.1)
        return seen

    with open_window(env, display, tmp_path) as window:
        composer = window.find(hook("composer"))
        menu_bar = window.frame.size()[1] - window.driver.execute_script("return innerHeight")
        field = composer.rect
        top = int(field["y"]) + menu_bar
        window.frame.press("a")
        window.until(lambda: composer.get_property("value") == "a", "the key")
        steady = window.until(lambda: len(seen := looks()) == 1 and seen, "a steady caret")
        window.driver.execute_script("arguments[0].style.caretColor = 'transparent'", composer)
        window.until(lambda: looks().isdisjoint(steady), "the caret to go")
