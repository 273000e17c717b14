"""A USB stick.

The daemon may not mount anything. A udev rule gives each stick an automount point instead: systemd mounts the
stick, read-only, when its folder is opened, and unmounts it soon after the folder is closed.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from partybox.messages.errors import Problem
from partybox.words import phrase

MOUNT_POINTS = Path("/run/partybox-sticks")
BLOCK_DEVICES = Path("/sys/class/block")


@contextmanager
def mounted_stick() -> Iterator[Path]:
    """The top folder of the stick that is plugged in. Of several sticks or partitions, it is the largest."""
    if sys.platform == "win32" or not MOUNT_POINTS.is_dir():
        raise Problem(phrase("devices.stick.not_installed"))
    # The folder of a stick that has been pulled out stays behind.
    sizes = {folder: size for folder in MOUNT_POINTS.iterdir() if (size := _sectors(folder.name))}
    if not sizes:
        raise Problem(phrase("devices.stick.missing"))
    folder = max(sorted(sizes), key=sizes.__getitem__)
    with ExitStack() as stack:
        try:
            descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
            stack.callback(os.close, descriptor)
            mounted = os.fstat(descriptor).st_dev != MOUNT_POINTS.stat().st_dev
            read_only = os.fstatvfs(descriptor).f_flag & os.ST_RDONLY
        except OSError:
            mounted = False
        if not (mounted and read_only):
            raise Problem(phrase("devices.stick.unreadable"))
        yield folder


def _sectors(device: str) -> int:
    try:
        return int((BLOCK_DEVICES / device / "size").read_text())
    except (OSError, ValueError):
        return 0
