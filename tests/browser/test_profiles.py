"""A profile's life, and its texts: the files are the truth."""

import pytest
from playwright.sync_api import expect

from .app import write_profile
from .waiting import expect_file


@pytest.fixture
def pilot(home):
    return write_profile(home, "pilot", instructions="Fly safely.", tools="")


def name_it(app, name: str) -> None:
    app.dialog.get_by_label("Name", exact=True).fill(name)
    app.page.keyboard.press("Enter")


def act(app, menu_item: str) -> None:
    app.button("More actions").click()
    app.choose(menu_item)


def test_create_rename_duplicate_activate_and_delete(app):
    app.go("profiles")
    app.button("New profile").click()
    name_it(app, "default")
    expect(app.dialog).to_contain_text("already exists")
    name_it(app, "선생님 / Maître?")
    app.expect_profile("선생님 / Maître?")

    app.instructions.fill("Teach.")
    act(app, "Rename")
    name_it(app, "Teacher")
    app.expect_profile("Teacher")
    act(app, "Duplicate")
    app.button("Duplicate", app.dialog).click()
    app.expect_profile("Teacher copy")
    expect(app.instructions).to_have_text("Teach.")

    app.button("Use this profile").click()
    expect(app.sidebar).to_contain_text("Teacher copy")
    app.button("Talk to Reachy").click()
    expect(app.button("Profile: Teacher copy")).to_be_visible()
    app.go("profiles")
    act(app, "Delete")
    app.expect_profile("default")
    expect(app.profile_list).not_to_contain_text("Teacher copy")
    app.undo_from_toast()
    app.expect_profile("Teacher copy")


def test_a_bundled_profile_is_reset_not_renamed(app):
    app.open_profile("default")
    app.instructions.fill("Only whisper.")
    app.expect_save_state("saved")
    app.button("More actions").click()
    expect(app.page.get_by_role("menuitem", name="Rename")).to_have_count(0)
    app.choose("Reset to original")
    expect(app.instructions).to_have_text("[default_prompt]")
    app.undo_from_toast()
    expect(app.instructions).to_have_text("Only whisper.")


def test_edits_save_themselves_and_apply_to_the_next_turn(app, home, model):
    app.open_profile("default")
    app.instructions.fill("Speak like a pirate.")
    expect_file(home / "profiles/default/instructions.txt", "Speak like a pirate.")
    app.page.get_by_label("Greeting").fill("Shout ahoy.")
    app.page.get_by_label("Reply language").fill("French")

    app.go("talk")
    model.say("Ohé !")
    app.button("Say hello").click()
    app.finish_turn("Ohé !")
    told = str(model.chats[-1]["messages"])
    assert all(words in told for words in ("like a pirate", "Shout ahoy", "French"))


def test_an_edit_is_saved_when_the_page_closes(pilot, app):
    app.open_profile("pilot")
    app.instructions.fill("Last words.")
    app.page.goto("about:blank")
    expect_file(pilot / "instructions.txt", "Last words.")


def test_undo_and_redo(pilot, app):
    app.open_profile("pilot")
    app.instructions.fill("Fly upside down.")
    app.button("Undo the last change").click()
    expect(app.button("Redo")).to_be_enabled()
    expect(app.instructions).to_have_text("Fly safely.")
    app.button("Redo").click()
    expect(app.instructions).to_have_text("Fly upside down.")


def test_includes_are_inserted_checked_and_previewed(pilot, app):
    app.open_profile("pilot")
    app.instructions.fill("[no_such_text]")
    expect(app.page.get_by_text("no shared text called no_such_text")).to_be_visible()
    app.instructions.fill("Fly.")
    app.button("Insert shared text").click()
    app.choose("default_prompt")
    expect(app.instructions).to_be_focused()
    expect_file(pilot / "instructions.txt", "Fly.\n[default_prompt]")

    app.page.get_by_text("Preview what the model is told").click()
    preview = app.page.get_by_role("region", name="Preview")
    expect(preview).to_contain_text("Reachy")
    expect(preview).not_to_contain_text("[default_prompt]")


def test_outside_edits_appear_in_the_form_and_the_files_view(pilot, app):
    app.open_profile("pilot")
    app.button("Files").click()
    (pilot / "instructions.txt").write_text("Land gently.")
    (pilot / "tools.txt").write_text("# by hand\nidle_do_nothing\n")
    expect(app.instructions).to_have_text("Land gently.")
    expect(app.tick("idle_do_nothing")).to_be_checked()
    expect(app.page.get_by_role("region", name="tools.txt")).to_contain_text("# by hand")


@pytest.fixture
def conflict(pilot, app):
    """Another editor saves just before the form's own save arrives."""
    file = pilot / "instructions.txt"

    def get_in_first(route):
        if route.request.post_data_json["method"] == "saveProfileFile":
            file.write_text("Theirs.")
        route.fallback()

    app.open_profile("pilot")
    app.page.route("**/api", get_in_first)
    app.instructions.fill("Mine.")
    app.expect_save_state("conflict")
    app.page.unroute("**/api")
    return file


def test_a_conflict_shows_both_versions_until_one_is_chosen(conflict, app):
    app.go("talk")
    app.go("profiles")
    expect(app.page.get_by_role("region", name="Your version")).to_have_text("Mine.")
    expect(app.page.get_by_role("region", name="The other version")).to_have_text("Theirs.")
    assert conflict.read_text() == "Theirs."

    app.button("Keep mine").click()
    expect_file(conflict, "Mine.")
    app.expect_save_state("saved")
    app.button("Undo the last change").click()
    expect(app.instructions).to_have_text("Theirs.")


def test_taking_the_other_version_can_be_undone(conflict, app):
    app.button("Use the other").click()
    expect(app.instructions).to_have_text("Theirs.")
    app.expect_save_state("saved")
    app.undo_from_toast()
    expect_file(conflict, "Mine.")


def test_a_failed_save_keeps_the_text_and_can_be_retried(pilot, app):
    app.open_profile("pilot")
    expect(app.instructions).to_have_text("Fly safely.")
    app.page.route("**/api", lambda route: route.abort())
    app.instructions.fill("Precious words.")
    app.expect_save_state("failed")
    app.instructions.blur()
    expect(app.alert).to_contain_text("connection")
    app.page.unroute("**/api")
    app.button("Try again").click()
    expect_file(pilot / "instructions.txt", "Precious words.")


def test_an_unreadable_profile_says_why(pilot, app):
    (pilot / "instructions.txt").write_bytes(b"\x80\x00\x81\x00\xff")
    app.open_profile("pilot")
    expect(app.profile_list).to_contain_text("Cannot be read")
    expect(app.alert).to_contain_text("instructions.txt")
