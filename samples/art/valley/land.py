"""The shape of the ground, and the maps of what covers it."""

import math
from collections.abc import Callable
from pathlib import Path

from files import write_png
from maths import Vector, distance_to_segment, mix, noise, smooth

from .palette import DEEPS, SHALLOWS, SNOW

# In metres, as the Terrain and the lake have them.
SIDE, HEIGHT, WATER_LEVEL, LAKE_SIDE, MEADOW_SIDE = 180, 30, 2, 50, 110
# Level places: x, z, radius and height.
CAMP, RUIN, CIRCLE = (0, -30, 7, 3.6), (-32, 3, 9, 3.4), (32, -10, 7, 4)
MILL, STACKS = (22, 29, 5, 7), (-15, 31, 7, 3.4)
TRAILS = (
    ((0, -30), (3, -24), (1, -18), (0, -13), (0, -9)),
    ((2, -21), (12, -20), (22, -15), (28, -8), (27, 3), (25, 13), (20, 23), (10, 27), (0, 28), (-10, 27), (-20, 21),
     (-24, 12), (-24, 2), (-23, -8), (-17, -17), (-9, -22), (-2, -28)),
)


def rounded(points: tuple[Vector, ...]) -> list[Vector]:
    cuts = [mix(a, b, share) for a, b in zip(points, points[1:]) for share in (0.25, 0.75)]
    return [points[0], *cuts, points[-1]]


SEGMENTS = [pair for trail in map(rounded, TRAILS) for pair in zip(trail, trail[1:])]


def waves(x: float, z: float, metres: float) -> float:
    return noise(x / SIDE, z / SIDE, round(SIDE / metres))


def height_at(x: float, z: float) -> float:
    height = 2.8 + 1.3 * waves(x, z, 18) + (11 + 7 * waves(x, z, 30)) * smooth(38, 88, math.hypot(x, z))
    shore = math.hypot(x / 1.15, z - 5) + 4 * (waves(x + 40, z, 13) - 0.5)
    height += (1.4 - height) * smooth(20, 12, shore) + 1.35 * smooth(7.5, 3, math.hypot(x, z - 6))
    for middle_x, middle_z, radius, level in (CAMP, RUIN, CIRCLE, MILL, STACKS):
        foot = radius + 5 + 2 * (level - 3.4)
        height += (level - height) * smooth(foot, radius, math.hypot(x - middle_x, z - middle_z))
    return height


def distance_to_trail(x: float, z: float) -> float:
    """At most 10."""
    return min([10, *(distance_to_segment((x, z), a, b) for a, b in SEGMENTS if abs(a[0] - x) + abs(a[1] - z) < 20)])


def has_room(x: float, z: float, metres: float) -> bool:
    """Whether a point is this far from the trails and the level places, and on dry land but not the island."""
    places = [math.dist((x, z), place[:2]) - place[2] for place in (CAMP, RUIN, CIRCLE, MILL, STACKS)]
    is_dry = height_at(x, z) > WATER_LEVEL + 0.4 and math.hypot(x, z - 6) > 10
    return is_dry and min(distance_to_trail(x, z) - 1.5, *places) > metres


def bareness_at(x: float, z: float) -> float:
    """1 on the trails, the shore and the camp's floor."""
    trail = min([distance_to_trail(x, z), math.dist((x, z), CAMP[:2]) - 2.6, math.dist((x, z), CIRCLE[:2]) - 2.5])
    shore = smooth(0.36, 0.28, height_at(x, z) - WATER_LEVEL)
    return max(smooth(1.5, 1.1, trail + 0.7 * (waves(x, z, 2) - 0.5)), shore)


def layers_at(x: float, z: float) -> Vector:
    """Dry grass, the forest's floor, sand, and the lake's bed."""
    dry = smooth(0.45, 0.75, 0.75 * waves(x, z, 12) + 0.25 * waves(x, z, 3))
    forest = smooth(36, 58, math.hypot(x, z) + 14 * (waves(x, z, 9) - 0.5))
    if math.hypot(x, z) > 44:
        return dry, forest, 0, 0
    return dry, forest, bareness_at(x, z), smooth(0, 0.5, WATER_LEVEL - height_at(x, z))


def water_at(x: float, z: float) -> Vector:
    depth = WATER_LEVEL - height_at(x, z)
    colour = mix(SHALLOWS, DEEPS, smooth(0.1, 0.65, depth))
    return mix([*colour, 0.6 + 0.3 * smooth(0, 0.5, depth)], [*SNOW, 0.9], smooth(0.09, 0.05, depth))


def reeds_at(x: float, z: float) -> Vector:
    return [float(abs(height_at(x, z) - WATER_LEVEL) < 0.2 and waves(x, z, 5) > 0.58 and abs(x) > 3)]


def pines_at(x: float, z: float) -> Vector:
    reach = math.hypot(x, z)
    return [has_room(x, z, 4) * smooth(36, 50, reach) * smooth(90, 70, reach) * smooth(0.25, 0.6, waves(x, z, 15))]


def groves_at(x: float, z: float) -> Vector:
    reach = math.hypot(x, z)
    return [has_room(x, z, 3.5) * smooth(24, 34, reach) * smooth(70, 45, reach) * smooth(0.65, 0.35, waves(x, z, 15))]


def scrub_at(x: float, z: float) -> Vector:
    return [has_room(x, z, 1.5) * smooth(55, 40, math.hypot(x, z))]


def write_map(path: Path, texels: int, side: float, value_at: Callable[[float, float], Vector], bits: int = 8) -> None:
    write_png(path, texels, texels, lambda u, v: value_at((u - 0.5) * side, (0.5 - v) * side), bits)


def write_all(assets: Path) -> None:
    folder = assets / "land"
    folder.mkdir(exist_ok=True)
    # A terrain's outermost samples lie on its edges.
    write_map(folder / "heights.png", 129, SIDE * 129 / 128, lambda x, z: [height_at(x, z) / HEIGHT], 16)
    write_map(folder / "layers.png", 513, SIDE * 513 / 512, layers_at)
    write_map(folder / "water.png", 256, LAKE_SIDE, water_at)
    write_map(folder / "reeds.png", 128, LAKE_SIDE, reeds_at)

    for name, density_at in (("pines", pines_at), ("groves", groves_at), ("scrub", scrub_at)):
        write_map(folder / f"{name}.png", 180, SIDE, density_at)

    def meadow(metres: float, low: float, high: float) -> Callable[[float, float], Vector]:
        return lambda x, z: [(1 - bareness_at(x, z)) ** 4 * smooth(low, high, waves(x + 17, z, metres))]

    write_map(folder / "grass.png", 192, MEADOW_SIDE, meadow(4, 0.1, 0.7))
    write_map(folder / "flowers.png", 192, MEADOW_SIDE, meadow(6, 0.55, 0.8))
