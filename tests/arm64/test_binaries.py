"""The compiled code that a Pi installs."""

import struct

PI_5_PAGE = 16 * 1024
ELF_AARCH64, PT_LOAD = 183, 1

IMPORT_BACKENDS = """
import importlib.util, pkgutil, sys
from partybox.devices import buttons, lamps
for package in (buttons, lamps):
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
if importlib.util.find_spec("RPi"):
    import RPi.GPIO
print(*sys.modules)
"""


def test_what_runs_is_the_wheel_on_the_releases_own_python(arm64):
    script = "import platform, sys, partybox; print(platform.machine(), sys.version_info.minor, partybox.__file__)"
    machine, minor, path = arm64.python("-c", script).strip().split(maxsplit=2)
    assert (machine, minor) == ("aarch64", {"bookworm": "11", "trixie": "13"}[arm64.release])
    assert path.startswith(str(arm64.venv))


def test_every_button_and_lamp_backend_loads_with_its_library(arm64):
    # rpi-lgpio refuses to load unless it is told which Pi this is: a 4 B.
    loaded = set(arm64.python("-c", IMPORT_BACKENDS, RPI_LGPIO_REVISION="c03114").split())
    assert {"gpiod._ext", "gpiozero", "evdev._input"} <= loaded
    # lgpio has no wheel for Trixie's Python. There a Pi gets it from its own packages.
    assert arm64.release == "trixie" or {"RPi.GPIO", "_lgpio"} <= loaded


def segment_alignments(library):
    content = library.read_bytes()
    machine, table, entry_size, entries = struct.unpack_from("<18xH12xQ14xHH", content)
    assert machine == ELF_AARCH64, library
    segments = (struct.unpack_from("<I44xQ", content, table + entry_size * number) for number in range(entries))
    return [alignment for kind, alignment in segments if kind == PT_LOAD]


def test_every_library_fits_the_larger_memory_pages_of_a_pi_5(arm64):
    """The emulator has the host's pages of 4 KiB, so running a library doesn't show this."""
    libraries = [path for pattern in ("*.so", "*.so.*") for path in arm64.venv.rglob(pattern)]
    assert any("espeak" in library.name for library in libraries)
    assert [library.name for library in libraries if min(segment_alignments(library)) < PI_5_PAGE] == []
