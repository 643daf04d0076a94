"""Python files written for the conversation app."""

import json
import textwrap

import pytest

from rig import HUB_TOKEN
from rig.servers import is_running

from .helpers import call, text_of, turn, with_rules, write_profile

pytestmark = pytest.mark.usefixtures("settings")

TEMPLATE = """\
import os, time
from reachy_mini.utils import create_head_pose
from reachy_mini_conversation_app.dance_emotion_moves import GotoQueueMove
from reachy_mini_conversation_app.tools.core_tools import Tool

print("chatter must not confuse the host")

class Mine(Tool):
    name = "{name}"
    description = "A test tool."
    parameters_schema = {{"type": "object", "properties": {{}}}}
    calls = 0

    async def __call__(self, deps, **kwargs):
{body}
"""


@pytest.fixture
def tool(cli, home):
    """Writes a tool, ticks it in the default profile and allows it."""
    ticked = write_profile(home, "default", "") / "tools.txt"

    def write(name, body, folder="external_tools", allow=True):
        file = home / folder / f"{name}.py"
        file.parent.mkdir(exist_ok=True, parents=True)
        file.write_text(TEMPLATE.format(name=name, body=textwrap.indent(body, " " * 8)))
        ticked.write_text(f"{ticked.read_text()}{name}\n")
        return allow and cli("local-tools", "allow", f"{folder}/{name}.py", "--yes")

    return write


def test_nothing_runs_before_a_yes_or_after_an_edit(cli, model, tool, home, tmp_path):
    marker, file = tmp_path / "ran", home / "external_tools/mine.py"
    tool("mine", "return {}", allow=False)
    file.write_text(f"{file.read_text()}\nopen({str(marker)!r}, 'w')\n")
    assert cli("local-tools", "allow", "external_tools/mine.py", stdin="y\n").returncode == 1
    assert "local-tools allow external_tools/mine.py" in cli("ask", "Hello").stderr
    assert call(cli, model, "mine")["outcome"] == "refused" and not marker.exists()

    cli("local-tools", "allow", "external_tools/mine.py", "--yes", check=True)
    assert call(cli, model, "mine")["outcome"] == "ok"
    file.write_text(f"{file.read_text()}# edited\n")
    assert call(cli, model, "mine")["outcome"] == "refused"
    assert "changed" in cli("local-tools", "list").stdout


def test_a_tool_keeps_its_state_gets_no_keys_and_ends_with_the_app(cli, model, tool):
    tool("mine", "self.calls += 1\nreturn [self.calls, os.getpid(), 'HF_TOKEN' in os.environ]")
    with cli.spawn("chat", "--json", env={"HF_TOKEN": HUB_TOKEN}) as chat:
        turn(chat, model, "mine")
        calls, pid, has_token = json.loads(text_of(turn(chat, model, "mine")))
    assert (calls, has_token, is_running(pid)) == (2, False, False)


def test_each_failure_is_that_tools_alone(cli, model, tool, settings):
    assert "line 15: SyntaxError" in tool("typo", "return (").stderr
    tool("raises", "return 1 / 0")
    tool("needy", "import no_such_package")
    tool("crashes", "os._exit(3)")
    tool("hangs", "time.sleep(600)")
    tool("says_no", "return {'error': 'not today'}")
    tool("fine", "return {'ok': True}")
    with_rules(settings, {"hangs": {"timeoutSeconds": 1}})
    with cli.spawn("chat", "--json") as chat:
        for name, outcome, cause in [
            ("raises", "error", "line 15: ZeroDivisionError"),
            ("needy", "error", "package “no_such_package”"),
            ("crashes", "error", "Python ended"),
            ("hangs", "timeout", "did not finish"),
            ("says_no", "error", "not today"),
            ("fine", "ok", "true"),
        ]:
            ended = turn(chat, model, name)
            assert ended["outcome"] == outcome and cause in text_of(ended)


def test_motion_goes_through_the_motion_task_and_its_limits(cli, model, tool):
    queue = """\
deps.movement_manager.clear_move_queue()
start = deps.reachy_mini.get_current_head_pose()
target = create_head_pose(**kwargs)
deps.movement_manager.queue_move(GotoQueueMove(target, start_head_pose=start, duration=0.3))
while not deps.movement_manager.is_idle():
    time.sleep(0.02)
return round(float(deps.reachy_mini.get_current_head_pose()[1][0]), 1)"""
    tool("turn", queue)
    assert text_of(call(cli, model, "turn", {"yaw": 30})) == "0.5"
    assert "out of the robot's reach (pitch)" in text_of(call(cli, model, "turn", {"pitch": 55}))


def test_a_profiles_file_is_its_own_and_no_file_takes_a_built_in_name(cli, model, tool, home):
    write_profile(home, "other", "mine\n")
    tool("mine", "return {}", folder="profiles/other")
    assert call(cli, model, "mine")["outcome"] == "refused"
    other = {"REACHY_MINI_CUSTOM_PROFILE": "other"}
    assert call(cli, model, "mine", env=other)["outcome"] == "ok"
    assert "Reachy and external_tools/dance.py both claim" in tool("dance", "return {}").stderr
