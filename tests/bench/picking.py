"""`python -m bench.picking`: the built-in model beside llama.cpp, on the held-out sentences."""

import subprocess
import tempfile
from pathlib import Path

from rig import llama
from rig.paths import MODELS, binary

if __name__ == "__main__":
    measure = [binary("sentences"), "--models", MODELS, "measure", "held-out"]
    print("Built-in model", flush=True)
    subprocess.run(measure, check=True)
    with tempfile.TemporaryDirectory() as logs, llama.running(Path(logs) / "log") as server:
        print(f"llama.cpp with {llama.REPO}", flush=True)
        subprocess.run([*measure, "--endpoint", server.endpoint], check=True)
