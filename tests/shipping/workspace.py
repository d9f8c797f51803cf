"""A test case that uses Tenon as its users do, in a folder whose name a shell would misread."""

import json
import os
import pty
import shutil
import subprocess
import tempfile
import textwrap
import unittest
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hiding import can_hide, hide

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TENON_BUILD_DIR", SOURCE / "build/release"))
TENON = BUILD / "bin/tenon"
CHECKOUT = (BUILD, SOURCE)

Result = subprocess.CompletedProcess[str]


def component(dump: str, object_name: str, type_name: str) -> Any:
    (found,) = [item for item in json.loads(dump)["objects"] if item["name"] == object_name]
    return next(item for item in found["components"] if item["type"] == type_name)


class Workspace(unittest.TestCase):
    """A class's tests share one folder, since what they build is slow to build."""

    folder_name = "내 gäme's $HOME & (more)"
    folder: Path
    environment: dict[str, str]

    @classmethod
    def setUpClass(cls) -> None:
        temporary = tempfile.TemporaryDirectory()
        cls.addClassCleanup(temporary.cleanup)
        cls.folder = Path(temporary.name).resolve() / cls.folder_name
        cls.folder.mkdir()
        cls.environment = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
        cls.environment["XDG_CACHE_HOME"] = str(BUILD / "test-cache")
        if drivers := sorted(Path("/usr/share/vulkan/icd.d").glob("lvp_icd*")):
            cls.environment["VK_ICD_FILENAMES"] = ":".join(map(str, drivers))

    @classmethod
    def write(cls, name: str, text: str) -> Path:
        file = cls.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return file

    @classmethod
    def replace(cls, name: str, old: str, new: str) -> None:
        text = (cls.folder / name).read_text(encoding="utf-8")
        assert old in text, f"{name} has no {old}"
        cls.write(name, text.replace(old, new))

    @classmethod
    def call(cls, *command: str | Path, status: int = 0, hidden: Sequence[Path] = (), **variables: str) -> Result:
        """Fails on another status. Where nothing can be hidden, it runs all the same."""
        result = subprocess.run(command, cwd=cls.folder, env=cls.environment | variables, stdin=subprocess.DEVNULL,
                                capture_output=True, encoding="utf-8", errors="replace",
                                preexec_fn=(lambda: hide(hidden)) if hidden and can_hide() else None)
        assert result.returncode == status, f"{command}: status {result.returncode}\n{result.stdout}{result.stderr}"
        return result

    @classmethod
    def call_on_terminal(cls, *command: str | Path) -> str:
        """Gives what it wrote to standard error."""
        reader, terminal = pty.openpty()
        shown = b""
        with subprocess.Popen(command, cwd=cls.folder, env=cls.environment, stdout=subprocess.DEVNULL,
                              stderr=terminal) as process, open(reader, "rb", buffering=0) as screen:
            os.close(terminal)
            try:
                while chunk := screen.read(4096):
                    shown += chunk
            except OSError:  # How Linux says that the other end is closed.
                pass
        assert process.returncode == 0, shown
        return shown.decode()

    def require_hiding(self) -> None:
        if not can_hide():
            self.skipTest("mount namespaces are not allowed here, so the other tests ran with nothing hidden")

    def new_project(self) -> None:
        """As `g`, in place of an earlier test's."""
        shutil.rmtree(self.folder / "g", ignore_errors=True)
        self.call(TENON, "new", "g")
