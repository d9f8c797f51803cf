"""Remembers which checks passed, by the content of all that they read, so that checkouts share the results."""

import hashlib
import os
import time
from collections.abc import Iterable
from pathlib import Path

UNUSED_SECONDS_TO_FORGET = 30 * 24 * 60 * 60


def default_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tenon" / "lint"


class Verdicts:
    def __init__(self, root: Path, folder: Path) -> None:
        self._root = os.fsencode(root)
        self._folder = folder
        self._file_digests: dict[Path, str] = {}
        folder.mkdir(parents=True, exist_ok=True)

    def key(self, words: Iterable[str], inputs: Iterable[Path]) -> str:
        lines = [*words, *(f"{file} {self._file_digest(file)}" for file in inputs)]
        return self._digest(os.fsencode("\n".join(lines)))

    def has_passed(self, key: str) -> bool:
        try:
            os.utime(self._folder / key)
        except FileNotFoundError:
            return False
        return True

    def record_pass(self, key: str) -> None:
        (self._folder / key).touch()

    def forget_unused(self) -> None:
        oldest = time.time() - UNUSED_SECONDS_TO_FORGET
        for verdict in self._folder.iterdir():
            if verdict.stat().st_mtime < oldest:
                verdict.unlink(missing_ok=True)

    def _file_digest(self, file: Path) -> str:
        if file not in self._file_digests:
            self._file_digests[file] = self._digest(file.read_bytes())
        return self._file_digests[file]

    def _digest(self, data: bytes) -> str:
        return hashlib.sha256(data.replace(self._root, b"<root>")).hexdigest()
