"""An example DC is offered only for a task that is like it."""

import pytest

from gametable.stateless.reference import DcsQuery, find_dcs


@pytest.mark.parametrize(
    ("task", "example"),
    [
        ("shoot a man with a pistol", "Hit a nearby target with a pistol"),
        ("I try to quickly fix the radio", "Repair"),
        ("lie to the police", "Convince"),
        ("learn to shoot", "Learn a trade"),
        ("hebrew", "Become fluent"),
        ("hide a Name in a klipah", "Improvise"),
    ],
)
def test_the_example_that_fits_is_first(task, example):
    found = find_dcs(DcsQuery(q=task))
    assert found.results[0].task.startswith(example)
    assert not found.notes


@pytest.mark.parametrize(
    "task",
    ["hide from the police", "sneak past the guard", "steal a car", "jump off a roof", "swim"],
)
def test_the_general_scale_when_none_fits(task):
    found = find_dcs(DcsQuery(q=task))
    assert [row.dc for row in found.results] == [2, 5, 10, 15, 20, 30, 40]
    assert "general scale" in found.notes[0]
