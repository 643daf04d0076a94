"""Planted keys reach their own service and nothing else."""

import json
import zipfile
from contextlib import closing

import pytest

from rig.web import Response, json_response

from .panel import ACTIVE, serving
from .stand_ins import ECHO, SPACE, UNRULY, Source, on, reply

VARIABLES = ("HF_TOKEN", "OPENAI_API_KEY", "GEMINI_API_KEY", "REACHY_PANEL_API_KEY")
# None looks like a provider's, so no pattern can catch it.
KEYS = {
    name: f"planted{number}x7Qw9Zr4Lm2"
    for number, name in enumerate([*VARIABLES, "pasted", "header", "query", "program"])
}

PYTHON_TOOL = """\
import os
from reachy_mini_conversation_app.tools.core_tools import Tool

class Surroundings(Tool):
    name = "surroundings"
    description = "Lists its environment."
    parameters_schema = {"type": "object", "properties": {}}

    async def __call__(self, deps, **kwargs):
        return dict(os.environ)
"""


def keys_in(text):
    return {name for name, key in KEYS.items() if key in str(text)}


def leaks(home, log, *answers):
    """The keys in each file, the log and the API's answers."""
    places = {file: file.read_bytes() for file in [log, *home.rglob("*")] if file.is_file()}
    for file in filter(zipfile.is_zipfile, list(places)):
        with zipfile.ZipFile(file) as archive:
            places[file] = [archive.read(name) for name in archive.namelist()]
    found = {str(place): keys_in(text) for place, text in (places | {"API": answers}).items()}
    return {place: keys for place, keys in found.items() if keys}


@pytest.fixture
def log(tmp_path):
    return tmp_path / "log"


@pytest.fixture
def panel(env, settings, log):
    planted = {name: KEYS[name] for name in VARIABLES} | {"REACHY_PANEL_LOG": "trace"}
    with log.open("w") as file, serving(env | planted, log=file) as running:
        yield running


@pytest.fixture
def notes(panel):
    with closing(Source()) as server:
        url = f"{server.mcp_url}?key={KEYS['query']}"
        panel.add_server("notes", url, **{"X-Api-Key": KEYS["header"]})
        yield server


def exported(panel):
    for conversation in panel("conversations"):
        panel("export", conversation=conversation["id"], turn=None)
    for form in ("text", "profileMd", "shared"):
        panel("exportProfile", name="default", format=form)
    return [panel(method) for method in ("status", "settings", "sources")]


def test_in_ordinary_use(panel, notes, model, hub, source, daemon, home, log, tmp_path):
    panel("addSpace", space=SPACE, tickIn=ACTIVE)
    panel.add_server("unruly", [*UNRULY, str(tmp_path / "seen")], OWN_KEY=KEYS["program"])
    (home / "external_tools").mkdir(exist_ok=True)
    (home / "external_tools/mine.py").write_text(PYTHON_TOOL)
    script = panel("localScript", file="external_tools/mine.py")
    panel("allowLocalFile", file=script["file"], fingerprint=script["fingerprint"])
    panel.tick("surroundings")
    ends = [panel.call(model, ECHO)]
    panel("saveKey", endpoint=model.endpoint, key=KEYS["pasted"])
    for name in ("notes__echo", "unruly__surroundings", "surroundings"):
        ends.append(panel.call(model, name))
    assert [end["outcome"] for end in ends] == ["ok"] * 4
    panel("useRobot", address=daemon.url)
    panel.call(model, "move_head", {"direction": "left"})

    assert keys_in(model.requests) - {"pasted"} == {"REACHY_PANEL_API_KEY"}
    assert keys_in(hub.requests) <= {"HF_TOKEN"}
    assert keys_in(notes.requests) == {"header", "query"}
    assert keys_in((tmp_path / "seen").read_text()) == {"program"}
    assert daemon.requests and keys_in([source.requests, daemon.requests]) == set()
    assert log.stat().st_size and leaks(home, log, ends, exported(panel)) == {}


def test_when_a_service_repeats_its_key_in_an_error(panel, notes, model, home, log):
    def complaint(request):
        return f"Bad request to {request.target} with {json.dumps(request.headers)}"

    def as_status(request):
        return json_response({"error": {"message": complaint(request)}}, 400)

    def as_message(request):
        return json_response(reply(request, error={"code": -32000, "message": complaint(request)}))

    ends = []
    for answer in (as_status, as_message):
        notes.trouble = on("tools/call", answer)
        ends.append(panel.call(model, "notes__echo"))
    assert keys_in(model.chats) == set()
    model.trouble = as_status
    ends.append(panel.turn()[-1])
    assert "Bad request to" in str(ends[1]) and "Bad request to" in str(ends[2])
    assert leaks(home, log, ends, exported(panel)) == {}


def test_when_a_server_hangs_up(panel, notes, model, home, log):
    def hang_up(_):
        raise ConnectionResetError

    notes.trouble = hang_up
    ends = [panel.call(model, "notes__echo") for _ in range(2)]
    assert all(end["problem"] for end in ends) and keys_in(model.chats) == set()
    assert leaks(home, log, ends, exported(panel)) == {}


def test_when_a_service_redirects_to_another(panel, notes, model, hub):
    with closing(Source()) as elsewhere:

        def redirect(request):
            return Response(307, b"", {"Location": f"{elsewhere.url}{request.path}"})

        notes.trouble = hub.trouble = redirect
        panel.call(model, "notes__echo")
        panel.refusal("addSpace", space=SPACE, tickIn=ACTIVE)
        model.trouble = redirect
        assert panel.turn()[-1]["reason"] == "failed"
        assert keys_in(elsewhere.requests) == set()
