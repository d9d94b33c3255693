"""The records that calls return."""

from typing import NamedTuple

__all__ = ["About", "Culprit", "Node", "Scores", "Stone"]


class About(NamedTuple):
    """A game's title, and its rules in two sentences."""

    title: str
    rules: str


class Scores(NamedTuple):
    """What each player has scored."""

    first: int
    second: int


class Stone(NamedTuple):
    """A stone that has not been taken: its index, and its value to each player."""

    index: int  # type: ignore[assignment]  # The C field's name hides tuple.index.
    first_value: int
    second_value: int


class Culprit(NamedTuple):
    """The likeliest first bad commit, and the chance that it is."""

    commit: int
    chance: float


class Node(NamedTuple):
    """One step of a strategy. `lower` and `higher` are indices into the same list."""

    low: int
    high: int
    probe: int | None
    cost: int
    lower: int | None
    higher: int | None
