"""The ordinary tests of the stored formats, run on the wheel."""

import re
import shutil

from tests.arm64.emulated import CHECKOUT


def test_every_stored_sample_opens(arm64):
    for folder in ("tests", "benchmarks"):
        shutil.copytree(CHECKOUT / folder, arm64.folder / folder, ignore=shutil.ignore_patterns("__pycache__"))
    tests = arm64.folder / "tests"
    shutil.copy(CHECKOUT / "pyproject.toml", arm64.folder)
    samples = {str(path) for path in tests.glob("**/samples/**/*") if path.is_file()}
    files = [
        path
        for path in tests.rglob("test_*.py")
        if path.parent.name != "arm64" and re.search(r'\bSAMPLES?\b|"samples"', path.read_text())
    ]
    assert samples and files
    arm64.python("-m", "pytest", "-q", "--assert=plain", "-p", "tests.arm64.only_samples", *files)
    unopened = samples - set((arm64.folder / "opened.txt").read_text().splitlines())
    assert not unopened, "no test with the word `sample` or `SAMPLES` in its body opens these"
