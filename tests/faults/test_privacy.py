"""What `privacy` says against what is really sent, and erasing against what is on the disk."""

import json

import pytest

from rig.hub import HUB_TOKEN
from rig.servers import TOY

from .panel import ACTIVE, serving
from .stand_ins import ECHO, SPACE
from .traces import files_holding

SECRET = "Zanzibar"


def recipients(panel) -> dict[str, dict]:
    return {each["role"]: each for each in panel("privacy")["recipients"]}


def test_at_first_only_the_hub_gets_anything(cli, hub, home):
    view = json.loads(cli("privacy", "--json", check=True).stdout)
    assert [(each["role"], each["gets"]) for each in view["recipients"]] == [
        ("model", []),
        ("voice", []),
        ("robot", []),
        ("hub", ["searches", "downloads"]),
    ]
    assert "Model: built-in, stays on this computer" in cli("privacy").stdout
    assert hub.requests == [] and list(home.iterdir()) == []


def test_the_page_follows_what_is_sent(env, settings, model, source):
    def sent_to_the_space() -> set[str | None]:
        source.requests.clear()
        panel.call(model, ECHO, {"text": "hi"})
        return {each.headers.get("authorization") for each in source.requests}

    with serving(env | {"HF_TOKEN": HUB_TOKEN}) as panel:
        panel("addSpace", space=SPACE, tickIn=ACTIVE)
        assert recipients(panel)["model"]["gets"] == ["conversation", "instructions", "pictures"]
        assert recipients(panel)["space"]["gets"] == ["arguments", "presence"]
        assert sent_to_the_space() == {None}

        panel("shareHubToken", name=SPACE, share=True)
        panel.change("town", town="Lyon")
        panel.change("askFirst", tool="camera", ask=False)
        panel("saveMemory", id=None, text="Likes tea")
        panel("saveKey", endpoint=model.endpoint, key="a-key-of-my-own")
        assert "hubToken" in recipients(panel)["space"]["gets"]
        assert f"Bearer {HUB_TOKEN}" in sent_to_the_space()
        assert recipients(panel)["model"]["gets"][2:] == [
            "memories",
            "town",
            "picturesUnasked",
            "key",
        ]
        prompt = model.chats[-1]["messages"][0]["content"]
        assert "Lyon" in prompt and "Likes tea" in prompt

        panel.tick(ECHO, "rig_tiny__other", "camera", ticked=False)
        assert "space" not in recipients(panel)
        assert "picturesUnasked" not in recipients(panel)["model"]["gets"]


def test_each_route_is_named(panel, cli):
    panel.add_server("toy", TOY)
    script = panel("createLocalTool", name="greet")
    panel.tick(*panel("allowLocalFile", file=script["file"], fingerprint=script["fingerprint"]))
    panel.change("voiceService", choice={"service": "openAi", "endpoint": "", "model": ""})
    options = ["--endpoint", "http://ada:pw@study.invalid:8080/v1?k=1", "--robot", "r.invalid"]
    listed = json.loads(cli("privacy", "--json", *options, check=True).stdout)["recipients"]
    assert [(each["role"], each["address"], each["route"]) for each in listed[:-1]] == [
        ("model", "study.invalid:8080", "unencrypted"),
        ("voice", "api.openai.com", "encrypted"),
        ("robot", "r.invalid:8000", "unencrypted"),
        ("program", TOY[0], "unknown"),
        ("python", None, "unknown"),
    ]
    assert listed[1]["gets"][:2] == ["microphone", "conversation"]


def test_the_time_that_history_is_kept_is_set(cli, settings):
    assert "for 7 days" in cli("privacy", "keep", "7", check=True).stdout
    assert json.loads(settings.read_text())["keepDays"] == 7


def leave_a_backup_inside(panel, tmp_path) -> None:
    file = str(tmp_path / "all.reachy-backup")
    panel("backUp", path=file)
    panel("restore", path=file, agreed=[])


@pytest.mark.parametrize("eraser", ["the window", "another program"])
def test_an_erased_history_is_nowhere_and_does_not_come_back(
    eraser, panel, cli, model, home, tmp_path
):
    panel("addSpace", space=SPACE, tickIn=ACTIVE)
    model.call(ECHO, {"text": SECRET})
    model.say(f"{SECRET} it is.")
    conversation = panel.turn(f"I hide in {SECRET}")[0]["conversation"]
    panel("saveConversation", id=conversation, saved=True)
    panel("export", conversation=conversation, turn=None)
    panel("exportProfile", name="default", format="shared")
    (home / "results").mkdir()
    for name in (f"results/{conversation}-1-0.png", "history.sqlite.damaged-1"):
        (home / name).write_text(SECRET)
    leave_a_backup_inside(panel, tmp_path)
    panel.turn("And then?", conversation)
    assert len(files_holding(SECRET, home)) >= 5

    if eraser == "the window":
        model.stall(SECRET)
        panel.say("Go on", conversation)
        panel.until("replying")
        panel("erase", what="history")
        assert panel.until("turnEnded")[-1]["reason"] == "stopped"
    else:
        assert "pass --yes" in cli("privacy", "erase", "history").stderr
        assert len(panel("conversations")) == 1
        cli("privacy", "erase", "history", "--yes", check=True)

    assert panel("conversations") == panel("turns", filter={}) == panel("toolRecords") == []
    refusal = panel.refusal("say", conversation=conversation, text="Where was I?")
    assert refusal["code"] == "conversationMissing"
    assert panel.turn("Hello")[-1]["reason"] == "done"
    assert files_holding(SECRET, home) == [] and panel("status")["problem"] is None
    assert len(list((home / "exports").iterdir())) == 1
    [kept] = (home / "backups").iterdir()
    assert panel("previewRestore", path=str(kept))["sources"] == 1


def test_erased_memories_are_nowhere(panel, model, home, tmp_path):
    panel("saveMemory", id=None, text=f"Lives in {SECRET}")
    conversation = panel.turn("Hello")[0]["conversation"]
    leave_a_backup_inside(panel, tmp_path)
    (home / ".tmp-reachy-panel-killed").write_text(SECRET)
    assert len(files_holding(SECRET, home)) >= 4
    panel("erase", what="memories")
    panel.turn("Again", conversation)
    assert SECRET not in json.dumps(model.chats[-1])
    assert panel("memories") == [] and files_holding(SECRET, home) == []
    [kept] = (home / "backups").iterdir()
    assert panel("previewRestore", path=str(kept))["conversations"] == 1


def test_the_built_in_model_keeps_nothing_of_a_sentence(cli, built_in, home):
    def vectors() -> list[bytes]:
        return [file.read_bytes() for file in built_in.rglob("vectors-*")]

    cli("ask", "Dance for me", check=True)
    cli("ask", "Tell me about Paris", check=True)
    before = vectors()
    cli("ask", f"Tell me about {SECRET}", check=True)
    assert before and vectors() == before


def test_damaged_files_are_erased_too(cli, home):
    for name, what in [("memory.v1.json", "memories"), ("history.sqlite", "history")]:
        (home / name).write_text(f"{{ {SECRET} " * 50)
        cli("privacy", "erase", what, "--yes", check=True)
        assert files_holding(SECRET, home) == []
