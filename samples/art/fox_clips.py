"""The fox's movements. Each takes a phase from 0 to 1, and gives a pose."""

import math
from collections.abc import Sequence

from figures import Pose
from fox import SIDES
from maths import Vector, plus, smooth


def wave(phase: float, delay: float = 0) -> float:
    return math.sin(math.tau * (phase - delay))


def trail(phase: float, wind: float) -> Pose:
    """The parts that lag behind the body."""
    pose: Pose = {}
    for i in range(4):
        pose[f"Tail{i}"] = (wind * (7 * wave(2 * phase, i / 6) - 4), 11 * wave(phase, i / 8), 0)
    for i in range(2):
        pose[f"Scarf{i}"] = (wind * (50 - 35 * i + 16 * wave(2 * phase, 0.3 + i / 4)), 0, 5 * wave(phase, i / 4))
    for side, x in SIDES:
        pose[f"Ear.{side}"] = (-22 * wind + 8 * wind * wave(2 * phase, 0.4), 0, 3 * x * wave(phase, 0.2))
    return pose


def stand(phase: float) -> Pose:
    breath = wave(phase)
    pose = trail(phase, 0)
    pose.update(lift=(0, -0.012, 0), Hips=(0, 0, 0), Spine=(1.5 * breath, 0, 0), Chest=(2 * wave(phase, 0.1), 0, 0))
    pose["Head"] = (-3 * wave(phase, 0.2), 7 * wave(phase, 0.4), 3 * breath)
    for side, x in SIDES:
        pose[f"Arm.{side}"] = (2 * breath, 12 * x, x * (5 + 2 * breath))
        pose[f"Forearm.{side}"] = (-32 - 3 * wave(phase, 0.15), 0, 0)
        pose[f"Hand.{side}"] = (0, 0, 0)
        pose.update({f"Thigh.{side}": (-12, 8 * x, 3 * x), f"Shin.{side}": (24, 0, 0)})
        pose[f"Foot.{side}"] = (-12, 0, -3 * x)
    return pose


def stride(phase: float, haste: float) -> Pose:
    """`haste` is 0 for a walk and 1 for a run. Both put the left foot forward at the same phase, so they mix well."""
    swing = wave(phase)
    pose = trail(phase, 0.25 + 0.75 * haste)
    pose["lift"] = (0, -0.025 + (0.018 - 0.058 * haste) * wave(2 * phase, -0.25), 0)
    pose.update(Hips=(2 + 8 * haste, 7 * swing, 2 * wave(phase, 0.25)), Spine=(1 + 5 * haste, -7 * swing, 0))
    pose.update(Chest=(2 * wave(2 * phase, 0.1), -(5 + 8 * haste) * swing, 0), Head=(-11 * haste, 8 * swing, 0))
    for side, x in SIDES:
        own = phase + (x > 0) / 2
        thigh = -(28 + 20 * haste) * wave(own) - 8 - 16 * haste
        shin = 8 + 12 * haste + (48 + 45 * haste) * (0.5 + wave(own, 0.68) / 2) ** 2
        pose.update({f"Thigh.{side}": (thigh, 0, 0), f"Shin.{side}": (shin, 0, 0)})
        pose[f"Foot.{side}"] = (-(thigh + shin) * (0.5 - 0.3 * haste), 0, 0)
        pose[f"Arm.{side}"] = ((20 + 24 * haste) * wave(own) + 8 * haste, 12 * x, (6 + 6 * haste) * x)
        pose[f"Forearm.{side}"] = (-32 - 42 * haste + 10 * wave(own, 0.1), 0, 0)
        pose[f"Hand.{side}"] = (30 * haste, 0, 0)
    return pose


def walk(phase: float) -> Pose:
    return stride(phase, 0)


def run(phase: float) -> Pose:
    return stride(phase, 1)


def keyed(phase: float, times: Sequence[float], tracks: dict[str, Sequence[Vector]]) -> Pose:
    """Standing, with offsets that ease from none, through one for each of the times, to none again."""
    stops = (0, *times, 1)
    at = min(sum(phase >= stop for stop in stops) - 1, len(times))
    t = (phase - stops[at]) / (stops[at + 1] - stops[at])
    pose = stand(phase)
    for bone, offsets in tracks.items():
        first, second = ((0, 0, 0), *offsets, (0, 0, 0))[at : at + 2]
        pose[bone] = plus(plus(pose[bone], first), plus(second, first, -1), t * t * (3 - 2 * t))
    return pose


def slash(phase: float) -> Pose:
    tracks: dict[str, Sequence[Vector]] = {
        "lift": ((0, 0, -0.04), (0, -0.1, 0.1), (0, -0.09, 0.1)),
        "Spine": ((-10, 22, 0), (16, -20, 0), (14, -24, 0)),
        "Chest": ((-8, 16, 0), (8, -14, 0), (8, -16, 0)),
        "Head": ((10, -30, 0), (-16, 28, 0), (-14, 32, 0)),
        "Arm.R": ((-150, 20, 20), (-58, 0, 0), (-42, -8, 0)),
        "Forearm.R": ((-25, 0, 0), (24, 0, 0), (22, 0, 0)),
        "Hand.R": ((10, 0, 0), (60, 0, 0), (62, 0, 0)),
        "Arm.L": ((-45, 0, -20), (40, 0, -25), (45, 0, -20)),
        "Thigh.L": ((-8, 0, 0), (34, 0, 0), (34, 0, 0)),
        "Thigh.R": ((0, 0, 0), (-42, 0, 0), (-40, 0, 0)),
        "Shin.R": ((0, 0, 0), (26, 0, 0), (24, 0, 0)),
        "Foot.R": ((0, 0, 0), (16, 0, 0), (16, 0, 0)),
        "Tail0": ((-10, -20, 0), (28, 25, 0), (15, 30, 0)),
    }
    return keyed(phase, (0.36, 0.5, 0.7), tracks)


def greet(phase: float) -> Pose:
    tracks: dict[str, Sequence[Vector]] = {
        "Arm.L": [(-20, 0, -105)] * 5,
        "Forearm.L": [(32, 0, -35 + 25 * (-1) ** i) for i in range(5)],
        "Chest": [(0, 0, -7)] * 5,
        "Head": [(-5, 0, -6 + 3 * (-1) ** i) for i in range(5)],
    }
    return keyed(phase, (0.2, 0.35, 0.5, 0.65, 0.8), tracks)


def leap(phase: float) -> Pose:
    """On the way up: one knee high, and one fist."""
    pose = stand(0) | trail(phase, 0.6)
    pose.update(Hips=(6, 0, 0), Spine=(-6, 0, 0), Head=(-12, 0, 0), Tail0=(-35, 0, 0))
    pose.update({"Thigh.L": (-85, 0, 0), "Shin.L": (100, 0, 0), "Thigh.R": (22, 0, 0), "Shin.R": (30, 0, 0)})
    pose.update({"Foot.R": (35, 0, 0), "Arm.L": (-25, 0, -135), "Arm.R": (35, 20, 40), "Hand.R": (40, 0, 0)})
    return pose


def fall(phase: float) -> Pose:
    pose = stand(0) | trail(phase, 1)
    pose.update(Spine=(8, 0, 0), Head=(8, 0, 0), Tail0=(40, 0, 0), Scarf0=(120, 0, 0))
    for side, x in SIDES:
        kick = x * wave(phase)
        pose.update({f"Thigh.{side}": (-28 + 16 * kick, 0, 10 * x), f"Shin.{side}": (38 + 14 * kick, 0, 0)})
        pose[f"Arm.{side}"] = (0, 0, x * (95 + 12 * wave(phase)))
    return pose


def whirl(phase: float) -> Pose:
    """A hop and a whole turn to the left, with the sword held out."""
    pose = stand(0) | trail(phase, 1)
    hop = math.sin(math.pi * phase)
    pose.update(lift=(0, 0.16 * hop, 0), Hips=(0, 30 - 390 * smooth(0, 0.9, phase), 0), Spine=(6, 0, 0))
    pose.update(Head=(0, -25, 0), Tail0=(10, 35, 0), Tail1=(0, 20, 0))
    pose.update({"Arm.R": (0, 0, 82), "Forearm.R": (0, 0, 0), "Hand.R": (88, 0, 0), "Arm.L": (0, 0, -70)})
    pose.update({"Thigh.L": (-55 * hop, 0, -10), "Shin.L": (85 * hop, 0, 0), "Thigh.R": (0, 0, 18 * hop)})
    return pose


def cheer(phase: float) -> Pose:
    pose = stand(phase) | trail(2 * phase, 0.3)
    hop = math.sin(math.pi * phase)
    pose.update(lift=(0, 0.3 * hop - 0.06, 0), Spine=(-8 * hop, 0, 0), Head=(-14 * hop, 0, 0))
    for side, x in SIDES:
        bend = (1 - hop) ** 2
        pose.update({f"Thigh.{side}": (-8 - 30 * bend, 0, 12 * x * hop), f"Shin.{side}": (20 + 45 * bend, 0, 0)})
        pose.update({f"Arm.{side}": (-15, 0, x * (105 + 30 * hop)), f"Forearm.{side}": (0, 0, 15 * x)})
    pose["Hand.R"] = (80, 0, 0)
    return pose


def mope(phase: float) -> Pose:
    """Sitting on the ground, with its ears down."""
    pose = stand(phase)
    pose.update(lift=(0, -0.46, 0), Spine=(10 + 3 * wave(phase), 0, 0), Head=(14, 10 * wave(phase, 0.3), 6))
    pose["Tail0"] = (10, 50, 0)
    for side, x in SIDES:
        pose.update({f"Thigh.{side}": (-88, 20 * x, 0), f"Shin.{side}": (6, 0, 0), f"Ear.{side}": (15, 0, -55 * x)})
        pose.update({f"Arm.{side}": (-18, 0, 12 * x), f"Hand.{side}": (45, 30 * x, 0)})
    return pose
