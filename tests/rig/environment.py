"""Points the product at the rig and away from the person's own accounts."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

from .model import MODEL_ID

_PRIVATE = re.compile(
    r"^(HF_|HUGGING_?FACE_|OPENAI_|GEMINI_|OLLAMA_|GRADIO_|REACHY_)"
    r"|(^|_)(TOKEN|KEY|SECRET|PASSWORD|PROXY)(_|$)",
    re.IGNORECASE,
)


def without_credentials(env: Mapping[str, str]) -> dict[str, str]:
    """Drops tokens, keys, proxies and settings that would lead off this computer."""
    return {name: value for name, value in env.items() if not _PRIVATE.search(name)}


def product_env(hub_url: str, home: Path, scratch: Path) -> dict[str, str]:
    """The product's whole environment. Its other folders are made in `scratch`."""
    inherited = without_credentials(os.environ)
    inherited.pop("DBUS_SESSION_BUS_ADDRESS", None)
    # Without that address, D-Bus clients look in XDG_RUNTIME_DIR and would find the real keyring.
    folders = {"HF_HOME": scratch / "hf", "XDG_RUNTIME_DIR": scratch / "run"}
    for folder in folders.values():
        folder.mkdir(mode=0o700)
    # With no ALSA settings, it can open no microphone or speaker.
    silent = {"ALSA_CONFIG_PATH": os.devnull}
    ours = folders | silent | {"HF_ENDPOINT": hub_url, "REACHY_PANEL_HOME": home}
    return inherited | {name: str(value) for name, value in ours.items()}


def write_settings(home: Path, endpoint: str, name: str = MODEL_ID) -> None:
    """Chooses the model in `home`, keeping any other settings."""
    file = home / "settings.json"
    settings = json.loads(file.read_text()) if file.exists() else {"version": 1}
    settings["model"] = {"provider": "custom", "endpoint": endpoint, "name": name}
    file.write_text(json.dumps(settings, indent=2) + "\n")
