"""Files that the app wrote and can no longer read."""

import contextlib
import random
import sqlite3

import pytest

from rig.api import Refused

from .panel import ACTIVE, explained, serving
from .stand_ins import SPACE

DOCUMENTS = ["installed_tool_spaces.json", "space_details.json", "servers.json"]
HISTORY = "history.sqlite"
PAGE = 4096


def cut_short(data):
    return data[: len(data) // 2]


def zeroed(data):
    return bytes(len(data))


def overwritten(data):
    return random.Random(1).randbytes(len(data))


def use(panel, source):
    panel("addSpace", space=SPACE, tickIn=ACTIVE)
    if all(each["name"] != "notes" for each in panel("sources")["sources"]):
        panel.add_server("notes", source.mcp_url)
    assert panel.turn("Hello")[-1]["reason"] == "done"


@pytest.fixture
def used(env, settings, source, home):
    with serving(env) as panel:
        use(panel, source)
    # Leaves the whole database in its one file.
    with contextlib.closing(sqlite3.connect(home / HISTORY)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def damage(file, how):
    file.write_bytes(data := how(file.read_bytes()))
    return data


def set_aside(home, name):
    files = home.glob(f"{name}.damaged-*")
    return sorted(file.read_bytes() for file in files if not file.name.endswith(("-wal", "-shm")))


@pytest.mark.parametrize("name", [*DOCUMENTS, HISTORY])
@pytest.mark.parametrize("how", [cut_short, zeroed])
def test_it_is_set_aside_whole_and_the_app_opens(used, env, home, source, name, how):
    damaged = damage(home / name, how)
    with serving(env) as panel:
        problem = explained(panel("status")["problem"])
        assert problem["code"] == "fileSetAside" and name in problem["message"]
        use(panel, source)
    assert set_aside(home, name) == [damaged]


def test_a_command_says_so_and_a_second_loss_keeps_the_first(cli, home):
    texts = [b'{"version": 1, "servers": [', b"[]]"]
    for text in texts:
        (home / "servers.json").write_bytes(text)
        assert "servers.json.damaged-" in cli("profile", "list", check=True).stderr
    assert set_aside(home, "servers.json") == sorted(texts)
    assert not cli("profile", "list", check=True).stderr


def test_a_database_found_corrupt_later_is_set_aside_then(used, env, home):
    damaged = damage(home / HISTORY, lambda data: data[:PAGE] + overwritten(data[PAGE:]))
    with serving(env) as panel:
        with contextlib.suppress(Refused):
            panel("conversations")
        assert panel.turn("Hello again")[-1]["reason"] == "done"
        assert [each["title"] for each in panel("conversations")] == ["Hello again"]
        assert panel("status")["problem"]["code"] == "fileSetAside"
    assert set_aside(home, HISTORY) == [damaged]


def test_files_of_a_newer_version_stay_where_they_are(used, cli, home):
    for name in DOCUMENTS:
        (home / name).write_text('{"version": 99, "shape": "unknown"}')
    with contextlib.closing(sqlite3.connect(home / HISTORY)) as database:
        database.execute("PRAGMA user_version = 99")
    before = {name: (home / name).read_bytes() for name in [*DOCUMENTS, HISTORY]}
    assert "newer" in cli("tool-spaces", "add", SPACE).stderr
    assert cli("ask", "Hello").returncode == 1
    assert {name: (home / name).read_bytes() for name in before} == before
    assert not list(home.glob("*.damaged-*"))


def test_json_that_breaks_while_the_app_runs_is_left_for_its_editor(used, panel, home):
    manifest = home / DOCUMENTS[0]
    whole, damaged = manifest.read_bytes(), damage(manifest, cut_short)
    assert panel.refusal("removeSource", name=SPACE)["code"] == "fileMalformed"
    assert manifest.read_bytes() == damaged
    manifest.write_bytes(whole)
    assert panel("removeSource", name=SPACE)["profiles"] == ["default"]


def test_other_files_are_reported_and_left_alone(env, home):
    writes = {
        "settings.json": ("changeSetting", {"change": {"type": "town", "town": "Lyon"}}),
        "memory.v1.json": ("saveMemory", {"id": None, "text": "Ada likes tea"}),
        "combined_tools.json": ("saveRecipe", {"old": "weather_and_events", "recipe": None}),
    }
    for name, (method, params) in writes.items():
        (home / name).write_text('{"version": 1, ')
        with serving(env) as panel:
            assert name in panel.refusal(method, **params)["message"]
        assert (home / name).read_text() == '{"version": 1, '
        (home / name).unlink()
