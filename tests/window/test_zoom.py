"""The layout at 200% and the keyboard's place, in the real webview."""

from pathlib import Path

from .driver import hook

LAYOUT_FAULTS = Path(__file__).parents[1] / "browser/layout_faults.js"
# What shows last on each screen.
SCREENS = {
    "robot": "main fieldset",
    "profiles": hook("tool-tick"),
    "spaces": hook("space-card"),
    "debug": hook("turn-row"),
    "settings": "main [role=radio]",
    "talk": hook("call"),
}


def test_every_screen_fits_at_twice_the_size_and_takes_the_focus(window, model):
    run = window.driver.execute_script
    model.call("move_head", {"direction": "left"})
    model.say("I am looking left.")
    window.say("Look left")
    window.finish_turn("I am looking left.")
    for width in (1127, 992, 826, 708, 620):
        window.frame.press("Control_L", "equal")
        window.until(lambda most=width + 1: run("return innerWidth") <= most, "the zoom")

    find_faults = f"const find = {LAYOUT_FAULTS.read_text(encoding='utf-8')} return find()"
    for width, height in ((1240, 800), (820, 560)):
        window.frame.resize(width, height)
        window.until(lambda half=width // 2: run("return innerWidth") == half, "the new size")
        for screen, last in SCREENS.items():
            run("arguments[0].focus()", window.find(hook(f"nav-{screen}")))
            window.frame.press("Return")
            window.find(last)
            window.find("main :is(h1, textarea):focus")
            assert run(find_faults) == [], screen
