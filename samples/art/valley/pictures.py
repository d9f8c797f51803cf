"""Sprites for the meadow, the effects and the interface."""

import math
from pathlib import Path

from files import write_png
from maths import Vector, chance, clamp, distance_to_segment, mix, smooth

from .palette import AMBER, BARK, BLOSSOM, CREAM, GOLD, GRASS, GRASS_TIP, PINE_TIP, SNOW, STRAW, WOOD


def blades(cell: int, x: float, height: float, count: int, width: float) -> float:
    """How much of a point a fan of blades covers."""
    cover = 0.0
    for blade in range(count):
        spread = blade / (count - 1) - 0.5
        tall = 0.95 - 0.6 * abs(spread) - 0.25 * chance(cell, blade)
        offset = abs(x - 0.5 - spread * (0.3 + 0.55 * min(height / tall, 1) ** 1.5))
        cover = max(cover, smooth(0.008, -0.008, offset - width * (1 - (height / tall) ** 2)))
    return cover


def grass(u: float, v: float) -> Vector:
    cell, height = math.floor(u * 4), 1 - v
    tip = mix(GRASS_TIP, STRAW, cell / 5)
    return [*mix(mix(GRASS, GRASS_TIP, 0.25), tip, smooth(0, 0.8, height)), blades(cell, u * 4 % 1, height, 5, 0.06)]


def flowers(u: float, v: float) -> Vector:
    cell, x, height = math.floor(u * 4), u * 4 % 1, 1 - v
    petals = (SNOW, BLOSSOM, SNOW, GOLD)[cell]
    stems = 0.0
    for head in ((0.3, 0.55 + 0.05 * cell), (0.68, 0.8 - 0.06 * cell)):
        reach, angle = math.dist((x, height), head), math.atan2(x - head[0], height - head[1])
        if reach < 0.115 + 0.03 * math.cos(5 * angle):
            return [*(AMBER if reach < 0.045 else petals), 1]
        stems = max(stems, distance_to_segment((x, height), (0.5, 0), head) < 0.016)
    return [*GRASS, stems]


def reeds(u: float, v: float) -> Vector:
    if distance_to_segment((u, v), (0.5, 0.07), (0.5, 0.2)) < 0.045:
        return [*WOOD, 1]
    return [*mix(GRASS_TIP, PINE_TIP, v), max(blades(7, u, 1 - v, 4, 0.045), abs(u - 0.5) < 0.015 and v > 0.1)]


def glow(u: float, v: float) -> Vector:
    return 1, 1, 1, smooth(0.5, 0, math.hypot(u - 0.5, v - 0.5)) ** 2


def beam(u: float, v: float) -> Vector:
    return 1, 1, 1, smooth(0.5, 0, abs(u - 0.5)) ** 2 * v**1.5 * smooth(1, 0.95, v)


def shard(u: float, v: float) -> Vector:
    """A hexagon, so that flames and smoke are as faceted as the rest."""
    reach = max(abs((u - 0.5) * math.cos(a) + (v - 0.5) * math.sin(a)) for a in (0, math.pi / 3, -math.pi / 3))
    return 1, 1, 1, smooth(0.42, 0.39, reach)


def panel(u: float, v: float) -> Vector:
    """A rounded square for nine slices, with a border of 30 texels."""
    return 1, 1, 1, clamp(28.5 - math.hypot(max(abs(u - 0.5) * 64 - 3, 0), max(abs(v - 0.5) * 64 - 3, 0)))


def shade(u: float, v: float) -> Vector:
    return 1, 1, 1, smooth(1, 0.15, u)


def heart(u: float, v: float) -> Vector:
    x = abs(u - 0.5)
    lobe = distance_to_segment((x, v), (0.19, 0.36), (0.185, 0.365)) - 0.25
    point = max((x + v - 0.905) * math.sqrt(0.5), (v - 0.525 - x) * -math.sqrt(0.5) - 0.26, 0.36 - v)
    return 1, 1, 1, smooth(0.01, -0.01, min(lobe, point))


def ember(u: float, v: float) -> Vector:
    inside = min((v - 0.03) * 0.55, (0.97 - v) * 0.95) - abs(u - 0.5)
    colour = mix(GOLD if u < 0.5 else AMBER, CREAM if v < 0.625 else AMBER, 0.3)
    return [*colour, smooth(-0.01, 0.01, inside)]


def acorn(u: float, v: float) -> Vector:
    cap = max(math.hypot((u - 0.5) / 1.3, v - 0.44) - 0.28, v - 0.46)
    cap = min(cap, distance_to_segment((u, v), (0.5, 0.2), (0.55, 0.08)) - 0.04)
    nut = max(math.hypot(abs(u - 0.5) + 0.2, v - 0.48) - 0.49, 0.4 - v)
    return [*mix(GOLD, mix(WOOD, BARK, -0.6), smooth(0.01, -0.01, cap)), smooth(0.01, -0.01, min(cap, nut))]


def write_all(assets: Path) -> None:
    folder = assets / "pictures"
    folder.mkdir(exist_ok=True)
    for sheet in (grass, flowers):
        write_png(folder / f"{sheet.__name__}.png", 512, 128, sheet)
    for icon in (reeds, heart, ember, acorn):
        write_png(folder / f"{icon.__name__}.png", 128, 128, icon)
    for blob in (glow, beam, shard, panel, shade):
        write_png(folder / f"{blob.__name__}.png", 64, 64, blob)
