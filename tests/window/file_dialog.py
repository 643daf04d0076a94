"""Answers GTK's own Save and Open dialogs, which are out of the driver's reach."""

import contextlib
import time
from pathlib import Path

from selenium.common import TimeoutException
from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext.xtest import fake_input

from .driver import Window

ATTEMPTS = 5


def answer_file_dialog(window: Window, display: str, path: Path) -> None:
    with contextlib.closing(Display(display)) as connection:

        def shown():
            for each in connection.screen().root.query_tree().children:
                is_mapped = each.get_attributes().map_state == X.IsViewable
                if is_mapped and each.get_wm_name() in ("Save File", "Open File"):
                    return each

        def press(*symbols: int) -> None:
            codes = [connection.keysym_to_keycode(symbol) for symbol in symbols]
            for code in codes:
                fake_input(connection, X.KeyPress, code)
            for code in reversed(codes):
                fake_input(connection, X.KeyRelease, code)
            connection.sync()

        def type_path() -> None:
            press(XK.XK_Control_L, XK.XK_a)
            for symbol in str(path).encode("ascii"):
                plain = connection.keycode_to_keysym(connection.keysym_to_keycode(symbol), 0)
                press(symbol) if plain == symbol else press(XK.XK_Shift_L, symbol)

        dialog = window.until(shown, "a file dialog")
        accept = XK.XK_s if dialog.get_wm_name() == "Save File" else XK.XK_o
        dialog.set_input_focus(X.RevertToParent, X.CurrentTime)
        press(XK.XK_Control_L, XK.XK_l)
        # While it is still listing its first folder, the dialog drops what is typed.
        for _ in range(ATTEMPTS):
            type_path()
            time.sleep(1)
            press(XK.XK_Alt_L, accept)
            with contextlib.suppress(TimeoutException):
                window.until(lambda: shown() is None, "the file dialog to close", seconds=5)
                return
        raise AssertionError(f"the file dialog did not take {path}")
