"""Importing and exporting profiles, and taking them to and from the robot's own app."""

import json
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rig.conversation_app import USER, ConversationApp, Profile

from .app import TOYBOX, App, toy, write_profile
from .real_robot import RealRobot

SAILOR = f"{USER}sailor"
MARKUP = "<img src=x onerror=alert(1)> You are a pirate."


@pytest.fixture
def robot_app() -> Iterator[ConversationApp]:
    with ConversationApp() as running:
        yield running


@pytest.fixture
def installation(tmp_path) -> Path:
    return tmp_path / "installation"


@pytest.fixture
def env(env, robot_app, installation) -> dict[str, str]:
    places = {"REACHY_PANEL_APP": robot_app.address, "REACHY_MINI_INSTANCE_PATH": str(installation)}
    return env | places


def choose(app: App, button: str, path: Path) -> None:
    with app.page.expect_file_chooser() as chooser:
        app.button(button).click()
    chooser.value.set_files(path)


def drag(app: App, path: Path, *steps: str) -> None:
    """Through the browser's own input, since a scripted event cannot carry a folder."""
    browser = app.page.context.new_cdp_session(app.page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for step in steps:
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 220, "data": data})


def open_from_menu(app: App, profile: str, item: str) -> None:
    app.open_profile(profile)
    app.button("More actions").click()
    app.choose(item)


def test_a_dropped_folder_overwrites_nothing_unasked(app, home, tmp_path):
    for name, theirs in {"pirate": MARKUP, "poet": "Theirs.", "twin": "Mine."}.items():
        write_profile(home, name, instructions="Mine.", tools="dance\n")
        write_profile(tmp_path / "usb", name, instructions=theirs, tools="dance\n")
    (tmp_path / "usb/profiles/poet/tools.txt").write_text("juggle\nknit\nyodel\n")
    (tmp_path / "usb/profiles/poet/film.mp4").write_bytes(bytes(26_000_000))
    app.open_profile("twin")
    drag(app, tmp_path / "usb/profiles", "dragEnter", "dragOver")
    expect(app.page.get_by_text("Drop it to see what it holds")).to_be_visible()
    drag(app, tmp_path / "usb/profiles", "dragOver", "drop")

    pirate, poet, twin = (
        app.dialog.get_by_role("listitem", name=name) for name in ("pirate", "poet", "twin")
    )
    expect(pirate).to_contain_text(MARKUP)
    expect(twin).to_contain_text("Already here")
    expect(twin.get_by_role("checkbox")).not_to_be_checked()
    poet.get_by_text("3 things to know").click()
    expect(poet).to_contain_text("no tool called juggle")
    pirate.get_by_label("Name for the new one").fill("buccaneer")
    poet.get_by_role("radio", name="Replace mine").click()
    app.button("Import").click()
    expect(app.dialog).to_contain_text("Now on this computer: 2 profiles.")
    app.button("Close").click()
    app.expect_profile("buccaneer")
    held = {
        file.parent.name: file.read_text().strip()
        for file in home.glob("profiles/*/instructions.txt")
    }
    assert held == {"buccaneer": MARKUP, "pirate": "Mine.", "poet": "Theirs.", "twin": "Mine."}


def test_what_cannot_be_imported_says_why_and_an_installation_is_offered(app, home, installation):
    profile = write_profile(installation, "guide", instructions="You guide.", tools="dance\n")
    profile.parent.rename(installation / "user_personalities")
    facts = [{"id": "m_1", "text": "The class is called Owls.", "createdAt": 1}]
    (installation / "memory.v1.json").write_text(json.dumps({"version": 1, "facts": facts}))
    app.go("profiles")
    app.button("Import…").click()
    pile = installation.with_name("pile")
    pile.mkdir()
    for name, size, why in [("a.png", 9, "holds no profile"), ("a.txt", 26_000_000, "25 MB")]:
        (pile / name).write_bytes(bytes(size))
        choose(app, "Choose a folder…", pile)
        expect(app.alert).to_contain_text(why)

    expect(app.dialog).to_contain_text("1 profile and 1 memory")
    app.button("Look at it").click()
    app.page.get_by_role("checkbox", name="Add 1 thing that Reachy remembered").check()
    app.button("Import").click()
    app.button("Open the profile").click()
    expect(app.instructions).to_contain_text("You guide.")
    assert "Owls" in (home / "memory.v1.json").read_text()


def test_a_shared_file_adds_its_spaces_only_on_a_yes(app, cli, home):
    cli("tool-spaces", "add", TOYBOX, "--install-only", check=True)
    write_profile(home, "sailor", instructions="You sail.", tools=f"{toy('echo')}\n")
    open_from_menu(app, "sailor", "Share or export…")
    expect(app.dialog).to_contain_text("no keys, memories or conversations")
    app.button("Export").click()
    expect(app.dialog).to_contain_text(TOYBOX)
    shared = Path(app.dialog.locator("pre").inner_text())
    app.button("Close").click()

    cli("tool-spaces", "remove", TOYBOX, check=True)
    write_profile(home, "sailor", instructions="You row.")
    app.button("Import…").click()
    choose(app, "Choose a file…", shared)
    add_space = app.page.get_by_role("checkbox", name="Add its Space")
    expect(add_space).not_to_be_checked()
    add_space.check()
    app.button("Import").click()
    expect(app.dialog).to_contain_text("1 profile and 1 Space")
    app.button("Open the profile").click()
    expect(app.instructions).to_contain_text("You sail.")
    assert TOYBOX in cli("tool-spaces", "list", check=True).stdout


def test_sending_starts_the_app_shows_the_difference_and_warns(app, answers, home, robot_app):
    write_profile(home, "sailor", instructions="You sail.\nBe brief.", tools="dance\n")
    robot_app.profiles[SAILOR] = Profile("You row.\nBe brief.", ["dance", "camera"])
    robot_app.interface = "rest"
    open_from_menu(app, "sailor", "Send to the robot…")
    app.button("Export it instead").click()
    expect(app.page.get_by_role("radio", name="older version")).to_be_checked()
    app.button("Cancel").click()

    robot_app.interface = "starting"
    open_from_menu(app, "sailor", "Send to the robot…")
    expect(app.dialog).to_contain_text("The app then holds the robot")
    robot_app.interface = "rpc"
    app.button("Start the app").click()
    expect(app.alert).to_contain_text("replaces someone’s work")
    expect(app.dialog.locator("del")).to_have_text(["You row.", "camera"])
    expect(app.dialog.locator("ins")).to_have_text(["You sail."])
    assert robot_app.edits == []
    app.button("Replace it on the robot").click()
    expect(app.dialog).to_contain_text("sent and checked")
    assert robot_app.running == Profile("You sail.\nBe brief.", ["dance"])
    assert robot_app.startup == SAILOR
    app.button("Close").click()
    expect(app.button("More actions")).to_be_focused()


def test_sending_without_a_robot_leads_to_the_robot_screen(env, cli, settings, visit):
    del env["REACHY_PANEL_APP"]
    with cli.serve() as url:
        app = visit(url)
        open_from_menu(app, "default", "Send to the robot…")
        expect(app.alert).to_contain_text("runs on a real robot")
        app.button("Choose a robot").click()
        expect(app.page.get_by_role("radio", name="Real")).to_be_visible()


def test_the_robots_profiles_are_restored_forgotten_and_copied(
    settings, serve, page, answers, visit, cli, home, robot_app
):
    write_profile(home, "sailor", instructions="You sail.", tools="dance\n")
    cli("profile", "push", "sailor", check=True)
    robot = RealRobot(page, answers, serve)
    app = visit(serve)
    app.go("robot")
    card = page.get_by_role("region", name="The robot’s own conversation app")
    expect(card.get_by_role("listitem").filter(has_text="In use")).to_contain_text("sailor")

    robot_app.reinstall()
    robot.change("robot", link={"state": "held", "app": "reachy_mini_conversation_app"})
    app.button("Restore").click()
    expect(card).to_contain_text("Restored and checked: sailor")
    assert robot_app.profiles[SAILOR].instructions == "You sail."

    robot_app.reinstall()
    app.button("Ask the robot again").click()
    app.button("Forget").click()
    expect(card).not_to_contain_text("gone from the robot")
    assert SAILOR not in robot_app.profiles

    app.button("Copy to this computer: stargazer").click()
    app.button("Import").click()
    app.button("Open the profile").click()
    expect(app.instructions).to_contain_text("You talk about the night sky.")
