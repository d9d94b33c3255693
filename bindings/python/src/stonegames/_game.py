"""A game in progress."""

from __future__ import annotations

import os
from array import array
from collections.abc import Mapping
from itertools import count, takewhile
from operator import index
from threading import RLock
from types import MappingProxyType
from typing import Any, SupportsIndex, cast

from ._arrays import Ints, ints
from ._errors import InputError, LoadError, MoveError
from ._guess import guess_review
from ._native import ffi, lib
from ._results import (
    Function,
    Margins,
    Numbers,
    Out,
    Stones,
    T,
    integer,
    items,
    optional,
    pair,
    run,
    value,
)
from ._shapes import OfStones, named
from ._types import About, Scores
from ._vi import both


def _text(function: Any, kind: int) -> str:
    return str(ffi.string(function(kind)), "utf-8")


GAMES: Mapping[str, About] = MappingProxyType(
    {
        _text(lib.stonegames_kind_name, kind): About(
            _text(lib.stonegames_kind_title, kind), _text(lib.stonegames_kind_rules, kind)
        )
        for kind in takewhile(lib.stonegames_kind_name, count())
    }
)
"""Every game, by the name of the method of `Game` that starts it."""


def _on_stones(function: Function, game: str) -> OfStones[Game]:
    """A class method that starts a game on one array of stones."""

    def start(cls: type[Game], stones: Ints) -> Game:
        return cls(function, *ints(stones))

    named(
        start, function, f"Starts {game}.", "stonegames_game_new_"
    ).__qualname__ = f"Game.{start.__name__}"
    return classmethod(start)  # type: ignore[return-value]


class Game:
    """Any of the `GAMES`, with a perfect or a beatable opponent, hints, undo and review.

    Start one with `Game.vii`, `Game.guess` and so on, or restore one with `Game.load`. A move is an
    integer, and `move_kind` says how to read it. The guessing game's margin is minus its cost.
    """

    def __init__(self, _create: Function, *args: Any) -> None:
        if not isinstance(_create, ffi.CData):
            raise TypeError("say which game to start, as in Game.vii(stones) or Game.guess(1, 10)")
        self._handle = ffi.gc(value("stonegames_game *", _create, *args), lib.stonegames_game_free)
        # Calls release the GIL, so without this another thread could move during one.
        self._lock = RLock()

    @classmethod
    def guess(cls, low: SupportsIndex, high: SupportsIndex) -> Game:
        """Starts a guessing game over low..high."""
        return cls(lib.stonegames_game_new_guess, index(low), index(high))

    @classmethod
    def iv(cls, pile: SupportsIndex) -> Game:
        """Starts Stone Game IV."""
        return cls(lib.stonegames_game_new_iv, index(pile))

    @classmethod
    def vi(cls, alice: Ints, bob: Ints) -> Game:
        """Starts Stone Game VI."""
        return cls(lib.stonegames_game_new_vi, *both(alice, bob))

    vii = _on_stones(lib.stonegames_game_new_vii, "Stone Game VII")
    ends = _on_stones(lib.stonegames_game_new_ends, "the ends game")
    ii = _on_stones(lib.stonegames_game_new_ii, "Stone Game II")
    iii = _on_stones(lib.stonegames_game_new_iii, "Stone Game III")
    v = _on_stones(lib.stonegames_game_new_v, "Stone Game V")
    viii = _on_stones(lib.stonegames_game_new_viii, "Stone Game VIII")
    ix = _on_stones(lib.stonegames_game_new_ix, "Stone Game IX")
    ring = _on_stones(lib.stonegames_game_new_ring, "a game on a ring of stones")

    @classmethod
    def load(cls, text: str | bytes) -> Game:
        """The game that `save` wrote. A damaged text raises LoadError."""
        data = text.encode(errors="replace") if isinstance(text, str) else bytes(memoryview(text))
        try:
            return cls(lib.stonegames_game_load, data, len(data))
        except (InputError, OverflowError) as error:
            place = pair(lib.stonegames_game_load_fault, data, len(data), ctype="size_t")
            raise LoadError(error.args[0], *place) from None

    def save(self) -> str:
        """The kind, the set-up and the moves, as a few lines of text."""
        with self._lock:
            size = self._integer(lib.stonegames_game_save_len, ctype="size_t")
            text = ffi.new("char[]", size)
            run(lib.stonegames_game_save, self._handle, text, size)
        return str(ffi.string(text), "ascii")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).load, (self.save(),)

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

    def kind(self) -> str:
        """The game's name in `GAMES`, such as "vii"."""
        return _text(
            lib.stonegames_kind_name, self._integer(lib.stonegames_game_kind, ctype="int32_t")
        )

    def setup_range(self) -> tuple[int, int]:
        """The range that a guessing game started with."""
        low, high = self._call(pair, lib.stonegames_game_setup_range)
        return low, high

    def setup_pile(self) -> int:
        """The pile that Stone Game IV started with."""
        return self._integer(lib.stonegames_game_setup_pile)

    def setup_stones(self, *, out: Out[Stones] = None) -> Stones:
        """The stones that the game started with."""
        return self._items(
            lib.stonegames_game_setup_stones_len,
            lib.stonegames_game_setup_stones,
            out,
            "stonegames_stone",
        )

    def play(self, choice: SupportsIndex) -> None:
        """Makes a move for the player whose turn it is."""
        self._call(run, lib.stonegames_game_play, index(choice))

    def undo(self) -> None:
        """Takes back the last move."""
        self._call(run, lib.stonegames_game_undo)

    def turn(self) -> int:
        """PLAYER_FIRST or PLAYER_SECOND."""
        return self._integer(lib.stonegames_game_turn, ctype="int32_t")

    def move_kind(self) -> int:
        """How to read the next move: MOVE_SIDE, MOVE_STONE, MOVE_COUNT and so on."""
        return self._integer(lib.stonegames_game_move_kind, ctype="int32_t")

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

    def pile(self) -> int:
        """What remains of the pile in Stone Game IV."""
        return self._integer(lib.stonegames_game_pile)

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

    def last_move(self) -> int | None:
        """The move that `undo` would take back, or None at the start."""
        return optional(self._integer(lib.stonegames_game_last_move))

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

    def move_within(self, max_loss: SupportsIndex, seed: SupportsIndex | None = None) -> int:
        """A move that loses at most `max_loss`, picked by the 64-bit `seed` or else at random."""
        seed = int.from_bytes(os.urandom(8), "little") if seed is None else index(seed)
        return self._integer(lib.stonegames_game_move_within, index(max_loss), seed)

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
        if self.kind() == "guess":  # This way Ctrl-C can stop it.
            return guess_review(*self.setup_range(), self.history(out=array), out=out)
        return self._items(lib.stonegames_game_history_len, lib.stonegames_game_review, out)
