"""A backup through the system's own file dialogs."""

from .driver import hook
from .file_dialog import answer_file_dialog


def test_a_backup_is_saved_and_restored(window, display, model, cli, tmp_path):
    file = tmp_path / "all.reachy-backup"
    model.say("Noted.")
    window.say("Keep this")
    window.finish_turn("Noted.")
    window.go("settings")
    window.click("[role=tab]", "Privacy")
    window.click("button", "Save a backup")
    answer_file_dialog(window, display, file)
    window.find("[role=status]", str(file))

    cli("privacy", "erase", "history", "--yes", check=True)
    window.find("strong", "0 conversations")
    window.click("button", "Restore a backup")
    answer_file_dialog(window, display, file)
    window.click("[role=dialog] [type=submit]")
    window.find("[role=status]", "The backup is restored")
    window.find("strong", "1 conversation")
    window.go("debug")
    window.find(hook("turn-row"), "Keep this")
