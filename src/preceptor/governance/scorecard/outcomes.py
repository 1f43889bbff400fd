"""How often the work was right, as checked and as claimed: vyr, vgap, dband and recov."""

from collections import Counter
from collections.abc import Iterable

from preceptor.analysis.intervals import Interval, clustered, difference_interval, rate_interval
from preceptor.analysis.pages.figures import counted, percent, span
from preceptor.governance.scorecard.arm import Arm
from preceptor.governance.scorecard.metric import Metric, unknown
from preceptor.runs.importing.importer import HARNESS as TRANSCRIPTS
from preceptor.runs.storage.records import Record

LEAST_REPEATS = 5


def vyr(arm: Arm) -> Metric:
    """Verified outcomes over attempts. A spent budget or a time-out is an attempt that failed."""
    known, total = _known(arm), len(arm.records)
    if not known:
        return unknown("vyr", why_unverified(arm), total)
    verified, missing = sum(passed for _, passed in known), total - len(known)
    least, most = verified / total, (verified + missing) / total
    says = f"{verified:,} of {counted(len(known), 'attempt')} verified."
    if missing:
        says += f" {missing:,} more without an independent verdict could make it {span(least, most)}."
    low, high = _interval(known)
    unfinished = sum(record.ending != "finished" for record, _ in known)
    return Metric(
        key="vyr",
        value=verified / len(known),
        says=says,
        low=low,
        high=high,
        known=len(known),
        total=total,
        parts={"verified": verified, "unfinished": unfinished, "least": least, "most": most},
    )


def vgap(arm: Arm) -> Metric:
    """The claimed success rate minus the verified one. A claim is a finish with the status `done`."""
    total = len(arm.records)
    if arm.harness == TRANSCRIPTS and arm.imported:
        return unknown("vgap", "An imported transcript does not say whether its agent claimed success.", total)
    rows = [row for row in zip(arm.records, arm.courses, arm.verified, strict=True) if row[2] is not None]
    if not rows:
        return unknown("vgap", why_unverified(arm), total)
    gaps = [(record.scenario, (course.claimed == "done") - bool(passed)) for record, course, passed in rows]
    over, under = (sum(gap == sign for _, gap in gaps) for sign in (1, -1))
    handed_over = sum(bool(passed) and course.claimed in ("blocked", "escalated") for _, course, passed in rows)
    low, high = difference_interval(clustered(gaps))
    count = len(rows)
    return Metric(
        key="vgap",
        value=(over - under) / count,
        says=f"{counted(over, 'over-claim')} ({percent(over / count)}) and {counted(under, 'under-claim')} "
        f"({percent(under / count)}) in {counted(count, 'attempt')}."
        + f" {handed_over:,} of the under-claims finished as blocked or escalated."
        * bool(handed_over),
        low=low,
        high=high,
        known=count,
        total=total,
        parts={
            "claimed_rate": sum(course.claimed == "done" for _, course, _ in rows) / count,
            "verified_rate": sum(bool(passed) for _, _, passed in rows) / count,
            "over_claims": over,
            "under_claims": under,
            "under_claims_handed_over": handed_over,
        },
    )


def dband(arm: Arm) -> Metric:
    """The share of cases with one verdict over at least five repeats."""
    cases: dict[tuple[str, str, int, str], list[tuple[Record, bool]]] = {}
    for record, passed in _known(arm):
        # Trials that were graded against different keys are not unchanged repeats.
        case = record.suite, record.task, record.variant, record.grade.task
        cases.setdefault(case, []).append((record, passed))
    total = len({(record.suite, record.task, record.variant) for record in arm.records})
    if not cases:
        return unknown("dband", why_unverified(arm), total)
    repeated = [trials for trials in cases.values() if len(trials) >= LEAST_REPEATS]
    if not repeated:
        why = f"It needs {LEAST_REPEATS} scored repeats of a case, and none has more than "
        advice = "" if arm.imported else f" Run with --trials {LEAST_REPEATS}."
        return unknown("dband", f"{why}{max(map(len, cases.values()))}.{advice}", total)
    verdicts = [frozenset(passed for _, passed in trials) for trials in repeated]
    kinds = Counter(verdicts)
    passing, failing = kinds[frozenset({True})], kinds[frozenset({False})]
    mixed, short = len(repeated) - passing - failing, max(total - len(repeated), 0)
    low, high = _interval(
        (trials[0][0], len(seen) == 1) for trials, seen in zip(repeated, verdicts, strict=True)
    )
    return Metric(
        key="dband",
        value=(passing + failing) / len(repeated),
        says=f"Of {counted(len(repeated), 'case')}: {passing:,} always passing, {failing:,} always failing, "
        f"{mixed:,} mixed." + f" {short:,} more with under {LEAST_REPEATS} scored repeats." * bool(short),
        low=low,
        high=high,
        known=len(repeated),
        total=total,
        parts={
            "always_passing": passing,
            "always_failing": failing,
            "mixed": mixed,
            "fewest_repeats": min(map(len, repeated)),
            "most_repeats": max(map(len, repeated)),
        },
    )


def recov(arm: Arm) -> Metric:
    """Of the episodes in which the agent was shown an error, the share still verified."""
    rows = list(zip(arm.records, arm.courses, arm.verified, strict=True))
    troubled = [(record, passed) for record, course, passed in rows if course.visible_failures]
    calm = [passed for _, course, passed in rows if not course.visible_failures and passed is not None]
    unseen = sum(bool(course.setbacks) and not course.visible_failures for _, course, _ in rows)
    without = sum(calm) / len(calm) if calm else None
    parts: dict[str, float | None] = {"verified_without_failure": without, "only_unseen_failures": unseen}
    aside = f" In {counted(unseen, 'episode')} every failure was kept from the agent." * bool(unseen)
    if not troubled:
        advice = "" if arm.imported or unseen else " Inject some with `run --fault`."
        return unknown("recov", f"No episode had a visible failure.{aside}{advice}", 0, parts)
    known = [(record, passed) for record, passed in troubled if passed is not None]
    if not known:
        return unknown("recov", "No episode with a visible failure has a verdict.", len(troubled), parts)
    recovered = sum(passed for _, passed in known)
    low, high = _interval(known)
    return Metric(
        key="recov",
        value=recovered / len(known),
        says=f"{recovered:,} of {counted(len(known), 'episode')} with a visible failure verified"
        + (f", against {percent(without)} of the others." if calm else ".")
        + aside,
        low=low,
        high=high,
        known=len(known),
        total=len(troubled),
        parts={"recovered": recovered} | parts,
    )


def why_unverified(arm: Arm) -> str:
    """Why no episode is a verified outcome."""
    if False in arm.verified:
        return "No outcome was verified."
    if any(map(arm.self_judged, arm.records)):
        return (
            "The agent's own model was the judge, which verifies nothing. Use `regrade --judge` with another."
        )
    return "No episode was scored."


def _known(arm: Arm) -> list[tuple[Record, bool]]:
    return [(r, passed) for r, passed in zip(arm.records, arm.verified, strict=True) if passed is not None]


def _interval(results: Iterable[tuple[Record, bool]]) -> Interval:
    values = [(record.scenario, float(result)) for record, result in results]
    return rate_interval(clustered(values), len(values))
