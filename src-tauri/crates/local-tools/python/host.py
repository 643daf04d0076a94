"""Runs one file of conversation-app tools, speaking JSON lines with Reachy Panel.

The panel sends `load` with the source it has checked, then `call` for each call.
While a call runs, the host may send `body` requests and wait for their answers.
"""

import asyncio
import base64
import inspect
import json
import os
import sys
import threading
import time
import traceback
import types

# Whatever the tool prints or reads must not touch the panel's lines.
_from_panel = os.fdopen(os.dup(0), encoding="utf-8")
_to_panel = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
# With `-c` the working folder is searched for modules, and the person has agreed to none there.
sys.path[:] = [folder for folder in sys.path if folder]
_asking = threading.Lock()


def plain(value):
    return value.tolist() if hasattr(value, "tolist") else str(value)


def send(**message):
    _to_panel.write(json.dumps(message, default=plain, allow_nan=False) + "\n")
    _to_panel.flush()


def receive():
    line = _from_panel.readline()
    if not line:
        os._exit(0)
    return json.loads(line)


def ask_body(command=None):
    """Sends a command to the motion task, or with none just asks how the robot is."""
    with _asking:
        send(type="body", command=command)
        answer = receive()
    if "error" in answer:
        raise RuntimeError(answer["error"])
    return answer


def load(path, source, stand_ins):
    app = types.ModuleType("reachy_panel_stand_ins")
    app.ask_body = ask_body
    sys.modules[app.__name__] = app
    exec(compile(stand_ins, app.__name__, "exec"), app.__dict__)

    module = types.ModuleType("reachy_local_tool")
    module.__file__ = path
    sys.modules[module.__name__] = module
    exec(compile(source, path, "exec"), module.__dict__)
    classes = {value: None for value in vars(module).values() if inspect.isclass(value)}
    tools = [kind() for kind in classes if issubclass(kind, app.Tool) and getattr(kind, "name", "")]
    return app, tools


async def call(tool, deps, arguments):
    result = tool(deps, **arguments)
    result = await result if inspect.isawaitable(result) else result
    picture = result.pop("b64_im", None) if isinstance(result, dict) else None
    if isinstance(picture, bytes):
        picture = base64.b64encode(picture).decode()
    failed = isinstance(result, dict) and bool(result.get("error"))
    text = json.dumps(result, default=plain, ensure_ascii=False)
    send(type="result", text=text, picture=picture, failed=failed)


def report(error, path):
    traceback.print_exception(type(error), error, error.__traceback__)
    lines = [at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == path]
    is_syntax = isinstance(error, SyntaxError)
    line = error.lineno if is_syntax else next(reversed(lines), None)
    cause = f"{type(error).__name__}: {error.msg if is_syntax else error}"
    package = error.name if isinstance(error, ModuleNotFoundError) else None
    send(type="failure", cause=f"line {line}: {cause}" if line else cause, package=package)


def end_with_the_panel():
    """A tool that hangs never reads again, and so would not notice the panel being killed."""
    parent = os.getppid()
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(0)


def main():
    threading.Thread(target=end_with_the_panel, daemon=True).start()
    job = receive()
    try:
        app, tools = load(job["path"], job["source"], job["standIns"])
        described = [
            {"id": tool.name, "description": tool.description, "parameters": tool.parameters_schema}
            for tool in tools
        ]
        send(type="loaded", tools=described)
    except BaseException as error:
        return report(error, job["path"])
    by_name = {tool.name: tool for tool in tools}
    deps, loop = app.ToolDependencies(job["home"]), asyncio.new_event_loop()
    while request := receive():
        try:
            loop.run_until_complete(call(by_name[request["tool"]], deps, request["arguments"]))
        except Exception as error:
            report(error, job["path"])


main()
