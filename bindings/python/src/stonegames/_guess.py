"""The guessing game.

Python handles Ctrl-C only between calls into C. A range can take milliseconds, so the calls that
solve many of them go a step at a time, or through a game in progress.
"""

from itertools import chain
from operator import index
from time import perf_counter
from typing import Any, SupportsIndex

from ._arrays import Ints, Rows, flattened, ints
from ._constants import MAX_GUESS_TREE_LEN, MAX_NUMBER
from ._errors import InputError, MoveError
from ._game import Game
from ._native import ffi, lib
from ._results import Function, Nodes, Numbers, Out, integer, items, run
from ._rules import Rules

__all__ = [
    "guess_cost",
    "guess_cost_batch",
    "guess_costs",
    "guess_move",
    "guess_review",
    "guess_tree",
]

_STEP = 256
_SLOW_STEP_SECONDS = 0.003


def _of_range(function: Function, low: SupportsIndex, high: SupportsIndex) -> int:
    try:
        return integer(function, index(low), index(high))
    except InputError as error:
        Rules("guess")._place(error, ints((low, high), "int64_t"))
        raise


def guess_cost(low: SupportsIndex, high: SupportsIndex) -> int:
    """The least budget that always finds a number in low..high, both included."""
    return _of_range(lib.stonegames_guess_cost, low, high)


def guess_move(low: SupportsIndex, high: SupportsIndex) -> int:
    """A first guess that achieves `guess_cost`."""
    return _of_range(lib.stonegames_guess_move, low, high)


def guess_costs(count: SupportsIndex, *, out: Out[Numbers] = None) -> Numbers:
    """The cost of 1..n for every n from 1 to `count`."""
    if index(count) < 0:
        raise InputError(lib.STONEGAMES_ERR_BAD_RANGE)
    if index(count) > MAX_NUMBER:
        raise InputError(lib.STONEGAMES_ERR_TOO_LARGE)
    return items("int64_t", index(count), out, lib.stonegames_guess_costs)


def guess_tree(low: SupportsIndex, high: SupportsIndex, *, out: Out[Nodes] = None) -> Nodes:
    """The whole strategy, with one node for each number and the root first."""
    length = index(high) - index(low) + 1
    # For a bad range, the library says what is wrong before it asks for room.
    length = length if 0 <= length <= MAX_GUESS_TREE_LEN else 0
    return items("stonegames_node", length, out, lib.stonegames_guess_tree, index(low), index(high))


def _first_illegal(low: int, high: int, moves: Any = ffi.NULL, count: int = 0) -> int:
    return integer(lib.stonegames_guess_first_illegal, low, high, moves, count, ctype="size_t")


def _costs_in_steps(lows: Any, highs: Any, costs: Any, count: int) -> int:
    found, checked = ffi.new("int64_t[]", count), False
    for start in range(0, count, _STEP):
        size, began = min(_STEP, count - start), perf_counter()
        ranges = lows + start, size, highs + start, size
        run(lib.stonegames_guess_cost_batch, *ranges, found + start, size)
        if not checked and perf_counter() - began > _SLOW_STEP_SECONDS:
            # A bad range should not wait its turn behind slow ones.
            for i in range(start + size, count):
                _first_illegal(lows[i], highs[i])
            checked = True
    ffi.memmove(costs, found, ffi.sizeof(found))
    return 0


def guess_cost_batch(
    lows: Ints | Rows, highs: Ints | None = None, *, out: Out[Numbers] = None
) -> Numbers:
    """The cost of each range lows[i]..highs[i]. Without `highs`, pass (low, high) pairs."""
    ends: Any = lows, highs
    if highs is None:
        (flat, length), (starts, _) = flattened(lows, "int64_t", "lows")
        if list(starts) != list(range(0, length + 1, 2)):
            raise ValueError("without highs, each row of lows must be a pair (low, high)")
        numbers = memoryview(ffi.buffer(flat, 8 * length)).cast("q")
        ends = numbers[::2], numbers[1::2]
    (first, count), (last, length) = (
        ints(ends[0], "int64_t", "lows"),
        ints(ends[1], "int64_t", "highs"),
    )
    if count != length:
        raise InputError(lib.STONEGAMES_ERR_LENGTH_MISMATCH)
    try:
        return items("int64_t", count, out, _costs_in_steps, first, last)
    except InputError as error:
        ranges = ints(chain.from_iterable(zip(first, last, strict=True)), "int64_t")
        Rules("guess")._place(error, ranges, ints(range(0, 2 * count + 1, 2), "size_t"))
        raise


def guess_review(
    low: SupportsIndex, high: SupportsIndex, moves: Ints, *, out: Out[Numbers] = None
) -> Numbers:
    """Each move's loss. Guesses alternate with the answers LOWER, HIGHER and CORRECT."""
    game, (played, count) = (index(low), index(high)), ints(moves, "int64_t", "moves")
    first = _first_illegal(*game, played, count)
    if first < count:
        unused = ffi.new("int64_t[]", count)
        raise MoveError(lib.stonegames_guess_review(*game, played, count, unused, count), first)
    if count <= _STEP:
        return items("int64_t", count, out, lib.stonegames_guess_review, *game, played, count)
    replay = Game.guess(*game)
    for move in played:
        replay.play(move)
    return replay.review(out=out)
