import pytest

import preceptor
from preceptor.analysis.pages.report import report_page
from preceptor.analysis.report import report_runs
from preceptor.core.errors import InputError
from preceptor.envs.portal.browser import finding
from preceptor.envs.registry import open_environment

LEFT_OUT = "was left out"


@pytest.fixture
def nothing_installed(monkeypatch):
    monkeypatch.setattr(type(open_environment("imaging")), "extra", ("imaging", "no_such_module"))
    monkeypatch.setattr(type(open_environment("portal")), "extra", ())
    monkeypatch.setattr(finding, "check_installed", lambda *_: None)
    monkeypatch.setattr(finding, "_NAMES", ())
    monkeypatch.setattr(finding, "_playwrights_own", lambda: None)
    monkeypatch.delenv(finding.SETTING, raising=False)


def test_all_goes_on_without_what_is_missing_and_pools_the_rest(tmp_path, nothing_installed):
    with pytest.warns(UserWarning, match=LEFT_OUT) as warned:
        preceptor.run("all", out=tmp_path / "run", sample=3, harnesses=["native", "medical"]).close()
    # The collector may warn at any moment of what an earlier test left open.
    portal, imaging = (str(each.message) for each in warned if each.category is UserWarning)
    assert portal.startswith("portal") and "playwright install chromium" in portal
    assert imaging.startswith("imaging") and "'imaging' extra" in imaging and "pip install" in imaging

    report = report_runs([tmp_path / "run"])
    assert sorted(report.notes) == [imaging, portal]
    (pooled,) = report.pooled
    assert (pooled.suites, pooled.baseline, pooled.change.pairs) == (["chart", "ed"], "native", 6)
    passes = {
        h: sum(a.rates["passed"].sum for a in report.arms if a.harness == h) for h in ("native", "medical")
    }
    assert pooled.passed.value == pytest.approx(passes["medical"] / 6)
    assert pooled.change.difference == pytest.approx((passes["medical"] - passes["native"]) / 6)
    assert any("Pooled over chart, ed," in getattr(block, "text", "") for block in report_page(report))


@pytest.mark.parametrize(
    ("suites", "settings", "missing"),
    [
        (("all", "imaging"), {}, "'imaging' extra"),
        (("all",), {"tasks": ["imaging/*"]}, "'imaging' extra"),
        (("all",), {"observe": "both"}, "Chromium"),
    ],
)
def test_a_suite_that_was_asked_for_is_never_left_out(tmp_path, nothing_installed, suites, settings, missing):
    with pytest.raises(InputError, match=missing):
        preceptor.run(*suites, out=tmp_path / "run", sample=1, **settings)
    assert not (tmp_path / "run").exists()
