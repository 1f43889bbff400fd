"""Running one call against a world: scope, validation, idempotency and the clock."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import structs
from pydantic import ValidationError

from preceptor.core import credentials, egress
from preceptor.core.errors import ToolError, suggest
from preceptor.core.hashing import digest
from preceptor.core.results import Evidence, Receipt, Result, Speech, failed
from preceptor.core.tools import Tool
from preceptor.envs.base import World

REFUSAL_SECONDS = 5


async def execute(
    tools: Mapping[str, Tool],
    world: World,
    role: str,
    name: str,
    arguments: dict[str, Any],
    *,
    timed: bool = True,
) -> Result:
    """The result of a call. Any exception other than a `ToolError` is a fault of ours, and propagates."""
    try:
        if name not in tools:
            raise ToolError("unknown_tool", f"There is no tool named '{name}'.{suggest(name, tools)}")
        return await _run(tools[name], world, role, arguments, timed)
    except ToolError as error:
        if timed:
            world.advance(REFUSAL_SECONDS)
        by_policy = error.code in (egress.CODE, credentials.CODE)
        return failed(error.code, str(error), "harness" if by_policy else "agent")


def with_interruptions(result: Result, world: World) -> Result:
    """`result` with whatever people said during the call."""
    return with_speech(result, world.interruptions())


def with_speech(result: Result, heard: Sequence[tuple[Speech, Evidence]]) -> Result:
    if not heard:
        return result
    evidence = (*result.receipt.evidence, *(item for _, item in heard))
    return structs.replace(
        result,
        messages=(*result.messages, *(speech for speech, _ in heard)),
        receipt=structs.replace(result.receipt, evidence=evidence),
    )


def explain_arguments(error: ValidationError, schema: dict[str, Any]) -> str:
    known = schema.get("properties", {})
    problems = []
    for problem in error.errors(include_url=False):
        name = ".".join(map(str, problem["loc"]))
        message = problem["msg"].removeprefix("Value error, ").rstrip(".")
        if problem["type"] == "missing":
            problems.append(f"'{name}' is required. {known.get(name, {}).get('description', '')}".strip())
        elif problem["type"] == "extra_forbidden":
            problems.append(f"'{name}' is not a parameter.{suggest(name, known)}")
        else:
            problems.append(f"'{name}': {message}." if name else f"{message}.")
    return " ".join(problems)


async def _run(tool: Tool, world: World, role: str, arguments: dict[str, Any], timed: bool) -> Result:
    spec = tool.spec
    if spec.roles and role not in spec.roles:
        raise ToolError("forbidden", f"A {role} may not call {spec.name}. Ask: {', '.join(spec.roles)}.")
    try:
        parsed = tool.parse(arguments)
    except ValidationError as error:
        raise ToolError("invalid_params", explain_arguments(error, spec.parameters)) from error

    key = arguments.get(spec.idempotency_key) if spec.idempotency_key else None
    if key and (earlier := world.acknowledged.get((spec.name, key))):
        if digest(earlier[0]) != digest(arguments):
            raise ToolError("key_reused", f"'{key}' was the key of a different call. Use a new one.")
        return structs.replace(earlier[1], receipt=Receipt(subjects=earlier[1].receipt.subjects))

    if timed:
        world.advance(spec.seconds)
    result = tool.run(world, parsed)
    if not isinstance(result, Result):
        try:
            async with asyncio.timeout(spec.timeout):
                result = await result
        except TimeoutError:
            return failed("timeout", f"{spec.name} gave no answer in {spec.timeout:g} s.", "environment")
    if key and result.ok:
        world.acknowledged[spec.name, key] = arguments, result
    return result
