"""What every environment provides."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel

from preceptor.core.brief import Brief, Budget
from preceptor.core.events import Event
from preceptor.core.results import Evidence, Result, Speech
from preceptor.core.setup import Assignment, Setup
from preceptor.core.tools import Tool, ToolSpec
from preceptor.core.trace import State
from preceptor.envs.codes import clinical_codes

Problem = tuple[tuple[str | int, ...], str]
"""Where in a task's `world` something is wrong, and what."""
Noise = Literal[
    "paging", "clock_skew", "incomplete_records", "stale_data", "ambiguous_notes", "misleading_findings"
]


class World(ABC):
    """One episode's private state."""

    forkable = True
    """False where state lives outside the process. Such a world is forked only before its first call."""

    def __init__(self) -> None:
        self.now = 0
        """Simulated seconds since the episode began."""
        self.acknowledged: dict[tuple[str, str], tuple[dict[str, Any], Result]] = {}
        """By tool and idempotency key, the arguments and the result of a write that landed."""

    @abstractmethod
    def fork(self) -> Self:
        """An independent world that shares everything unchanged with this one, `acknowledged` aside."""

    @abstractmethod
    def state(self) -> State: ...

    def rehearsal(self) -> Self:
        """A throwaway world on which one call shows what it would do, and changes nothing that is real."""
        return self.fork()

    async def close(self, events: Sequence[Event]) -> None:
        """Once, at the end: gather what `state` needs from outside the process, and let go of what is held."""
        return

    def advance(self, seconds: int) -> None:
        self.now += seconds

    def interruptions(self) -> list[tuple[Speech, Evidence]]:
        """What people have said since the last time this was asked."""
        return []

    def answering_call(self, text: str) -> tuple[str, dict[str, Any]] | None:
        """The call that says `text` to whoever is waiting for an answer, if someone is."""
        return None

    def spend_ids(self, fork: Self) -> None:
        """Never hand out an id that `fork` did. A world whose writes make ids needs this for lost writes."""
        return

    def say_once(self, evidence: Iterable[Evidence]) -> bool:
        """Keep the spoken facts among `evidence` from being heard again. False if there are none."""
        return False

    def noisy(
        self, kind: Noise, spec: ToolSpec, arguments: dict[str, Any], result: Result, dice: Random
    ) -> Result | None:
        """What a read shows under one kind of noise, or None if that kind has no hold on it."""
        return None


@dataclass(frozen=True)
class Stage:
    """A scenario made concrete for one seed and variant. It is shared: episodes run on forks of `world`."""

    brief: Brief
    tools: Mapping[str, Tool]
    world: World
    digest: str
    cast: dict[str, str]
    """The values behind placeholders. A bare name such as `p1` gives the subject's id."""
    records: tuple[dict[str, Any], ...] = ()
    """The resources of the scenario's own subjects."""


class Environment(ABC):
    world_model: ClassVar[type[BaseModel]]
    """The format of a task's `world`."""
    role: ClassVar[str] = Assignment.model_fields["role"].default
    """The agent's role where a task's brief gives none."""
    budget: ClassVar[Budget] = Budget()
    """The limits that a task's file does not set."""
    extra: ClassVar[tuple[str, ...]] = ()
    """If staging needs an extra: its name, then the modules that it brings."""
    owner: ClassVar[str] = ""
    """Who answers for those of its tools that declare no owner."""
    checks_credentials: ClassVar[bool] = False
    """Whether every write of its tools passes `check_write` before it is stored."""

    def __init__(self, knowledge: tuple[Path, ...] = ()) -> None:
        self.knowledge = knowledge

    @abstractmethod
    def stage(self, setup: Setup, seed: int) -> Stage: ...

    def tools(self) -> Iterable[Tool]:
        """For the catalogue of a built-in suite: every tool that some task or option offers."""
        return ()

    def prepare(self, worlds: list[dict[str, Any]], folder: Path) -> list[dict[str, Any]]:
        """A file's one or two worlds as its tasks hold them, with what they name in `folder` read in."""
        return worlds

    def problems(self, setup: Setup) -> Iterator[Problem]:
        """What `world_model` cannot check: unknown codes, dangling names. Must not build the world."""
        yield from ()

    def codes(self, setup: Setup) -> Mapping[str, Collection[str]]:
        """By kind of action, the codes that a key may name. A kind that is left out never happens here."""
        return clinical_codes()

    def placeholders(self, setup: Setup) -> set[str]:
        """The names with which a placeholder in the brief may start."""
        return self.subjects(setup)

    @abstractmethod
    def subjects(self, setup: Setup) -> set[str]:
        """The names, such as `p1`, by which a key may refer to this world's subjects."""

    @abstractmethod
    def evidence(self, setup: Setup) -> set[str]:
        """Every kind and code of evidence that this world can deliver."""
