"""What is behind Advanced, and servers in the installed list and in Talk."""

import contextlib
import json
import shlex
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import expect

from rig import HUB_TOKEN
from rig.servers import EVERYTHING, TOY, stdio

from .app import TOYBOX, toy
from .guarded import Guarded
from .waiting import eventually


def advanced(app, way: str):
    app.spaces_tab("Advanced")
    app.page.get_by_role("radio", name=way).click()


def added(app):
    return app.page.get_by_test_id("space-added")


def test_a_private_space_leads_to_advanced_and_takes_a_token(app):
    app.go("spaces")
    app.page.get_by_test_id("space-search").fill("rig/private")
    app.button("Open Advanced").click()
    expect(app.page.get_by_label("Space", exact=True)).to_have_value("rig/private")
    app.button("Add Space").click()
    expect(app.alert).to_contain_text("rig/private")
    app.page.get_by_label("Hugging Face token", exact=True).fill(HUB_TOKEN)
    app.page.keyboard.press("Enter")
    expect(app.button("Forget key")).to_be_visible()
    app.button("Add Space").click()
    expect(added(app)).to_contain_text("rig_private__", timeout=30_000)

    app.spaces_tab("Discover")
    app.find_space("rig/docker").get_by_test_id("add-space").click()
    app.button("Open Advanced").click()
    expect(app.page.get_by_role("checkbox", name="not made with Gradio")).to_be_checked()


def test_a_program_is_added_logged_refreshed_and_removed(app, home, tmp_path):
    tools = tmp_path / "tools.json"
    tools.write_text(json.dumps({"kept": "Old words.", "dropped": "Goes."}))
    advanced(app, "Program")
    expect(app.page.get_by_text("This starts a program on this computer")).to_be_visible()
    app.page.get_by_label("Command").fill(shlex.join([*TOY, str(tools)]))
    app.page.get_by_label("Name (optional)").fill("toy")
    app.button("Add a variable").click()
    app.page.get_by_label("Name", exact=True).fill("TOY_KEY")
    app.page.get_by_label("Value", exact=True).fill("sk-planted")
    app.button("Start and add").click()
    expect(added(app)).to_contain_text("toy__kept")
    expect(app.page.get_by_text("REACHY_PANEL_TOY_TOY_KEY")).to_be_visible()

    app.spaces_tab("Installed")
    app.page.get_by_text("Log", exact=True).click()
    expect(app.page.get_by_role("region", name="Log")).to_contain_text("started with [hidden]")
    app.button("Refresh").click()
    expect(app.page.get_by_text("Its tools have not changed")).to_be_visible()

    tools.write_text(json.dumps({"kept": "<b>New</b> words.", "extra": "Comes."}))
    app.button("Refresh").click()
    for tool, words in (("kept", "Old words.Now<b>New"), ("extra", "New"), ("dropped", "Gone")):
        expect(app.dialog.get_by_role("group", name=f"toy__{tool}")).to_contain_text(words)
    app.button("Accept changes").click()
    app.open_profile("default")
    expect(app.tick("toy__kept")).to_be_checked()
    expect(app.tick("toy__extra")).not_to_be_checked()

    app.page.get_by_role("button", name="Time limit of toy__kept").click()
    app.choose("5 minutes")
    expect(app.button("Time limit of toy__kept: 5 minutes")).to_be_visible()
    rules = json.loads((home / "settings.json").read_text())["tools"]
    assert rules["toy__kept"]["timeoutSeconds"] == 300

    app.spaces_tab("Installed")
    app.button("Remove").click()
    expect(app.page.get_by_label("Notifications")).to_contain_text("keys are forgotten")
    expect(app.page.get_by_text("No Spaces installed yet")).to_be_visible()


def test_pasted_servers_are_shown_first_and_each_has_its_result(app, tmp_path):
    started = tmp_path / "started"
    servers = {"toy": stdio(*TOY), "dud": stdio("touch", started)}
    advanced(app, "Paste settings")
    text = app.page.get_by_label("Settings, as JSON")
    text.fill("{")
    app.button("Show what it does").click()
    expect(app.alert).to_be_visible()
    text.fill(json.dumps({"mcpServers": servers}))
    app.button("Show what it does").click()
    expect(app.page.get_by_text(f"touch {started}")).to_be_visible()
    assert not started.exists()
    app.button("Yes, add all 2").click()
    expect(app.page.get_by_role("group", name="toy")).to_contain_text("toy__pid")
    expect(app.page.get_by_role("group", name="dud").get_by_role("alert")).to_be_visible()


def test_signing_in_when_adding_and_again_when_it_lapses(app, model):
    opened = app.keep_links_closed()

    def grant(count: int):
        expect(app.button("Open the sign-in page")).to_be_visible()
        eventually(lambda: app.page.title() and len(opened) == count)
        build_opener(ProxyHandler({})).open(opened[-1]).close()

    with contextlib.closing(Guarded()) as server:
        advanced(app, "Address")
        app.page.get_by_role("textbox", name="Address").fill(f"{server.url}/mcp")
        app.page.get_by_label("Name (optional)").fill("vault")
        app.page.get_by_text("Sign-in details").click()
        app.page.get_by_label("OAuth client ID").fill("panel")
        app.button("Connect and add").click()
        grant(1)
        expect(added(app)).to_contain_text("vault__peek")
        assert "client_id=panel" in opened[0]

        server.token = "second"
        model.call("vault__peek", {})
        app.go("talk")
        app.say("Peek")
        expect(app.button("Sign in", app.call("vault__peek", "error"))).to_be_visible()
        app.spaces_tab("Installed")
        app.button("Sign in").click()
        grant(2)
        expect(app.page.get_by_role("article").get_by_role("status")).to_have_text("Working")


def test_a_sign_in_can_be_cancelled_and_leaves_nothing(app):
    app.keep_links_closed()
    with contextlib.closing(Guarded()) as server:
        advanced(app, "Address")
        app.page.get_by_role("textbox", name="Address").fill(f"{server.url}/mcp")
        app.page.get_by_text("Sign-in details").click()
        app.page.get_by_label("OAuth client ID").fill("panel")
        app.button("Connect and add").click()
        app.button("Cancel signing in").click()
        expect(app.button("Open the sign-in page")).to_have_count(0)
        expect(app.button("Connect and add")).to_be_enabled()
        expect(app.alert).to_have_count(0)
        app.spaces_tab("Installed")
        expect(app.page.get_by_text("No Spaces installed yet")).to_be_visible()


def test_a_spent_gpu_quota_leads_to_the_token_switch(install, app, model):
    install(TOYBOX)
    model.call(toy("gpu_quota"), {})
    app.say("Paint")
    app.button("Use my token…", app.call(toy("gpu_quota"), "error")).click()
    expect(app.page.get_by_text("Its owner could see the token")).to_be_visible()
    app.page.get_by_role("switch", name="Use my Hugging Face token").click()
    expect(app.page.get_by_text("Hugging Face token: in use")).to_be_visible()


def test_a_servers_question_and_its_progress(cli, app, model):
    cli("servers", "add", "ref", "--", EVERYTHING, check=True)
    ask, slow = "ref__trigger_elicitation_request", "ref__trigger_long_running_operation"
    form = app.page.get_by_role("form", name="ref asks you")

    model.call(ask, {})
    model.say("Noted.")
    app.say("Ask me")
    form.get_by_label("String (required)").fill("Ada")
    form.get_by_label("Integer").fill("7")
    form.get_by_label("Titled Single Select Enum", exact=True).select_option("Wonder Woman")
    form.get_by_role("checkbox", name="Tuna").uncheck()
    app.button("Send", form).click()
    expect(form.get_by_role("alert")).to_contain_text("not accepted")
    form.get_by_role("checkbox", name="Trout").check()
    app.button("Send", form).click()
    app.finish_turn("Noted.")
    told = model.chats[-1]["messages"][-1]["content"]
    assert all(part in told for part in ("Name: Ada", "Integer: 7", "hero-3", "fish-3"))

    model.call(ask, {})
    model.call(slow, {"duration": 20, "steps": 40})
    app.say("Again")
    app.button("Decline", form).click()
    expect(app.call(slow, "running").get_by_role("progressbar")).to_be_visible()
    expect(app.call(slow, "running")).to_contain_text("%")
    assert "declined" in model.chats[-1]["messages"][-1]["content"]
