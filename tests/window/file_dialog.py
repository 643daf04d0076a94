"""Answers GTK's own Save and Open dialogs, which are out of the driver's reach."""

import contextlib
from pathlib import Path

from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext.xtest import fake_input

from .driver import Window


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

        def accepted() -> bool:
            # The dialog ignores Enter until it has looked at the folder.
            if is_open := shown() is not None:
                press(XK.XK_Return)
            return not is_open

        window.until(shown, "a file dialog").set_input_focus(X.RevertToParent, X.CurrentTime)
        press(XK.XK_Control_L, XK.XK_a)
        for symbol in str(path).encode("ascii"):
            is_plain = (
                connection.keycode_to_keysym(connection.keysym_to_keycode(symbol), 0) == symbol
            )
            press(symbol) if is_plain else press(XK.XK_Shift_L, symbol)
        window.until(accepted, "the file dialog to close")
