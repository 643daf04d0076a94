"""`backup` and `restore`."""

import json
import random
import shutil
import sqlite3
import time
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from cli.helpers import write_profile
from rig.environment import write_settings
from rig.hub import HUB_TOKEN
from rig.servers import TOY

from .panel import ACTIVE, serving
from .stand_ins import ECHO, SPACE
from .traces import files_holding
from .write_home import HOMES, NAME

NOT_DATA = ("backups", "logs", "history.", ".lock", ".replaced", ".tmp-")


def data_of(home: Path) -> dict:
    """Each file's bytes, each JSON file's meaning, and every row of the history."""
    data = {}
    for file in home.rglob("*"):
        name = file.relative_to(home).as_posix()
        if file.is_file() and not name.startswith(NOT_DATA):
            data[name] = (
                json.loads(file.read_bytes()) if name.endswith(".json") else file.read_bytes()
            )
    if (home / "history.sqlite").exists():
        with closing(sqlite3.connect(home / "history.sqlite")) as database:
            rows = [line for line in database.iterdump() if line.startswith("INSERT")]
            data |= {"history": rows} if rows else {}
    return data


def rewritten(backup: Path, changes: dict[str, bytes | str]) -> Path:
    copy = backup.with_stem("changed")
    with zipfile.ZipFile(backup) as old, zipfile.ZipFile(copy, "w") as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | changes).items():
            new.writestr(name, content)
    return copy


def empty(home: Path) -> None:
    shutil.rmtree(home)
    home.mkdir()


@pytest.fixture
def backup(tmp_path) -> Path:
    return tmp_path / "all.reachy-backup"


@pytest.fixture
def released(cli, home, backup) -> dict:
    """Backs up the first release's data folder, leaves `home` empty, and returns that data."""
    shutil.copytree(HOMES / "0.1.0", home, dirs_exist_ok=True)
    data = data_of(home)
    cli("backup", str(backup), check=True)
    assert data_of(home) == data
    empty(home)
    return data


def test_a_released_home_comes_back_whole_on_another_computer(released, cli, home, backup):
    looked = cli("restore", str(backup), "--dry-run", check=True).stdout
    assert "Profiles: 2. Spaces and servers: 2. Conversations: 1. Memories: 1." in looked
    assert data_of(home) == {}
    printed = cli("restore", str(backup), "--yes", check=True).stdout
    del released["local_tools.json"]
    assert data_of(home) == released
    assert "local-tools allow external_tools/greet.py" in printed
    assert "greet.py  not allowed yet" in cli("local-tools", "list").stdout


def test_keys_models_caches_and_logs_stay_out(panel, model, source, home, backup):
    panel("saveKey", endpoint=model.endpoint, key="planted-key-0123456789")
    panel.add_server("notes", f"{source.mcp_url}?key=planted", Authorization="Bearer planted")
    panel.turn("Hello")
    for name in (
        "models/m",
        "moves/m",
        "logs/a.log",
        "external_tools/.env",
        "prompts/__pycache__/p",
    ):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text("planted")
    backup = backup.parent / "alone" / backup.name
    backup.parent.mkdir()
    panel("backUp", path=str(backup))
    assert files_holding("planted", backup.parent) == []
    assert files_holding("Hello", backup.parent) == [backup.name]
    assert list(backup.parent.iterdir()) == [backup] and backup.stat().st_mode & 0o077 == 0


def test_a_backup_replaces_only_a_backup_and_is_never_one_that_would_be_refused(cli, home, backup):
    for _ in range(2):
        cli("backup", str(backup), check=True)
    good = backup.read_bytes()
    (home / "memory.v1.json").write_text("{")
    assert "memory.v1.json has a mistake" in cli("backup", str(backup)).stderr
    assert backup.read_bytes() == good
    cli("restore", str(backup), check=True)
    assert data_of(home) == {}
    backup.write_text("My thesis")
    assert "exists already" in cli("backup", str(backup)).stderr
    assert backup.read_text() == "My thesis"
    assert "could not be saved" in cli("backup", str(home / "no/such/folder")).stderr


def test_undo_brings_back_everything(released, panel, cli, home, backup, tmp_path):
    panel.add_server("toy", TOY)
    script = panel("createLocalTool", name="wave")
    panel("allowLocalFile", file=script["file"], fingerprint=script["fingerprint"])
    panel.turn("Before")
    (home / "external_tools/.env").write_text("KEY=1")
    (home / "external_tools/run.sh").touch(0o700)
    own = write_profile(tmp_path, "linked")
    (home / "profiles/linked").symlink_to(own)
    before = data_of(home) | {"profiles/linked/instructions.txt": b"Be brief."}

    undo = cli("restore", str(backup), check=True).stdout.splitlines()[-1]
    assert [profile for profile in panel("profiles") if profile["name"] == "linked"] == []
    assert (own / "instructions.txt").exists() and (home / "external_tools/.env").exists()
    cli(*undo.split("reachy-panel ", 1)[1].split(), check=True)
    assert data_of(home) == before
    assert (home / "external_tools/run.sh").stat().st_mode & 0o100
    assert panel("localFiles")[0]["state"]["type"] == "ready"


def test_a_running_app_follows_a_restore_by_another_program(
    panel, cli, model, home, backup, daemon
):
    first = panel.turn("First")[0]["conversation"]
    panel("useRobot", address=daemon.url)
    panel("backUp", path=str(backup))
    panel("useRobot", address="virtual")
    panel.turn("Second", first)
    panel.turn("Elsewhere")
    panel("createProfile", name="Later", copyOf=None)
    with panel.notices() as notices:
        cli("restore", str(backup), "--yes", check=True)
        next(notice for notice in notices if notice.get("topic") == "everything")
    assert [each["id"] for each in panel("conversations")] == [first]
    assert "Later" not in [profile["name"] for profile in panel("profiles")]
    assert panel("robot")["address"] == daemon.url.removeprefix("http://")
    assert panel.turn("Third", first)[-1]["turn"] == 2
    assert "Second" not in json.dumps(model.chats[-1])
    with panel.notices() as notices:
        write_profile(home, "by hand")
        next(notice for notice in notices if notice.get("topic") == "profiles")


def test_nothing_starts_or_gets_a_key_until_it_is_agreed(
    env, settings, home, model, source, daemon, backup, tmp_path
):
    started = tmp_path / "started"
    program = ["sh", "-c", 'touch "$0"; exec "$@"', str(started), *TOY]
    with serving(env) as panel:
        panel.add_server("toy", program)
        panel.add_server("api", source.mcp_url, KEY="theirs")
        panel("addSpace", space=SPACE, tickIn=ACTIVE)
        panel("shareHubToken", name=SPACE, share=True)
        panel("useRobot", address=daemon.url)
        panel.change("askFirst", tool="camera", ask=False)
        panel.change("voiceService", choice={"service": "openAi", "endpoint": source.url})
        write_settings(home, f"{source.url}/v1")
        settings.write_text(json.dumps(json.loads(settings.read_text()) | {"agreedAgents": ["x"]}))
        panel("backUp", path=str(backup))
    empty(home)
    write_settings(home, model.endpoint)
    started.unlink()
    source.requests.clear()
    daemon.requests.clear()

    with serving(env | {"HF_TOKEN": HUB_TOKEN, "REACHY_PANEL_API_KEY": "my-own-key"}) as panel:
        grants = panel("previewRestore", path=str(backup))["grants"]
        kinds = ["model", "voice", "robot", "unasked", "hubToken", "program", "server"]
        assert [grant["type"] for grant in grants] == kinds
        assert grants[0] == {"type": "model", "address": f"{source.url}/v1", "getsKey": True}
        other = grants[5] | {"command": "another"}
        assert panel("restore", path=str(backup), agreed=[other])["withheld"] == grants
        assert panel.call(model, ECHO, {"text": "hi"})["outcome"] == "ok"
        panel("checkUp")
        assert not started.exists() and daemon.requests == []
        sent = json.dumps([each.headers for each in source.requests])
        assert HUB_TOKEN not in sent and "my-own-key" not in sent
        saved = json.loads(settings.read_text())
        assert saved["agreedAgents"] == [] and "askFirst" not in saved["tools"]["camera"]

        panel("restore", path=str(backup), agreed=[grants[5]])
        assert panel.call(model, "toy__pid", {})["outcome"] == "ok" and started.exists()
        assert grants[5] not in panel("previewRestore", path=str(backup))["grants"]


def history_with(backup: Path, statement: str) -> bytes:
    with zipfile.ZipFile(backup) as archive:
        file = Path(archive.extract("history.sqlite", backup.parent))
    with closing(sqlite3.connect(file)) as database:
        database.executescript(statement)
    return file.read_bytes()


def test_a_bad_file_is_refused_and_changes_nothing(released, panel, home, backup):
    panel.turn("Mine")
    before, whole = data_of(home), backup.read_bytes()

    def refused(file: Path) -> str:
        [code] = {
            panel.refusal("previewRestore", path=str(file))["code"],
            panel.refusal("restore", path=str(file), agreed=[])["code"],
        }
        assert data_of(home) == before and not (home / "backups").exists()
        return code

    for name in ("../out", "profiles/../../../../out", "local_tools.json", "models/weights"):
        assert refused(rewritten(backup, {name: "x"})) == "backupDamaged", name
    for name in ("settings.json", "servers.json", "memory.v1.json", "history.sqlite"):
        assert refused(rewritten(backup, {name: "{ torn " * 99})) == "backupDamaged", name
    for statement in ("DROP TABLE calls", "DELETE FROM conversations", "CREATE VIEW v AS SELECT 1"):
        history = history_with(backup, statement)
        assert refused(rewritten(backup, {"history.sqlite": history})) == "backupDamaged", statement
    for name, content in {
        "backup.json": '{"version": 2}',
        "settings.json": '{"version": 2}',
        "history.sqlite": history_with(backup, "PRAGMA user_version = 99"),
    }.items():
        assert refused(rewritten(backup, {name: content})) == "backupTooNew", name
    crowd = {f"prompts/{number}": "" for number in range(50_001)}
    assert refused(rewritten(backup, crowd)) == "backupTooLarge"

    stored = rewritten(backup, {})
    stored.write_bytes(stored.read_bytes().replace(b"Your harbour", b"Your arbours"))
    assert refused(stored) == "backupDamaged"
    backup.write_bytes(whole[: len(whole) // 2])
    assert refused(backup) == "backupInvalid"
    assert (
        refused(
            Path(panel("exportProfile", name="default", format="shared")["path"]).rename(backup)
        )
        == "backupInvalid"
    )
    assert refused(home / "absent") == "fileUnreadable"


def test_conversations_that_would_expire_are_pointed_out(released, panel, backup):
    old = history_with(backup, "UPDATE conversations SET saved = 0, updated_at = 0")
    preview = panel("previewRestore", path=str(rewritten(backup, {"history.sqlite": old})))
    assert (preview["conversations"], preview["expired"]) == (1, 1)


def test_a_kill_leaves_all_of_the_old_or_all_of_the_new(
    released, cli, model, home, backup, tmp_path
):
    del released["local_tools.json"]
    write_settings(home, model.endpoint)
    write_profile(home, "mine")
    cli("ask", "Mine", check=True)
    original, old = shutil.copytree(home, tmp_path / "original"), data_of(home)
    chance, cut_short = random.Random(1), 0
    for stage in ["draft", "decided", "displaced"] * 6:
        shutil.rmtree(home)
        shutil.copytree(original, home)
        with cli.spawn("restore", str(backup), "--yes") as process:
            while process.poll() is None and not (home / ".restoring" / stage).exists():
                pass
            time.sleep(chance.uniform(0, 0.03 if stage == "draft" else 0.001))
            process.kill()
        was_decided = (home / ".restoring/decided").exists()
        cut_short += was_decided
        listed = cli("profile", "list", check=True)
        assert listed.stderr == "" and not (home / ".restoring").exists()
        assert data_of(home) == (released if NAME in listed.stdout else old)
        if was_decided:
            assert NAME in listed.stdout and files_holding("Be brief.", home / "backups")
    assert cut_short
