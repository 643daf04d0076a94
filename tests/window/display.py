"""A virtual X display, with the few duties of a window manager that the tests need."""

import contextlib
import subprocess
from collections.abc import Iterator

from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext.xtest import fake_input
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


class Frame:
    """The app's window as the desktop sees it, menu bar included."""

    def __init__(self, display: str):
        self._display = display

    @contextlib.contextmanager
    def _found(self):
        with contextlib.closing(Display(self._display)) as connection:
            windows = connection.screen().root.query_tree().children
            [window] = [window for window in windows if window.get_wm_name() == "Reachy Panel"]
            yield connection, window
            connection.sync()

    def close(self) -> None:
        with self._found() as (connection, window):
            protocols, delete = map(connection.intern_atom, ("WM_PROTOCOLS", "WM_DELETE_WINDOW"))
            data = (32, [delete, X.CurrentTime, 0, 0, 0])
            window.send_event(ClientMessage(window=window, client_type=protocols, data=data))

    def size(self) -> tuple[int, int]:
        with self._found() as (_, window):
            geometry = window.get_geometry()
            return geometry.width, geometry.height

    def pixels(self, left: int, top: int, width: int, height: int) -> bytes:
        with self._found() as (_, window):
            return window.get_image(left, top, width, height, X.ZPixmap, 0xFFFFFF).data

    def resize(self, width: int, height: int) -> None:
        with self._found() as (_, window):
            window.configure(width=width, height=height)

    def press(self, *keys: str) -> None:
        """Holds the keys down together. Unlike the driver's, these reach the menu bar."""
        with self._found() as (connection, window):
            window.set_input_focus(X.RevertToParent, X.CurrentTime)
            codes = [connection.keysym_to_keycode(XK.string_to_keysym(key)) for key in keys]
            for code in codes:
                fake_input(connection, X.KeyPress, code)
            for code in reversed(codes):
                fake_input(connection, X.KeyRelease, code)
