"""A model in the making: skinned shapes, and their clips."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from maths import Vector, cross, plus, unit

# Euler angles by bone; under "lift", how far the first bone moves.
Pose = dict[str, Vector]


@dataclass
class Ring:
    """A section through a shape."""

    centre: Vector
    radius: float
    colour: Vector
    bone: str = ""


@dataclass
class Figure:
    metallic: float = 0
    roughness: float = 0.8
    glow: Vector = (0, 0, 0)
    # How finely tubes and balls are cut: around, between two rings, and from pole to pole.
    sides: int = 14
    pieces: int = 3
    bands: int = 10
    # Each bone's parent and place in the model, parents first.
    bones: dict[str, tuple[str, Vector]] = field(default_factory=dict)
    clips: dict[str, tuple[float, Callable[[float], Pose]]] = field(default_factory=dict)
    positions: list[Vector] = field(default_factory=list)
    colours: list[Vector] = field(default_factory=list)
    # Two bones for each vertex, and the share of the second.
    pulls: list[tuple[str, str, float]] = field(default_factory=list)
    triangles: list[tuple[int, int, int]] = field(default_factory=list)

    def add_tube(self, rings: Sequence[Ring], width: float = 1, pieces: int = 0) -> None:
        """A smooth skin through the rings, `width` times as wide along X as it is deep."""
        pieces, sides = pieces or self.pieces, self.sides
        curve = [[*ring.centre, ring.radius] for ring in (rings[0], *rings, rings[-1])]
        sections: list[Vector] = []
        for step in range((len(rings) - 1) * pieces + 1):
            at = min(step // pieces, len(rings) - 2)
            t = step / pieces - at
            shares = (-t * (1 - t) ** 2, 2 - t * t * (5 - 3 * t), t * (1 + 4 * t - 3 * t * t), t * t * (t - 1))
            sections.append([sum(s * point[i] for s, point in zip(shares, curve[at:])) / 2 for i in range(4)])
            self.colours += [rings[at + round(t)].colour] * sides
            self.pulls += [(rings[at].bone, rings[at + 1].bone, t * t * (3 - 2 * t))] * sides
        for index, section in enumerate(sections):
            along = unit(plus(sections[min(index + 1, len(sections) - 1)][:3], sections[max(index - 1, 0)], -1))
            deep = unit(cross((1, 0, 0), along))
            wide = cross(along, deep)
            first = len(self.positions)
            for side in range(sides):
                angle, after = side * math.tau / sides, first + (side + 1) % sides
                point = plus(section[:3], wide, math.cos(angle) * section[3] * width)
                self.positions.append(plus(point, deep, math.sin(angle) * section[3]))
                if index > 0:
                    self.triangles.append((first + side, after - sides, first + side - sides))
                    self.triangles.append((first + side, after, after - sides))

    def add_ball(self, ball: Ring, height: float = 1, width: float = 1) -> None:
        angles = [step * math.pi / self.bands for step in range(self.bands + 1)]
        centres = [plus(ball.centre, (0, -math.cos(angle), 0), ball.radius * height) for angle in angles]
        rings = [Ring(at, math.sin(angle) * ball.radius, ball.colour, ball.bone) for at, angle in zip(centres, angles)]
        self.add_tube(rings, width, pieces=1)

    def find_normals(self) -> list[Vector]:
        sums: list[Vector] = [(0, 0, 0)] * len(self.positions)
        for corners in self.triangles:
            a, b, c = (self.positions[corner] for corner in corners)
            for corner in corners:
                sums[corner] = plus(sums[corner], cross(plus(b, a, -1), plus(c, a, -1)))
        return [unit(total) for total in sums]

    def add_facet(self, corners: Sequence[Vector], colour: Vector) -> None:
        """A flat triangle, clockwise from the front. One with no area is left out."""
        a, b, c = corners
        if math.hypot(*cross(plus(b, a, -1), plus(c, a, -1))) > 1e-9:
            first = len(self.positions)
            self.positions += corners
            self.colours += [colour] * 3
            self.triangles.append((first, first + 1, first + 2))

    def faceted(self) -> "Figure":
        """A copy whose triangles are flat, and each of one colour."""
        copy = replace(self, positions=[], colours=[], pulls=[], triangles=[])
        for corners in self.triangles:
            copy.add_facet([self.positions[corner] for corner in corners], self.colours[corners[0]])
            if len(copy.pulls) < len(copy.positions):
                copy.pulls += [self.pulls[corner] for corner in corners]
        return copy
