"""The constants and records that calls take and return."""

from typing import Final, NamedTuple

from ._native import lib

MAX_STONES: Final[int] = lib.STONEGAMES_MAX_STONES
MAX_NUMBER: Final[int] = lib.STONEGAMES_MAX_NUMBER
MAX_GUESS_TREE_LEN: Final[int] = lib.STONEGAMES_MAX_GUESS_TREE_LEN
MAX_PROBES: Final[int] = lib.STONEGAMES_MAX_PROBES
MAX_CUBIC_PROBES: Final[int] = lib.STONEGAMES_MAX_CUBIC_PROBES

PLAYER_FIRST: Final[int] = lib.STONEGAMES_PLAYER_FIRST
PLAYER_SECOND: Final[int] = lib.STONEGAMES_PLAYER_SECOND
LEFT: Final[int] = lib.STONEGAMES_LEFT
RIGHT: Final[int] = lib.STONEGAMES_RIGHT
LOWER: Final[int] = lib.STONEGAMES_LOWER
HIGHER: Final[int] = lib.STONEGAMES_HIGHER
CORRECT: Final[int] = lib.STONEGAMES_CORRECT
THREE_WAY: Final[int] = lib.STONEGAMES_THREE_WAY
PASS_FAIL: Final[int] = lib.STONEGAMES_PASS_FAIL
OBJECTIVE_WORST_CASE: Final[int] = lib.STONEGAMES_OBJECTIVE_WORST_CASE
OBJECTIVE_EXPECTED: Final[int] = lib.STONEGAMES_OBJECTIVE_EXPECTED


class Scores(NamedTuple):
    """What each player has scored."""

    first: int
    second: int


class Stone(NamedTuple):
    """A stone that has not been taken: its index, and its value to each player."""

    index: int  # type: ignore[assignment]  # The C field's name hides tuple.index.
    first_value: int
    second_value: int


class Node(NamedTuple):
    """One step of a strategy. `lower` and `higher` are indices into the same list."""

    low: int
    high: int
    probe: int | None
    cost: int
    lower: int | None
    higher: int | None
