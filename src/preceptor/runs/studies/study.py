"""A study: everything that `run` is told, from a YAML file, from options, or from both."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PlainValidator, PositiveFloat, PositiveInt, ValidationError

from preceptor.core.brief import Budget
from preceptor.core.errors import InputError, suggest
from preceptor.core.schema import Words
from preceptor.envs.options import Options
from preceptor.files.validation import validate
from preceptor.files.yaml import read_yaml
from preceptor.models.settings import ModelSettings, Price
from preceptor.runs.storage.locations import Location, locate


def _located(given: object) -> Location:
    if not isinstance(given, str | Location):
        raise ValueError("should be a folder or a PostgreSQL URL")
    return locate(given)


class StudyModel(ModelSettings):
    judge: str | None = None
    """The judge of this model's episodes, in place of the study's."""


class Study(Options):
    suites: Words = ()
    out: Annotated[Location, PlainValidator(_located)] | None = None
    """A folder, or a PostgreSQL URL."""
    agents: Words = ("sim",)
    harnesses: Words = ("native",)
    ablate: bool = False
    trials: PositiveInt = 1
    tasks: Words = ()
    """Globs, of which a task's id must match one."""
    sample: PositiveInt | None = None
    limit: PositiveInt | None = None
    variants: PositiveInt = 1
    split: str | None = None
    overlay: str | None = None
    strict: bool = False
    seed: int = 0
    knowledge: Words = ()
    faults: Words = ()
    noise: Words = ()
    budget: Budget | None = None
    """The limits that it gives replace each task's own."""
    judge: str | None = None
    votes: PositiveInt = 1
    """How often the judge is asked about each criterion. The majority decides."""
    voice: str | None = None
    """The model that rewords the lines of people who press the agent."""
    models: dict[str, StudyModel] = {}
    """Names for models with their settings, for use as agents and judges."""
    prices: dict[str, Price] = {}
    """By a model's name. They replace the prices in `models` and the list prices."""
    concurrency: PositiveInt = 8
    """Episodes at once in each process."""
    workers: PositiveInt = 1
    """Processes on this machine."""
    cluster: str | None = Field(None, min_length=1)
    """The address of a Dask scheduler."""
    max_cost: PositiveFloat | None = None
    cache: Path | None = None
    """A folder of models' replies, which a rerun reads in place of asking again."""

    @property
    def spread(self) -> bool:
        return self.workers > 1 or self.cluster is not None

    def model(self, name: str) -> StudyModel:
        settings = self.models.get(name) or StudyModel(model=name)
        return settings.model_copy(update={"price": self.prices[name]}) if name in self.prices else settings


def read_study(config: Path | None, options: Mapping[str, Any]) -> tuple[Study, Path]:
    """The file's study with `options` on top, and the folder that the files of its agents are relative to."""
    given = _from_options(options)
    if config is None:
        return given, Path()
    study = _relative_to(config.parent, validate(Study, read_yaml(config)))
    changes = {name: getattr(given, name) for name in given.model_fields_set}
    changes |= {"models": study.models | given.models, "prices": study.prices | given.prices}
    if study.budget and given.budget:
        limits = {name: getattr(given.budget, name) for name in given.budget.model_fields_set}
        changes["budget"] = study.budget.model_copy(update=limits)
    return study.model_copy(update=changes), Path() if "agents" in changes else config.parent


def parse_price(text: str) -> tuple[str, dict[str, str]]:
    name, _, numbers = text.rpartition("=")
    parts = numbers.split(",")
    if not name or not 2 <= len(parts) <= len(Price.model_fields):
        raise InputError(
            f"'{text}' is not a price. Write MODEL=INPUT,OUTPUT in dollars for a million tokens, "
            "as in openai/my-model=2.5,10."
        )
    return name, dict(zip(Price.model_fields, parts, strict=False))


def _from_options(options: Mapping[str, Any]) -> Study:
    if unknown := sorted(options.keys() - Study.model_fields.keys()):
        raise InputError(f"'{unknown[0]}' is not a setting.{suggest(unknown[0], Study.model_fields)}")
    try:
        return Study.model_validate({name: _as_text(value) for name, value in options.items()})
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}." for e in error.errors())
        raise InputError(" ".join(problems)) from None


def _as_text(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_as_text(item) for item in value]
    return str(value) if isinstance(value, Path) else value


def _relative_to(folder: Path, study: Study) -> Study:
    def inside(path: str | Path) -> Path:
        return folder / Path(path).expanduser()

    def located(name: str) -> str:
        kind, colon, path = name.partition(":")
        if colon and len(kind) > 1 and kind.isalpha():
            return f"{kind}:{inside(path)}"
        # A bare word may be a built-in name, so it is a path only if it is there.
        return str(inside(name)) if Path(name).suffix or "/" in name or inside(name).exists() else name

    paths = {
        "suites": tuple(map(located, study.suites)),
        "harnesses": tuple(map(located, study.harnesses)),
        "cache": study.cache and inside(study.cache),
        "knowledge": tuple(str(inside(path)) for path in study.knowledge),
        "out": inside(study.out) if isinstance(study.out, Path) else study.out,
    }
    return study.model_copy(update=paths)
