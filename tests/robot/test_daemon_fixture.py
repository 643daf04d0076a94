"""The fixtures do what the other robot tests rely on."""

import json
import subprocess

from rig.daemon import OTHER_APP, PROGRAMS
from rig.moves import FIRST_FRAME, MOVES
from rig.network import OUR_ADDRESS
from rig.paths import TESTS
from rig.poses import NEUTRAL

LOCK = "/api/daemon/robot-app-lock-status"


def test_it_sleeps_wakes_and_comes_back_after_a_kill(daemon):
    assert daemon.pose().near(NEUTRAL)
    with daemon.recording() as poses:
        daemon.put_to_sleep()
    assert min(pose.z for pose in poses) < -0.03
    assert len(poses) / (poses[-1].time - poses[0].time) > 20
    daemon.wake()
    assert daemon.state()["control_mode"] == "enabled"

    daemon.kill()
    daemon.start()
    assert daemon.get("/api/daemon/status")["version"] == "1.13.0"


def test_the_sample_moves_are_within_reach(daemon):
    for pose in (FIRST_FRAME, *(move.signature for move in MOVES.values())):
        daemon.go_to(pose, seconds=0.5)


def test_another_app_holds_the_robot_until_it_is_stopped(daemon):
    daemon.start_other_app()
    assert daemon.get(LOCK) == {"state": "local_app", "holder_name": OTHER_APP}
    daemon.post("/api/apps/stop-current-app")
    assert daemon.get(LOCK)["state"] == "free"


def test_the_remote_daemon_is_announced_across_the_cable(remote_daemon):
    browse = [PROGRAMS / "python", "-P", TESTS / "rig" / "browse_mdns.py", OUR_ADDRESS]
    found = json.loads(subprocess.check_output(browse))
    [robot] = [robot for robot in found if robot["name"].startswith(remote_daemon.name)]
    assert f"http://{robot['txt']['address']}:{robot['port']}" == remote_daemon.url
    assert robot["addresses"] == []
