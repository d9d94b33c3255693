"""A game in progress."""

from __future__ import annotations

import os
import reprlib
from collections import Counter
from functools import partial
from operator import index
from threading import RLock
from typing import Any, NamedTuple, SupportsIndex, TypeVar, cast

from . import _saves
from ._arrays import Array, Ints, ints
from ._constants import ERR_WRONG_GAME, LAYOUT_HEAPS, LESSON_LEN
from ._errors import InputError, LoadError, MoveError, ResultOverflowError
from ._kinds import level_number, spoken_to
from ._native import ffi, lib
from ._positions import FIRST_TICKET
from ._results import (
    Function,
    Margins,
    Numbers,
    Out,
    Stones,
    T,
    c_text,
    integer,
    items,
    optional,
    pair,
    run,
    sized,
    static_text,
    text,
    value,
)
from ._rules import Named, Rules, Setup, rules_of, rules_of_game
from ._shapes import OfStones, named
from ._types import Effect, Grade, Labels, Piece, Scores, State
from ._vi import both
from ._waiting import Progress, interruptibly, with_progress

# Ctrl-C can stop a call that runs on a thread, but starting one takes longer than most hints. So
# that is kept for a long review, and for the first questions to a game that has much to solve.
_QUICK_BYTES = 1 << 20
_QUICK_MOVES = 256
_FIRST_QUESTIONS = 64

_Valued = TypeVar("_Valued", Piece, Effect)


def _seed(seed: SupportsIndex | None) -> int:
    return int.from_bytes(os.urandom(8), "little") if seed is None else index(seed)


def _on_stones(function: Function, game: str) -> OfStones[Game]:
    """A class method that starts a game on one array of stones."""

    def start(cls: type[Game], stones: Ints) -> Game:
        row = ints(stones)
        return cls._by_name(start.__name__, row, function, *row)

    named(
        start, function, f"Starts {game}.", "stonegames_game_new_"
    ).__qualname__ = f"Game.{start.__name__}"
    return classmethod(start)  # type: ignore[return-value]


class GreedyLine(NamedTuple):
    """A game played by its greedy rule, the index of its first mistake, and a verdict on that."""

    game: Game
    mistake: int | None
    verdict: str


class Game:
    """Any of the `GAMES`, or one that you `define`, with opponents, hints, undo and review.

    Start one by its rules with `Game.new`, `Game.deal`, `Game.challenge` or `Game.puzzle`, by name
    with `Game.vii` and so on, or restore one with `Game.load`. A move is an integer, and `move_kind`
    says how to read it. `str` gives the board. The guessing game's margin is minus its cost.
    """

    def __init__(self, _create: Function, *args: Any, _origin: Rules | None = None) -> None:
        if not callable(_create):
            raise TypeError("say which game to start, as in Game.vii(stones) or Game.guess(1, 10)")
        self._handle = ffi.gc(value("stonegames_game *", _create, *args), lib.stonegames_game_free)
        self._rules = rules_of_game(self._handle, _origin)
        # Calls release the GIL, so without this another thread could move during one.
        self._lock = self._rules._game_lock()
        # An interrupt cannot wait for that lock, but must not meet a move either.
        self._moving = RLock()
        # Both locks let a signal handler in, which must not move while a thread works for this one.
        self._helpers = 0
        self._is_in_callback = False
        self._asked: Counter[Function] = Counter()

    @classmethod
    def _by_name(cls, word: str, numbers: Array, *call: Any) -> Game:
        try:
            return cls(*call)
        except InputError as error:
            Rules(word)._place(error, numbers)
            raise

    @classmethod
    def _by_rules(cls, kind: Named, function: Function, *args: Any) -> Game:
        rules = rules_of(kind)
        return cls(rules._asking(function), *args, _origin=rules)

    @classmethod
    def new(cls, kind: Named, numbers: Setup) -> Game:
        """Starts any game, from a set-up as `solve` takes it."""
        rules = rules_of(kind)
        setup = rules._numbers(numbers)
        try:
            return cls._by_rules(rules, lib.stonegames_rules_start, *setup)
        except InputError as error:
            rules._place(error, setup)
            raise

    @classmethod
    def deal(cls, kind: Named, size: SupportsIndex = 0, seed: SupportsIndex | None = None) -> Game:
        """Deals a game of this size, or of the usual one, by the 64-bit `seed` or else at random."""
        return cls._by_rules(kind, lib.stonegames_rules_deal, index(size), _seed(seed))

    @classmethod
    def challenge(
        cls,
        kind: Named,
        size: SupportsIndex = 0,
        seed: SupportsIndex | None = None,
        *,
        difficulty: SupportsIndex = 3,
    ) -> Game:
        """Deals a whole game for the first player to play against the perfect opponent.

        It is met by ending on the `margin` that it starts with. `difficulty` is from 1 to
        MAX_DIFFICULTY, and with a `size` of 0 the size grows with it.
        """
        choices = index(size), index(difficulty), _seed(seed)
        return cls._by_rules(kind, lib.stonegames_rules_challenge, *choices)

    @classmethod
    def puzzle(
        cls, kind: Named, size: SupportsIndex = 0, seed: SupportsIndex | None = None
    ) -> Game:
        """Deals a game that is not lost, with exactly one best first move, which is not greed's."""
        return cls._by_rules(kind, lib.stonegames_rules_puzzle, index(size), _seed(seed))

    @classmethod
    def guess(cls, low: SupportsIndex, high: SupportsIndex) -> Game:
        """Starts a guessing game over low..high."""
        ends = ints((index(low), index(high)), "int64_t", "range")
        return cls._by_name("guess", ends, lib.stonegames_game_new_guess, *ends[0])

    @classmethod
    def iv(cls, pile: SupportsIndex) -> Game:
        """Starts Stone Game IV."""
        setup = ints([index(pile)], "int64_t", "pile")
        return cls._by_name("iv", setup, lib.stonegames_game_new_iv, *setup[0])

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
    def load(cls, text: str | bytes, rules: Named | None = None) -> Game:
        """The game that `save` wrote. A damaged text raises LoadError.

        With `rules`, it must be a game of those rules, whatever its handicap, and it shares what they
        have solved. A game that you defined loads only in that way.
        """
        data = text.encode(errors="replace") if isinstance(text, str) else bytes(memoryview(text))
        origin = None if rules is None else rules_of(rules)
        if _saves.is_python_save(data):
            return cls._replay(_saves.read(data, origin))
        load, find_fault = lib.stonegames_game_load, lib.stonegames_game_load_fault
        if origin is not None:
            load = origin._asking(lib.stonegames_rules_load)
            find_fault = origin._asking(lib.stonegames_rules_load_fault)
        try:
            game = cls(load, data, len(data), _origin=origin)
        except (InputError, ResultOverflowError) as error:
            refused = LoadError(error.status, *pair(find_fault, data, len(data), ctype="size_t"))
            refused.limit, refused.position = error.limit, error.position
            raise refused from None
        # Another language may have saved a number that is a ticket here.
        if game._has_tickets():
            raise _saves.other_rules(
                "Python cannot load a position of 2^62 or more from C's format"
            )
        return game

    @classmethod
    def _replay(cls, record: _saves.Record) -> Game:
        game = cls.new(record.rules, record.setup)
        try:
            for move in record.moves:
                game.play(move)
        except MoveError as error:
            raise _saves.other_rules(f"its move {error.index} is not legal here") from None
        if game.positions() != record.positions:
            raise _saves.other_rules(f"it reached {record.positions}, not {game.positions()}")
        return game

    def _record(self) -> _saves.Record:
        with self._lock:
            return _saves.Record(self._rules, self.setup(), self.history(), self.positions())

    def save(self) -> str:
        """The rules, the set-up and the moves, as a few lines of text.

        The positions of a defined game must be made of numbers, strings, None, tuples and frozensets.
        `pickle` takes any others.
        """
        if self._has_tickets():
            return _saves.written(self._record())
        return self._long_text(lib.stonegames_game_save_len, lib.stonegames_game_save)

    def board_text(self) -> str:
        """The whole position, as lines for people."""
        count, write = lib.stonegames_game_board_text_len, lib.stonegames_game_board_text
        return self._rules._worded(self._long_text(count, write))

    def __str__(self) -> str:
        return self.board_text().rstrip("\n")

    def __repr__(self) -> str:
        with self._lock:
            setup, moves = reprlib.repr(self.setup()), reprlib.repr(self.history())
        return f"<Game {self.rules()} {setup} after {moves}>"

    def __reduce__(self) -> tuple[Any, ...]:
        if self._rules._calls_python:
            return type(self)._replay, (self._record(),)
        return type(self).load, (self.save(),)

    def clone(self) -> Game:
        """An independent copy, history included."""
        return type(self)(self._asking(lib.stonegames_game_clone), _origin=self._rules)

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> Game:
        return self.clone()

    def _run(self, function: Function, *args: Any) -> int:
        """Makes a C call with this game's handle as its first argument."""
        with self._lock:
            if self._is_in_callback:
                raise RuntimeError(
                    "a progress callback or a definition cannot use the game that has called it"
                )
            try:
                self._is_in_callback = self._rules._calls_python
                return self._rules._run(function, self._handle, *args)
            finally:
                self._is_in_callback = False

    def _asking(self, function: Function) -> Function:
        return partial(self._run, function)

    def _call(self, shape: Any, function: Function, *args: Any, **options: Any) -> Any:
        with self._lock:
            try:
                return shape(self._asking(function), *args, **options)
            except MoveError as error:
                raise MoveError(error.status, self.history_len()) from None

    def _integer(self, function: Function, *args: Any, ctype: str = "int64_t") -> int:
        return index(self._call(integer, function, *args, ctype=ctype))

    def _items(self, count: Function, function: Function, out: Out[T], ctype: str = "int64_t") -> T:
        with self._lock:
            return items(ctype, self._integer(count, ctype="size_t"), out, self._asking(function))

    def _long_text(self, count: Function, function: Function) -> str:
        with self._lock:
            return text(self._asking(function), length=self._integer(count, ctype="size_t"))

    def _stoppable(self, function: Function) -> Function:
        if self._rules._calls_python:  # Then Ctrl-C raises in the definition.
            return function

        def call(*args: Any) -> Any:
            self._helpers += 1
            try:
                return interruptibly(lambda: function(*args), self.interrupt)
            finally:
                self._helpers -= 1

        return call

    def _move(self, function: Function, *args: Any) -> None:
        with self._lock, self._moving:
            if self._helpers:
                raise RuntimeError("a signal handler cannot move in a game that is being solved")
            self._call(run, function, *args)
            if function is lib.stonegames_game_undo and self.history_len() == 0:
                self._asked.clear()  # The first move may need more tables than the later ones.

    def _solving(self, function: Function) -> Function:
        """`function`, in a form that Ctrl-C can stop if it may be slow."""
        # Heaps are solved only as far as each question needs, so any question may be slow.
        if self._asked[function] < _FIRST_QUESTIONS or self._rules._facts.layout == LAYOUT_HEAPS:
            if self.prepare_bytes() > _QUICK_BYTES:
                self._asked[function] += 1
                return self._stoppable(function)
            self._asked[function] = _FIRST_QUESTIONS
        return function

    def prepare(self, progress: Progress | None = None) -> None:
        """Does the slow work of the first hint now.

        `progress(done, total)` cancels it by returning true or by raising, and so does Ctrl-C. The
        game is then as it was. The callback may use any game but this one.
        """
        prepare = lib.stonegames_game_prepare
        if progress is None:
            self._call(run, self._solving(prepare), ffi.NULL, ffi.NULL)
            return

        def report(done: int, total: int) -> bool | None:
            self._is_in_callback = True
            try:
                return progress(done, total)
            finally:
                self._is_in_callback = self._rules._calls_python

        with_progress(lambda callback: self._call(run, prepare, callback, ffi.NULL), report)

    def prepare_bytes(self) -> int:
        """The most memory that `prepare` would take now."""
        return index(self._call(partial(value, "uint64_t"), lib.stonegames_game_prepare_bytes))

    def interrupt(self) -> None:
        """Makes slow calls that are under way on other threads raise CancelledError."""
        with self._moving:
            run(lib.stonegames_game_interrupt, self._handle)

    def kind(self) -> str:
        """The game's name in `GAMES`, such as "vii", or "defined" for a game of your own."""
        return self._rules.kind

    def rules(self) -> Rules:
        """The game's rules, such as "nim:take=1..3". A fair handicap has become its number."""
        return self._rules

    def _setup_numbers(self, out: Out[Numbers] = None) -> Numbers:
        return self._items(lib.stonegames_game_setup_len, lib.stonegames_game_setup, out)

    def setup(self, *, out: Out[Numbers] = None) -> Numbers:
        """The numbers or positions that the game started with, as `Game.new` takes them."""
        if self._rules._calls_python and (out is None or out is list):
            return cast("Numbers", list(map(self._rules._shown, self._setup_numbers())))
        if self._has_tickets():
            raise TypeError(f"an array cannot hold the positions {self.setup()}: leave out `out`")
        return self._setup_numbers(out)

    def _has_tickets(self) -> bool:
        """Whether the numbers of the set-up mean something only in this process."""
        return self._rules._calls_python and max(self._setup_numbers(), default=0) >= FIRST_TICKET

    def positions(self) -> list[Any]:
        """The present positions of a game that you defined. The second part of a split is the last."""
        if not self._rules._calls_python:
            raise InputError(ERR_WRONG_GAME)
        return [piece.first_value for piece in self.pieces()]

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
        self._move(lib.stonegames_game_play, index(choice))

    def undo(self) -> None:
        """Takes back the last move."""
        self._move(lib.stonegames_game_undo)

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
        """The stones that remain, by rising index. An array for `out` has 32-bit values."""
        if out is None or out is list:
            return self.wide_stones(out=out)
        return self._items(
            lib.stonegames_game_stones_len, lib.stonegames_game_stones, out, "stonegames_stone"
        )

    def wide_stones(self, *, out: Out[Stones] = None) -> Stones:
        """As `stones`, but an array has 64-bit values, which a merged stone may need."""
        fill = lib.stonegames_game_wide_stones
        return self._items(lib.stonegames_game_stones_len, fill, out, "stonegames_wide_stone")

    def pieces(self) -> list[Piece]:
        """The stones, heaps, positions or range in their `layout`'s order, with those that have gone."""
        count, fill = lib.stonegames_game_pieces_len, lib.stonegames_game_pieces
        pieces: list[Piece] = self._items(count, fill, None, "stonegames_piece")
        return list(map(self._with_positions, pieces)) if self._rules._calls_python else pieces

    def _with_positions(self, record: _Valued) -> _Valued:
        first, second = map(self._rules._shown, (record.first_value, record.second_value))
        return record._replace(first_value=first, second_value=second)

    def move_at(self, piece: SupportsIndex, amount: SupportsIndex = 1) -> int:
        """The move that pointing at a piece makes.

        `amount` counts within a heap or a range, or says which of the moves that point at one stone.
        """
        return self._integer(lib.stonegames_game_move_at, index(piece), index(amount))

    def move_effect(self, choice: SupportsIndex) -> Effect:
        """What a legal move does, without playing it."""
        it = sized("stonegames_effect")
        self._call(run, lib.stonegames_game_move_effect, index(choice), it)
        place = it.piece, it.amount, it.first_value, it.second_value
        taken = range(it.first_taken, it.first_taken + it.taken_len)
        return self._with_positions(Effect(it.verb, bool(it.ends_game), it.gain, *place, taken))

    def labels(self) -> Labels:
        """The ids of the prompt, of the `state` and of the `end_reason`."""
        ids = ffi.new("int32_t[3]")
        self._call(run, lib.stonegames_game_labels, ids, ids + 1, ids + 2)
        return Labels(*map(optional, ids))

    def state(self) -> State | None:
        """What else the rules remember of earlier moves, such as the total removed in IX."""
        name = ffi.new("const char **")
        number = self._integer(lib.stonegames_game_state, name)
        return State(static_text(name[0]), number) if name[0] else None

    def cell(self) -> int | None:
        """The cell of the present position, in the `table` of the game's set-up."""
        return optional(self._integer(lib.stonegames_game_cell))

    def move_text(self, choice: SupportsIndex) -> str:
        """A legal move as a phrase: "take 5 from the left"."""
        return str(self._call(text, lib.stonegames_game_move_text, index(choice)))

    def move_key(self, choice: SupportsIndex) -> str:
        """What a person types for a legal move: "left"."""
        return str(self._call(text, lib.stonegames_game_move_key, index(choice)))

    def move_sentence(self, choice: SupportsIndex, you: SupportsIndex | None = None) -> str:
        """A legal move and what it scores. The player `you` is "You", and the other "I"."""
        say = lib.stonegames_game_move_sentence
        return str(self._call(text, say, index(choice), spoken_to(you)))

    def end_reason(self) -> str | None:
        """Why the game has ended, if it has."""
        return str(self._call(text, lib.stonegames_game_end_reason)) or None

    def move_prompt(self) -> str:
        """Asks for the next move: "Take how many (1 to 3)"."""
        return str(self._call(text, lib.stonegames_game_move_prompt))

    def parse_move(self, typed: str) -> int:
        """The legal move that a person has typed. Anything else raises MoveError."""
        data = c_text(typed, "typed")
        return self._integer(lib.stonegames_game_parse_move, data, len(data))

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
        return self._integer(self._solving(lib.stonegames_game_best_move))

    def move_at_level(self, level: Named, seed: SupportsIndex | None = None) -> int:
        """The move of an opponent at one of the `LEVELS`, by the 64-bit `seed` or else at random."""
        pick = self._solving(lib.stonegames_game_move_at_level)
        return self._integer(pick, level_number(level), _seed(seed))

    def move_at_strength(self, strength: SupportsIndex, seed: SupportsIndex | None = None) -> int:
        """The move of an opponent from strength 0, which plays at random, to 100, which is perfect.

        One 64-bit `seed` serves a whole game. Without one, the choice is random.
        """
        pick = self._solving(lib.stonegames_game_move_at_strength)
        return self._integer(pick, index(strength), _seed(seed))

    def move_within(self, max_loss: SupportsIndex, seed: SupportsIndex | None = None) -> int:
        """A move that loses at most `max_loss`, picked by the 64-bit `seed` or else at random."""
        pick = self._solving(lib.stonegames_game_move_within)
        return self._integer(pick, index(max_loss), _seed(seed))

    def margin(self) -> int:
        """The final margin under perfect play from here."""
        return self._integer(self._solving(lib.stonegames_game_margin))

    def move_margin(self, choice: SupportsIndex) -> int:
        """What `margin()` would be after this move. The first player wants it high."""
        return self._integer(self._solving(lib.stonegames_game_move_margin), index(choice))

    def scored_moves(self, *, out: Out[Margins] = None) -> Margins:
        """Each legal move's `move_margin`. With `out`, the margins in the order of `legal_moves`."""
        with self._lock:
            count = self.legal_moves_len()
            moves = ffi.new("int64_t[]", count)
            score = self._asking(self._solving(lib.stonegames_game_scored_moves))
            margins: Any = items("int64_t", count, out, score, moves, count)
        return cast(Margins, dict(zip(moves, margins, strict=True)) if out is None else margins)

    def _for_each_move(self, function: Function, out: Out[T], ctype: str = "int64_t") -> T:
        form = self._stoppable if self.history_len() > _QUICK_MOVES else self._solving
        return self._items(lib.stonegames_game_history_len, form(function), out, ctype)

    def review(self, *, out: Out[Numbers] = None) -> Numbers:
        """What each move so far cost its own player in margin."""
        return self._for_each_move(lib.stonegames_game_review, out)

    def grades(self) -> list[Grade]:
        """Each move so far with its player, its loss, and a better move if there was one."""
        return self._for_each_move(lib.stonegames_game_grades, None, "stonegames_grade")

    def greedy_line(self) -> GreedyLine:
        """This game's set-up, played to its end by the rule that `greed` gives."""
        line, mistake = ffi.new("stonegames_game **"), ffi.new("int64_t *")
        judge = self._stoppable(lib.stonegames_game_greedy_line)
        verdict = self._call(text, judge, line, mistake, length=LESSON_LEN)
        owned = ffi.gc(line[0], lib.stonegames_game_free)
        game = type(self)(lib.stonegames_game_clone, owned, _origin=self._rules)
        return GreedyLine(game, optional(mistake[0]), verdict)
