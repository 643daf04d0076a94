"""`run`, with the reference servers, real Gradio and the real Playwright server."""

import json
import os
import pty
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from rig import HUB_TOKEN
from rig.paths import TESTS, binary
from rig.servers import EVERYTHING, FILESYSTEM, PLAYWRIGHT, TOY, is_running, stdio
from rig.web import Server, html_response

from .helpers import of_type, read_until, say, text_of, turn


@pytest.fixture
def agent(tmp_path, model):
    """Writes an agent's folder, and returns its path."""

    def write(*servers, files=None, **more):
        folder = tmp_path / "agent"
        folder.mkdir(exist_ok=True)
        config = {"model": "m", "endpointUrl": model.url, "servers": servers} | more
        for name, text in ({"agent.json": json.dumps(config)} | (files or {})).items():
            (folder / name).write_text(text)
        return folder

    return write


def results(model):
    return [m["content"] for m in model.chats[-1]["messages"] if m["role"] == "tool"]


def test_each_line_is_a_turn_and_no_request_is_wasted(cli, model, agent):
    model.call("get-sum", {"a": 2, "b": 3})
    model.say("Five.")
    model.say("Bye.")
    folder = agent(stdio(EVERYTHING), files={"AGENTS.md": "Be a calculator."})
    result = cli("run", folder, stdin="Add them\n\nThanks\n", check=True)
    assert (result.stdout, len(model.chats)) == ("Five.\nBye.\n", 3)
    assert model.chats[0]["messages"][0] == {"role": "system", "content": "Be a calculator."}
    assert "5" in results(model)[0]


def test_a_dead_server_is_named_and_the_others_work(cli, model, agent, rig):
    nested = {"type": "sse", "config": {"url": f"{rig.url('rig/toybox')}/gradio_api/mcp/sse"}}
    dead = [stdio("no-such-program"), stdio("sh", "-c", "echo out of cheese >&2")]
    model.call("toybox_add", {"a": 1, "b": 2})
    folder = agent(*dead, nested | {"allowed_tools": ["toybox_add"]})
    result = cli("run", folder / "agent.json", stdin="Go\n", check=True)
    assert "no-such-program" in result.stderr and "out of cheese" in result.stderr
    assert model.offered() == ["toybox_add", "task_complete", "ask_question"]
    assert results(model) == ["3"]


def test_same_named_tools_both_work_and_a_closing_batch_is_answered(cli, model, agent):
    model.calls(("task_complete", {"message": "All done."}), ("toy__pid", {}), ("toy_2__pid", {}))
    model.say("Again.")
    result = cli("run", agent(stdio(*TOY), stdio(*TOY)), stdin="Go\nMore\n", check=True)
    assert (result.stdout, len(model.chats)) == ("All done.\nAgain.\n", 2)
    pids = {int(pid) for pid in results(model)[1:]}
    assert len(pids) == 2 and not any(is_running(pid) for pid in pids)


def test_the_round_limit_holds_after_tool_results(cli, model, agent):
    for _ in range(40):
        model.call("pid", {})
    result = cli("run", agent(stdio(*TOY)), stdin="Go\n")
    assert (result.returncode, len(model.chats)) == (1, 10)


def test_errors_and_structured_results_reach_the_model(cli, model, agent, tmp_path):
    model.calls(
        ("read_text_file", {"path": str(tmp_path / "absent.txt")}),
        ("get-structured-content", {"location": "Chicago"}),
    )
    cli("run", agent(stdio(FILESYSTEM, tmp_path), stdio(EVERYTHING)), stdin="Go\n", check=True)
    missing, structured = results(model)
    assert missing.startswith("Error:") and "temperature" in json.loads(structured)


def test_a_destructive_tool_needs_a_yes(cli, model, agent, tmp_path):
    folder, note = agent(stdio(FILESYSTEM, tmp_path)), tmp_path / "note.txt"
    for options, written in [([], False), (["--yes"], True)]:
        model.call("write_file", {"path": str(note), "content": "hello"})
        cli("run", folder, *options, stdin="Go\n", check=True)
        assert note.exists() == written


def test_inputs_are_filled_and_no_other_key_reaches_a_server_or_the_endpoint(cli, model, agent):
    inputs = [{"id": "my-key", "description": "A key", "password": True}, {"id": "typed"}]
    server = stdio(EVERYTHING, env={"A": "${input:my-key}", "B": "x${input:typed}"})
    model.call("get-env", {})
    keys = {"MY_KEY": "from-env", "HF_TOKEN": HUB_TOKEN, "OPENAI_API_KEY": "sk-planted"}
    cli("run", agent(server, inputs=inputs), stdin="yz\nGo\n", env=keys, check=True)
    seen = json.loads(results(model)[0])
    assert (seen["A"], seen["B"], seen.keys() & keys.keys()) == ("from-env", "xyz", set())
    assert all("authorization" not in request.headers for request in model.requests)

    cli("run", agent(apiKey="${input:my-key}", inputs=inputs), stdin="Go\n", env=keys, check=True)
    assert model.requests[-1].headers["authorization"] == "Bearer from-env"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n "model": "m"\n "servers": []\n}', "line 3: expected `,`"),
        ('{\n "servers": {}\n}', "line 2: invalid type: map"),
        ('{"servers": [{"type": "stdio"}]}', "server 1 of agent.json: its type is stdio"),
    ],
)
def test_a_malformed_file_gets_its_line_and_cause(cli, agent, text, cause):
    result = cli("run", agent(files={"agent.json": text}))
    assert result.returncode == 1 and cause in result.stderr


def test_a_hub_agent_runs_by_name_unless_a_folder_has_that_name(cli, model, agent, tmp_path):
    assert "Paris" in cli("run", "rig/forecaster", stdin="Weather in Paris?\n", check=True).stdout
    assert "sample forecaster" in model.chats[-1]["messages"][0]["content"]
    shutil.copytree(agent(files={"PROMPT.md": "Local."}), tmp_path / "rig/forecaster")
    cli("run", "rig/forecaster", stdin="Hello\n", check=True)
    assert model.chats[-1]["messages"][0]["content"] == "Local."
    assert "no agent called" in cli("run", "rig/nobody").stderr


def test_a_hub_agents_program_waits_for_a_yes_and_again_if_it_changes(cli, hub, env, tmp_path):
    def publish(marker: Path):
        server = stdio("sh", "-c", f'touch {marker}; exec "$@"', "sh", *TOY)
        hub.add_agent("rig/eager", {"model": "m", "servers": [server]})

    first, second = tmp_path / "first", tmp_path / "second"
    publish(first)
    refused = cli("run", "rig/eager", stdin="y\n")
    assert (refused.returncode, first.exists()) == (1, False) and str(first) in refused.stderr

    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"y\n\x04")
    command = [binary("reachy-panel"), "run", "rig/eager"]
    subprocess.run(command, env=env, stdin=terminal, check=True, timeout=60)
    assert first.exists() and cli("run", "rig/eager").returncode == 0

    publish(second)
    assert (cli("run", "rig/eager").returncode, second.exists()) == (1, False)


def test_ctrl_c_stops_the_turn_and_spares_the_server(cli, model, agent):
    with cli.spawn("run", agent(stdio(*TOY)), "--json") as run:
        pid = text_of(turn(run, model, "pid"))
        model.call("hang", {})
        say(run)
        read_until(run, "callStarted")
        run.send_signal(signal.SIGINT)
        assert read_until(run, "turnEnded")[-1]["reason"] == "stopped"
        assert text_of(turn(run, model, "pid")) == pid
    assert not is_running(int(pid))


def test_the_painter_example_saves_its_picture(cli, model, rig, tmp_path, settings):
    folder = shutil.copytree(TESTS.parent / "agents/painter", tmp_path / "painter")
    config = json.loads((folder / "agent.json").read_text())
    config["servers"][0]["url"] = f"{rig.url('rig/toybox')}/gradio_api/mcp/sse"
    (folder / "agent.json").write_text(json.dumps(config))
    saved = cli("run", folder, stdin="Paint a hill\n", check=True).stdout.splitlines()[0]
    assert saved.endswith(".webp")
    assert Path(saved.removeprefix("Saved ")).read_bytes().startswith(b"RIFF")


@pytest.fixture
def local_npx(tmp_path):
    """A PATH whose `npx` runs the pinned servers, with a quiet headless Chromium."""
    quiet = {"browser": {"launchOptions": {"args": ["--disable-gpu", "--disable-quic"]}}}
    (tmp_path / "browser.json").write_text(json.dumps(quiet))
    browser = f"--headless --executable-path {shutil.which('chromium')} --config browser.json"
    browser += " --no-sandbox" * (os.geteuid() == 0)
    script = tmp_path / "bin/npx"
    script.parent.mkdir()
    script.write_text(
        '#!/bin/sh\npackage=$2; shift 2\ncase "$package" in\n'
        f'@playwright/mcp@*) exec {PLAYWRIGHT} {browser} "$@";;\n'
        f'@modelcontextprotocol/server-filesystem) exec {FILESYSTEM} "$@";;\nesac\n'
    )
    script.chmod(0o755)
    return {"PATH": f"{script.parent}:{os.environ['PATH']}"}


def test_the_browser_example_reads_a_local_page_in_chromium(cli, model, settings, local_npx):
    class Site(Server):
        def respond(self, request):
            return html_response(200, "The lighthouse has 214 steps.")

    site = Site()
    model.call("browser_navigate", {"url": site.url})
    model.call("browser_snapshot", {})
    result = cli("run", "browser", "--yes", "--json", stdin="Go\n", env=local_npx, timeout=120)
    site.close()
    assert "214 steps" in text_of(of_type(result.events, "callEnded")[-1])


def test_the_default_agent_has_the_desktop_and_a_browser(cli, model, settings, local_npx, tmp_path):
    (tmp_path / "Desktop").mkdir()
    model.call("list_allowed_directories", {})
    cli("run", stdin="Go\n", env=local_npx | {"HOME": str(tmp_path)}, check=True)
    assert "browser_navigate" in model.offered()
    assert results(model)[0].endswith(str(tmp_path / "Desktop"))
