"""`tenon export`, and the game that it writes."""

import os
import shutil
import unittest
from pathlib import Path

from workspace import CHECKOUT, SOURCE, TENON, Workspace, component

OBJECTS = """
    <GameObject name="Pine"><Transform posX="-2"/><MeshRenderer model="assets/소나무 1/Pine.obj"/></GameObject>
    <GameObject name="Flag">
        <Transform posX="2" posY="1"/><MeshRenderer mesh="Sphere" material="assets/Flag.material"/>
    </GameObject>
    <GameObject name="Bell"><AudioSource clip="assets/chime.wav"/></GameObject>
    <GameObject name="Title"><Transform posY="60"/><Text text="Tenon 안녕" fontSize="24"/></GameObject>
    <GameObject name="Fox" prefab="assets/Fox.prefab"><Script type="Fox" trick="slash"/></GameObject>
</Scene>"""
PICTURE = ("--headless", "--frames", "30", "--size", "320x180", "--dump", "-", "--screenshot")
BRIEFLY = ("--headless", "--frames", "1", "--dump", "-")


def contents(folder: Path) -> dict[Path, int]:
    return {file.relative_to(folder): hash(file.read_bytes()) for file in folder.rglob("*") if file.is_file()}


class ExportedGameTests(Workspace):
    """The game has scripts, models, an animated prefab, a shader, a sound and Korean text.

    It is moved, and its project deleted.
    """

    game: Path
    progress: str
    dump: str

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.call(TENON, "new", "g")
        assets = cls.folder / "g/assets"
        (assets / "소나무 1").mkdir()
        for name in ("Flag.material", "Flag.glsl", "chime.wav", "소나무 1/Pine.obj", "소나무 1/Pine.mtl",
                     "Fox.prefab", "Fox.glb", "Sword.glb"):
            shutil.copy(SOURCE / "samples/gallery/assets" / Path(name).name, assets / name)
        shutil.copy(SOURCE / "samples/gallery/scripts/Fox.h", cls.folder / "g/scripts")
        cls.replace("g/scenes/main.xml", "</Scene>", OBJECTS)
        cls.write("g/scenes/second.xml", '<Scene version="1"><GameObject name="Second"/></Scene>')
        cls.progress = cls.call_on_terminal(TENON, "export", "g", "-o", "out")
        played = cls.call(TENON, "run", "g", *PICTURE, "project.png")
        assert played.stderr == "", played.stderr
        cls.dump = played.stdout
        shutil.rmtree(cls.folder / "g")
        cls.game = (cls.folder / "out").rename(cls.folder / "else: where; 멀리")

    def bare_machine(self, libraries: str) -> list[Path]:
        """What a player may lack: the tools, the fonts, and the system's copy of each of these libraries."""
        shipped = {file.name for file in self.game.glob(libraries)}
        known = [Path(line.split(" => ")[-1]) for line in self.call("/sbin/ldconfig", "-p").stdout.splitlines()]
        lacking = [file for file in known if file.name in shipped or file.name.startswith(("libassimp", "libQt"))]
        self.assertGreater(len(lacking), 5)
        return [*CHECKOUT, *map(Path, ("/usr/bin", "/usr/include", "/usr/lib/gcc", "/usr/share/fonts")), *lacking]

    def test_it_draws_the_same_picture_on_a_bare_machine(self) -> None:
        before = contents(self.game)
        result = self.call(self.game / "game", *PICTURE, "export.png", hidden=self.bare_machine("lib/*.so*"),
                           XDG_CACHE_HOME=str(self.folder / "cache"), PATH="")
        self.assertEqual((result.stdout, result.stderr), (self.dump, ""))
        self.assertTrue((self.folder / "export.png").read_bytes() == (self.folder / "project.png").read_bytes())
        self.assertEqual(contents(self.game), before)

    def test_it_starts_on_a_machine_with_no_desktop_libraries(self) -> None:
        self.require_hiding()
        result = self.call(self.game / "game", *BRIEFLY, hidden=self.bare_machine("lib/**/*.so*"), LD_DEBUG="files")
        self.assertRegex(result.stderr, r"calling init: .*/lib/fallback/libX11.so")
        self.assertEqual(component(result.stdout, "Cube", "Turntable")["degreesPerSecond"], 45)

    def test_it_takes_the_flags_of_run_and_starts_through_a_link(self) -> None:
        link = self.folder / "shortcut"
        link.symlink_to(self.game / "game")
        self.assertIn('"Second"', self.call(link, *BRIEFLY, "--scene", "second").stdout)
        self.assertIn("--debug", self.call(link, "--debug", status=2).stderr)
        self.call(link, "--headless", "--scene", "third", status=1)

    def test_it_opens_a_window(self) -> None:
        result = self.call("xvfb-run", "--auto-servernum", self.game / "game", "--frames", "2", "--size", "160x90",
                           "--dump", "-", ALSOFT_DRIVERS="null")
        self.assertIn('"frame": 2', result.stdout)

    def test_it_holds_no_source_and_no_tool(self) -> None:
        for file in contents(self.game):
            self.assertNotRegex(file.name, r"\.(h|cpp|mtl)$|assimp|Qt|tenon-import|testing|^\.")

    def test_every_borrowed_file_has_its_notice(self) -> None:
        notices = self.game / "licenses"
        self.assertEqual((notices / "Tenon.txt").read_text(), (SOURCE / "LICENSE").read_text())
        if not shutil.which("dpkg-query"):
            self.skipTest("the other notices come from Debian's packages")
        index = (notices / "README.txt").read_text().splitlines()
        borrowed = [*self.game.glob("lib/**/lib*.so.*"), *self.game.glob("fonts/*.?t?")]
        self.assertIn("libBulletDynamics", str(borrowed))
        for file in borrowed:
            if file.suffix != ".txt":
                packages = [line.split()[0] for line in index if file.name.split(".so")[0] in line]
                self.assertTrue(packages and (notices / f"{packages[0]}.txt").stat().st_size > 100, file)
        for name in ("libstb-dev.txt", "common-licenses/LGPL-2.1"):
            self.assertTrue((notices / name).is_file(), name)

    def test_each_long_step_showed_its_progress(self) -> None:
        for step in ("compile scripts/Turntable.h", "] export assets/소나무 1/Pine.obj", "copy libraries"):
            self.assertIn(step, self.progress)

    def test_a_missing_library_is_named(self) -> None:
        shutil.copytree(self.game, self.folder / "damaged", copy_function=os.link)
        (self.folder / "damaged/lib/libtenon_scene.so").unlink()
        self.assertRegex(self.call("damaged/game", status=1).stderr, "the game cannot start: .*libtenon_scene.so")


class ExportCommandTests(Workspace):
    def setUp(self) -> None:
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        shutil.rmtree(self.folder / "g", ignore_errors=True)
        self.write("g/project.xml", '<Project version="1"/>')
        self.write("g/scenes/main.xml", '<Scene version="1"><GameObject name="First"/></Scene>')

    def refusal(self, folder: str = "out", project: str = "g") -> str:
        return self.call(TENON, "export", project, "-o", folder, status=1).stderr

    def test_a_second_export_replaces_the_first_unless_it_fails(self) -> None:
        old = self.write("g/assets/old.txt", "old")
        self.call(TENON, "export", "g", "-o", "g/out")
        self.write("g/out/README", "mine")
        self.write("g/out/data/save.txt", "level 9")
        before = contents(self.folder / "g/out")
        self.assertIn(Path("data/assets/old.txt"), before)

        self.write("g/scenes/main.xml", '<Scene version="1">\n<GameObject name="Second"></Scene>')
        self.assertIn("g/scenes/main.xml:2", self.refusal("g/out"))
        self.assertEqual(contents(self.folder / "g/out"), before)

        old.unlink()
        self.replace("g/scenes/main.xml", '"Second">', '"Second"/>')
        self.call(TENON, "export", "g", "-o", "g/out")
        self.assertEqual(set(contents(self.folder / "g/out")), set(before) - {Path("data/assets/old.txt")})
        self.assertIn('"Second"', self.call("g/out/game", *BRIEFLY).stdout)
        self.assertIn("export the project itself", self.refusal(project="g/out/data"))

    def test_it_overwrites_nothing_else(self) -> None:
        self.write("out/game", "a diary")
        before = contents(self.folder)
        for folder, cause in (("out", "it holds other things"), ("out/game", "it is not a folder"),
                              ("g", "the project is in it"), (".", "the project is in it"),
                              ("g/assets/out", "inside the project's assets/"), ("out/game/deeper", "out/game")):
            self.assertIn(cause, self.refusal(folder))
        self.assertEqual(contents(self.folder), before)
        self.call(TENON, "export", "g", status=2)

    def test_a_broken_project_is_refused_and_leaves_no_folder(self) -> None:
        self.write("far.material", '<Material version="1"/>')
        far = '<Scene version="1">\n<GameObject name="a"><MeshRenderer material="../far.material"/></GameObject></Scene>'
        for name, text, message in (
                ("assets/a.glsl", "void Surface(inout SurfaceData surface) { x = 1; }", "a.glsl:1: error"),
                ("assets/a.glb", "no model", "a.glb: error: cannot import it"),
                ("assets/a.material", '<Material version="1" roughness="nan"/>', "a.material:1: error"),
                ("scripts/A.cpp", "int x = y;", "A.cpp:1:9: error"),
                ("scenes/far.xml", far, "far.xml:2: error: an exported game would not find '../far.material'"),
                ("project.xml", '<Project version="1" startScene="scenes/no.xml"/>', "'scenes/no.xml' is missing")):
            with self.subTest(name):
                file = self.write("g/" + name, text)
                complaint = self.refusal()
                file.unlink()
                self.assertIn(message, complaint)
                self.assertFalse((self.folder / "out").exists())


if __name__ == "__main__":
    unittest.main(verbosity=2)
