"""The hero, its foes, and what it gathers."""

import math

from figures import Figure
from fox import make_fox
from fox_clips import cheer, fall, greet, leap, mope, run, stand, walk, whirl
from maths import Vector, mix, turned

from .palette import AMBER, BARK, BLOSSOM, CREAM, GLOOM, GOLD, INK, WOOD
from .shapes import Paint, Place, add_box, add_lathe, add_lump


def make_hero() -> Figure:
    hero = make_fox(Figure(roughness=1, sides=8, pieces=1, bands=6)).faceted()
    hero.clips.update(Idle=(2.4, stand), Walk=(0.8, walk), Run=(0.5, run), Jump=(0.5, leap), Fall=(0.5, fall))
    hero.clips.update(Swing=(0.45, whirl), Greet=(1.8, greet), Cheer=(0.7, cheer), Mope=(4, mope))
    return hero


def make_swoosh() -> Figure:
    """The trail of a sword that is held out along +X. It fades to black, for an additive material."""
    swoosh = Figure()
    steps = 16
    for step in range(steps + 1):
        left = 1 - step / steps
        swoosh.positions += [turned((radius, 0, 0), (0, step * 12, 0)) for radius in (1.65 - 0.9 * left, 1.7)]
        swoosh.colours += [(0, 0, 0), mix((0, 0, 0), CREAM, math.sqrt(left))]
    for at in range(0, 2 * steps, 2):
        swoosh.triangles += [(at, at + 1, at + 3), (at, at + 3, at + 2)]
    return swoosh


def make_gloom() -> Figure:
    gloom = Figure(roughness=0.5, glow=(0.16, 0.08, 0.26))
    profile = ((0, 0), (0.48, 0.03), (0.6, 0.3), (0.52, 0.62), (0.28, 0.86), (0, 0.94))
    add_lathe(gloom, profile, 9, Paint(GLOOM, mix(GLOOM, BLOSSOM, 0.3)), rough=0.02)
    for x in (-1, 1):
        add_lathe(gloom, ((0.12, 0), (0, 0.36)), 4, Paint(CREAM), Place((0.27 * x, 0.76, 0.05), (8, 0, -28 * x)))
        add_lump(gloom, Paint(CREAM), (0.2 * x, 0.5, 0.48), (0.15, 0.16, 0.09), 7, 0)
        add_lump(gloom, Paint(INK), (0.18 * x, 0.48, 0.555), (0.065, 0.085, 0.04), 6, 0)
        add_box(gloom, (0.32, 0.09, 0.14), Paint(INK), (0.2 * x, 0.65, 0.49), (0, 18 * x, 22 * x))
    return gloom


def make_ember() -> Figure:
    ember = Figure(roughness=0.3, glow=(0.95, 0.5, 0.1))
    add_lathe(ember, ((0, -0.38), (0.27, -0.08), (0.2, 0.16), (0, 0.55)), 5, Paint(AMBER, GOLD), rough=0.01)
    return ember


def make_acorn() -> Figure:
    acorn = Figure(roughness=0.5, glow=(0.3, 0.2, 0.05))
    place = Place(turn=(0, 0, 20))
    nut: list[Vector] = [(0, -0.24), (0.13, -0.14), (0.17, 0.06)]
    add_lathe(acorn, nut, 6, Paint(GOLD), place)
    add_lathe(acorn, ((0.2, 0.03), (0.17, 0.15), (0.03, 0.2), (0.025, 0.3)), 6, Paint(BARK, WOOD), place)
    return acorn
