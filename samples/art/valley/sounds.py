"""Effects and music, all in one pentatonic key so that they never clash."""

import math
import random
from collections.abc import Iterable, Sequence
from pathlib import Path

from files import SAMPLE_RATE, sampled, write_wav
from maths import smooth

Sound = Sequence[float]
BEAT = 0.375
# For each bar: the notes of its chord, and of the tune on each beat. They count semitones from middle C.
BARS = (
    ((-12, -5, 4), (16, None, None, 14, 12, None, 7, None)),
    ((-15, -8, 0), (9, None, 12, None, 16, None, None, None)),
    ((-19, -12, -3), (14, None, None, 12, 9, None, 12, None)),
    ((-17, -10, 2), (14, None, None, None, 7, None, None, None)),
    ((-12, -5, 4), (16, None, None, 19, 21, None, 19, None)),
    ((-15, -8, 0), (16, None, 14, None, 12, None, None, 9)),
    ((-19, -12, -3), (12, None, None, 9, 14, None, 16, None)),
    ((-17, -10, 2), (14, None, None, None, None, None, 12, 14)),
)


def pluck(note: int, seconds: float, volume: float) -> Sound:
    pitch = math.tau * 261.63 * 2 ** (note / 12)

    def sample_at(t: float) -> float:
        tone = sum(math.sin(pitch * k * t) * math.exp(-4 * k * t / seconds) / math.pow(k, 1.5) for k in (1, 2, 3))
        return volume * tone * smooth(0, 0.005, t) * smooth(seconds, 0.8 * seconds, t)

    return sampled(seconds, sample_at)


def glide(start: float, end: float, seconds: float, volume: float) -> Sound:
    """From one pitch to another, in hertz."""

    def sample_at(t: float) -> float:
        phase = math.tau * (start * t + (end - start) * t * t / (2 * seconds))
        return volume * (math.sin(phase) + 0.25 * math.sin(2 * phase)) * smooth(0, 0.008, t) * smooth(seconds, 0, t)

    return sampled(seconds, sample_at)


def hiss(seconds: float, brightness: float, volume: float, peak: float = 0.05) -> Sound:
    """Noise that swells until `peak` of its length, and dies away."""
    dice, level = random.Random(round(seconds * 1e4)), 0.0
    samples = []
    for share in sampled(seconds, lambda t: t / seconds):
        level += (dice.uniform(-1, 1) - level) * brightness
        samples.append(volume * level * smooth(0, peak, share) * smooth(1, peak, share))
    return samples


def arrange(seconds: float, parts: Iterable[tuple[float, Sound]]) -> Sound:
    """Mixes sounds by their starting times. What runs past the end comes round, so that a loop has no seam."""
    mixed = [0.0] * round(seconds * SAMPLE_RATE)
    for start, sound in parts:
        for index, sample in enumerate(sound, round(start * SAMPLE_RATE)):
            mixed[index % len(mixed)] += sample
    return mixed


def jingle(notes: Sequence[int], gap: float, ring: float) -> Sound:
    return arrange(gap * len(notes) + ring, ((gap * i, pluck(note, ring, 0.22)) for i, note in enumerate(notes)))


def music() -> Sound:
    parts: list[tuple[float, Sound]] = []
    for bar, (chord, tune) in enumerate(BARS):
        for beat, note in enumerate(tune):
            start = (bar * 8 + beat) * BEAT
            parts.append((start, pluck(chord[(0, 1, 2, 1)[beat % 4]], 1.2, 0.1 if beat % 4 else 0.15)))
            if note is not None:
                parts += [(start, pluck(note, 1.6, 0.14)), (start + 1.5 * BEAT, pluck(note, 1.2, 0.035))]
    return arrange(len(BARS) * 8 * BEAT, parts)


def fire() -> Sound:
    dice = random.Random(1)
    roar = [(start / 2, hiss(1 + start / 100, 0.03, 0.6, 0.5)) for start in range(8)]
    cracks = [(dice.uniform(0, 4), hiss(dice.uniform(0.004, 0.02), 0.8, dice.uniform(0.05, 0.4))) for _ in range(45)]
    return arrange(4, roar + cracks)


def write_all(assets: Path) -> None:
    sounds = {
        "music": music(),
        "fire": fire(),
        "step": hiss(0.08, 0.12, 0.4),
        "jump": glide(260, 620, 0.18, 0.25),
        "swing": hiss(0.32, 0.3, 0.6, 0.45),
        "hop": glide(150, 280, 0.14, 0.3),
        "pop": arrange(0.3, ((0, glide(620, 110, 0.2, 0.4)), (0, hiss(0.25, 0.4, 0.4)))),
        "hurt": arrange(0.35, ((0, glide(330, 120, 0.35, 0.35)), (0, glide(350, 130, 0.3, 0.25)))),
        "click": jingle((12,), 0, 0.15),
        "acorn": jingle((19, 24), 0.06, 0.3),
        "ember": jingle((12, 16, 19, 24, 28), 0.07, 0.9),
        "won": jingle((0, 4, 7, 12, 7, 12, 16, 19, 24), 0.13, 1.6),
        "lost": jingle((9, 7, 4, 2, -3), 0.3, 1.8),
    }
    (assets / "sounds").mkdir(exist_ok=True)
    for name, sound in sounds.items():
        write_wav(assets / "sounds" / f"{name}.wav", sound)
