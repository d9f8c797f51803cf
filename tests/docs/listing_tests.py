"""The C++ that the manual shows compiles, and its XML loads. The tutorial has a test of its own."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from manual import PAGES, SOURCE, TENON, TUTORIAL, Listing, listings_of

LISTINGS = [listing for page in PAGES if page != TUTORIAL for listing in listings_of(page)]
WHOLE_FILE = re.compile(r"^#include", re.MULTILINE)
METHOD = re.compile(r"^(void|Coroutine) \w+\(", re.MULTILINE)
# A listing comes without the scripts, assets and other objects that it names.
ABSENT = re.compile(r" is missing|no object is named|no script on|nothing to move|no longer in its prefab")

# The script that fragments stand in, with the names that they use and do not declare.
SURROUNDINGS = """\
#include <tenon/Tenon.h>
struct Surroundings : tenon::MonoBehaviour
{
    struct Walker : tenon::MonoBehaviour {};
    void Jump();
    tenon::Vec3 center, eye, forward, from, position, to, velocity;
    tenon::Transform *muzzle, *sword;
    tenon::GameObject* knight;
    tenon::World world;
    tenon::AssetRef<tenon::AudioClip> _jump;
    tenon::Ref<class Patrol> _guard;
    tenon::Ref<tenon::Light> _lamp;
    float _rise, _run;
};
"""


def place_code(listing: Listing, number: int) -> str:
    """Puts a listing where it makes sense: a file or a class on its own, and methods or statements in a script."""
    text = listing.text.replace("#pragma once", "")
    code = f'\n#line {listing.line} "{listing.page}"\n{text}'
    if WHOLE_FILE.search(text):
        return code
    if text.startswith(("class ", "struct ")):
        return f"namespace listing{number} {{{code}}}\n"
    members = code if METHOD.search(text) else f"void Run() {{{code}}}"
    return f"struct Listing{number} : Surroundings {{{members}}};\n"


def place_xml(text: str) -> tuple[str, str]:
    """Gives a file's name and its text."""
    (first,) = re.findall(r"<(\w+)", text)[:1]
    names = {"Project": "project.xml", "Material": "a.material", "Texture": "a.texture", "Prefab": "a.prefab",
             "Scene": "a.xml"}
    if first in names:
        return names[first], text
    if first == "Input":
        return "project.xml", f'<Project version="1">{text}</Project>'
    if first != "GameObject":
        text = re.sub(r"^<(\w+)\b(?:[^>]*/>|.*?</\1>)", r"<GameObject>\g<0></GameObject>", text, flags=re.M | re.S)
    return "a.xml", f'<Scene version="1">{text}</Scene>'


class Listings(unittest.TestCase):
    def setUp(self) -> None:
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name)

    def test_code_compiles(self) -> None:
        code = [listing for listing in LISTINGS if listing.language == "cpp"]
        self.assertTrue(code)
        # Whole files come first, since fragments use their classes.
        code.sort(key=lambda listing: not WHOLE_FILE.search(listing.text))
        unit = self.folder / "Listings.cpp"
        unit.write_text(SURROUNDINGS + "".join(map(place_code, code, range(len(code)))), "utf-8")
        subprocess.run([TENON, "new", self.folder / "g"], check=True, stdout=subprocess.DEVNULL)
        includes = [f"-I{folder}" for folder in (SOURCE / "include", self.folder / "g/scripts")]
        subprocess.run([os.environ.get("CXX", "g++"), "-std=c++20", "-fsyntax-only", "-Wall", "-Werror", "-Wno-unused",
                        *includes, unit], check=True)

    def test_xml_loads(self) -> None:
        # The record of a conflict is meant to be complained of.
        files = [listing for listing in LISTINGS if listing.language == "xml" and "<MergeConflict" not in listing.text]
        self.assertTrue(files)
        for listing in files:
            with self.subTest(page=listing.page.name, line=listing.line):
                name, text = place_xml(listing.text)
                file = Path(tempfile.mkdtemp(dir=self.folder)) / name
                file.write_text(text, encoding="utf-8")
                said = subprocess.run([TENON, "check", file], stderr=subprocess.PIPE, encoding="utf-8").stderr
                self.assertEqual([line for line in said.splitlines() if not ABSENT.search(line)], [])


if __name__ == "__main__":
    unittest.main()
