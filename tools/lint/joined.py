"""Runs a compiler's check. Most of its time goes on the standard headers, so files with equal flags are read as one."""

import bisect
import itertools
import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from programs import complaints_of, version_of
from verdicts import Verdicts

# Gives the command that checks a file which is compiled with these flags.
CommandMaker = Callable[[Path, tuple[str, ...]], list[str]]


@dataclass(frozen=True)
class Unit:
    file: Path
    flags: tuple[str, ...]
    key: str


def text_to_join(file: Path) -> bytes:
    """A source is copied, since some warnings are given only in the main file."""
    return b'#include "%s"\n' % bytes(file) if file.suffix == ".h" else file.read_bytes() + b"\n"


class JoinedCheck:
    def __init__(self, command_for: CommandMaker, verdicts: Verdicts, *, headers_stand_alone: bool) -> None:
        self._headers_stand_alone = headers_stand_alone
        self._command_for = command_for
        self._verdicts = verdicts
        self._waiting: list[Unit] = []

    def add(self, file: Path, flags: tuple[str, ...], inputs: list[Path]) -> None:
        command = self._command_for(file, flags)
        key = self._verdicts.key([version_of(command[0]), *command], inputs)
        if not self._verdicts.has_passed(key):
            self._waiting.append(Unit(file, flags, key))

    def groups(self) -> list[list[Unit]]:
        """Those that have not passed before, the largest group first."""
        groups: dict[object, list[Unit]] = {}
        for unit in sorted(self._waiting, key=lambda unit: unit.file):
            is_alone = self._headers_stand_alone and unit.file.suffix == ".h"
            groups.setdefault(unit.file if is_alone else (unit.file.suffix, unit.flags), []).append(unit)
        return sorted(groups.values(), key=len, reverse=True)

    def check(self, group: list[Unit]) -> str:
        """A complaint counts only if its file earns it alone: joined, two files may clash over a private name."""
        if len(group) == 1:
            complaints = complaints_of(self._command_for(group[0].file, group[0].flags))
            if not complaints:
                self._verdicts.record_pass(group[0].key)
            return complaints

        suspects = self._find_suspects(group)
        for unit in group:
            if unit not in suspects:
                self._verdicts.record_pass(unit.key)
        # Those that clashed with an earlier file seldom clash with each other.
        parts = [suspects] if len(suspects) < len(group) else [group[: len(group) // 2], group[len(group) // 2 :]]
        return "".join(self.check(part) for part in parts if part)

    def _find_suspects(self, group: list[Unit]) -> list[Unit]:
        """The files that are complained of when they are joined, or all if a complaint is of something else."""
        texts = [text_to_join(unit.file) for unit in group]
        last_lines = list(itertools.accumulate(text.count(b"\n") for text in texts))
        with tempfile.TemporaryDirectory() as folder:
            joined = Path(folder) / "Joined.cpp"
            joined.write_bytes(b"".join(texts))
            homes = sorted({str(unit.file.parent) for unit in group})
            flags = (*(word for home in homes for word in ("-iquote", home)), *group[0].flags)
            complaints = complaints_of(self._command_for(joined, flags))
        lines = re.findall(rf"(?m)^{re.escape(str(joined))}:(\d+):\d+: error", complaints)
        named = {bisect.bisect_left(last_lines, int(line)) for line in lines}
        if complaints and (not lines or len(lines) < complaints.count(": error") or "fatal error" in complaints):
            return group
        return [unit for index, unit in enumerate(group) if index in named]
