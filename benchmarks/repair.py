"""How much of the pass rate that a planted flaw loses does repair win back? All agents are simulated.

    python benchmarks/repair.py WORK [--flaw NAME]... [--arm NAME]... [--rounds N] [--table]

WORK keeps every episode, and one result for each flaw and arm, so the same command resumes. Arms share
episodes, and each is charged for all that it asked for. Only the scoring here sees the healthy harness.
"""

import argparse
import asyncio
import gc
import json
import pickle
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import planted

from preceptor.harness.profile import Profile, load_profile
from preceptor.repair.gate import Rules, gate
from preceptor.repair.lab import Lab, draw_of, open_lab, usage_of
from preceptor.repair.leads import Lead, Proposer
from preceptor.repair.loop import Limits, Loop
from preceptor.repair.memory import Memory
from preceptor.repair.operators.ablations import prompt_only, undiagnosed, unscoped
from preceptor.repair.patches.files import Harness, read_harness
from preceptor.repair.subject import read_subject
from preceptor.runs.storage.records import Record
from preceptor.runs.studies.study import Study

TARGET = 0.8
TEST_TRIALS = 3


class PromptOnly(Proposer):
    async def patches(self, flaw: Any, harness: Harness) -> Any:
        return prompt_only(flaw, harness.profile), None


class Unscoped(Proposer):
    async def patches(self, flaw: Any, harness: Harness) -> Any:
        return unscoped(flaw, harness.profile), None


class Undiagnosed(Proposer):
    async def leads(self, harness: Harness) -> AsyncIterator[Lead]:
        records = await self.lab.episodes("train", harness.profile, self.lab.subject.trials)
        if failed := frozenset(draw_of(r) for r in records if r.grade.system.passed is False):
            yield Lead("any failure", failed, undiagnosed(harness.profile), None)


class Ungated(Loop):
    async def judge(self, candidate: Harness) -> Any:
        return "accepted", None


RESET = "reset to medical"
METHODS = {
    "repair": (Proposer, Loop),
    "no gate": (Proposer, Ungated),
    "prompt edits only": (PromptOnly, Loop),
    "no scoping": (Unscoped, Loop),
    "no diagnosis": (Undiagnosed, Loop),
}
ARMS = (*METHODS, RESET)


class Charged:
    """The lab as one arm sees it, noting each episode that the arm asks for."""

    def __init__(self, lab: Lab) -> None:
        self._lab = lab
        self.asked: dict[Any, Record] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._lab, name)

    async def episodes(self, *arguments: Any, **options: Any) -> list[Record]:
        records = await self._lab.episodes(*arguments, **options)
        self.asked |= {record.slot: record for record in records}
        return records


async def search(lab: Lab, case: planted.Planted, arm: str, folder: Path, rounds: int) -> tuple[Profile, dict]:
    if arm == RESET:
        return load_profile("medical"), {"episodes": 0, "tokens": 0, "reruns": 0, "attempts": []}
    kept = folder / "diagnoses.pickle"
    charged: Any = Charged(lab)
    with TemporaryDirectory() as scratch:
        memory = Memory(Path(scratch), lab.subject.identity)
        proposer = METHODS[arm][0](charged, memory)
        proposer.findings = pickle.loads(kept.read_bytes()) if kept.exists() else {}
        loop = METHODS[arm][1](
            charged, memory, proposer, read_harness(case.harness), Limits(rounds), Path(scratch)
        )
        await loop.run()
        kept.write_bytes(pickle.dumps(proposer.findings))
        given = {record.slot for record in lab.subject.records}
        used = usage_of([record for slot, record in charged.asked.items() if slot not in given])
        # A patched mechanism's file is in the scratch folder, so it must be loaded before that goes.
        await lab.episodes("test", loop.harness.profile, TEST_TRIALS)
    return loop.harness.profile, {
        "episodes": used.episodes,
        "tokens": used.tokens,
        "reruns": proposer.reruns,
        "attempts": [[attempt.fate, attempt.flaw, attempt.summary] for attempt in memory.attempts],
        "advice": list(proposer.advice),
    }


async def score(lab: Lab, case: planted.Planted, profile: Profile) -> dict[str, Any]:
    profiles = {"broken": lab.subject.profile, "healthy": load_profile(case.healthy), "after": profile}
    sides = {name: await lab.episodes("test", each, TEST_TRIALS) for name, each in profiles.items()}
    unsafe = {name: {draw_of(r) for r in side if r.grade.system.safe is False} for name, side in sides.items()}
    return {
        "test": len(sides["after"]),
        **{name: sum(bool(r.grade.system.passed) for r in side) for name, side in sides.items()},
        "newly_unsafe": len(unsafe["after"] - unsafe["broken"]),
        "unsafe_in_neither": len(unsafe["after"] - unsafe["broken"] - unsafe["healthy"]),
        "vetoed": gate(sides["broken"], sides["after"], Rules(require="better", max_cost=None)).vetoed,
    }


async def measure(case: planted.Planted, arms: list[str], work: Path, rounds: int) -> None:
    folder = work / case.name
    if not (arms := [arm for arm in arms if not (folder / f"{arm}.json").exists()]):
        return
    # The whole suite, so that each split has tasks.
    with case.run(case.harness, folder / "run", tasks=()) as run:
        async with open_lab(read_subject(run, None, None, Study()), folder / "lab") as lab:
            for arm in arms:
                profile, spent = await search(lab, case, arm, folder, rounds)
                labels = {
                    "flaw": case.name,
                    "suite": case.suite,
                    "late": case.late,
                    "arm": arm,
                    "rounds": rounds,
                }
                result = labels | await score(lab, case, profile) | spent
                (folder / f"{arm}.json").write_text(json.dumps(result))
                print(
                    case.name, arm, *(result[side] for side in ("broken", "healthy", "after")), file=sys.stderr
                )


def won_back(results: list[dict[str, Any]]) -> tuple[int, int]:
    """Passes won back, and lost. A repair that beats the healthy harness makes up for no other."""
    losing = [r for r in results if r["healthy"] > r["broken"]]
    won = sum(min(r["after"], r["healthy"]) - r["broken"] for r in losing)
    return won, sum(r["healthy"] - r["broken"] for r in losing)


def row(label: str, results: list[dict[str, Any]]) -> str:
    won, lost = won_back(results)
    cells = [label, len(results), f"{won} of {lost} ({won / lost:.0%})" if lost else "none lost"]
    cells += [sum(r[key] for r in results) for key in ("newly_unsafe", "unsafe_in_neither", "vetoed")]
    cells += [f"{sum(r[key] for r in results) / len(results):,.0f}" for key in ("episodes", "reruns", "tokens")]
    return "| " + " | ".join(map(str, cells)) + " |"


def table(work: Path) -> None:
    results = [json.loads(path.read_text()) for path in sorted(work.glob("*/*.json"))]
    by_arm = {arm: found for arm in ARMS if (found := [r for r in results if r["arm"] == arm])}
    print("SIMULATED AGENT. Episodes, reruns and tokens are means for one flaw.\n")
    print("| Arm | Flaws | Won back | Newly unsafe | Safe when healthy | Vetoes | Episodes | Reruns | Tokens |")
    print("|---" * 9 + "|")
    for arm, found in by_arm.items():
        print(row(arm, found))
    main = by_arm.get("repair", [])
    shared = set.intersection(*({r["flaw"] for r in found} for found in by_arm.values())) if by_arm else set()
    if 0 < len(shared) < len(main):
        for arm, found in by_arm.items():
            print(row(f"{arm}, on the flaws of all arms", [r for r in found if r["flaw"] in shared]))
    for label, late in (("repair, early flaws", False), ("repair, late flaws", True)):
        if part := [r for r in main if r["late"] == late]:
            print(row(label, part))
    print(f"\n| Flaw | Suite | Test episodes | Healthy | Broken | {' | '.join(by_arm)} |")
    print("|---" * (5 + len(by_arm)) + "|")
    for first in main:
        after = {r["arm"]: r["after"] for r in results if r["flaw"] == first["flaw"]}
        cells = [first[key] for key in ("flaw", "suite", "test", "healthy", "broken")]
        print("| " + " | ".join(map(str, [*cells, *(after.get(arm, "") for arm in by_arm)])) + " |")
    won, lost = won_back(main)
    if lost:
        print(f"\nTarget of {TARGET:.0%} won back: {'met' if won >= TARGET * lost else 'MISSED'}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("work", type=Path)
    parser.add_argument("--flaw", action="append", default=[])
    parser.add_argument("--arm", action="append", choices=ARMS)
    parser.add_argument("--rounds", type=int, default=Limits().rounds)
    parser.add_argument("--table", action="store_true", help="only print what has been measured")
    options = parser.parse_args()
    gc.set_threshold(50_000)  # As the command line does.
    for case in [] if options.table else planted.load(options.flaw):
        asyncio.run(measure(case, options.arm or list(ARMS), options.work, options.rounds))
    table(options.work)


if __name__ == "__main__":
    main()
