"""The Robot screen and the drawing, with the real daemon."""

from playwright.sync_api import expect

from browser.conftest import app, browser, env, page, visit  # noqa: F401
from browser.drawing import expect_state, wait_for_face
from rig.daemon import OTHER_APP
from rig.poses import Pose
from rig.waiting import until

# ruff: noqa: F811


def test_a_typed_address_connects_and_the_controls_reach_the_robot(daemon, app):
    app.go("robot")
    app.page.get_by_role("radio", name="Real").click()
    app.page.get_by_label("Or type its address").fill(daemon.url)
    app.button("Connect").click()
    expect_state(app.page, f"{daemon.name} Awake")
    expect(app.page.get_by_role("main")).to_contain_text("1.13.0")

    for _ in range(4):
        app.button("Where the head looks").press("ArrowRight")
    until(lambda: daemon.pose().yaw > 0.4)
    wait_for_face(app.page, "right > 10")

    app.page.get_by_role("radio", name="Off").click()
    expect(app.dialog).to_contain_text("The head will drop")
    assert daemon.state()["control_mode"] == "enabled"
    app.button("Turn off").click()
    if daemon.simulator == "mujoco":
        return  # Its motors are always on.
    until(lambda: daemon.state()["control_mode"] == "disabled")
    expect_state(app.page, "Asleep")


def test_another_app_is_mirrored_named_and_stopped(chosen, daemon, app):
    daemon.start_other_app()
    expect_state(app.page, f"Held by {OTHER_APP}")
    daemon.go_to(Pose(yaw=-0.5, pitch=0.3))
    wait_for_face(app.page, "right < -10 && down > 6")
    expect(app.page.get_by_test_id("robot-trouble")).to_contain_text(OTHER_APP)
    app.button("Stop that app").click()
    expect_state(app.page, "Awake")


def test_find_lists_a_robot_on_the_network_only_when_asked(remote_daemon, app):
    asked = []

    def record(route):
        asked.append(route.request.post_data_json["method"])
        route.fallback()

    app.page.route("**/api", record)
    app.go("robot")
    app.page.get_by_role("radio", name="Real").click()
    expect(app.button("Find robots")).to_be_visible()
    assert "repertoire" in asked and "findRobots" not in asked
    app.button("Find robots").click()
    app.button("Use", app.page.get_by_role("listitem").filter(has_text=remote_daemon.name)).click()
    expect_state(app.page, f"{remote_daemon.name} Awake")
