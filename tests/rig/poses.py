"""The robot's pose as the daemon reports it, in metres and radians."""

import math
from typing import NamedTuple, Self

AXES = ("x", "y", "z", "roll", "pitch", "yaw")


class Pose(NamedTuple):
    x: float = 0
    y: float = 0
    z: float = 0
    roll: float = 0
    pitch: float = 0
    yaw: float = 0
    body_yaw: float = 0
    right_antenna: float = -0.1745
    left_antenna: float = 0.1745
    time: float = 0  # of `time.monotonic`

    @classmethod
    def from_state(cls, state: dict, time: float) -> Self:
        head = (state["head_pose"][axis] for axis in AXES)
        return cls(*head, state["body_yaw"], *state["antennas_position"], time)

    def near(self, other: Self, metres: float = 0.003, radians: float = 0.04) -> bool:
        gaps = [abs(ours - theirs) for ours, theirs in zip(self[:-1], other[:-1], strict=True)]
        return max(gaps[:3]) <= metres and max(gaps[3:]) <= radians

    @property
    def antennas(self) -> list[float]:
        return [self.right_antenna, self.left_antenna]

    @property
    def matrix(self) -> list[list[float]]:
        """The head's transform, with the rotation Rz·Ry·Rx."""
        angles = (self.roll, self.pitch, self.yaw)
        (cr, cp, cy), (sr, sp, sy) = map(math.cos, angles), map(math.sin, angles)
        return [
            [cy * cp, cy * sp * sr - sy * cr, cy * sp * cr + sy * sr, self.x],
            [sy * cp, sy * sp * sr + cy * cr, sy * sp * cr - cy * sr, self.y],
            [-sp, cp * sr, cp * cr, self.z],
            [0, 0, 0, 1],
        ]


NEUTRAL = Pose()
ASLEEP = Pose(x=-0.021, y=0.001, z=-0.044, pitch=0.426, right_antenna=-3.05, left_antenna=3.05)
