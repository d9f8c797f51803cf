"""Does what the tutorial says, word for word, in one shell on a virtual display."""

import os
import re
import shlex
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from manual import BUILD, TUTORIAL, Listing, listings_of

FILE_NAME = re.compile(r"(?://|<!--) ([\w/.]+)(?:, before (\S+))?(?: -->)?\n")


def to_shell(listing: Listing) -> str:
    """Commands as they are; for a file, those that write it."""
    if listing.language == "sh":
        return listing.text
    if listing.language == "text":
        return ""
    named = FILE_NAME.match(listing.text)
    assert named, f"the listing at line {listing.line} names no file"
    file, before = named.groups()
    if not before:
        return f"printf %s {shlex.quote(listing.text)} >{file}\n"
    lines = shlex.quote(listing.text[named.end():] + before)
    return f'old=$(<{file}) end={shlex.quote(before)} new={lines}; echo "${{old/"$end"/"$new"}}" >{file}\n'


def catches_interrupt(process: int) -> bool:
    caught = re.findall(r"SigCgt:\s*(\w+)", Path(f"/proc/{process}/status").read_text(encoding="utf-8"))
    return bool(int(caught[0], 16) >> (signal.SIGINT - 1) & 1)


class Tutorial(unittest.TestCase):
    def setUp(self) -> None:
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name)
        self.environment = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
        self.environment |= {"DISPLAY": self.start_display(), "XDG_CACHE_HOME": str(BUILD / "test-cache")}
        if drivers := sorted(Path("/usr/share/vulkan/icd.d").glob("lvp_icd*")):
            self.environment["VK_ICD_FILENAMES"] = ":".join(map(str, drivers))

    def start_display(self) -> str:
        server = self.enterContext(subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", "-nolisten", "tcp"],
            stdout=subprocess.PIPE, encoding="utf-8"))
        self.addCleanup(server.terminate)
        assert server.stdout
        return ":" + server.stdout.readline().strip()

    def make_checkout(self) -> Path:
        """One in which `./dev build` has nothing left to do."""
        checkout = self.folder / "tenon"
        (checkout / "build").mkdir(parents=True)
        (checkout / "build/release").symlink_to(BUILD)
        (checkout / "dev").write_text('#!/bin/sh\n[ "$*" = build ]\n', encoding="utf-8")
        (checkout / "dev").chmod(0o755)
        return checkout

    def interrupt_games(self, shell: subprocess.Popen[bytes]) -> int:
        """Until the shell ends, presses Ctrl+C for each game that opens a window. Gives their number."""
        games: set[int] = set()
        while shell.poll() is None:
            owner = subprocess.run(["xdotool", "search", "--onlyvisible", "--name", "^coins$", "getwindowpid"],
                                   env=self.environment, capture_output=True, encoding="utf-8").stdout.strip()
            if owner and (game := int(owner)) not in games and catches_interrupt(game):
                time.sleep(0.5)
                os.kill(game, signal.SIGINT)
                games.add(game)
            time.sleep(0.2)
        return len(games)

    def test_works_word_for_word(self) -> None:
        listings = listings_of(TUTORIAL)
        script = "".join(map(to_shell, listings))
        out, err = self.folder / "out", self.folder / "err"
        with out.open("w") as output, err.open("w") as errors:
            shell = subprocess.Popen(["bash", "-e", "-c", script], cwd=self.make_checkout(), env=self.environment,
                                     stdin=subprocess.DEVNULL, stdout=output, stderr=errors)
        windows = self.interrupt_games(shell)

        printed, complaints = out.read_text(encoding="utf-8"), err.read_text(encoding="utf-8")
        self.assertEqual(shell.returncode, 0, printed + complaints)
        self.assertNotRegex(complaints, "warning|error")
        self.assertEqual(windows, len(re.findall(r"^(tenon run|\S+/game$)", script, re.MULTILINE)))
        for listing in listings:
            if listing.language == "text":
                self.assertIn(listing.text, printed)


if __name__ == "__main__":
    unittest.main()
