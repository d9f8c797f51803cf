"""The valley and the swarm, used as their READMEs say."""

import json
import re
import shutil
import sys
import unittest
from pathlib import Path

from workspace import CHECKOUT, SOURCE, TENON, Workspace, component


def files_in(folder: Path) -> list[Path]:
    return sorted(file.relative_to(folder) for file in folder.rglob("*") if file.is_file())


class Sample(Workspace):
    """Works on a copy."""

    name: str

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        shutil.copytree(SOURCE / "samples" / cls.name, cls.folder / cls.name, ignore=shutil.ignore_patterns(".tenon"))

    def assert_clean_and_canonical(self) -> None:
        self.assertEqual(self.call(TENON, "check", self.name).stderr, "")
        for pattern in ("scenes/*.xml", "assets/**/*.prefab", "assets/**/*.material"):
            for file in (self.folder / self.name).glob(pattern):
                self.call(TENON, "fmt", file, "-o", f"tidy{file.suffix}")
                self.assertEqual((self.folder / f"tidy{file.suffix}").read_bytes(), file.read_bytes(), file)


class ValleyTests(Sample):
    name = "valley"

    def test_its_files_are_clean_and_canonical(self) -> None:
        self.assert_clean_and_canonical()

    def test_its_own_tests_pass(self) -> None:
        self.assertRegex(self.call(TENON, "test", "valley").stdout, r"OK \] GameTest.ThePlaythroughWins")

    def test_every_built_in_component_appears(self) -> None:
        self.call(TENON, "new", "bare")
        shutil.rmtree(self.folder / "bare/scripts")
        built_in = set(re.findall(r"^\w+", self.call(TENON, "types", "bare").stdout, re.MULTILINE))
        self.assertGreater(len(built_in), 20)
        objects = json.loads(self.call(TENON, "dump", "valley/scenes/valley.xml").stdout)["objects"]
        self.assertEqual(built_in - {part["type"] for item in objects for part in item["components"]}, set())

    def test_the_exported_game_plays_to_the_same_victory(self) -> None:
        play = ("--headless", "--replay", "valley/playthrough.replay", "--dump", "-")
        self.call(TENON, "export", "valley", "-o", "out")
        result = self.call("out/game", *play, "--quality", "low", "--screenshot", "won.png", hidden=CHECKOUT,
                           XDG_CACHE_HOME=str(self.folder / "cache"), PATH="")
        self.assertEqual(result.stderr, "")
        self.assertEqual(component(result.stdout, "Verdict", "Text")["text"], "HOME!")
        points = component(self.call(TENON, "run", "valley", *play).stdout, "Score", "Score")["points"]
        self.assertEqual(component(result.stdout, "Points", "Text")["text"], str(points))
        self.assertGreater((self.folder / "won.png").stat().st_size, 100_000)

    def test_its_art_is_small_and_all_comes_from_the_generator(self) -> None:
        assets = self.folder / "valley/assets"
        self.assertLess(sum((assets / file).stat().st_size for file in files_in(assets)), 5_000_000)
        self.call(sys.executable, "-B", SOURCE / "samples/art/make.py", "valley", "-o", "art")
        # Only names are compared, since the last bit of a sine differs between machines.
        art = [file for file in files_in(assets) if file.parts[0] not in ("prefabs", "materials")]
        self.assertEqual(files_in(self.folder / "art"), art)


class SwarmTests(Sample):
    name = "swarm"

    def test_its_files_are_clean_and_canonical(self) -> None:
        self.assert_clean_and_canonical()

    def test_a_hundred_thousand_scripts_run_and_are_timed(self) -> None:
        dump = self.call(TENON, "run", "swarm", "--headless", "--frames", "3", "--dump", "-").stdout
        objects = json.loads(dump)["objects"]
        places = {tuple(item["worldPosition"]) for item in objects if item["components"][-1]["type"] == "Star"}
        self.assertEqual(len(places), 100_000)
        self.assertRegex(component(dump, "Frame time", "Text")["text"], r"^100000 .*\nUpdate: [\d.]+ ms\n.* [\d.]+ ms$")


if __name__ == "__main__":
    unittest.main()
