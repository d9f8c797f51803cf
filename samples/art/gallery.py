"""The gallery's pictures, sounds and models."""

import math
import random
from pathlib import Path

from figures import Figure
from files import sampled, write_png, write_wav
from fox import make_fox, make_sword
from fox_clips import greet, run, slash, stand, walk
from glb import GlbWriter
from maths import Vector, chance, clamp, mix, noise, smooth

Point = tuple[float, float, float]


def brick_at(u: float, v: float) -> tuple[float, float]:
    """The height, and a number that is the same over each brick."""
    row = math.floor(v * 8)
    x = u * 4 + row % 2 / 2
    edge = min(min(x % 1, -x % 1) * 2, min(v * 8 % 1, -v * 8 % 1))
    own = chance(math.floor(x) % 4, row % 8)
    return smooth(0.03, 0.17, edge) * (0.75 + 0.15 * own + 0.1 * noise(u, v, 32)), own


def brick_colour(u: float, v: float) -> Vector:
    height, own = brick_at(u, v)
    clay = mix((0.62, 0.30, 0.22), (0.78, 0.47, 0.32), own * 0.7 + noise(u, v, 64) * 0.3)
    return mix((0.70, 0.67, 0.62), clay, smooth(0.05, 0.3, height))


def brick_normal(u: float, v: float) -> Vector:
    step = 1 / 256
    right = (brick_at(u - step, v)[0] - brick_at(u + step, v)[0]) * 1.5
    up = (brick_at(u, v + step)[0] - brick_at(u, v - step)[0]) * 1.5
    length = math.hypot(right, up, 1)
    return [0.5 + part / length / 2 for part in (right, up, 1)]


def tiles(u: float, v: float) -> Vector:
    edge = min(u * 2 % 1, -u * 2 % 1, v * 2 % 1, -v * 2 % 1)
    shade = 0.64 + 0.045 * ((u < 0.5) != (v < 0.5)) + 0.025 * noise(u, v, 16)
    return [shade * (0.8 + 0.2 * smooth(0.004, 0.016, edge))]


def lattice(u: float, v: float) -> Vector:
    slat = max(abs((u + v) * 3 % 1 - 0.5), abs((u - v) * 3 % 1 - 0.5))
    return (0.86, 0.70, 0.44, max(smooth(0.36, 0.40, slat), smooth(0.44, 0.45, max(abs(u - 0.5), abs(v - 0.5)))))


def embers(u: float, v: float) -> Vector:
    return [1 - smooth(0.0, 0.05, abs(noise(u, v, 8) * 0.8 + noise(u, v, 24) * 0.2 - 0.5))]


def grass(u: float, v: float) -> Vector:
    """A sheet of four tufts; the last is in flower."""
    cell, x, height = math.floor(u * 4), u * 4 % 1, 1 - v
    colour = mix((0.33, 0.47, 0.19), (0.58, 0.71, 0.31), height)
    alpha = 0.0
    for blade in range(11):
        root, tall = 0.41 + blade * 0.018, 0.5 + 0.42 * chance(cell, blade)
        lean = (root - 0.5) * 3.7 + (chance(blade, cell + 9) - 0.5) * 0.08
        offset = abs(x - root - lean * min(height / tall, 1) ** 1.3)
        if cell == 3 and blade % 5 == 2 and math.hypot(offset, height - tall) < 0.04:
            return (0.98, 0.92, 0.55, 1)
        alpha = max(alpha, smooth(0.006, -0.006, offset - 0.026 * (1 - (height / tall) ** 2)))
    return [*colour, alpha]


def puff(u: float, v: float) -> Vector:
    lumps = noise(u, v, 4) * 0.6 + noise(u, v, 8) * 0.3 + noise(u, v, 16) * 0.1
    shade = 0.8 + 0.2 * lumps
    return (shade, shade, shade, smooth(0.5, 0.05, math.hypot(u - 0.5, v - 0.5)) * (0.3 + lumps))


def night(u: float, v: float) -> Vector:
    """A panorama."""
    hills = 0.5 - 0.008 - 0.04 * noise(u, 0, 14) ** 2 - 0.01 * noise(u, 0, 60)
    sky = mix((0.03, 0.05, 0.13), (0.20, 0.19, 0.34), smooth(0.25, 0.5, v))
    sky = mix(sky, (0.62, 0.33, 0.30), smooth(0.41, 0.51, v) * (0.5 - math.cos(u * math.tau) / 2) ** 3)
    star = smooth(0.9975, 1, random.random()) * smooth(0.47, 0.38, v) * math.sin(v * math.pi) ** 2
    return mix(mix(sky, (0.9, 0.9, 1), star * 0.7), (0.04, 0.04, 0.08), smooth(hills - 0.001, hills + 0.001, v))


def write_pine(assets: Path) -> None:
    lines = ["mtllib Pine.mtl"]

    def add_cone(radius: float, base: float, tip: float, turn: float) -> None:
        angles = [turn + side * math.tau / 7 for side in range(8)]
        rim: list[Point] = [(math.sin(angle) * radius, base, math.cos(angle) * radius) for angle in angles]
        for first, second in zip(rim, rim[1:]):
            for corners in ((first, second, (0, tip, 0)), (second, first, (0, base + 0.2, 0))):
                lines.extend("v {:.3f} {:.3f} {:.3f}".format(*corner) for corner in corners)
                lines.append("f -3 -2 -1")

    lines.extend(["o Trunk", "usemtl Bark"])
    add_cone(0.22, -0.3, 3.0, 0)
    lines.extend(["o Crown", "usemtl Needles"])
    for tier in range(4):
        add_cone(1.35 - tier * 0.27, 0.9 + tier * 0.8, 2.7 + tier * 0.68, tier * 0.5)
    (assets / "Pine.obj").write_text("\n".join(lines) + "\n")
    materials = "newmtl Bark\nKd 0.42 0.29 0.2\nPr 1\n\nnewmtl Needles\nKd 0.2 0.44 0.28\nPr 0.9\n"
    (assets / "Pine.mtl").write_text(materials)


def panel(u: float, v: float) -> Vector:
    """A rounded square for nine slices: only its middle eight texels, of 72, are straight."""
    beyond = math.hypot(max(abs(u - 0.5) * 72 - 4, 0), max(abs(v - 0.5) * 72 - 4, 0))
    return [1, 1, 1, clamp(32 - beyond)]


def ring(u: float, v: float) -> Vector:
    radius = math.hypot(u - 0.5, v - 0.5) * 256
    return [1, 1, 1, clamp(12.5 - abs(radius - 114))]


def chime(t: float) -> float:
    partials = sum(math.sin(math.tau * 660 * k * t) * math.exp(-7 * k * t) / k for k in (1, 2, 3))
    return 0.3 * partials * smooth(0, 0.004, t) * smooth(0.6, 0.5, t)


def hum(t: float) -> float:
    """Every part repeats in half a second, so that the loop has no seam."""
    tone = sum(math.sin(math.tau * 110 * k * t) / k for k in (1, 2, 3, 4))
    return 0.2 * tone * (0.8 + 0.2 * math.sin(math.tau * 4 * t))


def write_all(assets: Path) -> None:
    random.seed(1)
    write_png(assets / "bricks.png", 256, 256, brick_colour)
    write_png(assets / "bricks-normal.png", 256, 256, brick_normal)
    write_png(assets / "bricks-height.png", 128, 128, lambda u, v: [brick_at(u, v)[0]])
    write_png(assets / "tiles.png", 256, 256, tiles)
    write_png(assets / "lattice.png", 256, 256, lattice)
    write_png(assets / "embers.png", 256, 256, embers)
    write_png(assets / "grass.png", 512, 128, grass)
    write_png(assets / "puff.png", 128, 128, puff)
    write_png(assets / "night.png", 2048, 1024, night)
    write_png(assets / "panel.png", 72, 72, panel)
    write_png(assets / "ring.png", 256, 256, ring)
    write_wav(assets / "chime.wav", sampled(0.6, chime))
    write_wav(assets / "hum.wav", sampled(0.5, hum))
    write_pine(assets)
    fox = make_fox(Figure())
    fox.clips.update(Idle=(2.4, stand), Slash=(1.1, slash), Greet=(1.8, greet), Walk=(0.9, walk), Run=(0.6, run))
    GlbWriter(fox).write(assets / "Fox.glb")
    GlbWriter(make_sword()).write(assets / "Sword.glb")
