"""Suites by name: built-in, a path to task files, or another benchmark's checkout."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from preceptor.core.errors import InputError, suggest
from preceptor.core.hashing import chance
from preceptor.core.task import Task
from preceptor.envs.registry import open_environment
from preceptor.files.extras import check_installed
from preceptor.files.plugins import load_object
from preceptor.suites.loading import load_scenario

BUILT_IN = ("ed", "chart", "portal", "imaging")
"""Each is a folder beside this file, whose tasks run in the environment of the same name."""
IMPORTED = {
    "healthadminbench": "preceptor.suites.healthadminbench.tasks:load_healthadminbench",
    "healthcraft": "preceptor.suites.healthcraft.tasks:load_healthcraft",
    "medcta": "preceptor.suites.medcta.tasks:load_medcta",
    "medcta-replay": "preceptor.suites.medcta.tasks:load_replay",
    "physicianbench": "preceptor.suites.physicianbench.tasks:load_physicianbench",
}
"""By the prefix in `prefix:DIR`, a function from that path to tasks."""
TAKE_OPTIONS = ("healthcraft",)
"""Those whose function also takes `overlay` and `strict`."""
SPLITS = {"train": 0.6, "validation": 0.8, "test": 1.0}
"""Each split's upper end on a scenario's draw."""


@dataclass(frozen=True)
class Suite:
    name: str
    tasks: list[Task]
    mixed: bool = False

    def name_of(self, task: Task) -> str:
        """The suite that an episode of this task is stored under: `all` is no suite of its own."""
        return task.env if self.mixed else self.name


def load_suite(
    name: str, *, overlay: str | None = None, strict: bool = False, variants: int = 1, split: str | None = None
) -> Suite:
    if (overlay or strict) and not takes_options(name):
        raise InputError(f"--overlay and --strict apply to healthcraft:DIR, not to '{name}'.")
    suite = _read(name, {"overlay": overlay, "strict": strict} if takes_options(name) else {})
    if split is not None and split not in SPLITS:
        raise InputError(f"There is no split named '{split}'.{suggest(split, SPLITS)}")
    if variants < 1:
        raise InputError("The number of variants must be 1 or more.")
    tasks = [task for task in suite.tasks if split in (None, split_of(task.scenario))]
    if not tasks:
        raise InputError(f"No scenario of '{name}' falls in the {split} split.")
    return replace(suite, tasks=[t.changed(variant=n) if n else t for t in tasks for n in range(variants)])


def is_imported(name: str) -> bool:
    return name.startswith(tuple(f"{prefix}:" for prefix in IMPORTED))


def takes_options(name: str) -> bool:
    return is_imported(name) and name.partition(":")[0] in TAKE_OPTIONS


def check_runnable(tasks: Iterable[Task]) -> None:
    """Tasks can be read without their environment's extra. This refuses to start on them without it."""
    for name in sorted({task.env for task in tasks}):
        if extra := open_environment(name).extra:
            check_installed(*extra)


def select(tasks: Sequence[Task], globs: Sequence[str]) -> list[Task]:
    """The tasks whose id or scenario matches a glob, with or without its prefix; all, if none is given."""

    def matches(task: Task, glob: str) -> bool:
        names = (task.id, task.scenario)
        return any(fnmatchcase(form, glob) for name in names for form in (name, name.partition("/")[2]))

    for glob in globs:
        if not any(matches(task, glob) for task in tasks):
            advice = suggest(glob, {task.id for task in tasks})
            if not advice and any(matches(task, f"*{glob}*") for task in tasks):
                advice = f" For a part of an id, give '*{glob}*'."
            advice = advice or " `preceptor tasks list SUITE` gives the ids."
            raise InputError(f"No task matches '{glob}'.{advice}")
    return [task for task in tasks if not globs or any(matches(task, glob) for glob in globs)]


def split_of(scenario: str) -> str:
    """A function of the id alone, so twins and variants stay together and adding scenarios moves none."""
    draw = chance("split", scenario)
    return next(name for name, top in SPLITS.items() if draw < top)


def task_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in (".yaml", ".yml")
        and not any(p.startswith(".") for p in file.relative_to(path).parts)
    )
    if not files:
        raise InputError(f"{path}: holds no .yaml task file.")
    return files


def _read(name: str, options: dict[str, Any]) -> Suite:
    if is_imported(name):
        prefix, _, root = name.partition(":")
        return Suite(prefix, load_object(IMPORTED[prefix])(Path(root).expanduser(), **options))
    if name == "all":
        return Suite(name, [task for each in BUILT_IN for task in _read(each, {}).tasks], mixed=True)
    if name in BUILT_IN:
        return Suite(name, _load_path(Path(__file__).parent / name))
    path = Path(name).expanduser()
    if not path.exists():
        hint = suggest(name, [*BUILT_IN, "all", *(f"{prefix}:DIR" for prefix in IMPORTED)])
        raise InputError(f"'{name}' is neither a suite nor a path that exists.{hint}")
    return Suite(path.resolve().name if path.is_dir() else path.stem, _load_path(path))


def _load_path(path: Path) -> list[Task]:
    if (path / "configs" / "tasks").is_dir():
        raise InputError(f"{path} looks like a HealthCraft checkout. Name it as healthcraft:{path}.")
    tasks: list[Task] = []
    seen: dict[str, Path] = {}
    for file in task_files(path):
        loaded = load_scenario(file)
        if (other := seen.setdefault(loaded[0].scenario, file)) != file:
            raise InputError(f"{file}: the id '{loaded[0].scenario}' is also that of {other}.")
        tasks += loaded
    return tasks
