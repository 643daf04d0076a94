"""What is around every screen: the link to the backend, banners and the sidebar."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from .app import App, printed_url, write_profile


def test_the_token_leaves_the_address_and_survives_a_reload(app):
    assert "token" not in app.page.url
    app.page.reload()
    expect(app.robot).to_contain_text("Ready")


def test_a_page_without_the_token_says_where_to_get_one(settings, serve, page):
    page.goto(serve.split("#")[0])
    expect(page.get_by_role("alert")).to_contain_text("printed in the terminal")
    page.goto(serve)
    expect(App(page).composer).to_be_visible()


def test_a_lost_connection_shows_keeps_the_message_and_catches_up(cli, settings, home, visit):
    with cli.serve() as url:
        app = visit(url)
        app.go("profiles")
        expect(app.profile_list).to_contain_text("default")
        app.go("talk")
    expect(app.alert).to_contain_text("connection to Reachy Panel is lost")
    app.composer.fill("Are you there?")
    app.composer.press("Enter")
    expect(app.alert).to_have_count(2)

    write_profile(home, "made meanwhile", instructions="Hello.")
    with cli.spawn("serve", "--port", str(urlsplit(url).port)) as server:
        fresh_url = printed_url(server)
        expect(app.alert.first).to_contain_text("needs a fresh link")
        app.page.goto(fresh_url)
        expect(app.composer).to_have_value("Are you there?")
        app.go("profiles")
        expect(app.profile_list).to_contain_text("made meanwhile")
        expect(app.alert).to_have_count(0)


def test_the_banner_and_unreadable_settings_show_on_every_screen(cli, home, visit):
    (home / "settings.json").write_text("{ oops")
    with cli.serve(env={"REACHY_PANEL_BANNER": "Only a sandbox"}) as url:
        app = visit(url)
        for screen in ("robot", "spaces", "profiles", "settings"):
            app.go(screen)
            expect(app.page.get_by_text("Only a sandbox")).to_be_visible()
            expect(app.alert.first).to_contain_text("has a mistake in it")


@pytest.mark.parametrize("size", [(820, 560), (1920, 1080)])
def test_every_screen_fits_the_window_and_rests(app, size):
    app.page.set_viewport_size({"width": size[0], "height": size[1]})
    scrolls_sideways = """() => [...document.querySelectorAll('#root *')]
        .filter(e => getComputedStyle(e).overflowX === 'auto' && e.scrollWidth > e.clientWidth)
        .map(e => e.className)"""
    landmarks = {
        "talk": app.composer,
        "robot": app.button("Back to centre"),
        "profiles": app.instructions,
        "spaces": app.button("Show more"),
        "settings": app.button("Test connection"),
    }
    for screen, landmark in landmarks.items():
        app.go(screen)
        expect(landmark).to_be_visible()
        expect(app.page.get_by_test_id("stop")).to_be_in_viewport(ratio=1)
        assert app.page.evaluate(scrolls_sideways) == [], screen
    assert app.page.evaluate("document.getAnimations().filter(a => a.animationName).length") == 0


def test_a_long_profile_name_shows_whole_in_the_smallest_window(cli, settings, visit):
    name = "canary_web_search_weather"
    with cli.serve(env={"REACHY_MINI_CUSTOM_PROFILE": name}) as url:
        app = visit(url)
        app.page.set_viewport_size({"width": 820, "height": 560})
        shown = app.sidebar.get_by_text(name)
        expect(shown).to_be_in_viewport(ratio=1)
        assert shown.evaluate("e => e.scrollHeight <= e.clientHeight + 1")
