"""Audits every screen, tab, dialog and menu: empty, full and failing."""

import json
import shlex
from collections.abc import Iterator

import pytest
from playwright.sync_api import expect

from rig.api import Api
from rig.conversation_app import USER, ConversationApp, Profile
from rig.rival import QUESTION, plant_rival
from rig.servers import EVERYTHING, TOY, stdio

from .app import GET_WEATHER, TOYBOX, WEATHER, App, toy, write_profile
from .audit import Audit
from .real_robot import RealRobot

pytestmark = pytest.mark.usefixtures("answers")


@pytest.fixture
def audit(page) -> Iterator[Audit]:
    audit = Audit(page)
    yield audit
    if audit.findings:
        pytest.fail(audit.report(), pytrace=False)


@pytest.fixture
def robot_app() -> Iterator[ConversationApp]:
    with ConversationApp() as running:
        yield running


@pytest.fixture
def env(env, robot_app) -> dict[str, str]:
    return env | {"REACHY_PANEL_APP": robot_app.address, "REACHY_PANEL_BANNER": "A sandbox"}


def tab(app: App, name: str) -> None:
    app.page.get_by_role("tab", name=name).click()
    expect(app.page.get_by_role("tabpanel").get_by_text("Loading…")).to_have_count(0)


def peek(app: App, audit: Audit, opener: str, shown: str = "[role=dialog], [role=menu]") -> None:
    """Opens a dialog or menu by its button, audits it, and closes it back to the button."""
    button = app.page.get_by_role("button", name=opener).first
    button.click()
    audit(opener, app.page.locator(shown))
    app.page.keyboard.press("Escape")
    expect(button).to_be_focused()


def test_a_first_run(serve, visit, audit, page):
    page.goto(serve.split("#")[0])
    audit("no token", page.get_by_role("alert"))
    app = visit(serve)
    audit("welcome", page.get_by_test_id("step"))
    peek(app, audit, "Past conversations")
    app.say("Hello")
    audit("held message", page.get_by_test_id("held"))
    app.button("Cancel").click()
    app.button("Talk with your voice").click()
    audit("speech files", page.get_by_role("group", name="Speech files"))

    for screen in ("spaces", "debug", "settings"):
        app.go(screen)
        expect(page.get_by_role("heading", level=1, name=screen)).to_be_visible()
        for name in page.get_by_role("tab").all_inner_texts():
            tab(app, name)
            audit(f"{screen}: {name}", page.get_by_role("tabpanel"))


def test_talk_and_its_turns(install, cli, app, model, audit, page):
    install(TOYBOX, WEATHER)
    cli("servers", "add", "ref", "--", EVERYTHING, check=True)
    model.error(401, {"error": {"message": "Wrong key"}})
    app.say("Hello")
    audit("failed turn", app.alert)

    calls = [(toy(name), {}) for name in ("picture", "sound", "fail")]
    model.calls(*calls, (GET_WEATHER, {"location": "Paris"}), ("missing", {}))
    model.say("All done.")
    app.say("Do everything")
    app.finish_turn("All done.")
    app.calls.first.get_by_text("Raw data").click()
    audit("results", app.calls)

    model.calls(("camera", {"question": "Who?"}), (toy("slow"), {"seconds": 60}))
    app.say("Look")
    audit("approval", app.button("Allow"))
    page.get_by_test_id("stop").click()
    expect(app.robot).to_contain_text("Ready")
    model.call("ref__trigger_elicitation_request", {})
    app.say("Ask me")
    audit("question", page.get_by_role("form"))
    page.get_by_test_id("stop").click()
    peek(app, audit, "Past conversations")
    peek(app, audit, "Profile: default")

    app.go("debug")
    audit("turns", page.get_by_test_id("turn-row"))
    page.get_by_test_id("turn-row").filter(has_text="Do everything").click()
    page.get_by_role("button", name="Model, round 1").click()
    page.get_by_text("Exact request").click()
    page.get_by_role("button", name="Get weather").first.click()
    audit("a turn", page.get_by_role("region", name="Exact request"))
    peek(app, audit, "Export")
    app.button("All turns").click()
    tab(app, "Tools")
    audit("tool records", page.get_by_test_id("tool-record"))


def test_mending_a_wrong_pick(built_in, cli, home, visit, audit, page):
    plant_rival(cli, home)
    hook = page.get_by_test_id
    with cli.serve() as url:
        app = visit(url)
        app.say(QUESTION)
        expect(app.replies).to_be_visible(timeout=120_000)
        page.get_by_text("How Reachy chose").click()
        audit("scores", hook("score"))
        app.button("Why?").click()
        audit("a weighed turn", hook("should-have-used"))
        hook("should-have-used").click()
        page.locator(f'[data-testid="tool-choice"][data-tool="{GET_WEATHER}"]').click()
        audit("plan", hook("plan"))
        hook("find-cause").click()
        audit("report", hook("trial"))
        hook("apply-trial").click()
        hook("run-checks").click()
        audit("fix kept", hook("tally"))
        app.button("Close", app.dialog).click()

        app.button("All turns").click()
        tab(app, "Checks")
        app.button("Add a check").click()
        app.dialog.get_by_label("Sentence").fill(QUESTION)
        app.dialog.locator('[data-tool="move_head"]').click()
        app.dialog.get_by_text("Forbidden tools and earlier sentences").click()
        audit("check dialog", app.dialog)
        app.button("Save").click()
        hook("run-checks").click()
        audit("checks", hook("tally"))
        tab(app, "Scratch pad")
        page.get_by_label("Which tool would this sentence use?").fill(QUESTION)
        app.button("Ask both").click()
        audit("scratch pad", hook("pick"))
        app.go("settings")
        app.button("Remove").click()
        audit("a model being removed", app.button("Undo"))
        app.undo_from_toast()


def test_profiles(home, robot_app, app, audit, page, tmp_path):
    write_profile(home, "sailor", instructions="You sail.\n[nothing]", tools="dance\ndanse\n")
    (write_profile(home, "torn") / "instructions.txt").mkdir()
    robot_app.profiles[f"{USER}sailor"] = Profile("You row.", ["camera"])
    app.open_profile("torn")
    audit("unreadable profile", app.alert)
    app.open_profile("sailor")
    app.button("Files").click()
    page.get_by_text("Preview what the model is told").click()
    audit("profile", app.tick("dance"))
    app.button("Files").click()
    page.get_by_label("Search tools").fill("move_head")
    for opener in ("Insert shared text", "Time limit of", "example sentences", "Reword"):
        peek(app, audit, opener)
    peek(app, audit, "More actions")
    app.button("New profile").click()
    app.button("Create").click()
    audit("new profile", app.alert)
    app.button("Cancel").click()

    app.button("More actions").click()
    app.choose("Share or export…")
    audit("export", app.button("Export"))
    app.button("Export").click()
    audit("exported", app.dialog.locator("pre"))
    app.button("Close").click()
    app.button("More actions").click()
    app.choose("Send to the robot…")
    audit("send", app.dialog.locator("del"))
    app.button("Cancel").click()

    app.button("Import…").click()
    audit("import", app.button("Choose a folder…"))
    with page.expect_file_chooser() as chooser:
        app.button("Choose a folder…").click()
    chooser.value.set_files(write_profile(tmp_path, "sailor", instructions="Row.", tools="knit"))
    audit("import review", app.dialog.get_by_role("radio"))
    app.button("Import").click()
    audit("imported", app.button("Open the profile"))
    app.button("Close").click()

    app.button("Ready-made agents…").click()
    audit("agents", app.button("rig/forecaster"))
    app.button("rig/forecaster").click()
    audit("agent review", app.button("Yes, make the profile"))
    app.button("Yes, make the profile").click()
    audit("agent imported", app.button("Not now"))
    app.button("Not now").click()
    app.button("More actions").click()
    app.choose("Delete")
    audit("undo toast", app.button("Undo"))


def test_spaces(cli, home, app, audit, page, tmp_path):
    app.find_space("rig/crashed").get_by_test_id("add-space").click()
    audit("failed add", app.alert)
    card = app.find_space(TOYBOX)
    card.get_by_role("button", name="Try ").click()
    app.dialog.get_by_label("Tool", exact=True).select_option(toy("options"))
    app.dialog.get_by_label("Text (required)").fill("hi")
    app.button("Run").click()
    audit("tried", page.get_by_test_id("tried"))
    app.button("Add to “default”").click()
    expect(page.get_by_test_id("space-added")).to_be_visible()
    card.locator("[aria-haspopup=menu]").click()
    audit("added, with its menu", page.get_by_role("menu"))
    page.keyboard.press("Escape")

    tab(app, "Advanced")
    page.get_by_role("radio", name="Address").click()
    page.get_by_text("Sign-in details").click()
    audit("address", page.get_by_label("OAuth client ID"))
    page.get_by_role("radio", name="Paste settings").click()
    page.get_by_label("Settings, as JSON").fill(json.dumps({"mcpServers": {"toy": stdio(*TOY)}}))
    app.button("Show what it does").click()
    audit("paste", page.get_by_role("button", name="Yes, add"))
    tools = tmp_path / "tools.json"
    tools.write_text(json.dumps({"kept": "Old words.", "dropped": "Goes."}))
    page.get_by_role("radio", name="Program").click()
    page.get_by_label("Command").fill(shlex.join([*TOY, str(tools)]))
    page.get_by_label("Name (optional)").fill("tinker")
    app.button("Add a variable").click()
    audit("program", page.get_by_label("Value", exact=True))
    page.get_by_label("Name", exact=True).fill("TOY_KEY")
    page.get_by_label("Value", exact=True).fill("sk-planted")
    app.button("Start and add").click()
    expect(page.get_by_test_id("space-added")).to_be_visible()

    tab(app, "Installed")
    expect(page.get_by_role("article")).to_have_count(2)
    for summary in page.locator("summary").all():
        summary.click()
    audit("installed", page.get_by_role("region", name="Log"))
    tools.write_text(json.dumps({"kept": "New words.", "extra": "Comes."}))
    app.button("Refresh", page.get_by_role("article", name="tinker")).click()
    audit("changes", app.button("Accept changes"))
    page.keyboard.press("Escape")
    app.button("Remove").first.click()
    audit("a server being removed", app.button("Undo"))
    app.undo_from_toast()

    (home / "external_tools").mkdir(exist_ok=True)
    (home / "external_tools/dice.py").write_text("def broken(:\n")
    tab(app, "Your own tools")
    peek(app, audit, "New local tool")
    app.button("Review").click()
    app.button("Allow and run").click()
    audit("review", app.dialog.get_by_role("alert"))
    app.button("Not now").click()
    audit("local tools", app.alert)
    tab(app, "Combined tools")
    app.button("New combined tool").click()
    app.button("Add an input").click()
    app.dialog.get_by_label("Name of input 1").fill("Who")
    app.dialog.get_by_label("Tool of step").first.select_option(toy("options"))
    audit("recipe", app.dialog.get_by_label("Style"))


def test_the_robot_and_its_voice(settings, serve, page, answers, visit, audit, dead_address):
    app = visit(serve)
    app.go("robot")
    audit("virtual robot", app.button("Dizzy spin"))
    page.get_by_role("radio", name="Real").click()
    page.get_by_label("Or type its address").fill(dead_address)
    page.keyboard.press("Enter")
    audit("unreachable robot", app.alert)
    page.get_by_role("radio", name="Virtual").click()
    expect(app.alert).to_have_count(0)

    robot = RealRobot(page, answers, serve)
    page.reload()
    app.go("robot")
    audit("real robot", page.get_by_text("stargazer"))
    page.get_by_role("radiogroup", name="Motors").get_by_role("radio").last.click()
    audit("motors off", app.dialog)
    app.button("Cancel").click()

    app.go("talk")
    page.get_by_role("switch", name="See what Reachy sees").click()
    robot.change("senses", state="live")
    robot.change("voice", **Api(serve)("voice") | {"state": {"type": "on"}})
    page.get_by_role("switch", name="Push to talk").click()
    robot.sees("red")
    audit("voice and camera", page.get_by_test_id("hold"))

    page.set_viewport_size({"width": 620, "height": 400})
    app.button("Robot, profile and model").click()
    expect(app.dialog).to_contain_text("sandbox-stand-in")


def test_settings(app, audit, page, dead_address):
    app.go("settings")
    page.get_by_text("Advanced").click()
    app.button("Test connection").click()
    audit("a tested model", page.get_by_text("Talk to Reachy"))
    peek(app, audit, "Model name", "[role=option]")
    page.get_by_label("Address", exact=True).fill(f"{dead_address}/v1")
    app.button("Test connection").click()
    expect(app.alert).to_be_visible()
    page.get_by_label("Model name").click()
    audit("no list of models", app.dialog.get_by_role("alert"))
    page.keyboard.press("Escape")

    tab(app, "Voice and sound")
    page.get_by_role("radio", name="OpenAI").click()
    audit("an online voice", page.get_by_role("link"))
    tab(app, "Memory")
    for text in ("Likes jazz", "Lives in Lyon"):
        page.get_by_label("Something to remember").fill(text)
        app.button("Add").click()
        expect(app.button(f"Edit “{text}”")).to_be_visible()
    app.button("Edit “Likes jazz”").click()
    audit("memory", page.get_by_label("Fact", exact=True))
