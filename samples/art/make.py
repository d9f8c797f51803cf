#!/usr/bin/env python3
"""Writes the samples' models, pictures, sounds and font. It needs only the standard library."""

import argparse
from pathlib import Path

import gallery
from valley import land, lettering, models, pictures, sounds

WRITERS = {
    "gallery": [gallery.write_all],
    "valley": [land.write_all, models.write_all, pictures.write_all, sounds.write_all, lettering.write_all],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sample", choices=WRITERS)
    parser.add_argument("-o", "--output", type=Path, help="a folder, in place of the sample's assets")
    arguments = parser.parse_args()
    assets = arguments.output or Path(__file__).resolve().parent.parent / arguments.sample / "assets"
    assets.mkdir(parents=True, exist_ok=True)
    for write in WRITERS[arguments.sample]:
        write(assets)


if __name__ == "__main__":
    main()
