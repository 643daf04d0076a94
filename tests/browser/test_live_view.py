"""What a real robot sees, on Talk."""

from playwright.sync_api import expect

from rig.api import Api

from .real_robot import RealRobot

BROKEN = {
    "code": "sensesLinkLost",
    "subjects": [],
    "message": "The link for the robot's picture and sound broke.",
    "advice": "It reconnects by itself.",
    "detail": None,
}
IS_BRIGHT_IN = """channel => {
  const canvas = document.querySelector('[role=img] canvas');
  return canvas.getContext('2d').getImageData(9, 9, 1, 1).data[channel] > 200;
}"""
SET_HIDDEN = """value => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}"""


def test_the_camera_is_watched_only_while_it_is_shown(settings, serve, page, answers, visit):
    def watch_camera(on: bool):
        wanted = {"method": "watchCamera", "params": {"on": on}}
        return page.expect_request(lambda request: request.post_data_json == wanted)

    robot, bodies = RealRobot(page, answers, serve), []
    page.on("request", lambda request: bodies.append(request.post_data or ""))
    app = visit(serve)
    robot.change("robot", tracking=True)
    expect(page.get_by_text("Sees no face")).to_be_visible()
    robot.change("robot", seesFace=True)
    expect(page.get_by_text("Sees a face")).to_be_visible()
    assert not any("watchCamera" in body for body in bodies)

    view = page.get_by_role("region", name="See what Reachy sees")
    with watch_camera(True):
        page.get_by_role("switch", name="See what Reachy sees").click()
    with watch_camera(True):
        expect(view).to_contain_text("Connecting")
    robot.change("senses", state="live")
    expect(view).to_contain_text("Waiting for the first picture")
    for channel, colour in enumerate(["red", "lime"]):
        robot.sees(colour)
        expect(view.get_by_role("img")).to_be_visible()
        page.wait_for_function(IS_BRIGHT_IN, arg=channel)

    for is_hidden in (True, False):
        with watch_camera(not is_hidden):
            page.evaluate(SET_HIDDEN, is_hidden)

    robot.change("senses", state="failing", problem=BROKEN)
    expect(view).to_contain_text(BROKEN["message"])
    expect(view).to_contain_text("Motion and typing still work")
    expect(view.get_by_role("img")).to_be_hidden()
    robot.change("voice", **Api(serve)("voice") | {"state": {"type": "on"}})
    standing_in = page.get_by_role("status").filter(has_text="are standing in")
    expect(standing_in).to_contain_text(BROKEN["message"])

    with watch_camera(False):
        app.go("robot")
    expect(page.get_by_text("Sees a face")).to_be_visible()
