"""Writes docs/components.md again, from what the built `tenon` says of its components."""

import re
import subprocess
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PAGE = SOURCE / "docs/components.md"

INTRODUCTION = """\
# Components

<!-- Written by tools/docs/components.py. Change a component's Reflect, and run that. -->

Every built-in component, with the fields that the Inspector shows and a [scene file](scene-format.md#fields) holds.
In a file, a vector or a colour is one attribute a part: `size` is `sizeX`, `sizeY` and `sizeZ`. `list[].field` is a
field of each `<Item>` of that list. `tenon types` prints the same, with your own scripts.

"""


def make_page(tenon: Path) -> str:
    tables = subprocess.run([tenon, "types", "--markdown"], cwd=SOURCE, check=True, stdout=subprocess.PIPE,
                            encoding="utf-8").stdout
    links = [f"[{name}](#{name.lower()})" for name in re.findall(r"^## (.*)", tables, re.MULTILINE)]
    return INTRODUCTION + " ·\n".join(links) + "\n\n" + tables


if __name__ == "__main__":
    PAGE.write_text(make_page(SOURCE / "build/release/bin/tenon"), encoding="utf-8")
