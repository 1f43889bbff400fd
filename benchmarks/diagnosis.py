"""How often `diagnose` names the flaw that was planted, and how often it blames a healthy harness. Simulated.

    python benchmarks/diagnosis.py [NAME ...] [--only first|late|control] [--episodes N] [--keep DIR] [--misses]

It scores episodes that fail on a broken harness and pass on its healthy counterpart. See docs/planted-flaws.md.
"""

import argparse
import asyncio
import os
import tempfile
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mean

import planted
from planted.control import CONTROLS, own_mistakes
from planted.pairs import Pair
from planted.truth import truths

from preceptor.core.errors import InputError
from preceptor.core.hashing import chance
from preceptor.repair.diagnosis.run import diagnose
from preceptor.repair.vocabulary import NOT_THE_HARNESS, Diagnosis, part_of
from preceptor.runs.storage.records import Record
from preceptor.suites.registry import SPLITS, split_of

WAYS = {
    "as shipped": {"links": True, "confirm": True},
    "no links": {"links": False, "confirm": True},
    "no reruns": {"links": True, "confirm": False},
    "neither": {"links": False, "confirm": False},
}
FIELDS = ("step", "cause", "anchor", "operator", "layer")
Answer = dict[str, object]


@dataclass(frozen=True)
class Scored:
    flaw: planted.Planted
    about: str
    episodes: list[str]
    expected: list[Answer]
    given: dict[str, list[Answer]]
    """By way of diagnosing."""


def answer(diagnosis: Diagnosis | None) -> Answer:
    if diagnosis is None:
        return dict.fromkeys(FIELDS)
    anchor = diagnosis.anchor and part_of(diagnosis.anchor.key)
    return {name: getattr(diagnosis, name) for name in FIELDS} | {"anchor": anchor}


def answers(run: Path, episodes: list[str]) -> dict[str, list[Answer]]:
    given = {}
    for way, options in WAYS.items():
        found = (
            {d.episode: d for d in diagnose(run, episodes=episodes, **options).diagnoses} if episodes else {}
        )
        given[way] = [answer(found.get(episode)) for episode in episodes]
    return given


def luck(record: Record) -> float:
    return chance("scored", record.task, record.trial)


def score(flaw: planted.Planted, folder: Path, most: int) -> Scored:
    truth, out = truths()[flaw.name], folder / flaw.name
    labels = {name: getattr(truth, name) for name in FIELDS[1:]}
    with flaw.run(flaw.harness, out / "a") as broken, flaw.run(flaw.healthy, out / "b") as healthy:
        caused = planted.caused(broken, healthy)
        chosen = sorted(caused, key=lambda pair: luck(pair[0]))[:most]
        steps = [truth.step(Pair(broken.trace(a.id), a.grade, healthy.trace(b.id), b.grade)) for a, b in chosen]
        passes = [mean(bool(r.grade.system.passed) for r in run.records()) for run in (healthy, broken)]
    splits = Counter(map(split_of, {record.scenario for record, _ in caused}))
    about = (
        f"{flaw.suite:8}{passes[0]:8.0%}{passes[1]:7.0%}{len(caused):7}"
        f"{'/'.join(str(splits[name]) for name in SPLITS):>10}{len(chosen):7}{sum(not s for _, s in steps):9}"
    )
    episodes = [record.id for record, _ in chosen]
    expected = [labels | {"step": step} for step, _ in steps]
    return Scored(flaw, about, episodes, expected, answers(out / "a", episodes))


def control(name: str, folder: Path, most: int) -> dict[str, list[Answer]]:
    out = folder / f"control-{name}"
    with CONTROLS[name].run("medical", out) as run:
        records = asyncio.run(own_mistakes(run))
    return answers(out, [record.id for record in sorted(records, key=luck)[:most]])


def accuracy(results: Sequence[Scored], way: str, field: str) -> float:
    return mean(a[field] == b[field] for r in results for a, b in zip(r.expected, r.given[way], strict=True))


def macro_f1(results: Sequence[Scored], way: str) -> float:
    """Over the layers that were planted. An answer with no layer is a miss."""
    pairs = [(a["layer"], b["layer"]) for r in results for a, b in zip(r.expected, r.given[way], strict=True)]
    true, said = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    return mean(2 * pairs.count((layer, layer)) / (true[layer] + said[layer]) for layer in true)


def figures(results: Sequence[Scored], way: str) -> str:
    return "".join(f"{accuracy(results, way, field):9.2f}" for field in FIELDS[:-1])


def report(results: Sequence[Scored], misses: bool) -> None:
    names = "".join(f"{field:>9}" for field in FIELDS[:-1])
    print(f"{'harness':9}{'suite':8} healthy broken caused scenarios scored fallback{names}")
    for result in results:
        print(f"{result.flaw.name:9}{result.about}{figures([result], 'as shipped') if result.episodes else ''}")
        rows = zip(result.episodes, result.expected, result.given["as shipped"], strict=True)
        for episode, expected, given in rows if misses else ():
            if wrong := [f"{f} {given[f]}, not {expected[f]}" for f in FIELDS if given[f] != expected[f]]:
                print(f"    {episode}: {'; '.join(wrong)}")
    print(f"\n{'flaws':10}{'diagnoser':12}episodes{names} layer F1")
    for label, late in (("first", [False]), ("late", [True]), ("all", [False, True])):
        group = [result for result in results if result.flaw.late in late and result.episodes]
        count = sum(len(result.episodes) for result in group)
        for way in WAYS if group else ():
            print(
                f"{f'{label} {len(group)}':10}{way:12}{count:8}{figures(group, way)}{macro_f1(group, way):9.2f}"
            )


def report_control(controls: Sequence[dict[str, list[Answer]]]) -> None:
    print("\nThe agent's own mistakes under a healthy harness")
    for way in WAYS:
        given = [each for answered in controls for each in answered[way]]
        blamed = sum(each["cause"] not in (None, *NOT_THE_HARNESS) for each in given)
        causes = ", ".join(f"{cause} {n}" for cause, n in Counter(a["cause"] for a in given).most_common())
        print(f"{way:12}harness blamed in {blamed} of {len(given)} ({blamed / len(given):.0%}): {causes}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", help="harnesses to run, in place of all and the control")
    parser.add_argument("--only", choices=("first", "late", "control"))
    parser.add_argument("--episodes", type=int, default=10, help="the most that are scored for each flaw")
    parser.add_argument("--keep", type=Path, help="keep the runs here, and reuse those that are there")
    parser.add_argument("--misses", action="store_true", help="list each wrong answer")
    parser.add_argument("--jobs", type=int, default=min(os.cpu_count() or 1, 4), help="processes")
    options = parser.parse_args()
    if min(options.episodes, options.jobs) < 1:
        parser.error("--episodes and --jobs must be 1 or more.")
    try:
        flaws = [
            f for f in planted.load(options.names) if options.only in (None, "late" if f.late else "first")
        ]
    except InputError as error:
        parser.error(str(error))
    controls = CONTROLS if options.only == "control" or not (options.only or options.names) else ()
    print("Simulated: every episode is the simulated agent's.\n", flush=True)
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(options.jobs) as pool:
        folder = options.keep or Path(scratch)
        scored = pool.map(partial(score, folder=folder, most=options.episodes), flaws)
        controlled = pool.map(partial(control, folder=folder, most=3 * options.episodes), controls)
        if flaws:
            report(list(scored), options.misses)
        if controls:
            report_control(list(controlled))


if __name__ == "__main__":
    main()
