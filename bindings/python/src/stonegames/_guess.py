"""The guessing game.

Python handles Ctrl-C only between calls into C. A range can take milliseconds, so the calls that
solve many of them go a step at a time.
"""

from operator import index
from time import perf_counter
from typing import Any, SupportsIndex

from ._arrays import Ints, Rows, flattened, ints
from ._constants import MAX_GUESS_TREE_LEN, MAX_NUMBER
from ._errors import InputError, MoveError
from ._native import ffi, lib
from ._results import Nodes, Numbers, Out, integer, items, pair, run, value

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


def guess_cost(low: SupportsIndex, high: SupportsIndex) -> int:
    """The least budget that always finds a number in low..high, both included."""
    return integer(lib.stonegames_guess_cost, index(low), index(high))


def guess_move(low: SupportsIndex, high: SupportsIndex) -> int:
    """A first guess that achieves `guess_cost`."""
    return integer(lib.stonegames_guess_move, index(low), index(high))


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
    return items("int64_t", count, out, _costs_in_steps, first, last)


def _losses_in_steps(low: int, high: int, moves: Any, losses: Any, count: int) -> int:
    handle = value("stonegames_game *", lib.stonegames_game_new_guess, low, high)
    game, found = ffi.gc(handle, lib.stonegames_game_free), ffi.new("int64_t[]", count)
    for start in range(0, count, _STEP):
        # A loss depends only on the range that earlier moves have left.
        for i in range(max(start - _STEP, 0), start):
            run(lib.stonegames_game_play, game, moves[i])
        size, left = min(_STEP, count - start), pair(lib.stonegames_game_range, game)
        run(lib.stonegames_guess_review, *left, moves + start, size, found + start, size)
    ffi.memmove(losses, found, ffi.sizeof(found))
    return 0


def guess_review(
    low: SupportsIndex, high: SupportsIndex, moves: Ints, *, out: Out[Numbers] = None
) -> Numbers:
    """Each move's loss. Guesses alternate with the answers LOWER, HIGHER and CORRECT."""
    game, (played, count) = (index(low), index(high)), ints(moves, "int64_t", "moves")
    first = _first_illegal(*game, played, count)
    if first < count:
        unused = ffi.new("int64_t[]", count)
        raise MoveError(lib.stonegames_guess_review(*game, played, count, unused, count), first)
    return items("int64_t", count, out, _losses_in_steps, *game, played)
