"""Vectors, easing and noise. Space is Tenon's."""

import functools
import math
import struct
import zlib
from collections.abc import Sequence

Vector = Sequence[float]


def plus(a: Vector, b: Vector, scale: float = 1) -> list[float]:
    return [x + y * scale for x, y in zip(a, b)]


def cross(a: Vector, b: Vector) -> list[float]:
    return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]


def unit(a: Vector) -> list[float]:
    length = math.hypot(*a) or 1
    return [x / length for x in a]


def turned(point: Vector, degrees: Vector) -> list[float]:
    """About Z, then X, then Y."""
    result = list(point)
    for axis, first, second in ((2, 0, 1), (0, 1, 2), (1, 2, 0)):
        sin, cos = math.sin(math.radians(degrees[axis])), math.cos(math.radians(degrees[axis]))
        a, b = result[first], result[second]
        result[first], result[second] = a * cos - b * sin, a * sin + b * cos
    return result


def distance_to_segment(point: Vector, start: Vector, end: Vector) -> float:
    """In a plane."""
    x, y, along_x, along_y = point[0] - start[0], point[1] - start[1], end[0] - start[0], end[1] - start[1]
    share = clamp((x * along_x + y * along_y) / (along_x**2 + along_y**2))
    return math.hypot(x - along_x * share, y - along_y * share)


def clamp(value: float) -> float:
    return min(max(value, 0.0), 1.0)


def smooth(low: float, high: float, value: float) -> float:
    t = clamp((value - low) / (high - low))
    return t * t * (3 - 2 * t)


def mix(first: Vector, second: Vector, share: float) -> list[float]:
    return [a + (b - a) * share for a, b in zip(first, second)]


@functools.cache
def chance(x: int, y: int) -> float:
    return zlib.adler32(struct.pack("<I", zlib.crc32(struct.pack("<ii", x, y)))) * 0.618034 % 1


def noise(u: float, v: float, cells: int) -> float:
    """From 0 to 1; it tiles."""
    x, y = u * cells, v * cells
    left, top = math.floor(x), math.floor(y)
    rows = [[chance(i % cells, j % cells) for j in (top, top + 1)] for i in (left, left + 1)]
    upper, lower = mix(rows[0], rows[1], smooth(0, 1, x - left))
    return upper + (lower - upper) * smooth(0, 1, y - top)
