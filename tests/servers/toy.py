"""A stdio MCP server that misbehaves on request. An argument names a JSON file of its tools."""

import json
import os
import sys
from pathlib import Path

TOOLS = {"pid": "Gives its process ID.", "die": "Exits in mid-call.", "hang": "Never answers."}


def answer(method: str, params: dict) -> dict | None:
    if method == "initialize":
        identity = {"name": "toy", "version": "1"}
        return {"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": identity}
    if method == "tools/list":
        tools = json.loads(Path(sys.argv[1]).read_text()) if sys.argv[1:] else TOOLS
        schema = {"inputSchema": {"type": "object"}}
        return {"tools": [{"name": n, "description": d} | schema for n, d in tools.items()]}
    print(f"called {params['name']}", file=sys.stderr, flush=True)
    if params["name"] == "die":
        os._exit(1)
    if params["name"] == "hang":
        return None
    return {"content": [{"type": "text", "text": str(os.getpid())}]}


print(f"started with {os.environ.get('TOY_KEY', 'no key')}", file=sys.stderr, flush=True)
for line in sys.stdin:
    request = json.loads(line)
    if "id" in request and (result := answer(request["method"], request.get("params"))):
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
