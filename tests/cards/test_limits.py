"""A slice of `benchmarks.limits`: files of the costliest shapes get their answer within 500 MB."""

import pytest

from benchmarks.limits.shapes import chosen, drawn
from benchmarks.limits.trial import tried

SHAPES = {f"{shape.reader} {shape.name}": shape for shape in chosen()}


@pytest.mark.parametrize(
    ("name", "count", "cause"),
    [
        ("upload.xlsx styles", 1_400_000, "too many cells or styles"),
        ("xlsx one long text in every cell", 10_000, "too many cells"),
        ("ods repeated cells", 10_000, "too many cells"),
        ("toml tables 31 deep", 68_000, "nested more than"),
        ("toml empty tables", 480_000, "too many keys"),
        ("toml one number", 4_900_000, "too many keys, values"),
        ("json tables", 1_001, "too many keys, values or lists"),
        ("json keys", 400_000, "too many keys"),
        ("backup lists in night", 9_000_000, "far more entries"),
        ("lines one key", 240_000, "far too long or deep"),
        ("lines a long key above", 30_000, "far too long or deep"),
        ("settings one key", 49_000, "far too long or deep"),
        ("race seats", 2_000_000, "line 1 is over"),
        ("round tug_of_war presses", 15_000, "presses over 2,000 times"),
        ("round tug_of_war seats", 100_000, "its deal is over"),
    ],
)
def test_a_file_of_a_costly_shape_is_refused_within_the_cap(name, count, cause, tmp_path):
    trial = tried(SHAPES[name], count, tmp_path)
    assert trial.outcome == "refused" and cause in trial.why


def test_files_of_random_shapes_are_read_or_refused_within_the_cap(tmp_path):
    outcomes = {tried(shape, min(shape.most, 300), tmp_path).outcome for shape in drawn(seed=7, count=20)}
    assert outcomes == {"read", "refused"}
