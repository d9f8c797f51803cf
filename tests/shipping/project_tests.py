"""Working on a game: `tenon test`, the project's own libraries, editors and gdb."""

import json
import shutil
import unittest

from workspace import TENON, Workspace, component


class TestCommandTests(Workspace):
    def setUp(self) -> None:
        self.new_project()

    def test_a_new_project_passes_until_its_script_is_broken(self) -> None:
        result = self.call(TENON, "test", "g")
        self.assertIn("[  PASSED  ] 1 test.", result.stdout)
        self.assertEqual(result.stderr, "")

        self.assertIn("SpaceTurnsTheCubeBack", self.call(TENON, "test", "g", "--list").stdout)
        self.assertIn("1 test.", self.call(TENON, "test", "g", "--filter", "CubeBack").stdout)
        self.assertIn("no test matches", self.call(TENON, "test", "g", "--filter", "Sphere", status=1).stderr)
        self.call(TENON, "test", "g", "--gtest_output=xml:report.xml")
        self.assertIn('failures="0"', (self.folder / "g/report.xml").read_text())
        self.call(TENON, "test", "g", "--fast", status=2)

        self.replace("g/scripts/Turntable.h", "KeyCode::Space", "KeyCode::Return")
        self.assertIn("tests/TurntableTests.cpp:18: Failure", self.call(TENON, "test", "g", status=1).stdout)

    def test_an_error_in_the_game_fails_only_its_own_test(self) -> None:
        self.write("g/tests/TurntableTests.cpp", """
            #include <tenon/testing/GameTest.h>
            using namespace tenon;
            struct Thrower : MonoBehaviour { void Start() override { throw std::runtime_error("out of cheese"); } };
            REGISTER_SCRIPT(Thrower, "Thrower");
            TEST_F(GameTest, Unexpected) { GameObject::Create("a")->AddComponent<Thrower>(); Step(); }
            TEST_F(GameTest, Expected) { GameObject::Create("a")->AddComponent<Thrower>(); Step(); TakeErrors(); }
            TEST_F(GameTest, Misspelt) { LoadScene(); Find("Cueb"); }
            """)
        report = self.call(TENON, "test", "g", status=1).stdout
        self.assertRegex(report, r"TurntableTests.cpp:5: Failure\n.*\nThe game logged 1 error.*out of cheese")
        self.assertIn("OK ] GameTest.Expected", report)
        self.assertRegex(report, r"TurntableTests.cpp:7: there is no object 'Cueb'.*'Cube'")
        self.assertNotIn("Thrower", self.call(TENON, "types", "g").stdout)

    def test_bad_input_is_explained(self) -> None:
        self.write("g/tests/TurntableTests.cpp", "\n// A slip.\nint x = y;\n")
        self.assertIn("tests/TurntableTests.cpp:2:9: error", self.call(TENON, "test", "g", status=1).stderr)
        shutil.rmtree(self.folder / "g/tests")
        self.assertIn("there are no tests: 'g/tests'", self.call(TENON, "test", "g", status=1).stderr)
        self.write("alone.xml", '<Scene version="1"/>')
        self.assertIn("is in no project", self.call(TENON, "test", "alone.xml", status=1).stderr)


class ToolTests(Workspace):
    def setUp(self) -> None:
        self.new_project()

    def test_compile_commands_work_and_follow_the_scripts(self) -> None:
        file = self.folder / "g/compile_commands.json"
        script, test = json.loads(file.read_text())
        self.assertEqual(script["file"], str(self.folder / "g/scripts/Turntable.h"))
        self.call("clangd", f"--check={test['file']}", "--check-lines=1")

        self.write("g/scripts/deep/Extra.cpp", "int extra;\n")
        self.call(TENON, "build", "g")
        self.assertIn("scripts/deep/Extra.cpp", file.read_text())

        anothers = '[{"file": "mine.cpp"}]'
        file.write_text(anothers)
        self.call(TENON, "build", "g")
        self.assertEqual(file.read_text(), anothers)

    def test_git_sees_nothing_that_is_built_and_progress_needs_a_terminal(self) -> None:
        self.assertIn("[1/1] compile scripts/Turntable.h", self.call_on_terminal(TENON, "build", "g"))
        self.call("git", "init", "g")
        self.assertEqual(self.call("git", "-C", "g", "ls-files", "--others", "--exclude-standard").stdout.split(),
                         [".gitignore", "assets/.gitkeep", "project.xml", "scenes/main.xml", "scripts/Turntable.h",
                          "tests/TurntableTests.cpp"])

    def test_gdb_stops_in_a_script_and_reads_its_fields(self) -> None:
        self.replace("g/scenes/main.xml", 'degreesPerSecond="45"', 'degreesPerSecond="12.5"')
        steps = ("set breakpoint pending on", "break Turntable.h:15", "run", "print _degreesPerSecond")
        gdb = ["gdb", "-nx", "-batch", *(word for step in steps for word in ("-ex", step)), "--args", str(TENON)]
        for command in ("run g --debug --headless --frames 1", "test g --debug"):
            with self.subTest(command):
                session = self.call(*gdb, *command.split()).stdout
                self.assertRegex(session, r"Breakpoint 1, Turntable::Update .*scripts/Turntable.h:15")
                self.assertIn("$1 = 12.5", session)


class OwnLibraryTests(Workspace):
    def setUp(self) -> None:
        self.new_project()

    def test_scripts_tests_and_exports_use_static_shared_and_system_libraries(self) -> None:
        self.write("g/libraries/CMakeLists.txt", """
            find_package(ZLIB REQUIRED)
            add_library(dice STATIC dice/Dice.c)
            target_include_directories(dice PUBLIC dice)
            target_compile_definitions(dice PUBLIC SIDES=6 "GREETING=\\"good day\\"")
            add_library(bonus SHARED Bonus.cpp)
            target_link_libraries(bonus PRIVATE Tenon::Engine)
            target_link_libraries(scripts PRIVATE dice bonus ZLIB::ZLIB)
            """)
        self.write("g/libraries/dice/Dice.h", 'extern "C" int Roll();\nfloat Bonus();\n')
        self.write("g/libraries/dice/Dice.c", "int Roll(void) { return 4; }\n")
        self.write("g/libraries/dice/LICENSE", "Roll freely.\n")
        self.write("g/libraries/Bonus.cpp", """
            #include <tenon/scene/Time.h>
            float Bonus() { return 600 * tenon::Time::DeltaTime(); }
            """)
        self.replace("g/scripts/Turntable.h", "using namespace", "#include <Dice.h>\n#include <zlib.h>\nusing namespace")
        self.replace("g/scripts/Turntable.h", "    void Update()", """
            void Start() override { Log::Info("{} {} of {}, {:.0f}, {}", GREETING, Roll(), SIDES, Bonus(), adler32(0, 0, 0)); }
            void Update()""")
        flags = ("--headless", "--frames", "1")
        self.assertEqual(self.call(TENON, "run", "g", *flags).stderr, "good day 4 of 6, 10, 1\n")
        self.assertIn("-DSIDES=6", (self.folder / "g/compile_commands.json").read_text())

        self.replace("g/libraries/dice/Dice.c", "4", "5")
        said = "good day 5 of 6, 10, 1\n"
        self.assertEqual(self.call(TENON, "test", "g").stderr, said)

        (self.folder / "g").rename(self.folder / "moved")
        self.assertEqual(self.call(TENON, "export", "moved", "-o", "out").stderr, "")
        shutil.rmtree(self.folder / "moved")
        result = self.call("out/game", *flags, "--dump", "-")
        self.assertEqual(result.stderr, said)
        self.assertEqual(component(result.stdout, "Cube", "Turntable")["degreesPerSecond"], 45)
        self.assertEqual((self.folder / "out/licenses/game/libraries/dice/LICENSE").read_text(), "Roll freely.\n")

    def test_a_shared_library_is_found_from_a_folder_whose_name_divides_a_search_path(self) -> None:
        self.write("g/libraries/CMakeLists.txt", "add_library(d SHARED D.c)\ntarget_link_libraries(scripts PRIVATE d)")
        self.write("g/libraries/D.c", "int Roll(void) { return 4; }\n")
        self.write("g/scripts/Turntable.h", "")
        self.write("g/scripts/Roll.cpp", 'extern "C" int Roll();\nint rolled = Roll();\n')
        folder = (self.folder / "g").rename(self.folder / "one, two: three")
        self.assertEqual(self.call(TENON, "build", folder).stderr, "")
        folder = folder.rename(self.folder / "one; two")
        self.assertIn("has a semicolon", self.call(TENON, "build", folder, status=1).stderr)

    def test_a_mistake_is_shown_at_its_line_and_can_be_mended(self) -> None:
        self.write("g/libraries/CMakeLists.txt", "# A slip.\nadd_libary(dice Dice.c)\n")
        self.assertIn("libraries/CMakeLists.txt:2", self.call(TENON, "build", "g", status=1).stderr)
        self.write("g/libraries/CMakeLists.txt", "add_library(dice Dice.c)\ntarget_link_libraries(scripts PRIVATE dice)")
        self.write("g/libraries/Dice.c", "int Roll(void) { return four; }\n")
        self.assertIn("libraries/Dice.c:1:25: error", self.call(TENON, "build", "g", status=1).stderr)
        self.write("g/libraries/Dice.c", "int Roll(void) { return 4; }\n")
        self.assertEqual(self.call(TENON, "build", "g").stderr, "")


if __name__ == "__main__":
    unittest.main(verbosity=2)
