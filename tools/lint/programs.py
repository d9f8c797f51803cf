"""Runs the checking tools."""

import functools
import re
import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path

WARNINGS = ["-Wall", "-Wextra"]


def run(command: Sequence[str | Path]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)


def complaints_of(command: Sequence[str | Path]) -> str:
    result = run(command)
    if result.returncode == 0:
        return ""
    output = re.sub(r"(?m)^\d+ warnings? .*generated\.\n", "", result.stdout + result.stderr)
    return output or f"{shlex.join(map(str, command))}: exit status {result.returncode}\n"


@functools.cache
def version_of(tool: str) -> str:
    """Without the name of this machine's processor, which LLVM's tools print."""
    return re.sub(r".*Host CPU.*", "", run([tool, "--version"]).stdout)
