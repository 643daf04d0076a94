"""Finding, adding, checking and removing Spaces."""

from playwright.sync_api import expect

from rig.catalogue import Card

from .app import GET_WEATHER, TOYBOX, WEATHER, write_profile
from .waiting import eventually


def installed_tab(app):
    app.spaces_tab("Installed")
    return app.page.get_by_role("article")


def slugs(app) -> list[str]:
    cards = app.page.get_by_test_id("space-card")
    return cards.evaluate_all("cards => cards.map(card => card.dataset.slug)")


def test_browsing_features_sorts_and_loads_more_without_repeats(app):
    app.go("spaces")
    expect(app.card(WEATHER)).to_contain_text("412 likes")
    expect(app.card(WEATHER)).to_contain_text("Running")
    expect(app.button("Show more")).to_be_visible()
    first_page = slugs(app)

    cards = app.page.get_by_test_id("space-card")
    app.button("Show more").click()
    expect(cards).not_to_have_count(len(first_page))
    assert len(set(slugs(app))) == len(slugs(app))

    app.page.get_by_label("Sort by").select_option("Newest")
    expect(cards.nth(3)).not_to_have_attribute("data-slug", first_page[3])


def test_search_takes_words_or_an_address_and_says_when_nothing_matches(app):
    app.go("spaces")
    search = app.page.get_by_test_id("space-search")
    search.fill("zzzzqq")
    expect(app.page.get_by_text("No Spaces found")).to_be_visible()
    search.fill("weather")
    expect(app.page.get_by_test_id("space-card").first).to_have_attribute("data-slug", WEATHER)
    search.fill("https://huggingface.co/spaces/rig/crashed")
    expect(app.card("rig/crashed")).to_contain_text("Broken")


def test_a_card_opens_its_page_through_the_backend(app):
    asked = app.keep_links_closed()
    link = app.find_space(WEATHER).get_by_role("link")
    with app.page.expect_response("**/api"):
        link.click()
    assert asked == [f"https://huggingface.co/spaces/{WEATHER}"]


def test_adding_a_sleeping_space_shows_its_stages_and_outlives_the_screen(app, home):
    card = app.find_space("rig/sleepy")
    expect(card).to_contain_text("Asleep")
    card.get_by_test_id("add-space").click()
    expect(card.locator("[aria-current=step]")).to_contain_text("Waking it up")
    app.go("talk")
    app.go("spaces")
    expect(card.get_by_test_id("space-added")).to_contain_text("rig_sleepy__echo", timeout=30_000)
    assert "rig_sleepy__echo" in (home / "profiles/default/tools.txt").read_text()


def test_adding_to_no_profile_or_to_another(app, home):
    card = app.find_space(WEATHER)
    options = card.get_by_role("button", name="More ways to add")
    options.click()
    app.choose("Install only, tick it later")
    expect(card.get_by_test_id("space-added")).to_contain_text("not ticked in any profile")
    assert not (home / "profiles/default").exists()

    options.click()
    app.choose("quiz_host")
    expect(card.get_by_test_id("space-added")).to_contain_text("quiz_host")
    assert GET_WEATHER in (home / "profiles/quiz_host/tools.txt").read_text()
    app.button("Talk to Reachy").click()
    expect(app.button("Profile: quiz_host")).to_be_visible()


def test_a_failed_add_says_why_on_its_card(app, home):
    for slug, why in (("rig/paused", "is paused"), ("rig/docker", "not made with Gradio")):
        app.find_space(slug).get_by_test_id("add-space").click()
        expect(app.card(slug).get_by_role("alert")).to_contain_text(why)
    assert not (home / "installed_tool_spaces.json").exists()


def test_a_rate_limit_can_be_retried_on_a_card_and_in_a_search(app, hub):
    card = app.find_space(WEATHER)
    hub.rate_limited = True
    card.get_by_test_id("add-space").click()
    expect(card.get_by_role("alert")).to_contain_text("too many requests")
    hub.rate_limited = False
    app.button("Try again").click()
    expect(card.get_by_test_id("space-added")).to_contain_text(GET_WEATHER)

    hub.rate_limited = True
    app.page.get_by_test_id("space-search").fill("toybox")
    expect(app.alert).to_contain_text("too many requests")
    hub.rate_limited = False
    app.button("Try again").click()
    expect(app.card("rig/toybox")).to_be_visible()


def test_markup_on_a_card_stays_text(app, hub):
    hub.add_card(Card("rig/loud", "<b>Loud</b>", "📣", '<img src="/card.png">' + "W" * 300))
    card = app.find_space("rig/loud")
    expect(card).to_contain_text('<img src="/card.png">')
    expect(card.locator("img, b")).to_have_count(0)
    assert card.evaluate("card => card.scrollWidth <= card.clientWidth")


def test_installed_spaces_work_without_the_hub(cli, install, visit, dead_address):
    install(WEATHER)
    with cli.serve(env={"HF_ENDPOINT": dead_address}) as url:
        app = visit(url)
        app.go("spaces")
        expect(app.alert).to_contain_text("Hugging Face could not be reached")
        expect(app.card(WEATHER)).to_contain_text("Added")
        expect(app.card(WEATHER)).not_to_contain_text("Installed")

        space = installed_tab(app)
        expect(space).to_contain_text("Not checked yet")
        space.get_by_text("1 tool").click()
        expect(space).to_contain_text(GET_WEATHER)
        app.button("Refresh").click()
        expect(space.get_by_role("status")).to_have_text("Working")


def test_refresh_says_when_a_space_is_down(rig, install, app):
    install(WEATHER)
    space = installed_tab(app)
    rig.space(WEATHER).stop()
    app.button("Refresh").click()
    expect(space.get_by_role("status")).to_have_text("Not working")
    expect(space.get_by_role("alert")).to_contain_text(WEATHER)


def test_remove_names_the_profiles_that_lose_the_tools(install, app, home):
    install(WEATHER)
    tools = write_profile(home, "pilot", instructions="Fly.", tools=f"# mine\n{GET_WEATHER}\n")
    expect(installed_tab(app)).to_contain_text("pilot")
    app.button("Remove").click()
    expect(app.page.get_by_label("Notifications")).to_contain_text("out of default and pilot.")
    expect(app.page.get_by_text("No Spaces installed yet")).to_be_visible()
    # Leaving ends the wait for Undo.
    app.go("talk")
    expect(app.button("Undo")).to_have_count(0, timeout=4000)
    eventually(lambda: (tools / "tools.txt").read_text() == "# mine\n")


def test_removing_a_space_can_be_undone(install, app, home):
    install(TOYBOX)
    tools = home / "profiles/default/tools.txt"
    before = tools.read_text()
    spaces = installed_tab(app)
    app.button("Remove").click()
    expect(spaces).to_have_count(0)
    app.undo_from_toast()
    expect(spaces).to_have_count(1)
    app.go("talk")
    expect(installed_tab(app)).to_have_count(1)
    assert tools.read_text() == before
