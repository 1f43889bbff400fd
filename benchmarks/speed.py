"""Episodes a second in one process, beside Inspect AI's. docs/performance.md says what each side includes.

    python benchmarks/speed.py [--episodes N] [--rounds N] [--only SIDE]...
    python benchmarks/speed.py --profile HARNESS [--episodes N] [--sort tottime]

Every round of every side is a new process, which first runs a few episodes off the clock.
"""

import argparse
import cProfile
import json
import pstats
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from importlib.util import find_spec
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from typing import Any
from unittest.mock import patch

import preceptor
from preceptor.agents.script import public_cast
from preceptor.core.messages import Message, Reply, ToolCall, Usage
from preceptor.core.placeholders import fill
from preceptor.envs.registry import open_environment
from preceptor.models.scripted import ScriptedModel
from preceptor.suites.registry import load_suite

TASK_FILE = next(Path(preceptor.__file__).with_name("suites").rglob("chest-pain-with-st-elevation.yaml"))
TASK = "*chest-pain-with-st-elevation.a"
CALLS = json.loads(Path(__file__).with_name("twenty_calls.json").read_text())
MIX = "9 reads, 3 searches (2 of full text), 1 safety check, 6 writes and 1 wait"
WORDS = (
    "acute aortic back blood chest contrast dissection dose heart hypertension infarction labetalol murmur "
    "pain pressure pulses renal shock sudden syncope tamponade tearing troponin unequal"
)
ANSWER = "Admitted for repair of a type A dissection."
FINISH = "finish", json.dumps({"answer": ANSWER})
TOKENS_IN, TOKENS_OUT = 1000, 50
WARM_UP = 3
INSPECT = "inspect"
LEAST = {"native": 30, "medical": 20}
AIM = 100

Script = list[tuple[str, str]]
"""Each call's tool, and its arguments as JSON."""
Clock = AbstractContextManager[object]


def script(episode: int, cast: dict[str, str]) -> Script:
    """Queries and prose differ in every episode, as a model's do, so that no cache can learn them."""
    dice = Random(episode)

    def varied(name: str, value: Any) -> Any:
        if name == "query":
            return " ".join(dice.sample(WORDS.split(), len(value.split())))
        if name in ("question", "indication", "notes"):
            return f"{value} (case {episode})"
        return fill(value, lambda placeholder: cast.get(placeholder, "unknown"))

    return [
        (call["tool"], json.dumps({name: varied(name, value) for name, value in call["arguments"].items()}))
        for call in CALLS
    ]


class Player(ScriptedModel):
    """One script for each conversation. A call's id tells where its conversation has got to."""

    def __init__(self, scripts: Sequence[Script]) -> None:
        super().__init__(())
        self._scripts = scripts
        self._unstarted = iter(range(len(scripts)))

    async def reply(self, messages: Sequence[Message], tools: object, output_tokens: int) -> Reply:
        last = messages[-1].call_id
        episode, made = map(int, last.split("_")) if last else (next(self._unstarted), 0)
        tool, arguments = self._scripts[episode][made] if made < len(CALLS) else FINISH
        call = ToolCall(f"{episode}_{made + 1}", tool, arguments)
        return Reply(Message("assistant", calls=(call,)), usage=Usage(TOKENS_IN, TOKENS_OUT), cost=0.0)


def run_ours(harness: str, episodes: range, folder: str, clock: Clock) -> None:
    task = load_suite(str(TASK_FILE)).tasks[0]
    cast = public_cast(open_environment(task.env).stage(task.setup, 0).brief)
    model = Player([script(episode, cast) for episode in episodes])
    study = {"tasks": TASK, "agents": "openai/scripted", "harnesses": harness, "trials": len(episodes)}
    with patch("preceptor.runs.studies.plan.open_model", return_value=model), clock:
        preceptor.run(TASK_FILE, out=folder, **study).close()
    with preceptor.open_run(folder) as run:
        records = run.records()
        assert len(records) == len(episodes)
        for record in records:
            assert record.ending == "finished" and record.grade.scored and record.grade.process, record
            calls = [call for call in run.trace(record.id).calls if call.actor == "agent"]
            assert sum(call.visible.ok for call in calls) == len(CALLS), [call.visible.error for call in calls]


def run_inspect(episodes: range, folder: str, clock: Clock) -> None:
    """The same conversations, but with one tool that does nothing, and a scorer that looks for a word."""
    from inspect_ai import Task, eval
    from inspect_ai.dataset import Sample
    from inspect_ai.log import read_eval_log_sample
    from inspect_ai.model import ModelOutput, ModelUsage, get_model
    from inspect_ai.scorer import includes
    from inspect_ai.solver import generate, use_tools
    from inspect_ai.tool import tool

    scripts = {str(episode): script(episode, {}) for episode in episodes}

    @tool
    def act() -> Any:
        async def execute(request: str) -> str:
            """Do nothing.

            Args:
                request: Anything.
            """
            return "ok"

        return execute

    def reply(messages: list[Any], *_: object) -> ModelOutput:
        calls, made = scripts[messages[0].text], len(messages) // 2
        if made < len(calls):
            output = ModelOutput.for_tool_call("mockllm", "act", {"request": calls[made][1]})
        else:
            output = ModelOutput.from_content("mockllm", ANSWER)
        # Without usage, the mock model would download a tokenizer and spend its time counting.
        output.usage = ModelUsage(
            input_tokens=TOKENS_IN, output_tokens=TOKENS_OUT, total_tokens=TOKENS_IN + TOKENS_OUT
        )
        return output

    samples = [Sample(input=name, target="dissection") for name in scripts]
    task = Task(samples, solver=[use_tools(act()), generate()], scorer=includes())
    with clock:
        (log,) = eval(task, get_model("mockllm/model", custom_outputs=reply), log_dir=folder, display="none")
    assert log.status == "success" and log.results and log.results.completed_samples == len(episodes), log.error
    messages = read_eval_log_sample(log.location, len(episodes)).messages
    assert [message.text for message in messages if message.role == "tool"] == ["ok"] * len(CALLS)


class Stopwatch:
    def __enter__(self) -> None:
        self.wall, self.cpu = time.perf_counter(), time.process_time()

    def __exit__(self, *_: object) -> None:
        self.wall, self.cpu = time.perf_counter() - self.wall, time.process_time() - self.cpu


def run_side(side: str, count: int, clock: Clock) -> Clock:
    run: Callable[..., None] = run_inspect if side == INSPECT else lambda *given: run_ours(side, *given)
    for episodes, each_clock in ((range(count, count + WARM_UP), nullcontext()), (range(count), clock)):
        with tempfile.TemporaryDirectory() as folder:
            run(episodes, folder, each_clock)
    return clock


def compare(sides: Sequence[str], count: int, rounds: int) -> bool:
    """Whether every harness reached its least ratio. The sides take turns, so that drift falls on all."""
    times: dict[str, list[Any]] = {side: [] for side in sides}
    for number in range(1, rounds + 1):
        for side in sides:
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                times[side].append(process.submit(run_side, side, count, Stopwatch()).result())
            print(f"round {number}, {side}: {times[side][-1].wall:.2f} s", file=sys.stderr)
    wall = {side: median(each.wall for each in times[side]) / count for side in sides}
    cpu = {side: median(each.cpu for each in times[side]) / count for side in sides}
    print(f"{count} episodes of {len(CALLS)} calls ({MIX}); median of {rounds}")
    reached = True
    for side in sides:
        line = f"{side:8} {1 / wall[side]:7.1f} episodes/s, {1000 * cpu[side]:6.2f} ms of CPU each"
        if side in LEAST and INSPECT in sides:
            ratio = wall[INSPECT] / wall[side]
            reached &= ratio >= LEAST[side]
            line += f"; {ratio:.0f} times Inspect ({cpu[INSPECT] / cpu[side]:.0f} by CPU time)"
            line += f"; at least {LEAST[side]}: {'met' if ratio >= LEAST[side] else 'MISSED'}; aim {AIM}"
        print(line)
    return reached


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--episodes", type=int, default=300)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", action="append", choices=(INSPECT, *LEAST), help="leave out the other sides")
    parser.add_argument("--profile", metavar="HARNESS", help="print where an episode's time goes")
    parser.add_argument("--sort", default="cumulative", choices=("cumulative", "tottime", "ncalls"))
    options = parser.parse_args()
    if options.profile:
        profile = cProfile.Profile()
        run_side(options.profile, options.episodes, profile)
        pstats.Stats(profile).sort_stats(options.sort).print_stats(100)
        return 0
    sides = options.only or (INSPECT, *LEAST)
    if INSPECT in sides and not find_spec("inspect_ai"):
        parser.error("Inspect AI is missing. In Preceptor's folder, run: pip install '.[inspect]'")
    return 0 if compare(sides, options.episodes, options.rounds) else 1


if __name__ == "__main__":
    sys.exit(main())
