"""Counting chances and lapses, and turning them into a score."""

from collections.abc import Iterable

from msgspec import Struct

from preceptor.core.grade import Deduction, Score


class Term(Struct):
    """The share of its chances that an episode took. With no chance, it leaves the denominator."""

    name: str
    weight: float = 1
    chances: int = 0
    kept: float = 0
    deductions: list[Deduction] = []

    def keep(self, times: int = 1) -> None:
        self.chances += times
        self.kept += times

    def miss(self, reason: str, steps: Iterable[int] = (), credit: float = 0) -> None:
        self.chances += 1
        self.kept += credit
        self.deductions.append(Deduction(self.name, reason, tuple(dict.fromkeys(steps))))

    @property
    def share(self) -> float:
        return self.kept / self.chances if self.chances else 1


def scored(value: float, *terms: Term) -> Score:
    chances = 0
    deductions: list[Deduction] = []
    for term in terms:
        chances += term.chances
        deductions += term.deductions
    return Score(round(value, 6), chances, tuple(deductions))


def weighted(*terms: Term) -> Score:
    weight = total = 0.0
    for term in terms:
        if term.chances:
            weight += term.weight
            total += term.weight * (term.kept / term.chances)
    return scored(total / weight, *terms) if weight else Score()
