from collections.abc import Callable
from pathlib import Path

from rig.waiting import until


def eventually(check: Callable[[], object], seconds: float = 10) -> None:
    """Waits for something outside the page, which Playwright's `expect` cannot see."""
    until(check, timeout=seconds)


def expect_file(path: Path, text: str) -> None:
    eventually(lambda: path.exists() and path.read_text(encoding="utf-8") == text)
