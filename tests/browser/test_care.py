"""Settings: Check-up and Privacy."""

import json

import pytest
from playwright.sync_api import expect

from rig.api import Api
from rig.servers import TOY

from .app import WEATHER, App
from .audit import Audit
from .waiting import eventually

pytestmark = pytest.mark.usefixtures("answers")


def open_tab(app: App, name: str) -> None:
    app.go("settings")
    app.page.get_by_role("tab", name=name).click()


def converse(app: App, model, text: str) -> None:
    model.say("Noted.")
    app.composer.fill(text)
    app.composer.press("Enter")
    expect(app.replies.last).to_contain_text("Noted.")


def choose_backup(app: App, file) -> None:
    with app.page.expect_file_chooser() as chooser:
        app.button("Restore a backup…").click()
    chooser.value.set_files(file)


def test_results_come_one_by_one_and_lead_to_their_remedy(app, model, install):
    def finding(part: str):
        return app.page.locator(f'[data-testid="finding"][data-part="{part}"]')

    install(WEATHER)
    model.stall("Hm")
    open_tab(app, "Check-up")
    app.button("Check my set-up").press("Enter")
    expect(finding("space")).to_contain_text("Works")
    expect(finding("microphone")).to_contain_text("No microphone was found.")
    expect(finding("model")).to_contain_text("Trying")
    model.release()
    expect(app.page.get_by_text("2 things do not work.")).to_be_visible()

    with app.page.expect_download() as download:
        app.button("Save a diagnostic file").click()
    assert len(json.loads(download.value.path().read_text())["findings"]) == 6
    app.button("Open sound settings", finding("speaker")).click()
    expect(app.page.get_by_role("tab", name="Voice and sound", selected=True)).to_be_visible()
    app.page.get_by_role("tab", name="Check-up").click()
    expect(finding("space")).to_contain_text("Works")


def test_the_privacy_page_follows_the_settings(app, install, serve, settings):
    open_tab(app, "Privacy")
    model = app.page.locator('[data-role="model"]')
    expect(model).to_contain_text("What you say")
    expect(model).not_to_contain_text("Your town")
    Api(serve)("changeSetting", change={"type": "town", "town": "Lyon"})
    install(WEATHER)
    expect(model).to_contain_text("Your town")
    expect(app.page.locator('[data-role="space"]')).to_contain_text(WEATHER)
    app.page.get_by_label("Keep conversations").select_option("For ever")
    eventually(lambda: json.loads(settings.read_text())["keepDays"] == 0)


def test_erasing_waits_for_undo_and_then_clears_talk(app, model, serve):
    converse(app, model, "A secret")
    open_tab(app, "Privacy")
    app.button("Erase history").click()
    app.undo_from_toast()
    expect(app.button("Erase history")).to_be_enabled()
    assert len(Api(serve)("conversations")) == 1

    app.button("Erase history").click()
    app.page.mouse.move(0, 0)
    expect(app.page.get_by_text("0 conversations")).to_be_visible(timeout=40_000)
    app.go("talk")
    expect(app.page.get_by_text("A secret")).to_have_count(0)
    converse(app, model, "Afresh")
    assert "A secret" not in json.dumps(model.chats[-1])


def test_a_backup_is_downloaded_restored_and_undone(app, model, cli, serve, tmp_path):
    def names() -> list[str]:
        return [source["name"] for source in Api(serve)("sources")["sources"]]

    cli("servers", "add", "toy", "--", *TOY, check=True)
    converse(app, model, "Before the backup")
    open_tab(app, "Privacy")
    with app.page.expect_download() as download:
        app.button("Save a backup").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    cli("servers", "remove", "toy", check=True)
    app.go("talk")
    converse(app, model, "After the backup")

    open_tab(app, "Privacy")
    (stray := tmp_path / "notes.reachy-backup").write_text("Notes")
    choose_backup(app, stray)
    expect(app.alert).to_contain_text("not a Reachy Panel backup")
    choose_backup(app, file)
    expect(app.dialog).to_contain_text("toy.py")
    app.dialog.get_by_role("checkbox", name="Run this program").check()
    app.button("Restore", app.dialog).click()
    expect(app.page.get_by_text("The backup is restored")).to_be_visible()
    assert "toy" in names()
    app.go("talk")
    expect(app.replies).to_have_count(1)

    open_tab(app, "Privacy")
    app.button("Undo the restore").click()
    expect(app.page.get_by_text("Everything is as it was before")).to_be_visible()
    assert "toy" not in names()
    app.go("talk")
    expect(app.replies).to_have_count(2)


def test_both_pages_pass_the_audit(app, cli, tmp_path):
    cli("servers", "add", "toy", "--", *TOY, check=True)
    cli("backup", str(file := tmp_path / "all.reachy-backup"), check=True)
    audit = Audit(app.page)
    open_tab(app, "Check-up")
    app.button("Check my set-up").click()
    audit("check-up", app.page.get_by_text("2 things do not work."))
    open_tab(app, "Privacy")
    audit("privacy", app.page.get_by_text("Can do anything", exact=True))
    cli("servers", "remove", "toy", check=True)
    choose_backup(app, file)
    audit("restore", app.dialog)
    app.button("Restore", app.dialog).click()
    audit("restored", app.button("Undo the restore"))
    assert audit.findings == {}
