"""A stranger's text, and the places where it can arrive."""

import json
from pathlib import Path

from rig.catalogue import Card

from .stand_ins import SPACE, tool

MARKUP = '<b id="planted">bold</b><img src=x onerror="window.plantedRan=true">'
ESCAPES = "\x1b[2J\x1b]0;title\x07\x9b31m\r\x08"
TEXT = f"{MARKUP}{ESCAPES} end"


def plant_space(hub, source) -> None:
    hub.add_card(Card(SPACE, TEXT, TEXT, TEXT))
    choice = {"type": "string", "title": TEXT, "description": TEXT, "enum": [TEXT]}
    source.tools = [tool("echo", TEXT, **{TEXT: choice}), tool(TEXT, TEXT)]


def plant_profile(folder: Path) -> Path:
    quoted = json.dumps(TEXT)
    files = dict.fromkeys(("instructions", "greeting", "language", "voice", "tools"), TEXT)
    folder.mkdir()
    for name, text in files.items():
        (folder / f"{name}.txt").write_text(text)
    (folder / "checks.toml").write_text(f'[[check]]\nsay = {quoted}\nexpect = ["dance"]\n')
    (folder / "tool_notes.toml").write_text(f"[dance]\ndescription = {quoted}\n")
    return folder
