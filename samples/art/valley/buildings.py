"""What has been built in the valley. Each faces +Z."""

import math

from figures import Figure
from maths import mix, turned

from .palette import BARK, CREAM, GOLD, GRASS_TIP, INK, PALE_STONE, PLANK, RUST, STONE, TEAL, WOOD
from .shapes import Paint, Place, add_box, add_lathe, add_lump, add_post


def make_hearth() -> Figure:
    hearth = Figure(roughness=1)
    add_lathe(hearth, ((0.85, 0), (0, 0.08)), 9, Paint(INK))
    for turn in range(0, 360, 40):
        add_lump(hearth, Paint(STONE, PALE_STONE), turned((0, 0.08, 0.85), (0, turn, 0)), (0.28, 0.2, 0.28), 5, 0.2)
    for turn in range(0, 360, 72):
        add_post(hearth, 0.09, 0.8, Paint(BARK), Place(turned((0, 0, 0.55), (0, turn, 0)), (-48, turn, 0)))
    return hearth


def make_tent() -> Figure:
    tent = Figure(roughness=1)
    for side in (-1, 1):
        for stripe in range(5):
            paint = Paint(CREAM if stripe % 2 else RUST)
            add_box(tent, (0.05, 2.75, 0.64), paint, (0.8 * side, 1.05, (stripe - 2) * 0.64), (0, 0, 36 * side))
        for end in (-1, 1):
            add_post(tent, 0.06, 3.2, Paint(WOOD), Place((1.66 * side, -0.1, 1.62 * end), (0, 0, 36 * side)))
        tent.add_facet(((-1.55 * side, 0, -1.5), (1.55 * side, 0, -1.5), (0, 2.15, -1.5)), CREAM)
    add_box(tent, (1.2, 0.16, 2.3), Paint(TEAL), (0, 0.06, 0.1))
    return tent


def make_log() -> Figure:
    log = Figure(roughness=1)
    add_post(log, 0.28, 2, Paint(BARK, WOOD), Place((-1, 0.22, 0), (0, 0, -90)))
    add_post(log, 0.22, 2.04, Paint(PLANK), Place((-1.02, 0.22, 0), (0, 0, -90)))
    return log


def make_fence() -> Figure:
    fence = Figure(roughness=1)
    for x in (-1.1, 1.1):
        add_box(fence, (0.16, 1.4, 0.16), Paint(WOOD), (x, 0.35, 0), (0, 0, 3 * x))
    for y, tilt in ((0.42, 2), (0.8, -2)):
        add_box(fence, (2.7, 0.14, 0.06), Paint(PLANK), (0, y, 0.1), (0, 0, tilt))
    return fence


def make_lantern() -> Figure:
    lantern = Figure(roughness=1)
    add_box(lantern, (0.14, 2.8, 0.14), Paint(BARK), (0, 1.1, 0))
    add_box(lantern, (0.1, 0.1, 0.8), Paint(BARK), (0, 2.35, 0.25))
    place = Place((0, 1.8, 0.5))
    add_lathe(lantern, ((0, 0), (0.13, 0), (0.19, 0.32)), 4, Paint(GOLD), place)
    add_lathe(lantern, ((0, 0.32), (0.27, 0.32), (0, 0.54)), 4, Paint(INK), place)
    return lantern


def make_bridge() -> Figure:
    """Fourteen metres along Z."""
    bridge = Figure(roughness=1)

    def rise(z: float) -> float:
        return 1.1 * (1 - (z / 7) ** 2)

    def tilt(z: float) -> float:
        return math.degrees(math.atan(2.2 * z / 49))

    for plank in range(28):
        z = plank / 2 - 6.75
        paint = Paint(mix(PLANK, WOOD, plank * 0.618 % 1 / 2))
        add_box(bridge, (3, 0.1, 0.47), paint, (0, rise(z), z), (tilt(z), 0, 0))
    for x in (-1.5, 1.5):
        for z in range(-6, 7, 3):
            add_box(bridge, (0.2, 3.2, 0.2), Paint(RUST), (x, rise(z) - 0.55, z))
        for z in (-4.5, -1.5, 1.5, 4.5):
            add_box(bridge, (0.12, 0.12, 3.1), Paint(RUST), (x, rise(z) + 0.75, z), (tilt(z), 0, 0))
    return bridge


def make_windmill() -> Figure:
    mill = Figure(roughness=1)
    add_lathe(mill, ((2.9, -1), (2.7, 1.2), (0, 1.2)), 8, Paint(STONE))
    add_lathe(mill, ((2.55, 1.2), (1.75, 7.5)), 8, Paint(CREAM))
    add_lathe(mill, ((0, 7.5), (2.35, 7.4), (1.5, 9.2), (0, 10.6)), 8, Paint(RUST))
    add_box(mill, (1.2, 2.2, 0.5), Paint(TEAL), (0, 1, 2.4))
    add_box(mill, (0.6, 0.85, 0.4), Paint(INK), (0, 4.6, 1.8))
    add_post(mill, 0.22, 1.5, Paint(BARK), Place((0, 7.8, 1.5), (90, 0, 0)))
    return mill


def make_sails() -> Figure:
    """They turn about Z."""
    sails = Figure(roughness=1)
    for angle in range(0, 360, 90):
        turn = (0, 0, angle)
        add_box(sails, (0.18, 5.4, 0.18), Paint(BARK), turned((0, 2.7, 0), turn), turn)
        for slat in range(4):
            add_box(sails, (1.25, 0.92, 0.05), Paint(CREAM), turned((0.7, 1.8 + slat, 0), turn), turn)
    return sails


def make_column() -> Figure:
    column = Figure(roughness=1)
    add_box(column, (1.2, 0.9, 1.2), Paint(PALE_STONE), (0, 0, 0))
    add_lathe(column, ((0.46, 0.45), (0.38, 3.3)), 8, Paint(PALE_STONE))
    add_box(column, (1.1, 0.35, 1.1), Paint(PALE_STONE, GRASS_TIP), (0, 3.45, 0))
    return column


def make_terrace() -> Figure:
    """Six metres square and 2.3 high, which is too high to jump."""
    terrace = Figure(roughness=1)
    for course in range(3):
        for block in range(16):
            x, z = block % 4, block // 4
            if course == 2 or {x, z} & {0, 3}:
                paint = Paint(mix(PALE_STONE, STONE, (block + course * 7) * 0.618 % 1 * 0.6))
                add_box(terrace, (1.46, 0.77, 1.46), paint, (x * 1.5 - 2.25, course * 0.8 + 0.315, z * 1.5 - 2.25))
    add_box(terrace, (5.8, 2.6, 5.8), Paint(STONE), (0, 0.9, 0))
    return terrace


def make_crate() -> Figure:
    """1.2 metres each way, about its middle."""
    crate = Figure(roughness=1)
    add_box(crate, (1.1, 1.1, 1.1), Paint(PLANK), (0, 0, 0))
    for a in (-0.52, 0.52):
        for b in (-0.52, 0.52):
            add_box(crate, (0.16, 1.2, 0.16), Paint(WOOD), (a, 0, b))
            add_box(crate, (0.88, 0.16, 0.16), Paint(WOOD), (0, a, b))
            add_box(crate, (0.16, 0.16, 0.88), Paint(WOOD), (a, b, 0))
    for turn in (0, 90):
        add_box(crate, (0.16, 1.35, 1.16), Paint(WOOD), (0, 0, 0), (0, turn, 45))
    return crate
