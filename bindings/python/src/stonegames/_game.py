"""A game in progress."""

from __future__ import annotations

from operator import index
from threading import RLock
from typing import Any, SupportsIndex, cast

from ._arrays import Ints, ints
from ._errors import MoveError
from ._native import ffi, lib
from ._results import Function, Margins, Numbers, Out, Stones, T, integer, items, pair, run, value
from ._shapes import OfStones, named
from ._types import Scores
from ._vi import both


def _on_stones(function: Function, doc: str) -> OfStones[Game]:
    """A class method that starts a game on one array of stones."""

    def start(cls: type[Game], stones: Ints) -> Game:
        return cls(function, *ints(stones))

    named(start, function, doc, "stonegames_game_new_").__qualname__ = f"Game.{start.__name__}"
    return classmethod(start)  # type: ignore[return-value]


class Game:
    """Any of the four games, with a perfect opponent, hints, undo and review.

    Start one with `Game.guess`, `Game.vi`, `Game.vii` or `Game.ends`. A move is a number or LOWER,
    HIGHER or CORRECT; a stone's index; or LEFT or RIGHT. The guessing game's margin is minus its
    cost. To restore a game, play its `history()` into a new one.
    """

    def __init__(self, _create: Function, *args: Any) -> None:
        if not isinstance(_create, ffi.CData):
            raise TypeError("say which game to start, as in Game.vii(stones) or Game.guess(1, 10)")
        self._handle = ffi.gc(value("stonegames_game *", _create, *args), lib.stonegames_game_free)
        # Calls release the GIL, so without this another thread could move during one.
        self._lock = RLock()

    @classmethod
    def guess(cls, low: SupportsIndex, high: SupportsIndex) -> Game:
        """A guessing game over low..high."""
        return cls(lib.stonegames_game_new_guess, index(low), index(high))

    @classmethod
    def vi(cls, alice: Ints, bob: Ints) -> Game:
        """A game of Stone Game VI."""
        return cls(lib.stonegames_game_new_vi, *both(alice, bob))

    vii = _on_stones(lib.stonegames_game_new_vii, "A game of Stone Game VII.")
    ends = _on_stones(lib.stonegames_game_new_ends, "An ends game.")

    def clone(self) -> Game:
        """An independent copy, history included."""
        with self._lock:
            return type(self)(lib.stonegames_game_clone, self._handle)

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> Game:
        return self.clone()

    def _call(self, shape: Any, function: Function, *args: int, **options: str) -> Any:
        with self._lock:
            try:
                return shape(function, self._handle, *args, **options)
            except MoveError as error:
                raise MoveError(error.status, self.history_len()) from None

    def _integer(self, function: Function, *args: int, ctype: str = "int64_t") -> int:
        return index(self._call(integer, function, *args, ctype=ctype))

    def _items(self, count: Function, function: Function, out: Out[T], ctype: str = "int64_t") -> T:
        with self._lock:
            return items(ctype, self._integer(count, ctype="size_t"), out, function, self._handle)

    def play(self, choice: SupportsIndex) -> None:
        """Makes a move for the player whose turn it is."""
        self._call(run, lib.stonegames_game_play, index(choice))

    def undo(self) -> None:
        """Takes back the last move."""
        self._call(run, lib.stonegames_game_undo)

    def turn(self) -> int:
        """PLAYER_FIRST or PLAYER_SECOND."""
        return self._integer(lib.stonegames_game_turn, ctype="int32_t")

    def is_over(self) -> bool:
        """Whether no move is left."""
        return bool(self._integer(lib.stonegames_game_is_over, ctype="int32_t"))

    def scores(self) -> Scores:
        """The scores so far."""
        return Scores(*self._call(pair, lib.stonegames_game_scores))

    def range(self) -> tuple[int, int]:
        """The least and the greatest number still possible, or index of a row's stones."""
        low, high = self._call(pair, lib.stonegames_game_range)
        return low, high

    def stones_len(self) -> int:
        """How many stones remain."""
        return self._integer(lib.stonegames_game_stones_len, ctype="size_t")

    def stones(self, *, out: Out[Stones] = None) -> Stones:
        """The stones that remain, by rising index."""
        return self._items(
            lib.stonegames_game_stones_len, lib.stonegames_game_stones, out, "stonegames_stone"
        )

    def history_len(self) -> int:
        """How many moves have been played."""
        return self._integer(lib.stonegames_game_history_len, ctype="size_t")

    def history(self, *, out: Out[Numbers] = None) -> Numbers:
        """The moves played."""
        return self._items(lib.stonegames_game_history_len, lib.stonegames_game_history, out)

    def legal_moves_len(self) -> int:
        """How many moves are legal."""
        return self._integer(lib.stonegames_game_legal_moves_len, ctype="size_t")

    def legal_moves(self, *, out: Out[Numbers] = None) -> Numbers:
        """The legal moves in rising order. Legal guesses are not listed: they are the `range()`."""
        return self._items(
            lib.stonegames_game_legal_moves_len, lib.stonegames_game_legal_moves, out
        )

    def best_move(self) -> int:
        """An optimal move."""
        return self._integer(lib.stonegames_game_best_move)

    def margin(self) -> int:
        """The final margin under perfect play from here."""
        return self._integer(lib.stonegames_game_margin)

    def move_margin(self, choice: SupportsIndex) -> int:
        """What `margin()` would be after this move. The first player wants it high."""
        return self._integer(lib.stonegames_game_move_margin, index(choice))

    def scored_moves(self, *, out: Out[Margins] = None) -> Margins:
        """Each legal move's `move_margin`. With `out`, the margins in the order of `legal_moves`."""
        with self._lock:
            count = self.legal_moves_len()
            moves = ffi.new("int64_t[]", count)
            score = lib.stonegames_game_scored_moves
            margins: Any = items("int64_t", count, out, score, self._handle, moves, count)
        return cast(Margins, dict(zip(moves, margins, strict=True)) if out is None else margins)

    def review(self, *, out: Out[Numbers] = None) -> Numbers:
        """What each move so far cost its own player in margin."""
        return self._items(lib.stonegames_game_history_len, lib.stonegames_game_review, out)
