import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OWN_NAMESPACES = ["unshare", "--map-root-user", "--mount", "--net"]


def needs(program, package):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}, from the package {package}")
