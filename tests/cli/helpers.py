import json

WEATHER = "pollen-robotics/reachy-mini-weather-tool"
SEARCH = "pollen-robotics/reachy-mini-search-tool"
GET_WEATHER = "pollen_robotics_reachy_mini_weather_tool__get_weather"
SEARCH_WEB = "pollen_robotics_reachy_mini_search_tool__search_web"


def add(cli, slug, *options, **keywords):
    return cli("tool-spaces", "add", slug, *options, check=True, **keywords)


def with_rules(settings, rules):
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"tools": rules}))


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


def call(cli, model, tool, arguments=None, **keywords):
    """Has the model call one tool, and returns the `callEnded` event."""
    model.call(tool, arguments or {})
    model.say("Done.")
    [ended] = of_type(cli("ask", "Go", "--json", check=True, **keywords).events, "callEnded")
    return ended


def text_of(ended):
    return "\n".join(block["text"] for block in ended["content"] if block["type"] == "text")


def snapshot(home):
    return {path: path.is_file() and path.read_bytes() for path in home.rglob("*")}


def write_profile(home, name, tools=None, instructions="Be brief."):
    folder = home / "profiles" / name
    folder.mkdir(parents=True)
    (folder / "instructions.txt").write_text(instructions)
    if tools is not None:
        (folder / "tools.txt").write_bytes(tools if isinstance(tools, bytes) else tools.encode())
    return folder


def read_until(process, kind):
    """The `--json` events of a running command, up to the first of this type."""
    events = []
    while not events or events[-1]["type"] != kind:
        line = process.stdout.readline()
        assert line, f"ended before {kind}: {events}"
        events.append(json.loads(line))
    return events


def say(process, text="Go"):
    process.stdin.write(f"{text}\n")
    process.stdin.flush()


def turn(process, model, tool, arguments=None):
    """One turn of a running `chat --json` that calls one tool; returns its `callEnded`."""
    model.call(tool, arguments or {})
    model.say("Done.")
    say(process)
    [ended] = of_type(read_until(process, "turnEnded"), "callEnded")
    return ended
