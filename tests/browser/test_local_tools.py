"""The person's own Python tools."""

from playwright.sync_api import expect

from .app import write_profile

DICE = """\
from reachy_mini_conversation_app.tools.core_tools import Tool

class Dice(Tool):
    name = "dice"
    description = "Roll a die."
    parameters_schema = {"type": "object", "properties": {}}

    async def __call__(self, deps, **kwargs):
        print("rolling")
        return {"rolled": 4}
"""


def allow(app, card) -> None:
    app.button("Review", card).click()
    expect(app.dialog).to_contain_text("anything you can do on this computer")
    app.button("Allow and run").click()


def test_a_new_tool_is_reviewed_ticked_and_called(app, model, home):
    app.spaces_tab("Your own tools")
    app.button("New local tool").click()
    app.dialog.get_by_label("Name").fill("Dice")
    app.button("Create").click()
    card = app.page.get_by_role("article", name="external_tools/dice.py")
    allow(app, card)
    app.button("Tick it", card).click()
    expect(card).to_contain_text("Used by")
    expect(app.page.get_by_role("tab", name="Installed", exact=True)).to_be_visible()

    (home / "external_tools/dice.py").write_text(DICE)
    expect(card).to_contain_text("Changed, needs your yes")
    allow(app, card)
    expect(card).to_contain_text("Allowed")

    app.go("talk")
    model.call("dice", {})
    app.say("Roll")
    expect(app.call("dice", "ok").get_by_role("definition")).to_have_text("4")
    app.spaces_tab("Your own tools")
    card.get_by_text("Log", exact=True).click()
    expect(card).to_contain_text("rolling")


def test_a_fault_shows_against_its_file_and_a_yes_covers_only_what_was_shown(app, home):
    file = home / "external_tools/dice.py"
    file.parent.mkdir(exist_ok=True)
    file.write_text("def broken(:\n")
    app.spaces_tab("Your own tools")
    card = app.page.get_by_role("article", name="external_tools/dice.py")
    allow(app, card)
    expect(app.dialog.get_by_role("alert")).to_contain_text("SyntaxError")

    file.write_text(f"import no_such_package\n{DICE}")
    app.button("Allow and run").click()
    expect(app.dialog.get_by_role("alert")).to_contain_text("has changed since")
    expect(app.dialog).to_contain_text("import no_such_package")
    app.button("Allow and run").click()
    expect(app.dialog.get_by_role("alert")).to_contain_text("needs the Python package")
    app.button("Not now").click()
    expect(card.get_by_role("alert")).to_contain_text("no_such_package")


def test_a_profiles_own_file_is_allowed_from_its_line_and_offered_only_there(app, home):
    (write_profile(home, "pilot", instructions="Fly.", tools="dice\n") / "dice.py").write_text(DICE)
    app.open_profile("pilot")
    allow(app, app.page.get_by_role("group", name="dice"))
    expect(app.tick("dice")).to_be_checked()

    app.open_profile("default")
    expect(app.tick("move_head")).to_be_checked()
    expect(app.tick("dice")).to_have_count(0)
