"""The installation, the Debian package, and CMake projects that use Tenon as a library."""

import os
import shutil
import unittest
from pathlib import Path

from workspace import BUILD, CHECKOUT, SOURCE, Workspace, component

CONSUMER = Path(__file__).parent / "consumer"
HEAVY_LIBRARIES = r"vulkan|SDL|Qt|Bullet|openal|assimp|freetype"


class Consumer(Workspace):
    # CMake's own tools cannot build in a folder with a dollar or a quote in its name.
    folder_name = "내 gäme"

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        shutil.copytree(CONSUMER, cls.folder / "consumer")

    def check_object_model(self, build: str) -> None:
        self.assertEqual(self.call(f"{build}/object_model", hidden=CHECKOUT).stdout, "The walker is at (3, 0, 0)\n")
        libraries = self.call("ldd", f"{build}/object_model").stdout
        self.assertIn(f"libtenon_scene.so => {self.folder}", libraries)
        self.assertNotRegex(libraries.replace(str(self.folder), ""), HEAVY_LIBRARIES)


class InstalledTests(Consumer):
    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.environment["XDG_CACHE_HOME"] = str(cls.folder / "cache")

    def test_the_checkout_is_out_of_reach(self) -> None:
        self.require_hiding()
        self.call("test", "-e", SOURCE / "include", status=1, hidden=CHECKOUT)
        self.call("test", "-e", BUILD / "lib", status=1, hidden=CHECKOUT)

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "a .deb is made with Debian's tools")
    def test_the_debian_package_makes_plays_and_exports_a_game(self) -> None:
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder / "packed")
        (package,) = self.folder.glob("packed/tenon_*.deb")
        depends = self.call("dpkg-deb", "--field", package, "Depends").stdout
        for needed in ("libsdl2", "libassimp", "libvulkan1", "libfmt-dev", "glslc"):
            self.assertIn(needed, depends)
        self.call("dpkg-deb", "--extract", package, "root")
        tenon = self.folder / "root/usr/bin/tenon"
        self.assertNotIn(str(SOURCE), (self.folder / "root/usr/lib/tenon/toolchain.txt").read_text())

        self.call(tenon, "new", "g", hidden=CHECKOUT)
        self.write("g/assets/a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
        self.replace("g/scenes/main.xml", 'mesh="Cube" material="" model=""', 'model="assets/a.obj"')
        flags = ("--headless", "--frames", "60", "--size", "64x36", "--screenshot", "a.png", "--dump", "-")
        played = self.call(tenon, "run", "g", *flags, hidden=CHECKOUT)
        self.assertEqual(played.stderr, "")
        self.assertEqual(component(played.stdout, "Cube", "Turntable")["degreesPerSecond"], 45)
        self.assertEqual(self.call(tenon, "export", "g", "-o", "out", hidden=CHECKOUT).stderr, "")
        shutil.rmtree(self.folder / "root")
        self.assertEqual(self.call("out/game", *flags, hidden=CHECKOUT).stdout, played.stdout)

    def test_find_package_gives_each_target_from_an_installation_that_has_moved(self) -> None:
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        # It is reached as /usr/lib is through the link /lib.
        prefix = self.folder / "prefix"
        prefix.mkdir()
        (prefix / "lib").symlink_to((self.folder / "first").rename(prefix / "usr") / "lib")
        self.call("cmake", "-S", "consumer", "-B", "found", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}",
                  hidden=CHECKOUT)
        self.call("cmake", "--build", "found", hidden=CHECKOUT)
        self.check_object_model("found")

        self.write("p/project.xml", '<Project version="1"/>')
        self.write("p/scenes/main.xml", """
            <Scene version="1">
                <GameObject name="Walker"><Script type="Walker" speed="2"/></GameObject>
                <GameObject name="Ball"><Rigidbody mass="3"/></GameObject>
            </Scene>""")
        result = self.call("found/engine", "--headless", "--frames", "1", "--dump", "-", hidden=CHECKOUT)
        self.assertEqual(result.stderr, "After a second, the walker is at (2, 0, 0)\n")
        self.assertEqual(component(result.stdout, "Ball", "Rigidbody")["mass"], 3)
        self.assertEqual(component(result.stdout, "Walker", "Walker")["speed"], 2)
        self.call("found/testing", hidden=CHECKOUT)


class FetchedTests(Consumer):
    url: str

    @classmethod
    def setUpClass(cls) -> None:
        """Commits the source as it stands, which need not be in git, to a repository of its own."""
        super().setUpClass()
        repository = cls.folder / "tenon"
        shutil.copytree(SOURCE, repository, symlinks=True, ignore=lambda folder, names: [
            name for name in names if name.startswith(".") or name == "build" or Path(folder, name) == BUILD])
        git = ("git", "-C", "tenon", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
        for step in ("init --initial-branch=main", "add --all", "commit --no-gpg-sign --message=Tenon"):
            cls.call(*git, *step.split())
        cls.url = repository.as_uri()

    def configure(self, build: str, *flags: str) -> None:
        self.call("cmake", "-S", "consumer", "-B", build, "-G", "Ninja", f"-DTENON_URL={self.url}", "-DTENON_CCACHE=OFF",
                  *flags)

    def test_the_object_model_builds_with_no_vulkan_sdl_or_qt(self) -> None:
        absent = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("Vulkan", "SDL2", "Qt6", "assimp", "GTest")]
        self.configure("light", "-DTENON_OBJECT_MODEL_ONLY=ON", *absent)
        self.call("cmake", "--build", "light", "--parallel", str(os.cpu_count()))
        self.check_object_model("light")

    def test_the_whole_engine_joins_a_build_and_brings_no_tests(self) -> None:
        # It is not compiled, which would take as long as the first time.
        self.configure("whole", "-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON")
        commands = self.call("ninja", "-C", "whole", "-t", "commands", "engine").stdout
        for needed in ("libtenon_player.so", "libtenon_physics.so", "tenon-import"):
            self.assertIn(needed, commands)
        (own,) = [line for line in commands.splitlines() if "consumer/Engine.cpp" in line]
        self.assertNotRegex(own, "-Wall|tenon-src/src")


if __name__ == "__main__":
    unittest.main(verbosity=2)
