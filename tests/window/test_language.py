from selenium.webdriver.support.select import Select

from .driver import hook


def test_korean_loads_in_the_window_and_words_a_failure(window, model):
    window.go("settings")
    picker = window.find(hook("language"))
    window.driver.execute_script("arguments[0].scrollIntoView()", picker)
    Select(picker).select_by_value("ko")
    window.find(f"html[lang=ko] {hook('nav-talk')}", "대화")

    model.error(429, {"error": {"code": "insufficient_quota", "message": "Pay up"}})
    window.go("talk")
    window.say("Hello")
    window.find("[role=alert]", "크레딧을 충전하거나")
