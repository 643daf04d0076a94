"""A virtual X display, with the one duty of a window manager that the tests need."""

import contextlib
import subprocess
from collections.abc import Iterator

from Xlib import X
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage


@contextlib.contextmanager
def virtual_display() -> Iterator[str]:
    """Yields the value for DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-noreset"]
    with subprocess.Popen([*command, "-nolisten", "tcp"], stdout=subprocess.PIPE) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def press_close_button(display: str, title: str) -> None:
    with contextlib.closing(Display(display)) as connection:
        windows = connection.screen().root.query_tree().children
        [window] = [window for window in windows if window.get_wm_name() == title]
        protocols, delete = map(connection.intern_atom, ("WM_PROTOCOLS", "WM_DELETE_WINDOW"))
        data = (32, [delete, X.CurrentTime, 0, 0, 0])
        window.send_event(ClientMessage(window=window, client_type=protocols, data=data))
        connection.sync()
