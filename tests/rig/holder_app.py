"""A robot app that holds the daemon's lock and does nothing until it is stopped."""

import signal
import sys
from pathlib import Path

if __name__ == "__main__":
    signal.signal(signal.SIGINT, lambda *_: sys.exit())
    Path("holding").touch()
    signal.pause()
