"""A stdio MCP server whose tools each misbehave in one way, except `pid` and `surroundings`."""

import json
import os
import sys

MEGABYTE = "a" * 2**20


def pid() -> str:
    return str(os.getpid())


def surroundings() -> str:
    """Writes its arguments and environment to the file that its first argument names."""
    with open(sys.argv[1], "w") as file:
        json.dump([sys.argv, dict(os.environ)], file)
    return "Written."


def flood() -> None:
    while True:
        sys.stdout.write(MEGABYTE)


def flood_log() -> str:
    for _ in range(450):
        sys.stderr.write(MEGABYTE)
    return "Logged."


def noise() -> None:
    sys.stdout.buffer.write(b"\xff\xfe<html>\n{]\n")


def nesting() -> None:
    print("[" * 100_000)


def drop() -> None:
    print('{"jsonrpc": "2.0", "resu', end="", flush=True)
    os._exit(1)


TOOLS = {t.__name__: t for t in (pid, surroundings, flood, flood_log, noise, nesting, drop)}


def answer(method: str, params: dict) -> dict | None:
    if method == "initialize":
        identity = {"name": "unruly", "version": "1"}
        return {"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": identity}
    if method == "tools/list":
        return {"tools": [{"name": name, "inputSchema": {"type": "object"}} for name in TOOLS]}
    text = TOOLS[params["name"]]()
    return text and {"content": [{"type": "text", "text": text}]}


for line in sys.stdin:
    request = json.loads(line)
    if "id" in request and (result := answer(request["method"], request.get("params"))):
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}))
    sys.stdout.flush()
