"""`doctor` and its diagnostic file, on a computer with no sound."""

import json
import sys

from cli.helpers import write_profile
from rig.web import json_response

from .panel import explained, serving
from .stand_ins import ECHO, SPACE, on

KEY = "planted-key-0123456789"


def by_part(findings: list[dict]) -> dict[str, dict]:
    return {finding["part"]: finding for finding in findings}


def code_of(finding: dict) -> tuple[str, str]:
    return finding["state"], explained(finding["problem"])["code"]


def test_every_part_is_tried_and_no_tool_runs(cli, settings, model, source, daemon, home):
    cli("tool-spaces", "add", SPACE, check=True)
    cli("servers", "add", "notes", source.mcp_url, check=True)
    model.call("wave", {})
    result = cli("doctor", "--json", "--robot", daemon.url)
    found = by_part(result.events)
    for part in ("robot", "model", "profile", "space", "server"):
        assert (found[part]["state"], found[part]["problem"]) == ("good", None), part
    assert code_of(found["microphone"]) == ("failed", "microphoneMissing")
    assert code_of(found["speaker"]) == ("failed", "speakerMissing")
    assert result.returncode == 1
    assert source.called == []
    assert {(each.method, each.path.rsplit("/", 1)[0]) for each in daemon.requests} == {
        ("GET", "/api/daemon")
    }
    assert not (home / "history.sqlite").exists()


def test_each_failure_has_its_own_remedy(cli, settings, model, source, hub):
    cli("servers", "add", "notes", source.mcp_url, check=True)
    source.trouble = on("initialize", lambda _: json_response({}, 500))
    options = ["--robot", hub.url, "--model", "builtin", "--profile", "nobody"]
    found = by_part(cli("doctor", "--json", *options).events)
    assert code_of(found["robot"]) == ("failed", "robotNotDaemon")
    assert code_of(found["model"]) == ("failed", "builtInMissing")
    assert code_of(found["profile"]) == ("failed", "profileMissing")
    assert code_of(found["server"])[0] == "failed"
    printed = cli("doctor", *options).stdout
    assert "FAIL Model: built-in" in printed and "reachy-panel models download" in printed
    assert printed.endswith("0 ok, 0 with a warning, 6 failed.\n")


def test_what_half_works_is_a_warning(cli, settings, model, home):
    write_profile(home, "odd", "juggle_plates\n")
    model.say("Hello.")
    found = by_part(cli("doctor", "--json", "--profile", "odd").events)
    assert code_of(found["model"]) == ("warning", "modelIgnoredTool")
    assert code_of(found["profile"]) == ("warning", "toolNotHere")


def test_a_slow_part_holds_up_no_other(cli, settings, model):
    cli("tool-spaces", "add", SPACE, check=True)
    model.stall("Hm")
    with cli.spawn("doctor", "--json") as process:
        first = [json.loads(process.stdout.readline())["part"] for _ in range(5)]
        assert sorted(first) == ["microphone", "profile", "robot", "space", "speaker"]
        model.release()
        assert json.loads(process.stdout.readline())["part"] == "model"


def test_the_diagnostic_file_holds_nothing_private(env, settings, home, model, source, tmp_path):
    person = tmp_path / "ada-lovelace"
    with serving(env | {"HOME": str(person)}) as panel:
        address = model.endpoint.replace("//", "//ada:planted-password@") + "?key=planted-query"
        panel("saveKey", endpoint=model.endpoint, key=KEY)
        panel("addSpace", space=SPACE, tickIn={"type": "activeProfile"})
        panel.add_server("notes", f"{source.mcp_url}?token=planted-token", Secret="planted-header")
        panel.change("town", town="Plantedville")
        panel("saveMemory", id=None, text="A planted memory")
        model.call(ECHO, {"text": "a planted argument"})
        model.say("A planted answer.")
        assert panel.turn("A planted question")[-1]["reason"] == "done"
        panel.change("model", model={"provider": "custom", "endpoint": address, "name": "small"})
        model.trouble = lambda _: json_response({"error": f"{KEY} in {person}/keys"}, 400)
        source.trouble = lambda sent: json_response({"error": sent.headers.get("secret")}, 400)
        panel("checkUp")
        text = panel("diagnostics")

    assert "planted" not in text.lower() and "lovelace" not in text and str(home) not in text
    report = json.loads(text)
    assert "[key] in ~/keys" in by_part(report["findings"])["model"]["problem"]["detail"]
    assert report["settings"]["model"]["endpoint"] == model.endpoint
    assert report["settings"]["hasTown"] and report["system"]["os"] == sys.platform
    assert "turn ended" in report["log"][-1]


def test_saving_replaces_only_an_older_diagnostic_file(cli, settings, tmp_path):
    file = tmp_path / "report.json"
    for _ in range(2):
        assert f"Saved {file}" in cli("doctor", "--save", str(file)).stderr
    assert len(json.loads(file.read_text())["findings"]) == 5
    file.write_text("My thesis")
    assert "exists already" in cli("doctor", "--save", str(file)).stderr
    assert file.read_text() == "My thesis"
