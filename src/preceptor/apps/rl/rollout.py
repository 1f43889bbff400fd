"""`preceptor.rollout_group`: several episodes of one problem, sampled at once from a model server, for GRPO."""

import asyncio
import warnings
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

from msgspec import structs

from preceptor.apps.rl.reward import Reward, terminated_and_truncated
from preceptor.apps.rl.rollout_results import Group, Rollout, compared
from preceptor.apps.rl.rollout_setup import (
    NamedModel,
    Problem,
    choose_problem,
    model_settings,
    policy_settings,
    read_settings,
)
from preceptor.apps.rl.rollout_tokens import TokenLog
from preceptor.core.errors import InputError
from preceptor.core.grade import View
from preceptor.core.hashing import chance
from preceptor.core.messages import Message, Reply
from preceptor.core.tools import ToolSpec
from preceptor.core.trace import Trace
from preceptor.grading.judge import Judge
from preceptor.models.openai_chat import chat_tool
from preceptor.models.registry import open_model
from preceptor.models.served import ServedModel
from preceptor.runs.drivers.agents import model_agent
from preceptor.runs.episodes import Job, run_job, try_grade
from preceptor.runs.exchange.chat import model_conversations

_SEEDS = 2**31


async def rollout_group(
    suite: str | Path,
    model: NamedModel,
    *,
    index: int = 0,
    size: int = 8,
    harness: str | Path = "native",
    shaping: float = 0.0,
    view: View = "agent",
    judge: NamedModel | None = None,
    **settings: Any,
) -> Group:
    """Play `size` episodes of the suite's problem number `index`, and compare their rewards.

    They share the task, variant, noise and fault schedule, and differ only by what the model samples.
    `settings` are keys of a study file, such as `split`, `tasks` and `faults`. Bad input raises `InputError`,
    as does a server that turns every episode away for its address, key or settings.
    """
    for name, value, least in (("size", size, 2), ("index", index, 0)):
        if not isinstance(value, int) or value < least:
            raise InputError(f"{name} must be a whole number of {least} or more, not {value!r}.")
    reward, study, sampling = Reward(shaping, view), read_settings(settings), policy_settings(model)
    problem = choose_problem(str(suite), index, str(harness), study)
    if not judge and any(each.judge and not each.advisory for each in problem.task.key.criteria):
        warnings.warn(
            "Some tasks need a judge, and may stay unscored until you give judge=MODEL.", stacklevel=2
        )
    served = open_model(sampling)
    grader = Judge(open_model(model_settings(judge, "judge")), votes=study.votes) if judge else None
    members = [
        _Member(served, None if sampling.seed is None else (sampling.seed, study.seed, index, number))
        for number in range(size)
    ]
    async with AsyncExitStack() as stack:
        stack.push_async_callback(served.close)
        if grader:
            stack.push_async_callback(grader.model.close)
        played = await _all([asyncio.create_task(_play(problem, m, reward, grader)) for m in members])
        rollouts, traces = zip(*played, strict=True)
        if not any(trace.turns for trace in traces):
            # Otherwise a trainer with a wrong address would go on for ever, on groups that teach nothing.
            await served.check(traces[0].tools)
    tools = [chat_tool(tool) for tool in traces[0].tools]
    return compared(rollouts, problem.task.id, problem.task.variant, problem.trial, tools)


class _Member:
    """The group's model as one episode sees it: with its own sampling seeds, and keeping its tokens."""

    def __init__(self, model: ServedModel, draw: tuple[int, ...] | None) -> None:
        self.name, self.vendor, self.priced = model.name, model.vendor, model.priced
        self.parameters, self.check, self.close = model.parameters, model.check, model.close
        self.log = TokenLog()
        self._model = model
        self._draw = draw

    async def reply(self, messages: Sequence[Message], tools: Sequence[ToolSpec], output_tokens: int) -> Reply:
        # Each turn has its own seed too: one seed would repeat the same noise at the start of every reply.
        seed = {"seed": int(chance("sampling", *self._draw, len(messages)) * _SEEDS)} if self._draw else {}
        reply = await self._model.reply(messages, tools, output_tokens, seed)
        self.log.add(reply)
        return reply


async def _play(
    problem: Problem, member: _Member, reward: Reward, judge: Judge | None
) -> tuple[Rollout, Trace]:
    job = Job(problem.suite, problem.task, model_agent(member.name, member), problem.rig, problem.trial)
    record, trace = await run_job(job)
    if judge:
        record = structs.replace(record, grade=await try_grade(problem.task, trace, judge))
    terminated, truncated = terminated_and_truncated(record.ending)
    rollout = Rollout(
        reward=reward(record.grade),
        advantage=0.0,
        terminated=terminated,
        truncated=truncated,
        gaps=member.log.gaps,
        sequences=member.log.sequences,
        reply_logprobs=member.log.reply_logprobs,
        messages=[message for each in model_conversations(trace) for message in each.as_chat()],
        info=reward.info(record),
    )
    return rollout, trace


async def _all(tasks: list[asyncio.Task[tuple[Rollout, Trace]]]) -> list[tuple[Rollout, Trace]]:
    """If one raises, the others stop before the connection closes under them."""
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
