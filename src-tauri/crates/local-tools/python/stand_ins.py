"""What a tool imports from the conversation app and the robot's SDK.

Motion goes to the panel's one motion task through `ask_body`, which the host provides.
"""

import importlib.util
import math
import sys
import time
import types
from pathlib import Path

FRAMES_A_SECOND = 50


def _command(kind, **fields):
    return ask_body({"type": kind, **fields})  # noqa: F821


def _state():
    return ask_body()  # noqa: F821


def _frame(head=None, antennas=None, body_yaw=None):
    return {"head": head, "antennas": antennas, "body_yaw": body_yaw}


def create_head_pose(x=0, y=0, z=0, roll=0, pitch=0, yaw=0, mm=False, degrees=True):
    """A 4×4 matrix: a NumPy array if NumPy is installed, else nested lists."""
    angles = [math.radians(angle) if degrees else angle for angle in (roll, pitch, yaw)]
    (cr, cp, cy), (sr, sp, sy) = map(math.cos, angles), map(math.sin, angles)
    x, y, z = (length / 1000 if mm else length for length in (x, y, z))
    rows = [
        [cy * cp, cy * sp * sr - sy * cr, cy * sp * cr + sy * sr, x],
        [sy * cp, sy * sp * sr + cy * cr, sy * sp * cr - cy * sr, y],
        [-sp, cp * sr, cp * cr, z],
        [0.0, 0.0, 0.0, 1.0],
    ]
    return __import__("numpy").array(rows) if importlib.util.find_spec("numpy") else rows


class Tool:
    name = ""
    description = ""
    parameters_schema = {"type": "object", "properties": {}}
    needs_response = True


class Move:
    """A subclass gives `duration` and `evaluate(t)`, which returns head, antennas and body yaw."""

    def queue(self):
        steps = max(1, round(min(self.duration, 601) * FRAMES_A_SECOND))
        times = [self.duration * step / steps for step in range(steps)]
        frames = [_frame(*self.evaluate(at)) for at in times]
        _command("play", recording={"time": times, "set_target_data": frames})


class GotoQueueMove(Move):
    """It starts from wherever the robot is, so the start values are not needed."""

    duration = 1.0

    def __init__(
        self,
        target_head_pose,
        start_head_pose=None,
        target_antennas=(0, 0),
        start_antennas=None,
        target_body_yaw=0,
        start_body_yaw=None,
        duration=1.0,
    ):
        self.target = _frame(target_head_pose, target_antennas, target_body_yaw)
        self.duration = duration

    def queue(self):
        _command("goTo", frame=self.target, seconds=self.duration)


class DanceQueueMove(Move):
    def __init__(self, move_name):
        self.move_name = move_name

    def queue(self):
        _command("dance", name=self.move_name, repeat=1)


class EmotionQueueMove(Move):
    def __init__(self, emotion_name, recorded_moves=None):
        self.emotion_name = emotion_name

    def queue(self):
        _command("emotion", name=self.emotion_name)


class _Partial:
    def __getattr__(self, name):
        raise AttributeError(f"Reachy Panel's {type(self).__name__} has no {name}")


class MovementManager(_Partial):
    def queue_move(self, move):
        move.queue() if isinstance(move, Move) else Move.queue(move)

    def clear_move_queue(self):
        _command("rest")

    def set_moving_state(self, duration):
        """The motion task knows by itself how long its moves last."""

    def set_head_tracking(self, enabled):
        _command("track", enabled=bool(enabled))

    def is_idle(self):
        return not _state()["moving"]


class ReachyMini(_Partial):
    def goto_target(self, head=None, antennas=None, duration=0.5, method=None, body_yaw=0.0):
        _command("goTo", frame=_frame(head, antennas, body_yaw), seconds=duration)
        while _state()["moving"]:
            time.sleep(1 / FRAMES_A_SECOND)

    def set_target(self, head=None, antennas=None, body_yaw=None):
        _command("follow", frame=_frame(head, antennas, body_yaw))

    def get_current_head_pose(self):
        pose = _state()["pose"]
        axes = (pose[axis] for axis in ("x", "y", "z", "roll", "pitch", "yaw"))
        return create_head_pose(*axes, degrees=False)

    def get_present_antenna_joint_positions(self):
        return _state()["pose"]["antennas"]

    def get_current_joint_positions(self):
        """Of the head's seven joints only the first, the body's yaw, is known."""
        pose = _state()["pose"]
        return [pose["bodyYaw"], *[math.nan] * 6], pose["antennas"]

    def wake_up(self):
        _command("wake")

    def goto_sleep(self):
        _command("sleep")


class ToolDependencies:
    camera_enabled = False
    camera_worker = vision_processor = vision_manager = head_wobbler = None
    motion_duration_s = 1.0

    def __init__(self, instance_path):
        self.instance_path = Path(instance_path)
        self.reachy_mini = ReachyMini()
        self.movement_manager = MovementManager()
        self.go_to_sleep = self.reachy_mini.goto_sleep


def _provide(path, *members):
    parent = None
    for depth, part in enumerate(path.split("."), 1):
        name = ".".join(path.split(".")[:depth])
        module = sys.modules.setdefault(name, types.ModuleType(name))
        module.__path__ = []
        if parent:
            setattr(parent, part, module)
        parent = module
    vars(parent).update({member.__name__: member for member in members})


_APP = "reachy_mini_conversation_app"
_provide(f"{_APP}.tools.core_tools", Tool, ToolDependencies)
_provide(f"{_APP}.dance_emotion_moves", GotoQueueMove, DanceQueueMove, EmotionQueueMove)
_provide(f"{_APP}.moves", MovementManager)
# These hide an installed SDK too, which would open a second link and fight for the motors.
_provide("reachy_mini", ReachyMini)
_provide("reachy_mini.utils", create_head_pose)
_provide("reachy_mini.motion.move", Move)
