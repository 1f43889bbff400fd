from collections import Counter
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from preceptor.runs.studies.selection import first, sample
from preceptor.suites.registry import select

TASKS = [
    SimpleNamespace(id=f"{category}{n}.{twin}", scenario=f"{category}{n}", category=category, variant=variant)
    for category, size in (("x", 8), ("y", 4), ("z", 2))
    for n in range(size)
    for twin in "ab"
    for variant in (0, 1)
]


def ids(tasks):
    return {task.id for task in tasks}


@given(st.integers(1, 40), st.integers())
def test_a_sample_has_its_size_keeps_twins_and_grows_by_adding(count, seed):
    chosen = sample(TASKS, count, seed)
    assert len(chosen) == 2 * min(count, 28)
    halves = [size for size in Counter(task.scenario for task in chosen).values() if size != 4]
    assert len(halves) == min(count, 28) % 2
    assert len({task.category for task in chosen}) == min(3, (count + 1) // 2)
    assert ids(chosen) <= ids(sample(TASKS, count + 1, seed))
    assert ids(chosen) == ids(sample(TASKS[::-1], count, seed))


def test_a_sample_is_in_proportion_and_follows_its_seed():
    assert Counter(task.category for task in sample(TASKS, 14, 0)) == {"x": 16, "y": 8, "z": 4}
    assert ids(sample(TASKS, 14, 0)) != ids(sample(TASKS, 14, 1))


def test_globs_and_limits_count_tasks_and_not_variants():
    assert ids(select(TASKS, ["z*.a", "y0"])) == {"z0.a", "z1.a", "y0.a", "y0.b"}
    assert first(TASKS, 3) == TASKS[:6]
