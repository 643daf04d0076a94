"""`reachy-panel check`."""

import pytest

from rig.environment import write_settings

from .helpers import GET_WEATHER, SEARCH, SEARCH_WEB, WEATHER, add, write_profile

PARIS = f'[[check]]\nsay = "Weather in Paris?"\nexpect = ["{GET_WEATHER}"]\n'


@pytest.fixture
def check(cli, home, settings):
    add(cli, WEATHER, "--install-only")
    folder = write_profile(home, "mine", f"{GET_WEATHER}\ndance\n")

    def run(text, *options):
        (folder / "checks.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return cli("check", "--profile", "mine", *options)

    return run


def test_a_passing_check_takes_one_request_and_runs_no_tool(check, cli, home, model):
    model.call("remember", {"fact": "A check ran this"})
    (home / "profiles/mine/tools.txt").write_text("remember\n")
    result = check('[[check]]\nsay = "Remember it"\nexpect = ["Remember"]\n')
    assert (result.returncode, len(model.chats)) == (0, 1)
    assert "1 of 1 checks passed with sandbox-stand-in" in result.stdout
    assert not (home / "memory.v1.json").exists() and not (home / "history.sqlite").exists()


def test_each_way_of_failing_is_named(check, model):
    model.say("Sunny.")
    model.calls((GET_WEATHER, {"location": "Paris"}), ("dance", {}))
    model.call(GET_WEATHER, {"location": "Lyon"})
    model.call("dance", {})
    model.say("No.")
    checks = [
        PARIS,
        PARIS + 'forbid = ["dance"]\n',
        PARIS + 'arguments = { location = "paris" }\n',
        '[[check]]\nsay = "Hello"\nexpect = []\n',
        '[[check]]\nsay = "Look left"\nexpect = ["move_head"]\n',
    ]
    result = check("\n".join(checks), "--json")
    assert result.returncode == 1
    assert [[fault["type"] for fault in verdict["faults"]] for verdict in result.events] == [
        ["notCalled"],
        ["unwanted"],
        ["wrongArgument"],
        ["unwanted"],
        ["notTicked"],
    ]


def test_repeats_give_a_pass_rate(check, model):
    model.say("Sunny.")
    result = check(PARIS, "--repeats", "4")
    assert result.returncode == 1 and "FAIL 3/4 Weather in Paris?" in result.stdout


def test_a_file_saved_on_windows_reads_the_same(check):
    assert check(b"\xef\xbb\xbf\r\n" + PARIS.replace("\n", "\r\n").encode()).returncode == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no checks"),
        (PARIS.replace("expect", "expects"), "expects"),
        (PARIS.replace("get_weather", "gone"), "not installed"),
    ],
)
def test_checks_that_cannot_run_exit_with_two(check, text, cause):
    result = check(text)
    assert result.returncode == 2 and cause in result.stderr


def test_a_model_that_cannot_be_reached_is_not_a_failed_check(check, home):
    write_settings(home, "http://127.0.0.1:1/v1")
    assert check(PARIS).returncode == 2


@pytest.mark.parametrize("profile", ["canary_web_search", "canary_web_search_weather"])
def test_the_canaries_pass_with_the_built_in_model(cli, built_in, profile):
    add(cli, WEATHER, "--install-only")
    add(cli, SEARCH, "--install-only")
    result = cli("check", "--profile", profile, "--json")
    assert result.returncode == 0, [verdict for verdict in result.events if verdict["faults"]]
    mixed = [{GET_WEATHER, SEARCH_WEB} == set(one["check"]["expect"]) for one in result.events]
    assert any(mixed) == profile.endswith("weather")
