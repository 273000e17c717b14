"""Packages in a folder of their own, which only the commands that a test starts can see."""

import json
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

from tests.scripted import PARTYBOX

ROOT = Path(__file__).parents[2]


def installed(site):
    """Within it, every process that is started finds the packages in `site`."""
    return mock.patch.dict(os.environ, PYTHONPATH=str(site))


def register(site, distribution, name, target, group="partybox.games"):
    """Writes what pip would, so that `target` is found as the game, or the round, `name`."""
    folder = site / f"{distribution}-1.0.dist-info"
    folder.mkdir(parents=True)
    (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {distribution}\nVersion: 1.0\n")
    (folder / "entry_points.txt").write_text(f"[{group}]\n{name} = {target}\n")


def run(*command, cwd=ROOT, input=None):
    done = subprocess.run(command, capture_output=True, text=True, cwd=cwd, input=input, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def python(*args, **options):
    return run(sys.executable, *args, **options)


def partybox(*args, **options):
    return run(*PARTYBOX, *args, **options)


def simulate(game, *args):
    return [json.loads(line) for line in partybox("simulate", game, "--seed", "1", *args).splitlines()]


def listed(site):
    """The games and the failures of `partybox games`, each by name."""
    with installed(site):
        answer = json.loads(partybox("games", "--json"))
    return [{game["name"]: game for game in answer[key]} for key in ("games", "failed")]
