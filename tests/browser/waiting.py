import time
from collections.abc import Callable
from pathlib import Path


def eventually(check: Callable[[], object], seconds: float = 10) -> None:
    """Waits for something outside the page, which Playwright's `expect` cannot see."""
    deadline = time.monotonic() + seconds
    while not check():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def expect_file(path: Path, text: str) -> None:
    eventually(lambda: path.exists() and path.read_text(encoding="utf-8") == text)
