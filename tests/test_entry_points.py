import importlib.metadata

import pytest

from partybox.entry_points import entry_points


@pytest.mark.parametrize("group", ["partybox.games", "console_scripts", "pytest11", "gpiozero_pin_factories"])
def test_it_finds_what_the_standard_library_finds(group, tmp_path, monkeypatch):
    for folder, value in (("a/My_Pack-2.0.dist-info", "new:One [extra]"), ("b/my.pack-1.0.dist-info", "old:One")):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "entry_points.txt").write_text(f"[other]\nx = y\n\n[{group}]\n# no = no\nmine={value}\n")
    for place in ("missing", "b", "a"):
        monkeypatch.syspath_prepend(tmp_path / place)
    theirs = {
        (point.name, point.value.removesuffix(" [extra]")) for point in importlib.metadata.entry_points(group=group)
    }
    assert {(point.name, point.value) for point in entry_points(group)} == theirs
    assert ("mine", "new:One", "my-pack") in entry_points(group) and len(theirs) > 1
