"""Writes a TrueType font whose outlines are polygons."""

import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

EM, ASCENT, DESCENT = 1000, 920, -220


@dataclass
class Glyph:
    advance: int
    # Clockwise, with +Y up. They may overlap.
    contours: Sequence[Sequence[tuple[int, int]]]

    def find_box(self) -> tuple[int, int, int, int]:
        xs, ys = zip(*([point for contour in self.contours for point in contour] or [(0, 0)]))
        return min(xs), min(ys), max(xs), max(ys)

    def pack(self) -> bytes:
        points = [point for contour in self.contours for point in contour]
        if not points:
            return b""
        ends = [sum(map(len, self.contours[: index + 1])) - 1 for index in range(len(self.contours))]
        steps = [b[axis] - a[axis] for axis in (0, 1) for a, b in zip([(0, 0), *points], points)]
        on_curve, overlapping = 0x01, 0x40
        flags = bytes([on_curve | overlapping] + [on_curve] * (len(points) - 1))
        data = struct.pack(f">5h{len(ends)}HH", len(ends), *self.find_box(), *ends, 0)
        return padded(data + flags + struct.pack(f">{len(steps)}h", *steps))


def padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def pack_characters(characters: Sequence[str]) -> bytes:
    """They are glyphs 1 and up, in rising order."""
    groups = b"".join(struct.pack(">3I", ord(c), ord(c), index + 1) for index, c in enumerate(characters))
    return struct.pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(characters)) + groups


def pack_names(family: str) -> bytes:
    text = family.encode("utf-16-be")
    records = b"".join(struct.pack(">6H", 3, 1, 0x409, kind, len(text), 0) for kind in (1, 4, 6))
    return struct.pack(">3H", 0, 3, 6 + len(records)) + records + text


def write_font(path: Path, by_character: Mapping[str, Glyph]) -> None:
    characters = sorted(by_character)
    glyphs = [Glyph(EM // 2, []), *(by_character[character] for character in characters)]
    outlines = [glyph.pack() for glyph in glyphs]
    count, widest = len(glyphs), max(glyph.advance for glyph in glyphs)
    box = (0, DESCENT, widest, ASCENT)
    tables = {
        b"cmap": pack_characters(characters),
        b"glyf": b"".join(outlines),
        b"head": struct.pack(">4I2H16x4h2H3h", 1 << 16, 1 << 16, 0, 0x5F0F3CF5, 3, EM, *box, 0, 8, 2, 1, 0),
        b"hhea": struct.pack(">I3hH4h14xH", 1 << 16, ASCENT, DESCENT, 0, widest, 0, 0, widest, 1, count),
        b"hmtx": b"".join(struct.pack(">Hh", glyph.advance, glyph.find_box()[0]) for glyph in glyphs),
        b"loca": b"".join(struct.pack(">I", sum(map(len, outlines[:index]))) for index in range(count + 1)),
        b"maxp": struct.pack(">I3H4xH16x", 1 << 16, count, 1024, 16, 2),
        b"name": pack_names(path.stem),
        b"post": struct.pack(">I28x", 3 << 16),
    }
    directory, body = struct.pack(">I4H", 1 << 16, len(tables), 128, 3, 16 * len(tables) - 128), b""
    for tag, table in tables.items():
        checksum = sum(word for (word,) in struct.iter_unpack(">I", padded(table))) % 2**32
        directory += struct.pack(">4s3I", tag, checksum, 12 + 16 * len(tables) + len(body), len(table))
        body += padded(table)
    path.write_bytes(directory + body)
