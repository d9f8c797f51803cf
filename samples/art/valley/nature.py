"""Trees, rocks and mountains."""

import math
import random

from figures import Figure
from maths import Vector, mix, noise, smooth, turned

from .palette import BARK, BLOSSOM, CRAG, CREAM, GRASS, GRASS_TIP, PALE_STONE, PINE, PINE_TIP, RUST, SNOW, STONE
from .shapes import Paint, Place, add_lathe, add_lump


def make_pine() -> Figure:
    pine = Figure(roughness=1)
    add_lathe(pine, ((0.3, -0.5), (0.18, 2)), 4, Paint(BARK))
    for tier in range(4):
        base, radius = 1.4 + tier * 1.2, 1.9 - tier * 0.38
        paint = Paint(mix(PINE, PINE_TIP, tier / 3.5))
        add_lathe(pine, ((0, base + 0.2), (radius, base), (0, base + 2.4 - tier * 0.12)), 6, paint, rough=0.09)
    return pine


def make_tree(leaves: Vector, sunlit: Vector) -> Figure:
    tree = Figure(roughness=1)
    add_lathe(tree, ((0.42, -0.4), (0.22, 0.7), (0.16, 3.4)), 5, Paint(BARK))
    add_lathe(tree, ((0.12, 0), (0.07, 1.7)), 3, Paint(BARK), Place((0, 1.9, 0), (0, 0, -48)))
    for at, radius in (((0, 4.5, 0), 1.8), ((1.45, 3.5, 0.2), 1.15), ((-1.1, 3.6, -0.6), 1.2)):
        add_lump(tree, Paint(leaves, sunlit), at, (radius, radius * 0.9, radius))
    return tree


def make_old_tree() -> Figure:
    tree = Figure(roughness=1)
    paint = Paint(BLOSSOM, mix(BLOSSOM, SNOW, 0.5))
    add_lathe(tree, ((1.3, -0.4), (0.65, 0.6), (0.5, 2.2), (0.55, 3.4), (0.2, 6)), 7, Paint(BARK), rough=0.12)
    add_lump(tree, paint, (0, 7.2, 0), (3, 2.1, 3), 8)
    for bough in range(6):
        turn, reach = bough * 60 + 10, 3.1 + 0.5 * (bough % 2)
        add_lathe(tree, ((0.3, 0), (0.12, 4)), 4, Paint(BARK), Place((0, 2.6, 0), (48, turn, 0)))
        add_lump(tree, paint, turned((0, 6 - 0.8 * (bough % 2), reach), (0, turn, 0)), (2, 1.35, 2), 7)
    return tree


def make_bush() -> Figure:
    bush = Figure(roughness=1)
    for at, radius in (((0, 0.4, 0), 0.8), ((0.75, 0.25, 0.2), 0.55)):
        add_lump(bush, Paint(PINE_TIP, GRASS_TIP), at, (radius, radius * 0.85, radius), 5)
    return bush


def make_rock() -> Figure:
    rock = Figure(roughness=1)
    add_lump(rock, Paint(STONE, PALE_STONE), (0, 0.2, 0), (1, 0.8, 0.85), 6, 0.2)
    return rock


def make_stack() -> Figure:
    """A rock to stand on. Its grassy top is at the origin."""
    stack = Figure(roughness=1)
    add_lathe(stack, ((2.1, -5), (1.75, -2.6), (1.6, -1.2), (1.8, -0.3)), 7, Paint(STONE), rough=0.07)
    add_lathe(stack, ((0, -0.5), (1.95, -0.42), (1.95, -0.15), (1.75, 0), (0, 0)), 8, Paint(GRASS, GRASS_TIP))
    return stack


def make_menhir() -> Figure:
    stone = Figure(roughness=1)
    profile = ((0.7, -0.4), (0.8, 1.2), (0.62, 2.7), (0, 3.2))
    add_lathe(stone, profile, 5, Paint(CRAG, PALE_STONE), Place(scale=(1, 1, 0.65)), 0.14)
    return stone


def make_toadstools() -> Figure:
    clump = Figure(roughness=1)
    for at, size, lean in (((0, 0, 0), 1, 6), ((0.36, 0, 0.15), 0.6, -16)):
        place = Place(at, (0, 0, lean), (size, size, size))
        add_lathe(clump, ((0.1, -0.1), (0.07, 0.42)), 5, Paint(CREAM), place)
        add_lathe(clump, ((0, 0.38), (0.32, 0.36), (0.22, 0.54), (0, 0.62)), 7, Paint(RUST), place)
    return clump


def make_mountains() -> Figure:
    """A ring around the land, with a gap in the south-west for the evening sun."""
    dice = random.Random(4)
    spokes = 84
    peaks = [(turned((0, 0, dice.uniform(150, 175)), (0, a, 0)), dice.uniform(36, 50)) for a in range(5, 360, 24)]
    peaks += [(turned((0, 0, 235), (0, a, 0)), dice.uniform(74, 104)) for a in range(-50, 200, 31)]

    def point_at(ring: int, spoke: int) -> Vector:
        angle = (spoke + ring / 2 + dice.uniform(-0.3, 0.3)) * 360 / spokes
        x, _, z = turned((0, 0, 84 * 1.115**ring + dice.uniform(-3, 3)), (0, angle, 0))
        height = max(tall - 0.95 * math.hypot(x - at[0], z - at[2]) for at, tall in peaks)
        return x, max(height, 11) + 7 * noise(x / 600, z / 600, 32) * (ring > 0) + dice.uniform(-1.5, 1.5), z

    mountains = Figure(roughness=1)
    rings = [[point_at(ring, spoke) for spoke in range(spokes)] for ring in range(11)]
    for near, far in zip(rings, rings[1:]):
        for spoke in range(spokes):
            for corners in ((near[spoke], near[spoke - 1], far[spoke - 1]), (near[spoke], far[spoke - 1], far[spoke])):
                height = sum(corner[1] for corner in corners) / 3 + dice.uniform(-4, 4)
                mountains.add_facet(corners, SNOW if height > 60 else mix(PINE, CRAG, smooth(16, 34, height)))
    return mountains
