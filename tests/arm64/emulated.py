"""Runs commands in an environment that install.sh has made."""

import contextlib
import os
import re
import subprocess
from pathlib import Path

from tests.waiting import eventually

CHECKOUT = Path(__file__).parents[2]
PATIENCE_S = 600
"""Only a hang takes this long."""


class Emulated:
    """Commands run in `folder`, where the checkout can't be imported in the wheel's place."""

    def __init__(self, release, folder):
        self.release, self.folder = release, folder
        self.venv = CHECKOUT / "build/arm64" / release / "venv"
        assert self.venv.is_dir(), "run these tests with `make test-arm64`"

    def python(self, *arguments, **environment):
        """Its standard output. It must succeed."""
        done = subprocess.run(**self._call(arguments, environment), capture_output=True, text=True, timeout=PATIENCE_S)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    @contextlib.contextmanager
    def box(self, *options, **environment):
        """`partybox run`, which must stop cleanly when it is told to."""
        path = self.folder / "log"
        arguments = ("-m", "partybox", "run", "--buttons=mock", "--verbose", *options)
        with path.open("w") as file, subprocess.Popen(**self._call(arguments, environment), stderr=file) as process:
            log = Log(path, process)
            try:
                log.wait_for("partybox ready")
                yield log
                process.terminate()
                assert process.wait(PATIENCE_S) == 0
                log.read()
            finally:
                process.kill()
                print(path.read_text()[-5000:])

    def _call(self, arguments, environment):
        return {"args": [self.venv / "bin/python", *arguments], "cwd": self.folder, "env": os.environ | environment}


class Log:
    def __init__(self, path, process):
        self._path, self._process = path, process
        self._seen = 0

    def read(self):
        text = self._path.read_text(errors="replace")
        assert "Traceback" not in text
        return text

    def wait_for(self, pattern):
        """Until the pattern is logged, after whatever was last waited for."""

        def logged():
            assert self._process.poll() is None, f"the box ended before it logged {pattern}"
            return re.compile(pattern).search(self.read(), self._seen)

        self._seen = eventually(logged, PATIENCE_S, every=0.1).end()
