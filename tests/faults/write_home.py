"""Has the built programs write `homes/<their version>`: `python -m faults.write_home`."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from rig.conversation_app import ConversationApp
from rig.environment import product_env, write_settings
from rig.model import Model

from .panel import ACTIVE, Panel, serving
from .stand_ins import ECHO, SPACE, Source, UnreliableHub, tool

HOMES = Path(__file__).with_name("homes")
NAME = "Capitaine Zoé"
TEXTS = {
    "instructions": "You sail.\n[harbour]\n",
    "greeting": "Say ahoy.",
    "language": "French",
    "voice": "Serena",
}
TICKED = ["dance", ECHO, "notes__echo", "both", "greet"]
NOTE = {"description": "Dance a jig.", "examples": ["Land ho"]}
CHECK = {"say": "Land ho", "expect": ["dance"], "forbid": [ECHO], "arguments": {}, "before": ["Hi"]}
RECIPE = {
    "id": "both",
    "description": "Echoes twice.",
    "inputs": [{"name": "word", "description": "A word."}],
    "inOrder": True,
    "steps": [
        {"tool": ECHO, "arguments": {"text": "{word}"}},
        {"tool": "notes__echo", "arguments": {"text": "{step1}"}},
    ],
}


def furnish(panel: Panel, home: Path, model: Model, source: Source) -> None:
    (home / "prompts").mkdir(exist_ok=True)
    (home / "prompts/harbour.txt").write_text("Your harbour is Brest.\n")
    panel("createProfile", name=NAME, copyOf=None)
    profile = panel("activateProfile", name=NAME)
    for file, text in (TEXTS | {"tools": "# For the voyage\ndance\n"}).items():
        panel("saveProfileFile", name=NAME, file=file, base=profile[file], text=text)
    panel("saveToolNote", name=NAME, id="dance", note=NOTE)
    panel("push", name=NAME, activate=False)
    panel.tick("camera", ticked=False)

    source.tools = [tool("echo"), tool("erase") | {"annotations": {"destructiveHint": True}}]
    panel("addSpace", space=SPACE, tickIn=ACTIVE)
    panel.add_server("notes", source.mcp_url)
    panel("saveRecipe", old=None, recipe=RECIPE)
    script = panel("createLocalTool", name="greet")
    panel("allowLocalFile", file=script["file"], fingerprint=script["fingerprint"])
    (home / "profiles" / NAME / "mine.py").write_text('"""Not allowed yet."""\n')
    panel("tickTools", name=NAME, ids=TICKED, ticked=True)
    panel("tickTools", name=NAME, ids=["rig_tiny__erase", "notes__erase"], ticked=False)
    panel("swapCheck", profile=NAME, old=None, new=CHECK)
    panel("saveMemory", id=None, text="Ada likes tea")
    panel.change("town", town="Brest")
    panel.change("theme", theme="dark")
    panel.change("keepDays", days=90)
    panel.change("timeout", tool=ECHO, seconds=7)

    conversation = None
    for text, name, arguments in [
        ("Echo ahoy", ECHO, {"text": "ahoy"}),
        ("Twice", "both", {"word": "ahoy"}),
        ("Take a picture", "camera", {}),
    ]:
        model.call(name, arguments)
        model.say("Done.")
        conversation = panel.turn(text, conversation)[0]["conversation"]
    # Otherwise it would expire.
    panel("saveConversation", id=conversation, saved=True)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(Source()) as source,
        closing(UnreliableHub(source)) as hub,
        closing(Model()) as model,
        ConversationApp() as app,
    ):
        (home := Path(scratch, "home")).mkdir()
        write_settings(home, model.endpoint)
        env = product_env(hub.url, home, Path(scratch)) | {"REACHY_PANEL_APP": app.address}
        with serving(env) as panel:
            furnish(panel, home, model, source)
            version = panel("status")["version"]
        with closing(sqlite3.connect(home / "history.sqlite")) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        print(shutil.copytree(home, HOMES / version, ignore=shutil.ignore_patterns("*.lock")))


if __name__ == "__main__":
    main()
