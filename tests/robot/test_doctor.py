"""`doctor` looks at the robot and leaves it alone."""

from rig.api import Api
from rig.waiting import until


def robot_finding(cli, *options) -> dict:
    findings = cli("doctor", "--json", *options).events
    return next(finding for finding in findings if finding["part"] == "robot")


def test_it_moves_nothing(cli, chosen, daemon):
    with daemon.recording() as poses:
        found = robot_finding(cli)
    assert found["state"] == "good" and daemon.name in found["name"]
    assert poses and all(abs(pose.z - poses[0].z) < 1e-4 for pose in poses)


def test_a_window_and_another_app_keep_the_robot(cli, chosen, serve, daemon):
    api = Api(serve)
    until(lambda: api("robot")["link"]["state"] == "connected")
    assert robot_finding(cli)["state"] == api("checkUp")[0]["state"] == "good"
    assert api("robot")["link"]["state"] == "connected"
    daemon.start_other_app()
    found = robot_finding(cli)
    assert (found["state"], found["problem"]["code"]) == ("warning", "robotHeld")
