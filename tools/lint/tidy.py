"""Runs clang-tidy. Most of its time goes on the standard headers, so a folder's sources are checked as one file."""

import bisect
import itertools
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from programs import WARNINGS, complaints_of, version_of
from verdicts import Verdicts

CLANG_TIDY = "clang-tidy-19"


@dataclass(frozen=True)
class Unit:
    file: Path
    flags: tuple[str, ...]
    config: Path
    key: str


def command_for(file: Path, flags: tuple[str, ...], config: Path) -> list[str]:
    language = "-xc++-header" if file.suffix == ".h" else "-xc++"
    return [CLANG_TIDY, "--quiet", f"--config-file={config}", str(file), "--", language, *flags, *WARNINGS]


class Tidy:
    def __init__(self, verdicts: Verdicts) -> None:
        self._verdicts = verdicts
        self._waiting: list[Unit] = []

    def add(self, file: Path, flags: tuple[str, ...], config: Path, inputs: list[Path]) -> None:
        key = self._verdicts.key([version_of(CLANG_TIDY), *command_for(file, flags, config)], [*inputs, config])
        if not self._verdicts.has_passed(key):
            self._waiting.append(Unit(file, flags, config, key))

    def groups(self) -> list[list[Unit]]:
        """Those that have not passed before, the largest group first."""
        groups: dict[object, list[Unit]] = {}
        for unit in sorted(self._waiting, key=lambda unit: unit.file):
            place = unit.file.parent if unit.file.suffix == ".cpp" else unit.file
            groups.setdefault((place, unit.flags), []).append(unit)
        return sorted(groups.values(), key=len, reverse=True)

    def check(self, group: list[Unit]) -> str:
        """A complaint counts only if its file earns it alone: joined, two files may clash over a private name."""
        if len(group) == 1:
            complaints = complaints_of(command_for(group[0].file, group[0].flags, group[0].config))
            if not complaints:
                self._verdicts.record_pass(group[0].key)
            return complaints

        suspects = find_suspects(group)
        rest = [unit for unit in group if unit not in suspects]
        if suspects:
            return "".join(self.check(part) for part in [rest, *([unit] for unit in suspects)] if part)
        for unit in group:
            self._verdicts.record_pass(unit.key)
        return ""


def find_suspects(group: list[Unit]) -> list[Unit]:
    """The files that clang-tidy complains of when they are joined, or all if its complaints are of something else."""
    texts = [unit.file.read_bytes() + b"\n" for unit in group]
    last_lines = list(itertools.accumulate(text.count(b"\n") for text in texts))
    with tempfile.TemporaryDirectory() as folder:
        joined = Path(folder) / "Joined.cpp"
        joined.write_bytes(b"".join(texts))
        flags = ("-iquote", str(group[0].file.parent), "-ferror-limit=0", *group[0].flags)
        complaints = complaints_of(command_for(joined, flags, group[0].config))
    lines = re.findall(rf"(?m)^{re.escape(str(joined))}:(\d+):\d+: error", complaints)
    named = {bisect.bisect_left(last_lines, int(line)) for line in lines}
    return [unit for index, unit in enumerate(group) if complaints and (index in named or not named)]
