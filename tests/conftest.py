import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")
# As on the command line: looking for cycles is costly in a worker that holds every library.
gc.set_threshold(50_000)
# Readings of images are shared between workers and runs, but kept out of the user's own cache.
os.environ.setdefault("PRECEPTOR_CACHE", str(Path(__file__).parents[1] / ".pytest_cache" / "preceptor"))


@pytest.fixture(scope="session")
def outside_data() -> Path:
    """The folder of public data sets that docs/development.md describes."""
    folder = os.environ.get("PRECEPTOR_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("PRECEPTOR_TEST_DATA does not name the folder of outside data")
    return Path(folder).resolve()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr[-1]}"
    return report
