"""What Reachy Panel talks to, on loopback. See tests/README.md.

Only the standard library is imported here, because every Gradio version's venv loads this package.
"""

from .assembly import Rig
from .hub import HUB_TOKEN
from .model import MODEL_ID

__all__ = ["HUB_TOKEN", "MODEL_ID", "Rig"]
