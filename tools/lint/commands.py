"""Finds the compiler flags for any C++ file in the tree, in a form that both GCC and Clang accept."""

import json
import os
import re
import shlex
from pathlib import Path

# Only what changes the meaning of the source is kept: optimisation, warnings and precompiled headers are the build's.
KEPT_PREFIXES = ("-D", "-U", "-I", "-std=", "-pthread")
KEPT_WITH_VALUE = ("-isystem", "-iquote")


def portable_flags(command: str) -> list[str]:
    """Drops NDEBUG too, so that assertions are checked."""
    flags: list[str] = []
    words = iter(shlex.split(command))
    for word in words:
        if word in KEPT_WITH_VALUE:
            flags += [word, next(words)]
        elif word.startswith(KEPT_PREFIXES) and word != "-DNDEBUG":
            flags.append(word)
    return flags


def sources_of(unit: Path) -> list[Path]:
    """A unity build's file stands for those that it includes."""
    if unit.parent.name != "Unity":
        return [unit.resolve()]
    return [Path(name).resolve() for name in re.findall(r'#include "(.*)"', unit.read_text(encoding="utf-8"))]


class CompileCommands:
    def __init__(self, root: Path, build: Path) -> None:
        self._root = root
        entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
        self._flags = {
            source: portable_flags(entry["command"]) for entry in entries for source in sources_of(Path(entry["file"]))
        }

    def flags_for(self, file: Path) -> list[str]:
        """A file that CMake does not compile borrows from its nearest neighbour, unless it is public or a game's."""
        if file in self._flags:
            return self._flags[file]
        folders = file.relative_to(self._root).parts[:-1]
        projects = [self._root.joinpath(*folders[:2])] if folders[:1] == ("samples",) else []
        if folders[:1] == ("include",) or "scripts" in folders or projects:
            return ["-std=c++20", f"-I{self._root / 'include'}", *(f"-I{project / 'scripts'}" for project in projects)]

        def nearness(other: Path) -> tuple[int, bool]:
            return len(Path(os.path.commonpath([file, other])).parts), other.stem == file.stem

        return self._flags[max(sorted(self._flags), key=nearness)]
