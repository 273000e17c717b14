"""The built wheel on an emulated arm64 processor. `make test-arm64` installs it and runs these tests."""

import pytest

from tests.arm64.emulated import Emulated


@pytest.fixture(scope="session", params=["bookworm", "trixie"])
def release(request):
    return request.param


@pytest.fixture
def arm64(release, tmp_path):
    return Emulated(release, tmp_path)
