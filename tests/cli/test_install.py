"""`cargo install --git`, which must be enough on its own."""

import os
import subprocess

import pytest

from rig.paths import CACHE, TESTS
from window.display import virtual_display
from window.driver import open_window


@pytest.mark.all
def test_it_works_away_from_the_checkout(settings, model, cli, env, tmp_path, monkeypatch):
    source = ["--git", TESTS.parent.as_uri(), "--locked", "reachy-panel", "reachy-panel-desktop"]
    # Unoptimised, since that is far quicker and embeds the same files.
    command = ["cargo", "install", *source, "--debug", "--root", tmp_path]
    subprocess.run(command, env=os.environ | {"CARGO_TARGET_DIR": f"{CACHE}/installed"}, check=True)
    monkeypatch.setenv("REACHY_PANEL_BIN_DIR", str(tmp_path / "bin"))

    assert "default" in cli("profile", "list", check=True).stdout
    with virtual_display() as display, open_window(env, display, tmp_path) as window:
        model.say("Installed.")
        window.say("Hello")
        window.finish_turn("Installed.")
    assert "move_head" in model.offered()
