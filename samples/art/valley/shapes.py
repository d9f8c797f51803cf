"""Faceted solids. Their roughness is random, but the same on every run."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from figures import Figure
from maths import Vector, cross, mix, plus, turned, unit


@dataclass
class Paint:
    colour: Vector
    # Of the faces that look up, if it differs.
    top: Vector | None = None

    def on(self, corners: Sequence[Vector]) -> Vector:
        a, b, c = corners
        rise = unit(cross(plus(b, a, -1), plus(c, a, -1)))[1]
        return mix(self.colour, self.top or self.colour, max(rise, 0))


@dataclass
class Place:
    at: Vector = (0, 0, 0)
    turn: Vector = (0, 0, 0)
    scale: Vector = (1, 1, 1)

    def of(self, point: Vector) -> Vector:
        return plus(self.at, turned([part * size for part, size in zip(point, self.scale)], self.turn))


def add_lathe(
    figure: Figure, profile: Sequence[Vector], sides: int, paint: Paint, place: Place = Place(), rough: float = 0
) -> None:
    """Spins a profile of (radius, height), given from the bottom up, about Y. A rough one has its rings staggered."""
    dice = random.Random(len(figure.positions))
    rings: list[list[Vector]] = []
    for level, (radius, height) in enumerate(profile):
        angles = [(side + 0.5 + level * 0.5 * (rough > 0)) * math.tau / sides for side in range(sides)]
        points = [(math.sin(angle) * radius, height, math.cos(angle) * radius) for angle in angles]
        rings.append([place.of(plus(point, [dice.uniform(-1, 1) for _ in "xyz"], rough * radius)) for point in points])
    for low, high in zip(rings, rings[1:]):
        for side in range(sides):
            for corners in ((low[side - 1], low[side], high[side - 1]), (low[side], high[side], high[side - 1])):
                figure.add_facet(corners, paint.on(corners))


def add_box(figure: Figure, size: Vector, paint: Paint, at: Vector, turn: Vector = (0, 0, 0)) -> None:
    corner = math.sqrt(0.5)
    add_lathe(figure, ((0, -0.5), (corner, -0.5), (corner, 0.5), (0, 0.5)), 4, paint, Place(at, turn, size))


def add_post(figure: Figure, radius: float, length: float, paint: Paint, place: Place) -> None:
    add_lathe(figure, ((0, 0), (radius, 0), (radius, length), (0, length)), 6, paint, place)


def add_lump(figure: Figure, paint: Paint, at: Vector, radii: Vector, sides: int = 6, rough: float = 0.13) -> None:
    profile = ((0, -0.9), (0.75, -0.6), (1, 0.05), (0.7, 0.68), (0, 0.95))
    add_lathe(figure, profile, sides, paint, Place(at, scale=radii), rough)
