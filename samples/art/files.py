"""Writes PNG and WAV files."""

import struct
import wave
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

from maths import Vector, clamp

SAMPLE_RATE = 22050


def write_png(path: Path, width: int, height: int, texel_at: Callable[[float, float], Vector], bits: int = 8) -> None:
    """`texel_at` takes u and v from the top left, and gives grey, RGB or RGBA from 0 to 1."""
    rows = bytearray()
    for y in range(height):
        rows.append(0)
        for x in range(width):
            for value in texel_at((x + 0.5) / width, (y + 0.5) / height):
                rows += round(clamp(value) * (2**bits - 1)).to_bytes(bits // 8, "big")
    colour_type = {1: 0, 3: 2, 4: 6}[len(texel_at(0.5, 0.5))]

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, bits, colour_type, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunks)


def sampled(seconds: float, sample_at: Callable[[float], float]) -> list[float]:
    return [sample_at(i / SAMPLE_RATE) for i in range(round(seconds * SAMPLE_RATE))]


def write_wav(path: Path, samples: Sequence[float]) -> None:
    """Each is from -1 to 1."""
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(SAMPLE_RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(sample * 32767) for sample in samples)))
