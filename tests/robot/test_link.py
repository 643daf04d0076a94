"""Finding the robot, sharing it, losing it and leaving it."""

import re
import time

from cli.helpers import call
from rig.api import Api
from rig.daemon import OTHER_APP
from rig.poses import NEUTRAL, Pose
from rig.waiting import until

DANCE = {"type": "dance", "name": "dizzy_spin", "repeat": 5}


def test_a_robot_on_the_network_is_found_chosen_and_remembered(cli, remote_daemon):
    # A daemon starts announcing itself a moment after it starts answering.
    listed = rf"^(\S+)  {remote_daemon.name}$"
    address = until(lambda: re.search(listed, cli("robot", "find").stdout, re.MULTILINE))[1]
    cli("robot", "use", address, check=True)
    status = cli("robot", "status", check=True).stdout
    assert status == f"{remote_daemon.name} (simulated, daemon 1.13.0) at {address}: awake\n"


def test_each_failed_step_has_its_own_advice(cli, model, settings, hub):
    for address, advice in [
        ("127.0.0.1:9", "daemon is not running on this computer"),
        (hub.url, "not a Reachy Mini"),
        ("nobody.invalid", "is on this network"),
    ]:
        assert advice in cli("robot", "status", "--robot", address).stderr
    model.call("dance", {})
    events = cli("ask", "Go", "--json", "--robot", "127.0.0.1:9").events
    assert [event["outcome"] for event in events if "outcome" in event] == ["error"]


def test_killing_the_daemon_in_mid_dance_needs_no_click(chosen, serve, daemon):
    api = Api(serve)
    for wakes_by_itself in (True, False):
        api("commandRobot", command=DANCE)
        until(lambda: daemon.pose().yaw > 0.3)
        daemon.kill()
        until(lambda: api("robot")["link"]["state"] == "failing")
        daemon.start(awake=wakes_by_itself)
        until(lambda: api("robot")["link"]["state"] == "connected")
        until(lambda: api("robot")["posture"] == "awake")
        assert api("robot")["activity"] is None
        until(lambda: daemon.pose().near(NEUTRAL, 0.006, 0.15))
    api("commandRobot", command=DANCE)
    until(lambda: daemon.pose().yaw > 0.3)


def test_another_app_is_named_left_alone_and_stopped_on_request(chosen, cli, model, daemon):
    daemon.start_other_app()
    with cli.serve() as url:
        api = Api(url)
        until(lambda: api("robot")["link"] == {"state": "held", "app": OTHER_APP})
        daemon.go_to(theirs := Pose(yaw=0.4))
        time.sleep(1.5)
        assert daemon.pose().near(theirs)
        assert call(cli, model, "dance")["problem"]["code"] == "robotInUse"
        api("stopOtherApp")
        api("commandRobot", command=DANCE)
        until(lambda: daemon.pose().body_yaw > 0.3)


def test_it_stays_out_of_the_way_when_something_else_puts_it_to_sleep(chosen, serve, daemon):
    api = Api(serve)
    until(lambda: api("robot")["posture"] == "awake")
    daemon.put_to_sleep()
    time.sleep(1)
    assert api("robot")["posture"] == "asleep" and daemon.pose().z < -0.035


def test_quitting_puts_a_robot_that_we_woke_back_to_sleep(chosen, cli, daemon):
    daemon.put_to_sleep()
    with cli.serve() as url:
        api = Api(url)
        api("commandRobot", command={"type": "wake"})
        api("commandRobot", command=DANCE)
        until(lambda: daemon.pose().yaw > 0.3)
    until(lambda: not daemon.get("/api/move/running"))
    assert daemon.pose().z < -0.035
