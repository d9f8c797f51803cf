"""A font of capitals and small capitals, drawn with a round pen."""

import math
from collections.abc import Sequence
from pathlib import Path

from maths import Vector, plus, unit
from truetype import Glyph, write_font

# Strokes on a grid ten high, with bars between them. "x,y" is a point, and "x,y,rx,ry,from,to" an arc in degrees.
STROKES = {
    "A": "0,0 4,10 8,0|1.3,2.8 6.7,2.8",
    "B": "0,5.3 3,7.65,2.5,2.35,-90,90 0,10 0,0 3.5,2.65,2.8,2.65,-90,90 0,5.3",
    "C": "4.8,5,4.8,5.1,50,310",
    "D": "0,0 0,10 2.6,5,4.7,5,90,-90 0,0",
    "E": "5.6,10 0,10 0,0 5.6,0|0,5.1 4.6,5.1",
    "F": "5.5,10 0,10 0,0|0,4.8 4.5,4.8",
    "G": "4.6,5,4.6,5.1,52,355 5.4,4.55",
    "H": "0,0 0,10|6.8,0 6.8,10|0,5 6.8,5",
    "I": "0,0 0,10",
    "J": "5,10 2.5,2.7,2.5,2.8,0,-165",
    "K": "0,0 0,10|6,10 0,3.8|2.3,5.8 6.4,0",
    "L": "0,10 0,0 5.2,0",
    "M": "0,0 0.4,10 4.7,2.5 9,10 9.4,0",
    "N": "0,0 0,10 7,0 7,10",
    "O": "4.6,5,4.6,5.1,0,360",
    "P": "0,0 0,10 3.1,7,3,3,90,-90 0,4",
    "Q": "4.6,5,4.6,5.1,0,360|5.6,3 9,-0.4",
    "R": "0,0 0,10 3.1,7.1,2.9,2.9,90,-90 0,4.2|3.2,4.2 6.2,0",
    "S": "3.1,7.6,2.9,2.5,35,250 3,2.45,3.1,2.55,70,-150",
    "T": "0,10 7,10|3.5,10 3.5,0",
    "U": "0,10 3.5,3.5,3.5,3.6,180,360 7,10",
    "V": "0,10 3.9,0 7.8,10",
    "W": "0,10 2.8,0 5.8,8.5 8.8,0 11.6,10",
    "X": "0,0 7,10|0,10 7,0",
    "Y": "0,10 3.6,4.4 7.2,10|3.6,4.4 3.6,0",
    "Z": "0.2,10 6.5,10 0,0 6.7,0",
    "0": "3.2,5,3.2,5.1,0,360",
    "1": "0,8 2.7,10 2.7,0",
    "2": "3,7.2,2.8,2.9,160,-40 0,0 6,0",
    "3": "2.8,7.7,2.7,2.4,150,-90|2.8,2.6,3.1,2.7,90,-150",
    "4": "5,0 5,10 0,2.8 6.7,2.8",
    "5": "5.4,10 0.9,10 0.6,5.6|2.7,3.1,3.2,3.2,130,-145",
    "6": "3.1,3.1,3.1,3.2,0,360|4.2,10 0.45,4.8",
    "7": "0,10 6,10 2,0",
    "8": "3.1,7.7,2.5,2.4,0,360|3.1,2.6,3.1,2.7,0,360",
    "9": "3.1,6.9,3.1,3.2,0,360|2,0 5.75,5.2",
    ".": "0,0 0,0.2",
    ",": "0.6,0.3 0,-1.4",
    ":": "0,0 0,0.2|0,6 0,6.2",
    "!": "0,0 0,0.2|0,3.8 0,10",
    "'": "0,8 0,10",
    "-": "0,4 3,4",
    "/": "0,-0.5 4,10.5",
}
GRID, PEN, GAP = 58, 68, 46


def trace(stroke: str) -> list[Vector]:
    points: list[Vector] = []
    for word in stroke.split():
        x, y, *arc = map(float, word.split(","))
        wide, high, start, end = arc or (0, 0, 0, 0)
        steps = math.ceil(abs(end - start) / 9)
        angles = [math.radians(start + (end - start) * step / max(steps, 1)) for step in range(steps + 1)]
        points += [(x + wide * math.cos(angle), y + high * math.sin(angle)) for angle in angles]
    return points


def split_at_corners(points: Sequence[Vector]) -> list[list[Vector]]:
    runs = [[points[0]]]
    for before, point, after in zip(points, points[1:], points[2:]):
        runs[-1].append(point)
        if math.dist(unit(plus(point, before, -1)), unit(plus(after, point, -1))) > 0.5:
            runs.append([point])
    runs[-1].append(points[-1])
    return runs


def left_edge(run: Sequence[Vector], pen: float) -> list[Vector]:
    """Of the pen's track, and on around its end."""
    ways = [unit(plus(end, start, -1)) for start, end in zip(run, run[1:])]
    headings = [math.atan2(a[1] + b[1], a[0] + b[0]) for a, b in zip([ways[0], *ways], [*ways, ways[-1]])]
    spokes = [*zip(run, headings), *((run[-1], headings[-1] - step * math.pi / 12) for step in range(1, 12))]
    return [plus(point, (-math.sin(heading), math.cos(heading)), pen) for point, heading in spokes]


def draw(strokes: str, grid: float, pen: float) -> Glyph:
    lines = [[plus((pen + GAP, pen), point, grid) for point in trace(stroke)] for stroke in strokes.split("|")]
    runs = [run for line in lines for run in split_at_corners(line)]
    contours = [[(round(x), round(y)) for x, y in left_edge(run, pen) + left_edge(run[::-1], pen)] for run in runs]
    return Glyph(max(x for contour in contours for x, _ in contour) + GAP, contours)


def write_all(assets: Path) -> None:
    small = {letter.lower(): draw(strokes, GRID * 0.8, PEN * 0.9) for letter, strokes in STROKES.items()}
    large = {letter: draw(strokes, GRID, PEN) for letter, strokes in STROKES.items()}
    write_font(assets / "Valley.ttf", small | large | {" ": Glyph(280, [])})
