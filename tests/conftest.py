import os
import sys
import tempfile

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Tests share one cache, which is not the user's. Workers inherit it.
if "OPMATRIX_TEST_CACHE" not in os.environ:
    _cache = tempfile.TemporaryDirectory()
    os.environ["OPMATRIX_TEST_CACHE"] = _cache.name
os.environ["OPMATRIX_CACHE_DIR"] = os.environ["OPMATRIX_TEST_CACHE"]
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of hundreds of subprocesses compiles the package again


@pytest.fixture(autouse=True)
def outside_the_project(tmp_path, monkeypatch):
    """Keep the project's own configuration from the commands under test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("COLUMNS", raising=False)


@pytest.fixture
def own_references(monkeypatch):
    """Forget the references that a test's project registers, and the module `acme_references` that has them."""
    from opmatrix.reference.own import OWN

    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    OWN.clear()
    sys.modules.pop("acme_references", None)


def _without_skips_in_ci(report):
    """CI has everything that a test needs, so a skip there is a test lost. Elsewhere the summary lists it."""
    if os.environ.get("CI", "").lower() in ("true", "1") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"{report.longrepr[2]}. With CI=true no test may be skipped."
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _without_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _without_skips_in_ci((yield))
