"""Runs a copy of ./dev with a PATH on which apt, CMake and Tenon are mocks that print their arguments."""

import shutil
import subprocess
import unittest

from sandbox import SOURCE, Sandbox


class DevTests(Sandbox):
    def setUp(self) -> None:
        super().setUp()
        shutil.copy(SOURCE / "dev", self.folder)
        for mock in ("path/cmake", "path/ctest", "build/release/bin/tenon", "build/release/bin/tenon_bench"):
            self.write_program(mock, 'echo "${0##*/} $*"')
        for real in ("bash", "cat", "dirname", "env", "getconf", "grep"):
            (self.folder / "path" / real).symlink_to(shutil.which(real) or real)

    def mock_apt(self, missing: str) -> None:
        """Its package lists are stale until they are updated."""
        self.write_program("path/sudo", 'exec "$@"')
        self.write_program("path/dpkg-query", f'case $3 in {missing}) exit 1 ;; *) echo installed ;; esac')
        apt_get = 'echo "apt-get $*"; case $* in *update) : >"$0.fresh" ;; esac; [ -f "$0.fresh" ]'
        self.write_program("path/apt-get", apt_get)

    def dev(self, *arguments: str, **variables: str) -> subprocess.CompletedProcess[str]:
        environment = {"PATH": str(self.folder / "path"), "HOME": str(self.folder), **variables}
        return subprocess.run([self.folder / "dev", *arguments], env=environment, capture_output=True, text=True)

    def test_wrong_usage_exits_with_2(self) -> None:
        for arguments in ("", "fly", "build all"):
            result = self.dev(*arguments.split())
            self.assertEqual(result.returncode, 2)
            self.assertIn("Usage:", result.stderr)

    def test_without_apt_it_lists_the_packages_and_builds(self) -> None:
        result = self.dev("build")
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr, r"no apt here.* libsdl2-dev .*\ncmake --build .* --target tenon\n")

    def test_it_installs_only_what_is_missing_and_needed(self) -> None:
        self.mock_apt(missing="glslc|libgtest-dev")
        self.assertRegex(self.dev("build").stderr, r"(?s)installing glslc\n.* update\n.* install [-a-z ]* glslc\n")
        self.assertIn("installing glslc libgtest-dev\n", self.dev("test").stderr)

    def test_with_nothing_missing_apt_is_not_run(self) -> None:
        self.mock_apt(missing="nothing")
        self.assertNotIn("apt-get", self.dev("test").stderr)

    def test_run_writes_a_picture_only_without_a_display(self) -> None:
        play = f"tenon run {self.folder}/samples/valley"
        replay = f"{play} --headless --replay {self.folder}/samples/valley/playthrough.replay"
        picture = f"{self.folder}/build/valley.png"
        self.assertEqual(self.dev("run", "--stats", DISPLAY="mock").stdout, f"{play} --stats\n")
        result = self.dev("run")
        self.assertEqual(result.stdout, f"{replay} --frames 300 --quality high --screenshot {picture}\n")
        self.assertIn(picture, result.stderr)
        result = self.dev("run", "--frames", "5")
        self.assertEqual(result.stdout, f"{replay} --quality high --screenshot {picture} --frames 5\n")
        self.assertNotIn("--replay", self.dev("run", "--scene", "won").stdout)

    def test_run_needs_neither_qt_nor_the_tests(self) -> None:
        self.mock_apt(missing="glslc|qt6-base-dev|libgtest-dev")
        self.write_program("path/cmake", 'echo "cmake $*" >&2')
        said = self.dev("run").stderr
        self.assertRegex(said, r"(?s)installing glslc\n.* -DTENON_EDITOR=OFF -DTENON_BUILD_TESTS=OFF\n")

    def test_what_needs_the_editor_switches_it_on_in_a_tree_that_run_made(self) -> None:
        self.mock_apt(missing="qt6-base-dev")
        self.write_program("path/cmake", 'echo "cmake $*" >&2')
        (self.folder / "build/release/build.ninja").touch()
        cache = self.folder / "build/release/CMakeCache.txt"
        cache.write_text("TENON_EDITOR:BOOL=OFF\n")
        for command in ("edit", "build", "test", "bench"):
            self.assertRegex(self.dev(command).stderr, r"(?s)installing qt6-base-dev\n.* -DTENON_EDITOR=ON")
        cache.write_text("TENON_EDITOR:BOOL=ON\n")
        for command in ("edit", "run"):
            self.assertNotIn("-DTENON_EDITOR", self.dev(command).stderr)

    def test_edit_opens_the_valley_or_what_is_named(self) -> None:
        self.assertEqual(self.dev("edit").stdout, f"tenon edit {self.folder}/samples/valley/scenes/valley.xml\n")
        self.assertEqual(self.dev("edit", "maze").stdout, "tenon edit maze\n")

    def test_bench_keeps_standard_output_for_the_results(self) -> None:
        self.mock_apt(missing="glslc")
        self.write_program("path/micromamba", "echo no such package; exit 1")
        result = self.dev("bench", "--json")
        self.assertEqual((result.returncode, result.stdout), (0, "tenon_bench --json\n"))
        self.assertIn("EnTT column will be missing", result.stderr)


if __name__ == "__main__":
    unittest.main()
