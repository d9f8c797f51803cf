"""Checks the given files, or the whole tree. `./dev lint` prepares the build folder and starts this."""

import argparse
import functools
import os
import re
import shlex
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from commands import CompileCommands
from joined import JoinedCheck
from programs import WARNINGS, complaints_of, run
from verdicts import Verdicts, default_folder

CLANG_FORMAT = "clang-format-19"
CLANG_TIDY = "clang-tidy-19"
# Spares it the bodies of the libraries' templates that nothing uses.
LAZY_TEMPLATES = ["-fdelayed-template-parsing", "-Wno-delayed-template-parsing-in-cxx20"]
COMPILER = "g++"
TYPE_CHECK = ["-fsyntax-only", *WARNINGS, "-Wconversion", "-Werror"]
TYPE_CHECKED_FOLDERS = ("include", "src", "apps", "samples")
PRIVATE_LIBRARY = re.compile(r"/(vulkan/|SDL2/|pugixml\.hpp$)")

# Returns what is wrong, or an empty text.
Check = Callable[[], str]


def compile_command(file: Path, flags: tuple[str, ...]) -> list[str]:
    # GCC objects to `#pragma once` in the main file.
    return [COMPILER, *flags, *(["-xc++", os.devnull, "-include"] if file.suffix == ".h" else []), str(file)]


def type_check_command(file: Path, flags: tuple[str, ...]) -> list[str]:
    return [*compile_command(file, flags), *TYPE_CHECK]


def tidy_command(config: Path, file: Path, flags: tuple[str, ...]) -> list[str]:
    language = "-xc++-header" if file.suffix == ".h" else "-xc++"
    limit = ["-ferror-limit=0"] if file.name == "Joined.cpp" else []
    # It is the slowest check by far on GoogleTest's macros.
    checks = ["--checks=-bugprone-use-after-move"] if any("tests/support" in flag for flag in flags) else []
    options = ["--quiet", f"--config-file={config}", *checks]
    return [CLANG_TIDY, *options, str(file), "--", language, *limit, *LAZY_TEMPLATES, *flags, *WARNINGS]


class CppChecker:
    def __init__(self, root: Path, build: Path) -> None:
        self._root = root
        self._commands = CompileCommands(root, build)
        self._tidy_config = root / ".clang-tidy"
        verdicts = Verdicts(root, default_folder())
        verdicts.forget_unused()
        tidy = functools.partial(tidy_command, self._tidy_config)
        self._tidy = JoinedCheck(tidy, verdicts, headers_stand_alone=False)
        self._types = JoinedCheck(type_check_command, verdicts, headers_stand_alone=True)

    def checks(self, files: list[Path], whole_tree: bool) -> list[Check]:
        """In the whole tree, an internal header is checked through the sources that include it."""
        units = [file for file in files if not whole_tree or file.suffix == ".cpp" or self._stands_alone(file)]
        units.sort(key=lambda file: file.stat().st_size, reverse=True)
        return [functools.partial(self._check, file, whole_tree) for file in units]

    def joined_checks(self) -> list[Check]:
        """Known once the other checks have run."""
        return [functools.partial(kind.check, group) for kind in (self._types, self._tidy) for group in kind.groups()]

    def _top_folder(self, file: Path) -> str:
        return file.relative_to(self._root).parts[0]

    def _stands_alone(self, header: Path) -> bool:
        return self._top_folder(header) in ("include", "samples")

    def _check(self, file: Path, whole_tree: bool) -> str:
        flags = tuple(self._commands.flags_for(file))
        is_public = self._top_folder(file) == "include"
        rule = run([*compile_command(file, flags), "-M"])
        if rule.returncode != 0:
            return rule.stderr
        inputs = [Path(word) for word in shlex.split(rule.stdout.replace("\\\n", " "))[1:]]

        complaints = ""
        if is_public and (leak := next((path for path in inputs if PRIVATE_LIBRARY.search(str(path))), None)):
            complaints += f"{file}: a public header must not include {leak}\n"
        if self._top_folder(file) in TYPE_CHECKED_FOLDERS:
            self._types.add(file, flags, inputs)
        if not (is_public and whole_tree):
            self._tidy.add(file, flags, [*inputs, self._tidy_config])
        return complaints


def is_shell_script(file: Path) -> bool:
    with file.open("rb") as stream:
        return re.match(rb"#!.*\b(ba)?sh\b", stream.readline(100)) is not None


def list_files(root: Path, paths: list[Path]) -> list[Path]:
    """Those under `paths` that git tracks or would offer to, but for the frozen fixtures."""
    listing = run(["git", "-C", root, "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *paths,
                   ":!tests/fixtures/v1"])
    if listing.returncode != 0:
        sys.exit(f"lint: {listing.stderr.strip()}")
    return sorted({root / name for name in listing.stdout.split("\0") if (root / name).is_file()})


def plan_checks(root: Path, build: Path, paths: list[Path], checker: CppChecker) -> list[Check]:
    files = list_files(root, paths)
    cpp = [file for file in files if file.suffix in (".h", ".cpp")]
    batches: list[tuple[list[str | Path], list[Path]]] = [
        ([CLANG_FORMAT, "--dry-run", "--Werror"], cpp),
        (["mypy", "--strict", "--cache-dir", build / "mypy"], [file for file in files if file.suffix == ".py"]),
        (["shellcheck", "--format=gcc"], list(filter(is_shell_script, files))),
    ]
    checks: list[Check] = [functools.partial(complaints_of, [*tool, *batch]) for tool, batch in batches if batch]
    return checks + checker.checks(cpp, whole_tree=not paths)


def count_failures(checks: list[Check], jobs: int) -> int:
    failures = 0
    pool = ThreadPoolExecutor(jobs)
    try:
        for outcome in [pool.submit(check) for check in checks]:
            if complaints := outcome.result():
                print(complaints, end="", file=sys.stderr, flush=True)
                failures += 1
    finally:
        pool.shutdown(cancel_futures=True)
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev lint", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, metavar="FILE", help="a file or a folder")
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[2], help="the checkout")
    parser.add_argument("--build", type=Path, required=True, help="the folder with compile_commands.json")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count(), help="checks to run at a time")
    arguments = parser.parse_args()
    for path in arguments.paths:
        if not path.exists():
            parser.error(f"{path}: no such file or folder")

    root = arguments.root.resolve()
    checker = CppChecker(root, arguments.build)
    checks = plan_checks(root, arguments.build, [path.resolve() for path in arguments.paths], checker)
    failures = count_failures(checks, arguments.jobs)
    failures += count_failures(checker.joined_checks(), arguments.jobs)
    print(f"lint: {failures} checks failed" if failures else "lint: all checks passed")
    return 1 if failures else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except FileNotFoundError as error:
        sys.exit(f"lint: {error.filename}: not found")
