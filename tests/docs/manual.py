"""The manual's pages, and the listings in them."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TENON_BUILD_DIR", SOURCE / "build/release"))
TENON = BUILD / "bin/tenon"
PAGES = [SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md")), *sorted(SOURCE.glob("samples/*/README.md"))]
TUTORIAL = SOURCE / "docs/tutorial.md"

LISTING = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Listing:
    page: Path
    line: int
    language: str
    text: str


def listings_of(page: Path) -> list[Listing]:
    text = page.read_text(encoding="utf-8")
    return [Listing(page, text.count("\n", 0, found.start(2)) + 1, found[1], found[2])
            for found in LISTING.finditer(text)]


def prose_of(page: Path) -> str:
    return LISTING.sub("", page.read_text(encoding="utf-8"))
