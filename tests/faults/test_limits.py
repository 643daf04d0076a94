"""Limits on what a person brings. Those on what a service sends are with the bad services."""

import os

import pytest

from cli.helpers import write_profile

DEEP = 100_000


def test_a_message_may_have_100_000_characters(panel, model):
    assert panel.refusal("say", conversation=None, text="a" * 100_001)["code"] == "messageTooLong"
    assert model.chats == []
    assert panel.turn("a" * 100_000)[-1]["reason"] == "done"


def test_a_huge_file_is_refused_unread(panel, home):
    for name in ("instructions.txt", "tools.txt"):
        folder = write_profile(home, name[:-4], "")
        os.truncate(folder / name, 4 << 30)
        with panel.bounded(0):
            assert panel.refusal("profile", name=folder.name)["code"] == "fileTooLarge"
            assert panel.refusal("previewImport", path=str(folder))["code"] == "fileTooLarge"


def test_includes_cannot_multiply_without_limit(panel, home):
    (home / "prompts").mkdir()
    (home / "prompts/long.txt").write_text("word " * 200_000)
    write_profile(home, "default", "", "[long]\n" * 1000)
    with panel.bounded(0):
        assert panel.refusal("profile", name="default")["code"] == "fileTooLarge"


def test_deep_nesting_is_refused_in_every_format(panel, home, tmp_path):
    folder, arriving = write_profile(home, "mine", ""), tmp_path / "arriving"
    arriving.mkdir()
    lists = "[" * DEEP + "]" * DEEP
    (folder / "checks.toml").write_text(f"check = {lists}")
    (folder / "tool_notes.toml").write_text(f"[{'a.' * DEEP}a]")
    (arriving / "profile.md").write_text(f"+++\ndefault_tools = {lists}\n+++\nHello")
    (tmp_path / "agent.json").write_text(f'{{"servers": {lists}}}')
    with panel.bounded(0):
        assert "checks.toml" in panel.refusal("checks", profile="mine")["message"]
        assert "tool_notes.toml" in panel("profile", name="mine")["notesProblem"]["message"]
        panel.refusal("previewImport", path=str(arriving))
        panel.refusal("previewAgent", agent=str(tmp_path / "agent.json"))
        panel.refusal("previewServers", text=f'{{"mcpServers": {lists}}}')


@pytest.mark.all
def test_a_model_is_told_the_last_500_turns(panel, model):
    conversation = None
    for number in range(505):
        model.reset()
        model.say("Yes.")
        conversation = panel.turn(str(number), conversation)[0]["conversation"]
    told = [each["content"] for each in model.chats[-1]["messages"] if each["role"] == "user"]
    assert told[-1] == "504" and len(told) in (500, 501)
