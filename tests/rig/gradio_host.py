"""Imports Gradio once and forks a process for each Space.

Importing Gradio takes seconds, and its tool prefix comes from the process's environment. Forking
pays for the import once, yet gives each Space its own SPACE_ID and a process that can really die.

Reads one JSON command a line and answers each with a line; ends its Spaces at end of input.
"""

import contextlib
import importlib
import json
import os
import signal
import sys
import time
import traceback

import gradio.mcp  # noqa: F401


def serve(space_id: str, app: str, port: int, mcp: bool) -> None:
    host = os.getppid()
    os.environ["SPACE_ID"] = space_id
    importlib.import_module(f"rig.apps.{app}").build().launch(
        server_name="127.0.0.1",
        server_port=port,
        mcp_server=mcp,
        ssr_mode=False,
        prevent_thread_lock=True,
        quiet=True,
    )
    print(f"{space_id} is listening on {port}", flush=True)
    open(f"ready-{port}", "w").close()
    while os.getppid() == host:
        time.sleep(0.5)


def fork(replies, **space) -> int:
    if pid := os.fork():
        return pid
    replies.close()
    try:
        serve(**space)
    except BaseException:
        traceback.print_exc()
        open(f"failed-{space['port']}", "w").close()
    finally:
        os._exit(0)


def end(pid: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)


def main() -> None:
    # Gradio prints to stdout, so replies get a descriptor of their own.
    replies = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    running: dict[int, int] = {}
    try:
        for line in sys.stdin:
            command = json.loads(line)
            if "start" in command:
                running[command["start"]["port"]] = fork(replies, **command["start"])
            else:
                end(running.pop(command["stop"]))
            replies.write("ok\n")
    finally:
        for pid in running.values():
            end(pid)


if __name__ == "__main__":
    main()
