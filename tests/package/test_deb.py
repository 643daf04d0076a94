"""The installed .deb in the clean Debian 12 that scripts/try-package makes, as an ordinary user."""

import os
import subprocess
from pathlib import Path

import pytest

from rig.catalogue import WEATHER
from window.display import virtual_display
from window.driver import drive
from window.first_run import DEGREES_IN_PARIS, click_through_to_the_weather

ROOT = Path(os.environ["REACHY_PANEL_ROOT"])
HOME = "/home/teacher"
# The mounts end with the namespace.
ENTER = """mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" &&
exec chroot --userspec=1000:1000 --groups= "$0" "$@" """
AS_TEACHER = ["unshare", "--mount", "sh", "-c", ENTER, ROOT]


@pytest.fixture
def env(hub) -> dict[str, str]:
    path = "/usr/bin:/usr/sbin:/opt/usr/bin"
    return {"PATH": path, "HOME": HOME, "LANG": "C.UTF-8", "HF_ENDPOINT": hub.url}


def run(env, *command) -> str:
    return subprocess.check_output([*AS_TEACHER, *command], env=env, text=True, timeout=300)


def test_it_is_under_40_mb():
    assert Path(os.environ["REACHY_PANEL_DEB"]).stat().st_size < 40e6


def test_it_has_a_menu_entry_with_an_icon_that_takes_links():
    entry = ROOT / "usr/share/applications/reachy-panel.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    fields = dict(line.split("=", 1) for line in entry.read_text().splitlines()[1:])
    assert fields["Exec"] == "reachy-panel-desktop %u"
    assert fields["MimeType"] == "x-scheme-handler/reachy-panel;"
    icons = (ROOT / "usr/share/icons/hicolor").glob(f"*/apps/{fields['Icon']}.*")
    assert {icon.parts[-3] for icon in icons} >= {"32x32", "128x128", "512x512", "scalable"}


def test_bash_completes_its_commands(env):
    script = """source /usr/share/bash-completion/completions/reachy-panel
    COMP_WORDS=(reachy-panel tool-sp) COMP_CWORD=1
    $(complete -p reachy-panel | sed 's/.*-F //') tool-sp reachy-panel; echo $COMPREPLY"""
    assert run(env, "bash", "-c", script) == "tool-spaces\n"


def test_three_clicks_lead_to_the_weather(hub, env, tmp_path):
    assert run(env, "id", "--user", "--name") == "teacher\n"
    with virtual_display() as display:
        env |= {"DISPLAY": display, "DBUS_SESSION_BUS_ADDRESS": "unix:path=/no-bus"}
        driver, app = [*AS_TEACHER, "tauri-driver"], ["/usr/bin/reachy-panel-desktop"]
        with drive(driver, app, env, tmp_path) as window:
            click_through_to_the_weather(window, hub)
    assert (ROOT / f".{HOME}/.local/share/reachypanel/history.sqlite").stat().st_uid == 1000


def test_three_commands_lead_to_the_weather(env):
    env |= {"REACHY_PANEL_HOME": f"{HOME}/another"}
    run(env, "reachy-panel", "models", "download", "--no-speech")
    run(env, "reachy-panel", "tool-spaces", "add", WEATHER.id)
    assert str(DEGREES_IN_PARIS) in run(env, "reachy-panel", "ask", "What's the weather in Paris?")
