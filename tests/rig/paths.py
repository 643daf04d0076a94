"""Where scripts/setup.sh puts things."""

import os
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "reachy-panel"
MODELS = CACHE / "models"


def binary(name: str) -> Path:
    """The path of one of the product's built programs."""
    if folder := os.environ.get("REACHY_PANEL_BIN_DIR"):
        return Path(folder) / name
    return Path(os.environ.get("CARGO_TARGET_DIR") or CACHE / "target") / "debug" / name
