import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from partybox.daemon.gallery import scenes

DRAW = Path(__file__).with_name("draw.py")
ONE_PIXEL_OFF = 2 * 256 // 8
"""The most that a block's colour changes when text moves a pixel each way, as it does between versions of Python."""


def pictures(folder):
    return {path.name: np.asarray(Image.open(path).convert("RGB"), np.int16) for path in folder.glob("*.png")}


@pytest.fixture(scope="module")
def pickled(tmp_path_factory):
    """The gallery's games are played here, and each scene is taken once, from the last table that has it."""
    path = tmp_path_factory.mktemp("scenes") / "scenes.pickle"
    path.write_bytes(pickle.dumps({name.split("-", 2)[2]: (view, now) for name, view, now in scenes()}))
    return path


@pytest.fixture(scope="module")
def native(pickled):
    subprocess.run([sys.executable, DRAW, pickled, folder := pickled.with_name("gallery")], check=True)
    return pictures(folder)


def test_every_scene_looks_as_it_does_on_this_machine(arm64, pickled, native):
    arm64.python(DRAW, pickled, "gallery")
    drawn = pictures(arm64.folder / "gallery")
    assert native and drawn.keys() == native.keys()
    assert [name for name in native if np.abs(drawn[name] - native[name]).max() > ONE_PIXEL_OFF] == []
