import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

GALLERY = Path(__file__).with_name("small_gallery.py")
ONE_PIXEL_OFF = 2 * 256 // 8
"""The most that a block's colour changes when text moves a pixel each way, as it does between versions of Python."""


def pictures(folder):
    return {path.name: np.asarray(Image.open(path).convert("RGB"), np.int16) for path in folder.glob("*.png")}


@pytest.fixture(scope="module")
def native(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gallery")
    subprocess.run([sys.executable, GALLERY, folder], check=True, stdout=subprocess.DEVNULL)
    return pictures(folder)


def test_every_scene_looks_as_it_does_on_this_machine(arm64, native):
    arm64.python(GALLERY, "gallery")
    drawn = pictures(arm64.folder / "gallery")
    assert native and drawn.keys() == native.keys()
    assert [name for name in native if np.abs(drawn[name] - native[name]).max() > ONE_PIXEL_OFF] == []
