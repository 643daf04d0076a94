"""The interface in breadth: Chromium against `reachy-panel serve` and the rig."""
