"""Takes files and folders out of one process's sight, in a mount namespace of its own."""

import ctypes
import functools
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

CLONE_NEWNS, CLONE_NEWUSER = 0x20000, 0x10000000
MS_BIND, MS_REC, MS_PRIVATE = 0x1000, 0x4000, 0x40000


def hide(paths: Sequence[Path]) -> None:
    """For a child, between fork and exec. Folders and files both appear empty."""
    libc = ctypes.CDLL(None, use_errno=True)

    def check(status: int) -> None:
        if status != 0:
            raise OSError(ctypes.get_errno(), "cannot hide files")

    user, group = os.getuid(), os.getgid()
    check(libc.unshare(CLONE_NEWNS | CLONE_NEWUSER))
    for name, text in (("setgroups", "deny"), ("uid_map", f"{user} {user} 1"), ("gid_map", f"{group} {group} 1")):
        Path("/proc/self", name).write_text(text)
    check(libc.mount(b"none", b"/", None, ctypes.c_ulong(MS_REC | MS_PRIVATE), None))
    for path in paths:
        if path.is_dir():
            check(libc.mount(b"none", bytes(path), b"tmpfs", ctypes.c_ulong(0), None))
        elif path.exists():
            check(libc.mount(b"/dev/null", bytes(path), None, ctypes.c_ulong(MS_BIND), None))


@functools.cache
def can_hide() -> bool:
    """Many containers forbid it."""
    try:
        subprocess.run(["true"], preexec_fn=lambda: hide([Path(__file__).parent, Path("/bin/sh")]), check=True)
    except subprocess.SubprocessError:
        return False
    return True
