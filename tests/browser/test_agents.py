"""Making a profile from a tiny-agents file."""

import json

from playwright.sync_api import expect

from rig.servers import TOY, stdio


def open_picker(app):
    app.go("profiles")
    app.button("Ready-made agents…").click()


def test_examples_and_the_hubs_agents_are_shown_before_anything_starts(app, home):
    open_picker(app)
    expect(app.button("rig/launcher")).to_be_visible()
    app.page.get_by_role("button", name="Reads the web").click()
    expect(app.dialog).to_contain_text("npx -y")
    expect(app.dialog).to_contain_text("This starts a program on this computer")
    app.button("Cancel").click()
    assert not (home / "profiles/browser").exists()

    open_picker(app)
    app.page.get_by_label("Filter agents").fill("fore")
    expect(app.button("rig/launcher")).to_be_hidden()
    app.button("rig/forecaster").click()
    expect(app.dialog).to_contain_text("Contacts this address")
    app.button("Yes, make the profile").click()
    app.button("Not now").click()
    app.expect_profile("forecaster")
    expect(app.sidebar).not_to_contain_text("forecaster")


def test_a_folder_becomes_a_profile_with_the_servers_that_work(app, model, tmp_path):
    folder = tmp_path / "tinker"
    folder.mkdir()
    config = {
        "model": "its-own",
        "endpointUrl": model.url,
        "inputs": [{"id": "key", "description": "The toy’s key", "password": True}],
        "servers": [stdio(*TOY, env={"TOY_KEY": "${input:key}"}), stdio("no-such-program")],
    }
    open_picker(app)
    app.page.get_by_label("On this computer").fill(str(folder))
    app.button("Look at it").click()
    expect(app.alert).to_contain_text("There is no agent")

    (folder / "agent.json").write_text(json.dumps(config))
    (folder / "PROMPT.md").write_text("Tinker with care.")
    app.button("Look at it").click()
    expect(app.dialog).to_contain_text("Tinker with care.")
    expect(app.page.get_by_role("checkbox", name="Switch to its-own")).not_to_be_checked()
    app.page.get_by_label("The toy’s key").fill("sk-planted")
    app.button("Yes, make the profile").click()
    expect(app.dialog).to_contain_text("It has 3 tools ticked")
    expect(app.alert).to_contain_text("no-such-program")
    app.button("Use this profile", app.dialog).click()
    expect(app.sidebar).to_contain_text("tinker")
    expect(app.sidebar).to_contain_text("sandbox-stand-in")
    expect(app.instructions).to_contain_text("Tinker with care.")
