from .driver import open_window
from .first_run import click_through_to_the_weather


def test_three_clicks_lead_from_an_empty_home_to_the_weather(home, hub, env, display, tmp_path):
    assert list(home.iterdir()) == []
    with open_window(env, display, tmp_path) as window:
        click_through_to_the_weather(window, hub)
