"""From a wrong pick by the real built-in model to its cause, its fix and a passing check."""

from rig.rival import CAUSE, GET_WEATHER, MISLEADING, QUESTION, SEARCH_WEB, plant_rival

from .driver import hook, open_window

# The model is checked and loaded first.
PATIENCE = 180


def test_clicks_lead_from_a_wrong_pick_to_a_passing_check(
    built_in, cli, home, env, display, tmp_path
):
    folder = plant_rival(cli, home)
    with open_window(env, display, tmp_path) as window:
        window.say(QUESTION)
        window.until(lambda: window.all(hook("call")), "the first call", PATIENCE)
        window.find(hook("call", tool=SEARCH_WEB, outcome="ok"))
        window.finish_turn("")

        window.go("debug")
        window.click(hook("turn-row"), QUESTION)
        window.click(hook("should-have-used"))
        window.click(hook("tool-choice", tool=GET_WEATHER))
        window.find(hook("plan"), "Reword Search web’s description")
        window.click(hook("find-cause"))
        window.find(hook("trial", change="describe", effect="helped"), CAUSE)

        window.click(hook("apply-trial"))
        window.find(hook("fix-kept"), "saved as a check")
        window.click(hook("run-checks"))
        window.find(hook("check", passed="true"), QUESTION)
        window.find(hook("tally"), "The check passes with the built-in model.")
        assert MISLEADING not in (folder / "tool_notes.toml").read_text()

        window.click("[role=dialog] button", "Close")
        window.go("talk")
        window.say(QUESTION)
        window.find(hook("call", tool=GET_WEATHER, outcome="ok"), "Lille")
