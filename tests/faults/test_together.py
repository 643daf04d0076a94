"""The window's API and the command line, writing to one folder at once."""

from concurrent.futures import ThreadPoolExecutor

from rig.catalogue import Card

from .panel import ACTIVE

EACH = range(6)


def test_neither_loses_what_the_other_wrote(panel, cli, hub, source, home):
    for number in EACH:
        for side in ("typed", "clicked"):
            hub.add_card(Card(f"rig/{side}{number}", "Tiny", "🐜", "A sample"))

    def type_commands(number):
        cli("tool-spaces", "add", f"rig/typed{number}", check=True)
        cli("servers", "add", f"typed{number}", source.mcp_url, check=True)
        cli("robot", "use", "virtual", check=True)
        cli("ask", f"Typed {number}", check=True)

    with ThreadPoolExecutor(3) as pool:
        commands = pool.map(type_commands, EACH)
        for number in EACH:
            panel("addSpace", space=f"rig/clicked{number}", tickIn=ACTIVE)
            panel.add_server(f"clicked{number}", source.mcp_url)
            panel.change("timeout", tool=f"clicked{number}__echo", seconds=7)
            assert panel.turn(f"Clicked {number}")[-1]["reason"] == "done"
        list(commands)

    names = [f"{side}{number}" for side in ("typed", "clicked") for number in EACH]
    added = {f"{owner}{name}__echo" for name in names for owner in ("", "rig_")}
    tools = {tool["id"]: tool for each in panel("sources")["sources"] for tool in each["tools"]}
    assert added <= tools.keys()
    assert added <= set((home / "profiles/default/tools.txt").read_text().split())
    assert {tools[f"clicked{number}__echo"]["timeoutSeconds"] for number in EACH} == {7}
    turns = panel("turns", filter={})
    assert sorted(turn["heard"].lower().replace(" ", "") for turn in turns) == sorted(names)
    assert {turn["outcome"] for turn in turns} == {"done"}


def test_several_commands_can_be_the_first_to_open_the_history(cli, settings):
    with ThreadPoolExecutor(len(EACH)) as pool:
        results = list(pool.map(lambda number: cli("ask", f"Hello {number}"), EACH))
    assert [(result.returncode, result.stderr) for result in results] == [(0, "")] * len(EACH)
