"""The calls that solve a whole game at once."""

from operator import index
from typing import Any, SupportsIndex

from ._arrays import Array, Ints, ints
from ._calls import Function, integer, items, nodes, pair
from ._errors import InputError, MoveError
from ._native import lib
from ._types import MAX_GUESS_TREE_LEN, MAX_NUMBER, Node, Scores


def _review(
    function: Function, game: tuple[Any, ...], moves: Array, blame: Function, *size: int
) -> list[int]:
    """`blame`, given the game's `size`, finds the move at fault."""
    try:
        return items("int64_t", moves[1], function, *game, *moves)
    except MoveError as error:
        first = integer(blame, *size, *moves, ctype="size_t")
        raise MoveError(error.status, first) from None


def _batch(function: Function, values: tuple[Any, ...], offsets: Ints) -> list[int]:
    pointer, length = ints(offsets, "size_t")
    return items("int64_t", max(length - 1, 0), function, *values, pointer, length)


def guess_cost(low: SupportsIndex, high: SupportsIndex) -> int:
    """The least budget that always finds a number in low..high, both included."""
    return integer(lib.stonegames_guess_cost, index(low), index(high))


def guess_move(low: SupportsIndex, high: SupportsIndex) -> int:
    """A first guess that achieves `guess_cost`."""
    return integer(lib.stonegames_guess_move, index(low), index(high))


def guess_costs(count: SupportsIndex) -> list[int]:
    """The cost of 1..n for every n from 1 to `count`."""
    if index(count) < 0:
        raise InputError(lib.STONEGAMES_ERR_BAD_RANGE)
    if index(count) > MAX_NUMBER:
        raise InputError(lib.STONEGAMES_ERR_TOO_LARGE)
    return items("int64_t", index(count), lib.stonegames_guess_costs)


def guess_cost_batch(lows: Ints, highs: Ints) -> list[int]:
    """The cost of each range lows[i]..highs[i]."""
    args = (*ints(lows, "int64_t"), *ints(highs, "int64_t"))
    return items("int64_t", args[1], lib.stonegames_guess_cost_batch, *args)


def guess_tree(low: SupportsIndex, high: SupportsIndex) -> list[Node]:
    """The whole strategy, with one node for each number and the root first."""
    length = index(high) - index(low) + 1
    # For a bad range, the library says what is wrong before it asks for room.
    length = length if 0 <= length <= MAX_GUESS_TREE_LEN else 0
    return nodes(length, lib.stonegames_guess_tree, index(low), index(high))


def guess_review(low: SupportsIndex, high: SupportsIndex, moves: Ints) -> list[int]:
    """Each move's loss. Guesses alternate with the answers LOWER, HIGHER and CORRECT."""
    game = index(low), index(high)
    return _review(
        lib.stonegames_guess_review,
        game,
        ints(moves, "int64_t"),
        lib.stonegames_guess_first_illegal,
        *game,
    )


def vi_margin(alice: Ints, bob: Ints) -> int:
    """Alice's score minus Bob's in Stone Game VI, under perfect play."""
    return integer(lib.stonegames_vi_margin, *ints(alice), *ints(bob))


def vi_winner(alice: Ints, bob: Ints) -> int:
    """1 if Alice wins, 0 for a draw, and -1 if Bob wins."""
    return integer(lib.stonegames_vi_winner, *ints(alice), *ints(bob), ctype="int32_t")


def vi_scores(alice: Ints, bob: Ints) -> Scores:
    """Both scores along `vi_line`."""
    return Scores(*pair(lib.stonegames_vi_scores, *ints(alice), *ints(bob)))


def vi_line(alice: Ints, bob: Ints) -> list[int]:
    """The stones' indices in an optimal order of play."""
    args = (*ints(alice), *ints(bob))
    return items("size_t", args[1], lib.stonegames_vi_line, *args)


def vi_review(alice: Ints, bob: Ints, picks: Ints) -> list[int]:
    """What each pick cost its own player in margin."""
    game = (*ints(alice), *ints(bob))
    return _review(
        lib.stonegames_vi_review,
        game,
        ints(picks, "size_t"),
        lib.stonegames_vi_first_illegal,
        game[1],
    )


def vi_margin_batch(alice: Ints, bob: Ints, offsets: Ints) -> list[int]:
    """The margins of many games. Game i has the stones offsets[i]:offsets[i + 1]."""
    return _batch(lib.stonegames_vi_margin_batch, (*ints(alice), *ints(bob)), offsets)


def vii_margin(stones: Ints) -> int:
    """The first player's score minus the second's in Stone Game VII, under perfect play."""
    return integer(lib.stonegames_vii_margin, *ints(stones))


def vii_scores(stones: Ints) -> Scores:
    """Both scores along `vii_line`."""
    return Scores(*pair(lib.stonegames_vii_scores, *ints(stones)))


def vii_line(stones: Ints) -> list[int]:
    """An optimal game: LEFT or RIGHT for each stone."""
    row = ints(stones)
    return items("uint8_t", row[1], lib.stonegames_vii_line, *row)


def vii_review(stones: Ints, sides: Ints) -> list[int]:
    """What each move cost its own player in margin."""
    row = ints(stones)
    return _review(
        lib.stonegames_vii_review,
        row,
        ints(sides, "uint8_t"),
        lib.stonegames_vii_first_illegal,
        row[1],
    )


def vii_margin_batch(stones: Ints, offsets: Ints) -> list[int]:
    """The margins of many games. Game i has the stones offsets[i]:offsets[i + 1]."""
    return _batch(lib.stonegames_vii_margin_batch, ints(stones), offsets)


def ends_margin(stones: Ints) -> int:
    """The first player's score minus the second's in the ends game, under perfect play."""
    return integer(lib.stonegames_ends_margin, *ints(stones))


def ends_scores(stones: Ints) -> Scores:
    """Both scores along `ends_line`."""
    return Scores(*pair(lib.stonegames_ends_scores, *ints(stones)))


def ends_line(stones: Ints) -> list[int]:
    """An optimal game: LEFT or RIGHT for each stone."""
    row = ints(stones)
    return items("uint8_t", row[1], lib.stonegames_ends_line, *row)


def ends_review(stones: Ints, sides: Ints) -> list[int]:
    """What each move cost its own player in margin."""
    row = ints(stones)
    return _review(
        lib.stonegames_ends_review,
        row,
        ints(sides, "uint8_t"),
        lib.stonegames_ends_first_illegal,
        row[1],
    )


def ends_margin_batch(stones: Ints, offsets: Ints) -> list[int]:
    """The margins of many games. Game i has the stones offsets[i]:offsets[i + 1]."""
    return _batch(lib.stonegames_ends_margin_batch, ints(stones), offsets)
