from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from rig.waiting import until

open_pages: list[Page] = []


def _let_requests_through(seconds: float) -> None:
    """A request that a test intercepts is held for as long as Python sleeps outside Playwright."""
    open_pages[-1].wait_for_timeout(seconds * 1000)


def eventually(check: Callable[[], object], seconds: float = 10) -> None:
    """Waits for something outside the page, which Playwright's `expect` cannot see."""
    until(check, timeout=seconds, sleep=_let_requests_through)


def expect_file(path: Path, text: str) -> None:
    eventually(lambda: path.exists() and path.read_text(encoding="utf-8") == text)
