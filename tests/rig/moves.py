"""Made-up recorded moves, in the format and under the names of Pollen's two datasets."""

import json
import math
from typing import NamedTuple

from .poses import Pose

EMOTIONS = "pollen-robotics/reachy-mini-emotions-library"
DANCES = "pollen-robotics/reachy-mini-dances-library"
FRAMES_PER_SECOND = 50

# Far from neutral, so that a player that does not blend into a move shows a step.
FIRST_FRAME = Pose(yaw=-0.5, right_antenna=-1.0, left_antenna=1.0)


class Move(NamedTuple):
    """Eases from FIRST_FRAME to its signature in one second, then holds that to the end."""

    dataset: str
    path: str
    signature: Pose
    seconds: float = 2


MOVES = {
    "laughing2": Move(EMOTIONS, "laughing2.json", Pose(roll=0.3, right_antenna=-2.0)),
    "sad1": Move(EMOTIONS, "sad1.json", Pose(roll=-0.3, left_antenna=2.0)),
    "welcoming2": Move(EMOTIONS, "data/welcoming2.json", Pose(y=0.015, right_antenna=1.2)),
    "simple_nod": Move(DANCES, "simple_nod.json", Pose(pitch=0.3, left_antenna=-1.2)),
    "dizzy_spin": Move(DANCES, "dizzy_spin.json", Pose(yaw=0.5, body_yaw=0.5), seconds=10),
}


def datasets() -> dict[str, dict[str, bytes]]:
    """Each dataset's files by path, among them files that are not moves."""
    others = {"README.md": b"Sample moves.\n", ".gitattributes": b"*.wav filter=lfs\n"}
    files = {EMOTIONS: dict(others), DANCES: dict(others)}
    for name, move in MOVES.items():
        files[move.dataset][move.path] = json.dumps(_recording(name, move)).encode()
    return files


def _recording(name: str, move: Move) -> dict:
    times = [n / FRAMES_PER_SECOND for n in range(int(move.seconds * FRAMES_PER_SECOND) + 1)]
    return {
        "description": f"A sample move in place of {name}.",
        "time": times,
        "set_target_data": [_frame(move.signature, time) for time in times],
    }


def _frame(signature: Pose, time: float) -> dict:
    share = (1 - math.cos(math.pi * min(time, 1))) / 2
    pose = Pose(*(a + (b - a) * share for a, b in zip(FIRST_FRAME, signature, strict=True)))
    return {"head": pose.matrix, "antennas": pose.antennas, "body_yaw": pose.body_yaw}
