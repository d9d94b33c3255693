"""Solving a set-up under any rules."""

from collections.abc import Iterable
from operator import index
from typing import Any, SupportsIndex

from ._arrays import Ints, holds, ints
from ._constants import SHAPE_PILE
from ._errors import InputError
from ._kinds import facts
from ._native import lib
from ._results import Function, Numbers, Out, T, integer, items
from ._rules import KINDS, QUICK_PILE, Named, Setup, rules_of
from ._shapes import OWN_CALLS

__all__ = ["best_move_batch", "iv_winner", "solve", "solve_batch"]

# Making a handle takes longer than solving a small game, so default rules do without one. A pile
# needs one, through which Ctrl-C can stop it.
_SHORT_CUTS = {word: kind for kind, word in enumerate(KINDS) if facts(word).shape != SHAPE_PILE}


def solve(kind: Named, numbers: Setup) -> int:
    """The margin of a new game of any of the `GAMES`, or under any `Rules`.

    `numbers` is [low, high] for the guessing game, [pile] for Stone Game IV, all of Alice's values
    and then all of Bob's for VI, and the stones for the rest. For a game that you `define`, it is
    a position, or a list of positions that are played side by side.
    """
    word = kind if isinstance(kind, str) else rules_of(kind)
    if word in _SHORT_CUTS:
        return _by_short_cut(word, numbers)
    rules = rules_of(word)
    setup = rules._numbers(numbers)
    try:
        return integer(rules._solving(lib.stonegames_rules_solve, setup), *setup)
    except InputError as error:
        rules._place(error, setup)
        raise


def _by_short_cut(word: str, numbers: Any) -> int:
    if holds(numbers, "int32_t"):  # The games' own calls need no wider copy.
        if word in OWN_CALLS:
            return OWN_CALLS[word](numbers)
        values, count = ints(numbers, name="numbers")
        if word == "vi" and count > 0 and count % 2 == 0:
            half = count // 2
            return integer(lib.stonegames_vi_margin, values, half, values + half, half)
    setup = ints(numbers, "int64_t", "numbers")
    try:
        return integer(lib.stonegames_solve, _SHORT_CUTS[word], *setup)
    except InputError as error:
        rules_of(word)._place(error, setup)
        raise


def _for_each_game(
    function: Function, kind: Named, numbers: Iterable[Setup], offsets: Ints | None, out: Out[T]
) -> T:
    rules = rules_of(kind)
    flat, starts = rules._batch(numbers, offsets)
    games = max(starts[1] - 1, 0)
    try:
        return items("int64_t", games, out, rules._solving(function, flat), *flat, *starts)
    except InputError as error:
        rules._place(error, flat, starts)
        raise


def solve_batch(
    kind: Named, numbers: Iterable[Setup], offsets: Ints | None = None, *, out: Out[Numbers] = None
) -> Numbers:
    """`solve` for each row. With `offsets`, game i is numbers[offsets[i]:offsets[i + 1]]."""
    return _for_each_game(lib.stonegames_rules_solve_batch, kind, numbers, offsets, out)


def best_move_batch(
    kind: Named, numbers: Iterable[Setup], offsets: Ints | None = None, *, out: Out[Numbers] = None
) -> Numbers:
    """A best first move for each game, or NONE if it has no move. The batch is as in `solve_batch`.

    Of several best moves, it need not be the one that `Game.best_move` picks.
    """
    return _for_each_game(lib.stonegames_rules_best_move_batch, kind, numbers, offsets, out)


def iv_winner(pile: SupportsIndex) -> int:
    """1 if Alice wins Stone Game IV, or -1."""
    if 0 <= index(pile) <= QUICK_PILE:
        return integer(lib.stonegames_iv_winner, index(pile), ctype="int32_t")
    return solve("iv", [index(pile)])
