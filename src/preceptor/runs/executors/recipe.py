"""How a worker comes by the driver's plan, and which plans cannot be spread."""

import os
import pickle
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from preceptor.core.errors import InputError
from preceptor.core.hashing import digest
from preceptor.core.task import Task
from preceptor.models.endpoint import public_address
from preceptor.runs.studies.plan import Plan
from preceptor.runs.studies.study import Study


@dataclass(frozen=True)
class Recipe:
    """It holds no key: a worker reads those from its own environment."""

    study: Study
    working_folder: Path
    agents_folder: Path
    functions: dict[str, Any]
    tasks: dict[str, list[dict[str, Any]]]
    digests: dict[tuple[str, str], str]


def check_spreadable(plan: Plan) -> None:
    study = plan.study
    flag = "--cluster" if study.cluster else "--workers"
    if study.cluster and study.workers > 1:
        raise InputError(
            "Give --workers or --cluster, not both. A cluster runs a process for each of its threads."
        )
    if type(plan) is not Plan:
        raise InputError(f"An experiment runs in one process. Leave out {flag}.")
    if study.fhir_url:
        raise InputError(
            f"An outside FHIR server has one episode at a time, so {flag} would gain nothing. "
            "Leave it out, and give --fhir-url for each server that you have."
        )
    for profile in (rig.profile for rig in plan.rigs):
        if profile.approver.by == "terminal":
            raise InputError(
                f"The harness '{profile.name}' asks for approval at the terminal, and a worker has none. "
                f"Use a webhook or a scripted approver, or leave out {flag}."
            )
    if study.cluster:
        _check_nothing_secret(plan)


def _check_nothing_secret(plan: Plan) -> None:
    for name in plan.functions:
        raise InputError(
            f"The agent '{name}' is a Python object, which may hold keys, so it is not sent to a cluster. "
            "Put it in a file that the workers can read, and name it as file.py:name."
        )
    for name, model in plan.study.models.items():
        if model.base_url and public_address(model.base_url) != model.base_url:
            raise InputError(
                f"The base_url of '{name}' holds credentials or a query, and is not sent to a cluster. "
                "Set it on the workers in the provider's variable, such as OPENAI_BASE_URL."
            )


def write_recipe(plan: Plan) -> bytes:
    import cloudpickle

    # The store's address may hold a password, and a worker has no use for it.
    study = plan.study.model_copy(update={"out": Path("unused"), "cluster": None})
    tasks = {suite: [task.definition() for task in tasks] for suite, tasks in plan.tasks.items()}
    recipe = Recipe(study, Path.cwd(), plan.agents_folder, dict(plan.functions), tasks, _digests(plan))
    try:
        return bytes(cloudpickle.dumps(recipe))
    except Exception as error:
        raise InputError(
            f"The agent {' or '.join(map(repr, plan.functions))} cannot be sent to a worker ({error}). Open "
            "clients and locks inside the function, or put it in a file and name it as file.py:name."
        ) from None


def follow_recipe(content: bytes) -> Plan:
    """Raises `InputError` unless every name stands for what it does at the driver."""
    recipe: Recipe = pickle.loads(content)
    with suppress(OSError):  # A study that names no file needs no shared folder.
        os.chdir(recipe.working_folder)
    tasks = {suite: list(map(Task.model_validate, each)) for suite, each in recipe.tasks.items()}
    plan = Plan(recipe.study, recipe.agents_folder, recipe.functions, tasks=tasks)
    ours = _digests(plan)
    for (kind, name), theirs in recipe.digests.items():
        if ours.get((kind, name)) != theirs:
            raise InputError(
                f"The {kind} '{name}' is not the same there as at the driver. "
                "Give both the same installation and the same files."
            )
    return plan


def _digests(plan: Plan) -> dict[tuple[str, str], str]:
    """Without what only the driver can know: the suites that it left out, and an object's source."""
    return {
        (kind, name): digest(content)
        for kind, name, content in plan.definitions()
        if kind != "left out" and not (kind == "agent" and name in plan.functions)
    }
