"""Sample contents for the Hub's tiny-agents dataset."""

import json
from collections.abc import Callable

from .catalogue import TOYBOX, WEATHER
from .model import MODEL_ID


def sample_agents(endpoint: str, url_of: Callable[[str], str]) -> dict[str, bytes]:
    """Files by path: one agent in the flat form, one in the old nested form, one with a program."""
    weather = {"type": "http", "url": f"{url_of(WEATHER.id)}/gradio_api/mcp/"}
    toybox = {"type": "sse", "config": {"url": f"{url_of(TOYBOX.id)}/gradio_api/mcp/sse"}}
    program = {"type": "stdio", "command": "echo", "args": ["a sample program, not a server"]}

    def agent(*servers: dict) -> bytes:
        config = {"model": MODEL_ID, "endpointUrl": endpoint, "servers": servers}
        return json.dumps(config, indent=2).encode()

    return {
        "README.md": b"Sample agents.\n",
        "rig/forecaster/agent.json": agent(weather),
        "rig/forecaster/PROMPT.md": b"You are a sample forecaster. Answer in one sentence.\n",
        "rig/painter/agent.json": agent(toybox),
        "rig/painter/AGENTS.md": b"You are a sample painter. Make the picture you are asked for.\n",
        "rig/launcher/agent.json": agent(program, weather),
    }
