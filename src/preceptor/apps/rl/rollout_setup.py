"""From the settings of a group rollout to its task, surroundings and models. Bad input is refused here."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from preceptor.agents.frameworks.registry import FRAMEWORKS
from preceptor.core.errors import InputError, suggest
from preceptor.core.hashing import chance
from preceptor.core.task import Task
from preceptor.envs.conditions import parse_conditions
from preceptor.files.validation import validate_data
from preceptor.harness.profile import load_profile
from preceptor.models.settings import ModelSettings
from preceptor.runs.episodes import Rig, knowledge_folders
from preceptor.runs.studies.study import Study, read_study
from preceptor.suites.registry import Suite, load_suite, select

STUDY_KEYS = (
    *("tasks", "split", "variants", "seed", "faults", "noise"),
    *("budget", "knowledge", "overlay", "strict", "votes"),
)
TOKEN_FIELDS = {"return_token_ids": True, "logprobs": True}

NamedModel = str | Mapping[str, Any]
"""A model's name, or its settings as in a study file."""


class Problem(NamedTuple):
    """All that the members of a group share."""

    suite: str
    task: Task
    trial: int
    rig: Rig


def read_settings(settings: Mapping[str, Any]) -> Study:
    if unknown := sorted(settings.keys() - STUDY_KEYS):
        known = [*STUDY_KEYS, "index", "size", "harness", "shaping", "view", "judge"]
        raise InputError(f"'{unknown[0]}' is not a setting of a group.{suggest(unknown[0], known)}")
    return read_study(None, settings)[0]


def choose_problem(suite: str, index: int, harness: str, study: Study) -> Problem:
    """Indexes go through the tasks in shuffled passes, twins side by side. Each pass is another trial."""
    loaded = _suite(suite, study.split, study.overlay, study.strict, _stamp(suite))
    tasks = select(loaded.tasks, study.tasks)
    lap, place = divmod(index, len(tasks))
    task = sorted(tasks, key=lambda task: (chance(study.seed, "group", lap, task.scenario), task.id))[place]
    if variant := lap % study.variants:
        task = task.changed(variant=variant)
    if study.budget:
        limits = {name: getattr(study.budget, name) for name in study.budget.model_fields_set}
        task = task.changed(budget=task.budget.model_copy(update=limits))
    return Problem(loaded.name_of(task), task, lap + 1, _rig(harness, study))


def model_settings(model: NamedModel, role: str) -> ModelSettings:
    given = {"model": model} if isinstance(model, str) else model
    return validate_data(ModelSettings, given, lambda _: role)


def policy_settings(model: NamedModel) -> ModelSettings:
    settings = model_settings(model, "model")
    if settings.provider != "openai":
        raise InputError(
            f"A group needs an OpenAI-compatible server. Write openai/MODEL, not '{settings.model}'."
        )
    if "seed" in settings.extra:
        raise InputError(
            "A seed under `extra` would make a group's episodes all alike. Set the model's `seed`."
        )
    return settings.model_copy(update={"extra": TOKEN_FIELDS | settings.extra})


def _rig(harness: str, study: Study) -> Rig:
    if harness in FRAMEWORKS:
        raise InputError(f"'{harness}' keeps its own history, so it cannot drive a group. Name a profile.")
    profile = load_profile(harness)
    if profile.context.policy != "full":
        raise InputError(
            f"The harness '{profile.name}' edits the history (context policy '{profile.context.policy}'), "
            "and a group's history is only added to. Use a profile with `context: {policy: full}`."
        )
    conditions = parse_conditions(list(study.faults), list(study.noise))
    return Rig(profile, conditions, knowledge_folders(study.knowledge), study.seed)


@lru_cache(maxsize=8)
def _suite(name: str, split: str | None, overlay: str | None, strict: bool, stamp: object) -> Suite:
    """A trainer asks for thousands of groups, and reading a suite takes longer than playing one."""
    return load_suite(name, split=split, overlay=overlay, strict=strict)


def _stamp(suite: str) -> object:
    """Changes when a user's task files do."""
    path = Path(suite).expanduser()
    files = path.rglob("*") if path.is_dir() else [path]
    return Path.cwd(), tuple(
        (file, file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.is_file()
    )
