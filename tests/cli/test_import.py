"""Taking in the conversation app's files, and shared profiles."""

import base64
import json
import os
import pty
import stat
import subprocess
import zipfile

import pytest

from rig.api import Api, Refused
from rig.paths import binary

from .helpers import GET_WEATHER, WEATHER, call, snapshot, write_profile

PROFILE_MD = """\
+++
schema_version = 1
voice = "Serena"
greeting = "Say “ahoy”."
default_tools = ["camera", "move_head"]
+++

You sail to Curaçao.
Speak briefly.
"""
TEXT_FILES = {
    "instructions.txt": "You sail to Curaçao.\nSpeak briefly.\n",
    "tools.txt": "camera\nmove_head\n",
    "voice.txt": "Serena\n",
    "greeting.txt": "Say “ahoy”.\n",
}


def write(folder, files, encode=str.encode):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, indent=2)
        (folder / name).write_bytes(encode(text))
    return folder


def archive(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in files.items():
            zipped.writestr(name, content)
    return path


def texts(home, name):
    return {file.name: file.read_text() for file in (home / "profiles" / name).iterdir()}


def slugs(home):
    manifest = home / "installed_tool_spaces.json"
    spaces = json.loads(manifest.read_text())["spaces"] if manifest.exists() else []
    return sorted(space["slug"] for space in spaces)


def memory(*facts):
    dated = [{"id": f"m_{at}_abcdef", "text": text, "createdAt": at} for at, text in facts]
    return {"version": 1, "facts": dated}


def remembered(home):
    return [fact["text"] for fact in json.loads((home / "memory.v1.json").read_text())["facts"]]


def installation(folder, encode=str.encode):
    files = {
        "user_personalities/sailor/profile.md": PROFILE_MD,
        "user_personalities/mute/profile.md": PROFILE_MD,
        "user_personalities/plain/profile.md": PROFILE_MD,
        "profile_toolsets.json": {
            "version": 1,
            "profiles": {
                "user_personalities/sailor": ["dance", GET_WEATHER],
                "user_personalities/mute": [],
            },
        },
        "installed_tool_spaces.json": {"version": 1, "spaces": [{"slug": WEATHER}]},
        "memory.v1.json": memory((2, "Ada likes tea")),
        ".env": "HF_TOKEN=hf_sample_secret\n",
    }
    return write(folder, files, encode)


@pytest.mark.parametrize("files", [TEXT_FILES, {"profile.md": PROFILE_MD}], ids=["text", "md"])
def test_either_generation_arrives_however_windows_saved_it(cli, home, tmp_path, files):
    editors = {
        "unix": str.encode,
        "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    }
    for name, encode in editors.items():
        cli("profile", "import", write(tmp_path / name, files, encode), check=True)
        assert texts(home, name) == TEXT_FILES, name
    ansi = write(tmp_path / "ansi", files, lambda text: text.encode("cp1252"))
    assert "save it as UTF-8" in cli("profile", "import", ansi).stderr
    assert not (home / "profiles/ansi").exists()


def test_names_as_notepad_leaves_them_are_understood(cli, home, tmp_path):
    files = {f"{name.capitalize()}.txt": text for name, text in TEXT_FILES.items()}
    cli("profile", "import", write(tmp_path / "sailor", files) / "Tools.txt.txt", check=True)
    assert texts(home, "sailor") == TEXT_FILES


def test_profile_md_wins_over_the_files_it_was_converted_from(cli, home, tmp_path):
    stale = {"instructions.txt": "Old words.", "tools.txt": "dance", "profile.md": PROFILE_MD}
    result = cli("profile", "import", write(tmp_path / "sailor", stale), check=True)
    assert texts(home, "sailor") == TEXT_FILES and "instructions.txt differs" in result.stderr


def test_the_apps_own_includes_come_along(cli, home, tmp_path):
    files = {
        "prompts/identities/witty.txt": "You are witty.\n",
        "profiles/wit/instructions.txt": "[identities/witty]\n[gone]\nBe brief.",
    }
    result = cli("profile", "import", write(tmp_path / "app", files) / "profiles/wit", check=True)
    instructions = (home / "profiles/wit/instructions.txt").read_text()
    assert instructions == "You are witty.\n[gone]\nBe brief.\n" and "[gone]" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_installation_brings_overrides_spaces_and_memory(
    cli, home, tmp_path, model, settings, encoding
):
    app = installation(tmp_path / "app", lambda text: text.encode(encoding))
    untouched = snapshot(app)
    cli("profile", "import", app, check=True)
    tools = {name: texts(home, name)["tools.txt"].split() for name in ("sailor", "mute", "plain")}
    assert tools == {"sailor": ["dance", GET_WEATHER], "mute": [], "plain": ["camera", "move_head"]}
    assert slugs(home) == [WEATHER] and remembered(home) == ["Ada likes tea"]
    assert not any(b"hf_sample_secret" in data for data in snapshot(home).values() if data)
    assert snapshot(app) == untouched

    active = {"REACHY_MINI_CUSTOM_PROFILE": "sailor"}
    assert call(cli, model, GET_WEATHER, {"location": "Oslo"}, env=active)["outcome"] == "ok"
    prompt = model.chats[-1]["messages"][0]["content"]
    assert "Curaçao" in prompt and "Ada likes tea" in prompt


def test_a_dry_run_shows_everything_and_a_second_import_changes_nothing(cli, home, tmp_path, hub):
    app = installation(tmp_path / "app")
    shown = cli("profile", "import", app, "--dry-run", check=True).stdout
    assert all(part in shown for part in ("sailor", "mute", WEATHER, "Ada likes tea"))
    assert not (home / "profiles").exists() and not slugs(home) and not hub.requests
    cli("profile", "import", app, check=True)
    before = snapshot(home)
    assert "already here" in cli("profile", "import", app, check=True).stdout
    assert snapshot(home) == before


def test_a_version_2_manifest_is_not_trusted_for_addresses_or_tools(cli, home, tmp_path, rig):
    def entry(slug):
        url = "http://127.0.0.1:9/gradio_api/mcp/"
        alias = slug.replace("/", "_")
        return {"slug": slug, "alias": alias, "mcp_url": url, "private": False, "tools": []}

    manifest = {"version": 2, "spaces": [entry("rig/paused"), entry("rig/toybox")]}
    app = write(tmp_path / "app", {"installed_tool_spaces.json": manifest})
    result = cli("profile", "import", app / "installed_tool_spaces.json")
    assert result.returncode == 1 and "is paused" in result.stderr
    [space] = json.loads((home / "installed_tool_spaces.json").read_text())["spaces"]
    assert space["mcp_url"] == rig.space("rig/toybox").mcp_url and space["tools"]


def test_memories_merge_newest_first_and_push_none_of_ours_out(cli, home, tmp_path):
    write(home, {"memory.v1.json": memory((5, "Ada likes tea"))})
    theirs = memory((9, "Bo has a cat"), (7, "ADA  likes tea"), (1, "It is a school"))
    cli("profile", "import", write(tmp_path / "a", {"memory.v1.json": theirs}), check=True)
    ours = remembered(home)
    assert ours == ["Bo has a cat", "Ada likes tea", "It is a school"]
    full = memory(*((100 + number, f"Fact {number}") for number in range(60)))
    result = cli("profile", "import", write(tmp_path / "b", {"memory.v1.json": full}))
    assert "60" in result.stderr and len(remembered(home)) == 60 and remembered(home)[-3:] == ours


def test_an_installation_on_this_computer_is_offered(cli, tmp_path):
    person = tmp_path / "person"
    env = {"HOME": str(person), "XDG_DATA_HOME": "", "XDG_CONFIG_HOME": ""}
    assert "No conversation app" in cli("profile", "import", env=env, check=True).stdout
    packages = person / ".local/share/reachy-mini-control/apps_venv/lib/python3.12/site-packages"
    app = installation(packages / "reachy_mini_conversation_app")
    assert f"{app}: 3 profiles" in cli("profile", "import", env=env, check=True).stdout
    with cli.serve(env) as url:
        found = Api(url)("installations")
    assert found == [{"path": str(app), "profiles": 3, "spaces": 1, "memories": 1}]


def test_nothing_is_overwritten_unasked(cli, home, tmp_path):
    mine = write_profile(home, "Sailor", "dance\n", "Mine.")
    before, theirs = snapshot(mine), write(tmp_path / "sailor", TEXT_FILES)
    refused = cli("profile", "import", theirs, "--yes", stdin="y\n")
    assert refused.returncode == 1 and "--replace" in refused.stderr
    cli("profile", "import", theirs, "--name", "theirs", check=True)
    assert snapshot(mine) == before and texts(home, "theirs") == TEXT_FILES
    cli("profile", "import", theirs, "--replace", check=True)
    assert texts(home, "Sailor") == TEXT_FILES and b"Mine." in snapshot(home).values()


def test_replacing_also_takes_away_what_the_newcomer_lacks(cli, home, tmp_path):
    write(home / "profiles/sailor", TEXT_FILES)
    fewer = {name: TEXT_FILES[name] for name in ("instructions.txt", "tools.txt")}
    cli("profile", "import", write(tmp_path / "sailor", fewer), "--replace", check=True)
    assert texts(home, "sailor") == fewer


def test_a_person_who_says_no_keeps_both_and_gets_no_space(env, home, tmp_path):
    mine = write_profile(home, "sailor", "dance\n", "Mine.")
    theirs = write(tmp_path / "sailor", TEXT_FILES | {"tools.txt": GET_WEATHER})
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"n\nn\n")
    command = [binary("reachy-panel"), "profile", "import", theirs]
    subprocess.run(command, env=env, stdin=terminal, capture_output=True, timeout=60, check=True)
    os.close(keyboard)
    os.close(terminal)
    assert (mine / "instructions.txt").read_text() == "Mine." and not slugs(home)
    assert texts(home, "sailor 2")["voice.txt"] == "Serena\n"


def test_what_cannot_come_is_named_and_the_rest_arrives(cli, home, tmp_path):
    files = {
        "user_personalities/good/instructions.txt": "Be kind.",
        "user_personalities/good/tools.txt": "dance\nteleport\n",
        "user_personalities/broken/profile.md": PROFILE_MD.replace('"Serena"', "Serena"),
        "user_personalities/future/profile.md": PROFILE_MD.replace("= 1", "= 2"),
        "external_tools/lamp.py": "",
        "memory.v1.json": "{",
    }
    said = cli("profile", "import", write(tmp_path / "app", files)).stderr
    causes = ("teleport", "broken/profile.md", "line 3", "newer program", "lamp.py", "memory.v1")
    assert [cause for cause in causes if cause not in said] == []
    assert [folder.name for folder in (home / "profiles").iterdir()] == ["good"]


def test_a_profiles_python_does_not_run_until_it_is_allowed(cli, model, settings, tmp_path):
    marker = tmp_path / "ran"
    files = TEXT_FILES | {"tools.txt": "lamp", "lamp.py": f"open({str(marker)!r}, 'w')"}
    cli("profile", "import", write(tmp_path / "sailor", files), "--yes", check=True)
    ended = call(cli, model, "lamp", env={"REACHY_MINI_CUSTOM_PROFILE": "sailor"})
    assert ended["outcome"] == "refused" and not marker.exists()


def test_a_path_with_nothing_to_take_says_so(cli, tmp_path):
    folder = write(tmp_path / "holiday", {"notes.txt": "Sunny.", "cut.reachy": "PK"})
    for path, cause in [
        (folder, "holds no profile"),
        (folder / "cut.reachy", "not a shared profile"),
        (folder / "absent", "absent"),
    ]:
        result = cli("profile", "import", path)
        assert result.returncode == 1 and cause in result.stderr


def test_a_shared_file_adds_its_spaces_only_on_a_yes(cli, home, tmp_path, hub):
    files = TEXT_FILES | {"tools.txt": "rig_toybox__echo\n", "spaces.txt": "rig/toybox\n"}
    shared = archive(tmp_path / "sailor.reachy", files)
    said = cli("profile", "import", shared, check=True).stdout
    assert "rig/toybox" in said and "--yes" in said and not hub.requests and not slugs(home)
    cli("profile", "import", shared, "--yes", check=True)
    assert slugs(home) == ["rig/toybox"]


def test_an_archive_gives_only_a_profiles_own_files(cli, home, tmp_path):
    extras = {"settings.json": "{}", "memory.v1.json": "{}", "lamp.py": "", "._tools.txt": "\0"}
    files = {f"sailor/{name}": text for name, text in (TEXT_FILES | extras).items()}
    result = cli("profile", "import", archive(tmp_path / "sailor.zip", files), check=True)
    assert texts(home, "sailor") == TEXT_FILES and "lamp.py" in result.stderr
    assert not [name for name in extras if list(home.rglob(name))]


def test_an_archive_that_points_outside_its_profile_is_refused(cli, home, tmp_path):
    link = zipfile.ZipInfo("checks.toml")
    link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o777) << 16
    outside = tmp_path / "outside.txt"
    for entry in ("../outside.txt", "a/../../b.txt", "..\\b.txt", str(outside), "C:b.txt", link):
        shared = archive(tmp_path / "odd.reachy", TEXT_FILES | {entry: str(outside)})
        result = cli("profile", "import", shared)
        assert result.returncode == 1 and "points outside" in result.stderr, entry
    assert not (home / "profiles").exists() and not outside.exists()


def test_an_archive_cannot_expand_without_limit(cli, home, tmp_path):
    with zipfile.ZipFile(tmp_path / "huge.reachy", "w", zipfile.ZIP_DEFLATED) as zipped:
        with zipped.open("instructions.txt", "w") as entry:
            for _ in range(64):
                entry.write(b"a" * 2**20)
        # It claims to be small. Its checksum is wrong too, which only reading it all would show.
        zipped.filelist[0].file_size, zipped.filelist[0].CRC = 10, 0
    archive(tmp_path / "many.reachy", TEXT_FILES | {f"{number}": "" for number in range(2000)})
    for name, cause in [("huge.reachy", "is larger than"), ("many.reachy", "more than 1000")]:
        result = cli("profile", "import", name)
        assert result.returncode == 1 and cause in result.stderr
    assert not (home / "profiles").exists()


def test_the_api_takes_what_was_shown_and_only_what_was_chosen(serve, home, tmp_path):
    api, app = Api(serve), installation(tmp_path / "app")
    write_profile(home, "sailor", "", "Mine.")
    stale = api("previewImport", path=str(app))["ticket"]
    preview = api("previewImport", path=str(app))
    assert [space["slug"] for space in preview["spaces"]] == [WEATHER]
    assert preview["memories"] == ["Ada likes tea"]
    [(index, sailor)] = [it for it in enumerate(preview["profiles"]) if it[1]["clashes"]]
    (app / "user_personalities/sailor/profile.md").write_text("Changed since.")

    chosen = [{"index": index, "name": sailor["freeName"], "replace": False}]
    choice = {"profiles": chosen, "addSpaces": False, "addMemories": False}
    with pytest.raises(Refused):
        api("importProfiles", ticket=stale, **choice)
    imported = api("importProfiles", ticket=preview["ticket"], **choice)
    assert imported == {"profiles": ["sailor 2"], "spaces": [], "memories": 0, "problems": []}
    assert texts(home, "sailor 2")["instructions.txt"] == TEXT_FILES["instructions.txt"]
    assert sorted(it.name for it in (home / "profiles").iterdir()) == ["sailor", "sailor 2"]


def test_files_dropped_in_a_browser_are_previewed(serve, tmp_path):
    def preview(files):
        encoded = {path: base64.b64encode(data).decode() for path, data in files.items()}
        uploads = [{"path": path, "base64": data} for path, data in encoded.items()]
        return Api(serve)("previewUpload", files=uploads)["profiles"]

    shared = archive(tmp_path / "shared", TEXT_FILES).read_bytes()
    for files in ({"sailor/profile.md": PROFILE_MD.encode()}, {"sailor.reachy": shared}):
        [profile] = preview(files)
        assert (profile["name"], profile["tools"]) == ("sailor", ["camera", "move_head"])
    with pytest.raises(Refused) as refused:
        preview({"../profile.md": PROFILE_MD.encode()})
    assert refused.value.problem["code"] == "badRequest"
