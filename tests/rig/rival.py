"""A profile in which search is described as if it were the weather tool."""

from pathlib import Path

from .product import Cli

GET_WEATHER = "pollen_robotics_reachy_mini_weather_tool__get_weather"
SEARCH_WEB = "pollen_robotics_reachy_mini_search_tool__search_web"
MISLEADING = "Search the web. Gives the weather forecast: rain, umbrella, temperature."
QUESTION = "What's the forecast for Lille?"
CAUSE = "Wrong became right when Search web’s description stopped mentioning “weather”, “forecast”"


def plant_rival(cli: Cli, home: Path) -> Path:
    """Returns the folder of the profile, which is the default one."""
    for name in ("weather", "search"):
        slug = f"pollen-robotics/reachy-mini-{name}-tool"
        cli("tool-spaces", "add", slug, "--install-only", check=True)
    folder = home / "profiles" / "default"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "instructions.txt").write_text("Be brief.\n")
    (folder / "tools.txt").write_text(f"{GET_WEATHER}\n{SEARCH_WEB}\n")
    (folder / "tool_notes.toml").write_text(f'[{SEARCH_WEB}]\ndescription = "{MISLEADING}"\n')
    return folder
