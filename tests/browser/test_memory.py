"""The page of remembered facts."""

from playwright.sync_api import Locator, expect


def open_memory(app) -> Locator:
    app.go("settings")
    app.page.get_by_role("tab", name="Memory").click()
    return app.page.get_by_role("list", name="What Reachy remembers").get_by_role("listitem")


def add(app, text: str) -> None:
    app.page.get_by_label("Something to remember").fill(text)
    app.button("Add").click()


def test_a_fact_is_remembered_edited_and_told_to_the_model(app, model):
    model.call("remember", {"fact": "Has a <b>cat</b>"})
    model.say("Noted.")
    app.say("Remember my cat")
    app.finish_turn("Noted.")

    facts = open_memory(app)
    app.button("Edit “Has a <b>cat</b>”").click()
    app.page.get_by_label("Fact", exact=True).fill("Has a dog")
    app.page.keyboard.press("Enter")
    expect(facts).to_have_text(["Has a dog"])
    expect(app.button("Edit “Has a dog”")).to_be_focused()
    add(app, "x" * 281)
    expect(app.alert).to_contain_text("1 to 280 characters")

    app.go("talk")
    model.say("A dog.")
    app.say("What do I have?")
    app.finish_turn("A dog.")
    assert "Has a dog" in model.chats[-1]["messages"][0]["content"]


def test_erasing_one_or_all_is_immediate_and_can_be_undone(app, home):
    facts = open_memory(app)
    for text in ("Likes jazz", "Lives in Lyon", "Is left-handed"):
        add(app, text)
        expect(facts.first).to_have_text(text)

    app.button("Erase all").click()
    expect(app.page.get_by_text("Nothing remembered yet")).to_be_visible()
    assert "jazz" not in (home / "memory.v1.json").read_text()
    app.undo_from_toast()
    expect(facts).to_have_text(["Is left-handed", "Lives in Lyon", "Likes jazz"])

    app.button("Erase “Lives in Lyon”").click()
    expect(facts).to_have_text(["Is left-handed", "Likes jazz"])
