"""Counterparts that start at once, need no Gradio, and misbehave on request."""

import sys
import threading
from collections.abc import Callable
from pathlib import Path

from rig.catalogue import Card
from rig.hub import Hub
from rig.model import Model
from rig.web import Request, Response, Server, json_response

SPACE = "rig/tiny"
ECHO = "rig_tiny__echo"
UNRULY = [sys.executable, str(Path(__file__).with_name("unruly.py"))]


class Unreliable(Server):
    """`trouble` sees each request first, and answers in the server's place unless it gives None."""

    trouble: Callable[[Request], Response | None] | None = None

    def respond(self, request: Request) -> Response:
        return (self.trouble and self.trouble(request)) or self.behave(request)

    def behave(self, request: Request) -> Response:
        return super().respond(request)

    def close(self) -> None:
        # Waiting for every server's next poll would take longer than most of the tests.
        threading.Thread(target=super().close, daemon=True).start()


class UnreliableModel(Unreliable, Model):
    pass


class UnreliableHub(Unreliable, Hub):
    def __init__(self, space: Server):
        super().__init__(0, lambda _: space.url, lambda card: card.stage)
        self.add_card(Card(SPACE, "Tiny", "🐜", "A sample that echoes"))


class Daemon(Unreliable):
    """Only says who it is."""

    name = "sample"

    def behave(self, request: Request) -> Response:
        if request.path != "/api/daemon/status":
            return json_response({"detail": "Not Found"}, 404)
        return json_response({"state": "running", "robot_name": self.name, "version": "1.13.0"})


class Source(Unreliable):
    """An MCP server at every path, so that it serves as a Space too. Its tools echo `text`."""

    def __init__(self):
        self.tools = [tool("echo"), tool("other")]
        self.content: list[dict] | None = None
        super().__init__()
        self.mcp_url = f"{self.url}/mcp"

    @property
    def called(self) -> list[str]:
        calls = [each for each in self.requests if method_of(each) == "tools/call"]
        return [each.json["params"]["name"] for each in calls]

    def behave(self, request: Request) -> Response:
        if request.path in ("/config", "/gradio_api/mcp/schema"):
            return json_response({})
        match method_of(request):
            case None:
                return Response(405, b"")
            case "initialize":
                result = {
                    "protocolVersion": "2025-06-18",
                    "capabilities": {"tools": {}},
                    "serverInfo": {"name": "tiny", "version": "1"},
                }
            case "tools/list":
                result = {"tools": self.tools}
            case "tools/call":
                text = request.json["params"]["arguments"].get("text", "")
                result = {"content": self.content or [{"type": "text", "text": text}]}
            case _:
                return Response(202, b"")
        return json_response(reply(request, result=result))


def tool(name: str, description: str = "Repeats a text.", **properties: dict) -> dict:
    schema = {"type": "object", "properties": {"text": {"type": "string"}} | properties}
    return {"name": name, "description": description, "inputSchema": schema}


def method_of(request: Request) -> str | None:
    return request.json.get("method") if request.body else None


def reply(request: Request, **outcome: dict) -> dict:
    return {"jsonrpc": "2.0", "id": request.json["id"]} | outcome


def on(method: str, answer: Callable[[Request], Response | None]):
    """A trouble for one MCP method."""
    return lambda request: answer(request) if method_of(request) == method else None
