import time
from collections.abc import Callable


def until(check: Callable, what: str = "it to come true", timeout: float = 40, sleep=time.sleep):
    """The first true value of `check`."""
    deadline = time.monotonic() + timeout
    while not (value := check()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        sleep(0.02)
    return value
