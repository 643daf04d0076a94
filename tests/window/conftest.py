from collections.abc import Iterator

import pytest

from .display import virtual_display
from .driver import Window, open_window


@pytest.fixture(scope="package")
def display() -> Iterator[str]:
    with virtual_display() as name:
        yield name


@pytest.fixture
def window(settings, env, display, tmp_path) -> Iterator[Window]:
    """The desktop app with the stand-in model chosen. Name earlier any fixture it must see."""
    with open_window(env, display, tmp_path) as opened:
        yield opened
