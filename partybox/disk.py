"""Makes a change to a folder outlast a power cut."""

import os
from pathlib import Path


def sync_folder(folder: Path) -> None:
    if os.name == "posix":  # Windows can't open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
