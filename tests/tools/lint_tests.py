"""Runs the linter, with the project's settings, on tiny checkouts."""

import json
import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from sandbox import SOURCE, Sandbox


class LintTests(Sandbox):
    def setUp(self) -> None:
        super().setUp()
        self.root = self.make_checkout("first")

    def make_checkout(self, name: str) -> Path:
        root = self.folder / name
        self.write(root / "src/Answer.h", "#pragma once\n\nint Answer();\n")
        source = self.write(root / "src/Answer.cpp", '#include "Answer.h"\n')
        command = f"c++ -I{root}/src -std=c++20 -fno-gnu-unique -include absent_pch.hxx -c {source}"
        self.write(root / "build/compile_commands.json", json.dumps([{"file": str(source), "command": command}]))
        for settings in (".clang-format", ".clang-tidy", ".gitignore"):
            shutil.copy(SOURCE / settings, root)
        subprocess.run(["git", "init", "--quiet", root], check=True)
        return root

    def lint(self) -> subprocess.CompletedProcess[str]:
        folders = [f"--root={self.root}", f"--build={self.root}/build"]
        command = [sys.executable, "-B", f"{SOURCE}/tools/lint/lint.py", *folders]
        environment = {**os.environ, "XDG_CACHE_HOME": str(self.folder / "cache")}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    def assert_passes(self) -> None:
        result = self.lint()
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def assert_fails_with(self, *texts: str) -> None:
        result = self.lint()
        self.assertEqual(result.returncode, 1)
        for text in texts:
            self.assertIn(text, result.stderr)

    def test_a_pass_is_shared_between_checkouts(self) -> None:
        verdicts = self.folder / "cache/tenon/lint"
        self.assert_passes()
        remembered = set(verdicts.iterdir())
        self.root = self.make_checkout("elsewhere/second")
        self.assert_passes()
        self.assertTrue(remembered)
        self.assertEqual(set(verdicts.iterdir()), remembered)

    def test_a_changed_header_is_checked_again_and_a_failure_is_not_remembered(self) -> None:
        self.assert_passes()
        self.write(self.root / "src/Answer.h", "#pragma once\n\nint the_answer();\n")
        for _ in range(2):
            self.assert_fails_with("invalid case style for function 'the_answer'")

    def test_changed_settings_are_applied(self) -> None:
        self.assert_passes()
        settings = self.root / ".clang-tidy"
        self.write(settings, settings.read_text().replace("FunctionCase: CamelCase", "FunctionCase: lower_case"))
        self.assert_fails_with("invalid case style for function 'Answer'")

    def test_neighbours_may_share_a_private_name(self) -> None:
        for name in ("A", "B"):
            private = "namespace\n{\nconstexpr int Limit = 1;\n} // namespace\n"
            self.write(self.root / f"src/{name}.cpp", f"{private}\nint {name}()\n{{\n    return Limit;\n}}\n")
        self.assert_passes()

    def test_a_fault_among_neighbours_is_reported_in_its_own_file(self) -> None:
        self.write(self.root / "src/B.cpp", "namespace\n{\nconstexpr int Unused = 1;\n} // namespace\n")
        self.write(self.root / "src/C.cpp", "int Fine();\n")
        for _ in range(2):
            self.assert_fails_with("src/B.cpp:3:15: error: unused variable 'Unused'")

    def test_a_fault_in_a_header_of_neighbours_is_reported(self) -> None:
        self.write(self.root / "src/B.cpp", "int Fine();\n")
        self.write(self.root / "src/Answer.h", "#pragma once\n\nint the_answer();\n")
        self.assert_fails_with("src/Answer.h:3:5")

    def test_a_sample_finds_its_scripts_as_its_own_build_does(self) -> None:
        self.write(self.root / "samples/a/scripts/rules/Score.h", "#pragma once\n")
        for user in ("scripts/actors/Hero.h", "tests/Tests.cpp"):
            self.write(self.root / "samples/a" / user, '#include "rules/Score.h"\n')
        self.assert_passes()

    def test_a_fault_in_a_subfolder_is_reported_in_its_own_file(self) -> None:
        self.write(self.root / "src/deep/Deep.h", "#pragma once\n")
        self.write(self.root / "src/deep/Deep.cpp", '#include "Deep.h"\n\nint too_deep();\n')
        self.assert_fails_with("src/deep/Deep.cpp:3:5")

    def test_a_fault_among_scripts_is_reported_in_its_own_file(self) -> None:
        self.write(self.root / "samples/a/scripts/A.h", "#pragma once\n\nint Fine();\n")
        self.write(self.root / "samples/a/scripts/B.h", "#pragma once\n\nint not_fine();\n")
        for _ in range(2):
            self.assert_fails_with("scripts/B.h:3:5")

    def test_a_script_may_not_lean_on_its_neighbour(self) -> None:
        self.write(self.root / "samples/a/scripts/A.h", "#pragma once\n\nusing Score = int;\n")
        self.write(self.root / "samples/a/scripts/B.h", "#pragma once\n\nScore Best();\n")
        self.assert_fails_with("scripts/B.h:3:1")

    def test_each_kind_of_check_can_fail(self) -> None:
        self.write(self.root / "src/Untidy.h", "int  Untidy();\n")
        self.write(self.root / "include/NotAlone.h", "Missing Make();\n")
        self.write(self.root / "include/Leaky.h", "#include <vulkan/vk_platform.h>\n")
        self.write(self.root / "samples/a/scripts/Narrow.h", "inline int Narrow(long wide)\n{\n    return wide;\n}\n")
        self.write(self.root / "tool.py", "def untyped(value):\n    return value\n")
        self.write(self.root / "script", "#!/bin/sh\nls $1\n")
        self.assert_fails_with(
            "clang-formatted", "not name a type", "must not include", "=conversion", "no-untyped-def", "SC2086"
        )


if __name__ == "__main__":
    unittest.main()
