"""The API's answers with a heavy user's data folder."""

import json
import time
from pathlib import Path
from statistics import median

from rig import Rig
from rig.api import Api
from rig.product import Cli

SPACES, TOOLS_EACH, PROFILES = 50, 20, 200


def fill(home: Path, origin: str) -> list[str]:
    schema = {"type": "object", "properties": {"text": {"type": "string"}}}
    spaces = []
    for number in range(SPACES):
        alias = f"heavy_space_{number}"
        names = {f"{alias}__tool_{n}": f"tool_{n}" for n in range(TOOLS_EACH)}
        described = {"description": "Does something useful. " * 8, "parameters_schema": schema}
        tools = [
            {"local_name": full, "client_tool_name": full, "remote_name": name} | described
            for full, name in names.items()
        ]
        where = {"mcp_url": f"{origin}/gradio_api/mcp/", "private": False}
        spaces.append({"slug": f"heavy/space-{number}", "alias": alias, "tools": tools} | where)
    (home / "installed_tool_spaces.json").write_text(json.dumps({"version": 2, "spaces": spaces}))
    ids = [tool["local_name"] for space in spaces for tool in space["tools"]]
    for number in range(PROFILES):
        folder = home / "profiles" / f"p{number}"
        folder.mkdir(parents=True)
        (folder / "instructions.txt").write_text("Be brief. " * (100_000 if number == 0 else 50))
        (folder / "tools.txt").write_text("\n".join(ids if number == 0 else ids[number::25]))
    return ids


def run(rig: Rig, env: dict, folder: Path) -> None:
    ids = fill(Path(env["REACHY_PANEL_HOME"]), rig.url("rig/toybox"))
    cli = Cli(env, folder)
    with cli.serve() as url:
        api = Api(url)
        jobs = {
            "list profiles": lambda _: api("profiles"),
            "list sources": lambda _: api("sources"),
            "open a profile": lambda _: api("profile", name="p0"),
            "tick": lambda n: api("tickTools", name="p0", ids=ids[:1], ticked=bool(n % 2)),
            "ask --dry-run": lambda _: cli("ask", "Hi", "--dry-run", "--profile", "p0", check=True),
        }
        for name, job in jobs.items():
            times = []
            for sample in range(9):
                began = time.monotonic()
                job(sample)
                times.append(time.monotonic() - began)
            print(f"Heavy folder, {name}: {median(times) * 1000:.0f} ms")
