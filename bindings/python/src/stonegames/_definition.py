"""What a caller says of a game of their own."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Any

from ._arrays import refuse_unordered

Moves = Callable[[Any], Iterable[Any]]
Word = Callable[[Any, Any], str]
Deal = Callable[[int, int], Any]


class _NoSplit(Enum):
    """None would not do, since it is a position like any other."""

    NO_SPLIT = 0

    def __repr__(self) -> str:
        return self.name


NO_SPLIT = _NoSplit.NO_SPLIT


@dataclass(slots=True)
class Step:
    """A move of a game that you `define`, for when a position or a pair does not say enough."""

    position: Hashable
    """Where the move leads."""
    gain: int = 0
    """What the mover scores, in a game that is scored."""
    again: bool = False
    """Whether the same player moves next."""
    beside: Hashable = NO_SPLIT
    """A second position that the move leaves, which is played beside the first."""
    number: int | None = None
    """The move's number, from 0. By default it is the move's place among those that are listed."""


@dataclass(frozen=True)
class Definition:
    """The arguments of `define`."""

    moves: Moves
    name: str
    scored: bool
    last_move_loses: bool
    word: Word | None
    deal: Deal | None
    max_moves: int
    bound: int | None
    memory_limit: int


def positions_of(setup: Any) -> list[Any]:
    """The positions of a set-up. Whatever can be a position is one, and anything else lists them."""
    if isinstance(setup, Hashable) and not isinstance(setup, Iterator):
        return [setup]
    refuse_unordered(setup, "a set-up")
    return list(setup)
