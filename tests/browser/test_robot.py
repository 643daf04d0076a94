"""The Robot screen and the drawing, with the virtual robot."""

import pytest
from playwright.sync_api import expect

from .drawing import expect_state, is_still, wait_for_face


def test_a_gallery_click_plays_at_once_and_is_marked(app):
    app.go("robot")
    app.button("Dizzy spin").click()
    expect_state(app.page, "Playing: Dizzy spin")
    wait_for_face(app.page, "right > 10")
    app.button("Sad").click()
    expect(app.button("Sad")).to_have_attribute("aria-current", "true", timeout=4000)
    expect(app.button("Dizzy spin")).to_have_attribute("aria-current", "false")
    wait_for_face(app.page, "lean > 0.2")


def test_the_pad_steers_by_pointer_and_by_keyboard(app):
    app.go("robot")
    pad = app.button("Where the head looks")
    pad.drag_to(pad, target_position={"x": 10, "y": 10})
    wait_for_face(app.page, "right < -15 && down < -12")
    app.button("Back to centre").click()
    wait_for_face(app.page, "Math.abs(right) < 1")
    for _ in range(4):
        pad.press("ArrowRight")
    wait_for_face(app.page, "right > 12")
    app.page.get_by_label("Head tilt").press("End")
    wait_for_face(app.page, "lean > 0.5")
    app.page.get_by_label("Body turn").press("End")
    expect(app.page.get_by_test_id("face")).to_be_hidden()


@pytest.mark.parametrize("stop_with", ["button", "escape"])
def test_stop_freezes_a_dance(app, stop_with):
    app.go("robot")
    app.button("Dizzy spin").click()
    wait_for_face(app.page, "right > 10")
    if stop_with == "button":
        app.page.get_by_test_id("stop").click()
    else:
        # An open list does not keep Escape from a moving robot.
        app.go("talk")
        app.button("Past conversations").click()
        app.page.keyboard.press("Escape")
    expect(app.page.get_by_test_id("robot-fact")).to_contain_text("Awake", timeout=3000)
    assert is_still(app.page)
    wait_for_face(app.page, "right > 10")


def test_it_sleeps_and_is_woken_from_talk(app):
    app.go("robot")
    app.button("Sleep").click()
    expect_state(app.page, "Asleep")
    expect(app.button("Happy")).to_be_disabled()
    app.go("talk")
    wait_for_face(app.page, "down > 35")
    expect(app.page.get_by_test_id("face")).to_have_attribute("data-eyes", "shut")
    app.button("Wake", app.page.get_by_test_id("robot-trouble")).click()
    expect_state(app.page, "Awake")
    expect(app.page.get_by_test_id("face")).to_have_attribute("data-eyes", "open")


def test_reduced_motion_leaves_out_only_the_breathing(app):
    # A breath pauses at its top.
    assert not (is_still(app.page) and is_still(app.page))
    app.page.emulate_media(reduced_motion="reduce")
    app.page.wait_for_timeout(1000)
    assert is_still(app.page)
    app.go("robot")
    app.button("Dizzy spin").click()
    wait_for_face(app.page, "right > 10")


def test_an_address_that_does_not_answer_says_what_to_do(app, dead_address):
    app.go("robot")
    app.page.get_by_role("radio", name="Real").click()
    address = app.page.get_by_label("Or type its address")
    address.fill("not an address")
    address.press("Enter")
    expect(app.alert).to_contain_text("is not a robot's address")
    address.fill(dead_address)
    address.press("Enter")
    expect_state(app.page, "Not reachable")
    app.go("talk")
    app.button("Check the connection").click()
    expect(app.alert).to_contain_text("daemon is not running on this computer")
    app.page.get_by_role("radio", name="Virtual").click()
    expect_state(app.page, "Virtual robot Awake")
