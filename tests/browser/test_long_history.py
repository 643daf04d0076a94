"""A long history is drawn a part at a time, and all of it can be reached."""

import contextlib
import sqlite3

import pytest
from playwright.sync_api import expect

from bench.history import VERSION_ONE
from bench.screens import add_conversation

from .waiting import eventually

COUNT_ROWS_EVER_DRAWN = """() => {
    window.drawn = 0;
    new MutationObserver(() => {
        const rows = document.querySelectorAll('[role=dialog] [role=group]').length;
        window.drawn = Math.max(window.drawn, rows);
    }).observe(document.body, {childList: true, subtree: true});
}"""


@pytest.fixture
def app(settings, home, cli, visit):
    with contextlib.closing(sqlite3.connect(home / "history.sqlite")) as db, db:
        db.executescript(VERSION_ONE)
        rows = [(number, f"Talk {number}", number) for number in range(500)]
        db.executemany("INSERT INTO conversations VALUES (?, ?, 'default', ?, 1)", rows)
    add_conversation(home / "history.sqlite", turns=60, result_bytes=50_000)
    with cli.serve() as url:
        yield visit(url)


def test_the_list_of_conversations_never_draws_them_all(app):
    app.page.evaluate(COUNT_ROWS_EVER_DRAWN)
    app.button("Past conversations").click()
    app.dialog.get_by_text("Talk 499").hover()
    oldest = app.dialog.get_by_text("Talk 0", exact=True)
    eventually(lambda: app.page.mouse.wheel(0, 20_000) or oldest.count())
    assert 0 < app.page.evaluate("drawn") < 50


def test_scrolling_up_reaches_the_first_turn(app):
    said = app.page.get_by_test_id("said")
    expect(said.last).to_have_text("What is the weather in town 59?")
    assert said.count() < 20
    said.last.hover()
    eventually(lambda: app.page.mouse.wheel(0, -5000) or said.count() == 60)


def test_show_all_ends_with_the_whole_result_in_the_page(app):
    call = app.page.get_by_test_id("call").last
    app.button("Show all", call).click()
    eventually(lambda: call.text_content().count("Some text") == 5000)
