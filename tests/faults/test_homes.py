"""Data folders that earlier versions wrote. Never edit or rewrite one that has been released."""

import re
import shutil

import pytest

from cli.helpers import of_type, text_of
from rig.conversation_app import ConversationApp

from .panel import serving
from .stand_ins import ECHO, SPACE
from .write_home import CHECK, HOMES, NAME, NOTE, RECIPE, TEXTS, TICKED


@pytest.fixture(params=sorted(folder.name for folder in HOMES.iterdir() if folder.is_dir()))
def panel(request, env, home, model, source):
    shutil.copytree(HOMES / request.param, home, dirs_exist_ok=True)
    with ConversationApp() as app:
        # The ports that the stand-ins had then may be anyone's now.
        addresses = {"settings.json": model.url.removeprefix("http://"), "pushed.json": app.address}
        for file in home.glob("*.json"):
            address = addresses.get(file.name, source.url.removeprefix("http://"))
            file.write_text(re.sub(r"127\.0\.0\.1:\d+", address, file.read_text()))
        with serving(env | {"REACHY_PANEL_APP": app.address}) as running:
            yield running
            assert running("status")["problem"] is None


def test_profiles_settings_and_memory(panel):
    assert panel("status")["activeProfile"] == NAME
    assert not [profile for profile in panel("profiles") if profile["problem"]]
    profile = panel("profile", name=NAME)
    assert {file: profile[file] for file in TEXTS} == TEXTS
    assert "Your harbour is Brest." in profile["prompt"]["text"]
    assert (sorted(profile["ticked"]), profile["notes"]) == (sorted(TICKED), {"dance": NOTE})
    assert "camera" not in panel("profile", name="default")["ticked"]
    [check] = panel("checks", profile=NAME)["checks"]
    assert check.items() >= CHECK.items()
    settings = panel("settings")
    assert (settings["town"], settings["theme"], settings["keepDays"]) == ("Brest", "dark", 90)
    assert [fact["text"] for fact in panel("memories")] == ["Ada likes tea"]
    assert len(panel("app")["lost"]) == 1


def test_sources(panel, model):
    sources = {source["name"]: source for source in panel("sources")["sources"]}
    tools = {tool["id"]: tool for source in sources.values() for tool in source["tools"]}
    assert sources[SPACE]["title"] == "Tiny" and tools[ECHO]["timeoutSeconds"] == 7
    assert tools["rig_tiny__erase"]["destructive"] and tools["notes__erase"]["destructive"]
    assert any(view["recipe"].items() >= RECIPE.items() for view in panel("recipes"))
    states = {each["file"].split("/")[-1]: each["state"]["type"] for each in panel("localFiles")}
    assert states == {"greet.py": "ready", "mine.py": "new"}
    assert text_of(panel.call(model, "both", {"word": "again"})).count("again") == 2
    assert panel.call(model, "greet", {"person": "Ada"})["outcome"] == "ok"


def test_history(panel, model):
    [conversation] = panel("conversations")
    assert (conversation["title"], conversation["saved"]) == ("Echo ahoy", True)
    ends = of_type(panel("conversation", id=conversation["id"]), "callEnded")
    assert [end["outcome"] for end in ends] == ["ok"] * 4 + ["refused"]
    assert [turn["heard"] for turn in panel("turns", filter={"tool": "both"})] == ["Twice"]
    traces = panel("turn", conversation=conversation["id"], turn=1)["traces"]
    assert {trace["type"] for trace in traces} >= {"offer", "exchange", "traffic"}
    assert panel.turn("And now?", conversation["id"])[-1]["turn"] == 4
    assert {"role": "user", "content": "Echo ahoy"} in model.chats[-1]["messages"]
