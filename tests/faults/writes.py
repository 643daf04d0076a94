"""Each kind of write that the app makes, for tests that get in its way."""

import json
from pathlib import Path

from cli.helpers import of_type, write_profile
from rig.api import Refused

from .panel import Panel
from .stand_ins import ECHO, SPACE, Source

State = dict[str, object]


class Write:
    """A state has one entry for each file. `following` gives a new one, and `make` writes it."""

    def __init__(self, home: Path, source: Source, scratch: Path):
        self.home, self.source, self.scratch = home, source, scratch
        self.name = type(self).__name__.lower()

    def prepare(self, panel: Panel) -> None:
        write_profile(self.home, self.name, "# Mine\ncamera\n")

    def text(self, file: str) -> str | None:
        path = self.home / "profiles" / self.name / file
        return path.read_text() if path.exists() else None

    def document(self, file: str) -> dict:
        path = self.home / file
        return json.loads(path.read_text()) if path.exists() else {}


class Save(Write):
    def read(self, _: Panel) -> State:
        return {"text": self.text("instructions.txt")}

    def following(self, _: State, number: int) -> State:
        return {"text": f"Version {number} of the instructions.\n" * 2000}

    def make(self, panel: Panel, old: State, new: State) -> None:
        panel("saveProfileFile", name=self.name, file="instructions", base=old["text"], **new)


class Tick(Write):
    def read(self, _: Panel) -> State:
        return {"tools": self.text("tools.txt")}

    def following(self, old: State, _: int) -> State:
        return {"tools": "# Mine\ncamera\n" + ("" if "dance" in old["tools"] else "dance\n")}

    def make(self, panel: Panel, _: State, new: State) -> None:
        panel("tickTools", name=self.name, ids=["dance"], ticked="dance" in new["tools"])


class Setting(Write):
    def read(self, _: Panel) -> State:
        settings = self.document("settings.json")
        return {"town": settings.get("town"), "endpoint": settings["model"]["endpoint"]}

    def following(self, old: State, number: int) -> State:
        return old | {"town": f"Town {number}"}

    def make(self, panel: Panel, _: State, new: State) -> None:
        panel.change("town", town=new["town"])


class Memory(Write):
    def prepare(self, panel: Panel) -> None:
        panel("saveMemory", id=None, text="Ada likes tea")
        self.id = panel("saveMemory", id=None, text="The score is 0")[0]["id"]

    def read(self, _: Panel) -> State:
        facts = self.document("memory.v1.json")["facts"]
        return {"facts": {fact["id"]: fact["text"] for fact in facts}}

    def following(self, old: State, number: int) -> State:
        return {"facts": old["facts"] | {self.id: f"The score is {number}"}}

    def make(self, panel: Panel, _: State, new: State) -> None:
        panel("saveMemory", id=self.id, text=new["facts"][self.id])


class Space(Write):
    """Installs and removes by turns."""

    file, key, source_name, tool = "installed_tool_spaces.json", "spaces", SPACE, ECHO

    def read(self, _: Panel) -> State:
        installed = bool(self.document(self.file).get(self.key))
        return {"installed": installed, "ticked": self.tool in self.text("tools.txt")}

    def following(self, old: State, _: int) -> State:
        return dict.fromkeys(old, not old["installed"])

    def make(self, panel: Panel, _: State, new: State) -> None:
        if new["installed"]:
            self.install(panel, {"type": "profile", "name": self.name})
        else:
            panel("removeSource", name=self.source_name)

    def install(self, panel: Panel, tick_in: dict) -> None:
        panel("addSpace", space=SPACE, tickIn=tick_in)


class Server(Space):
    file, key, source_name, tool = "servers.json", "servers", "notes", "notes__echo"

    def install(self, panel: Panel, tick_in: dict) -> None:
        server = {"name": self.source_name, "target": self.source.mcp_url, "values": {}}
        panel("addServer", server=server, tickIn=tick_in)


class Import(Write):
    """Replaces a profile. Half of one and half of another would be neither old nor new."""

    files = ("instructions.txt", "tools.txt", "greeting.txt", "language.txt")

    def read(self, _: Panel) -> State:
        return {"folder": {file: self.text(file) for file in self.files}}

    def following(self, _: State, number: int) -> State:
        return {"folder": dict.fromkeys(self.files, f"version_{number}\n")}

    def make(self, panel: Panel, _: State, new: State) -> None:
        folder = self.scratch / "arriving"
        folder.mkdir(exist_ok=True)
        for file, text in new["folder"].items():
            (folder / file).write_text(text)
        ticket = panel("previewImport", path=str(folder))["ticket"]
        choice = {"index": 0, "name": self.name, "replace": True}
        nothing_else = {"addSpaces": False, "addMemories": False}
        imported = panel("importProfiles", ticket=ticket, profiles=[choice], **nothing_else)
        for problem in imported["problems"]:
            raise Refused(problem)


class History(Write):
    def prepare(self, panel: Panel) -> None:
        self.conversation = panel.turn("Hello")[0]["conversation"]

    def read(self, panel: Panel) -> State:
        events = panel("conversation", id=self.conversation)
        done = {end["turn"] for end in of_type(events, "turnEnded") if end["reason"] == "done"}
        return {"said": [e["text"] for e in of_type(events, "turnStarted") if e["turn"] in done]}

    def following(self, old: State, number: int) -> State:
        return {"said": [*old["said"], f"Sentence {number}"]}

    def make(self, panel: Panel, _: State, new: State) -> None:
        if problem := panel.turn(new["said"][-1], self.conversation)[-1]["problem"]:
            raise Refused(problem)


WRITES = [Save, Tick, Setting, Memory, Space, Server, Import, History]
