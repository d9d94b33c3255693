"""Games of your own."""

from __future__ import annotations

import pkgutil
import sys
from collections.abc import Callable
from functools import partial
from itertools import accumulate, chain
from operator import index
from threading import RLock
from typing import Any, SupportsIndex, overload

from ._arrays import Array, Ints, ints, refuse_unordered
from ._callbacks import Callbacks
from ._constants import (
    DEFAULT_MEMORY_LIMIT,
    ERR_BAD_NAME,
    ERR_MEMORY_LIMIT,
    MEASURE_LEAD,
    MEASURE_WIN,
)
from ._definition import Deal, Definition, Moves, Word, positions_of
from ._errors import Error, refusal
from ._native import ffi, lib
from ._positions import FIRST_TICKET, Positions
from ._results import Function, sized, value
from ._rules import Rules

DEFAULT_MAX_MOVES = 10_000


class _Shared:
    """All that the rules and the games of one definition have in common.

    Each of them refers to this, so the C functions outlive every handle that could call them.
    """

    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self.positions = Positions(definition.memory_limit)
        self.callbacks = Callbacks(definition, self.positions)
        # Calls take turns, so that each one's exception, fault and new positions are its own.
        self.lock = RLock()


class DefinedRules(Rules):
    """What `define` returns: rules whose numbers stand for the caller's positions."""

    _shared: _Shared
    _calls_python = True

    @classmethod
    def _of(cls, shared: _Shared, pointer: Any) -> DefinedRules:
        rules = cls._owning(pointer)
        rules._shared = shared
        return rules

    def _related(self, pointer: Any) -> Rules:
        return self._of(self._shared, pointer)

    def __reduce__(self) -> tuple[Any, ...]:
        # As a decorator, `define` has taken the function's name, so pickle could not find the function.
        moves = self._shared.definition.moves
        module, name = getattr(moves, "__module__", ""), getattr(moves, "__qualname__", "")
        found = getattr(sys.modules.get(module), name, None)
        if isinstance(found, DefinedRules) and found._shared is self._shared:
            return _imported, (f"{module}:{name}", self.settings)
        return _redefined, (vars(self._shared.definition), self.settings)

    def _badly_varied(self, status: int, changes: str) -> Error:
        error = refusal(status)
        allowed = "handicap, which is an integer or fair" if self.settings else "no parameters"
        error.limit = f"this game has {allowed} (in {changes!r})"
        return error

    def _flat(self, positions: list[Any]) -> Array:
        with self._shared.lock:
            return ints(list(map(self._shared.positions.number, positions)), "int64_t")

    def _numbers(self, setup: Any) -> Array:
        return self._flat(positions_of(setup))

    def _batch(self, setups: Any, offsets: Ints | None) -> tuple[Array, Array]:
        refuse_unordered(setups, "numbers")
        if offsets is None:
            rows = list(map(positions_of, setups))
            setups, offsets = chain.from_iterable(rows), accumulate(map(len, rows), initial=0)
        return self._flat(list(setups)), ints(offsets, "size_t", "offsets")

    def _shown(self, number: int) -> Any:
        return self._shared.positions.position(number)

    def _worded(self, words: str) -> str:
        return self._shared.positions.worded(words)

    def _game_lock(self) -> RLock:
        return self._shared.lock

    def _solving(self, function: Function, numbers: Array) -> Function:
        return self._asking(function)  # Ctrl-C raises in the definition.

    def _run(self, function: Function, *args: Any) -> int:
        positions, raised = self._shared.positions, self._shared.callbacks.raised
        with self._shared.lock:
            positions.keep()
            try:
                status = function(*args)
                if raised:
                    raise raised[0]
                if status:
                    raise self._refusal(status)
                return status
            except Error as error:
                if error.status == ERR_MEMORY_LIMIT:
                    positions.drop_new()
                raise
            finally:
                raised.clear()
                positions.keep()


def _imported(name: str, settings: dict[str, str]) -> Rules:
    rules: Rules = pkgutil.resolve_name(name)
    return rules.vary(**settings)


def _redefined(arguments: dict[str, Any], settings: dict[str, str]) -> Rules:
    rules: Rules = define(**arguments)
    return rules.vary(**settings)


def _positive(number: SupportsIndex, name: str, limit: int) -> int:
    if not 0 < index(number) <= limit:
        raise ValueError(f"{name} must be from 1 to {limit}, not {number}")
    return index(number)


def _rules_from(definition: Definition) -> Rules:
    if "\0" in definition.name:  # C would stop there.
        raise refusal(ERR_BAD_NAME)
    shared = _Shared(definition)
    it, name = sized("stonegames_definition"), ffi.new("char[]", definition.name.encode())
    it.name = name
    it.measure = MEASURE_LEAD if definition.scored else MEASURE_WIN
    it.last_move_loses = definition.last_move_loses
    it.max_moves = definition.max_moves
    it.positions = definition.bound or 0
    it.memory_limit = definition.memory_limit
    it.moves, it.word, it.deal = (
        shared.callbacks.moves,
        shared.callbacks.word,
        shared.callbacks.deal,
    )
    return DefinedRules._of(shared, value("stonegames_rules *", lib.stonegames_rules_define, it))


@overload
def define(
    moves: Moves,
    *,
    name: str | None = None,
    scored: bool = False,
    last_move_loses: bool = False,
    word: Word | None = None,
    deal: Deal | None = None,
    max_moves: SupportsIndex = DEFAULT_MAX_MOVES,
    bound: SupportsIndex | None = None,
    memory_limit: SupportsIndex = DEFAULT_MEMORY_LIMIT,
) -> Rules: ...


@overload
def define(
    *,
    name: str | None = None,
    scored: bool = False,
    last_move_loses: bool = False,
    word: Word | None = None,
    deal: Deal | None = None,
    max_moves: SupportsIndex = DEFAULT_MAX_MOVES,
    bound: SupportsIndex | None = None,
    memory_limit: SupportsIndex = DEFAULT_MEMORY_LIMIT,
) -> Callable[[Moves], Rules]: ...


def define(
    moves: Moves | None = None,
    *,
    name: str | None = None,
    scored: bool = False,
    last_move_loses: bool = False,
    word: Word | None = None,
    deal: Deal | None = None,
    max_moves: SupportsIndex = DEFAULT_MAX_MOVES,
    bound: SupportsIndex | None = None,
    memory_limit: SupportsIndex = DEFAULT_MEMORY_LIMIT,
) -> Rules | Callable[[Moves], Rules]:
    """The rules of a game of your own. It serves as a decorator too, with or without options.

    >>> @define
    ... def take_up_to_three(pile):
    ...     yield from range(max(pile - 3, 0), pile)

    `moves(position)` gives the moves from a position, which is any hashable value. It must give the
    same moves in the same order every time. A move is the position that it leads to, and a player
    who cannot move loses, or with `last_move_loses` wins. With `scored`, a move is a pair
    (position, gain), and the higher score wins. In either case it may be a `Step`.

    `name` is the game's title, and by default the function's name. `word(position, move)` gives a
    phrase for a move as `moves` gave it. `deal(size, seed)` gives a set-up. `max_moves` is the most
    that any position has. `bound` promises that every position is an integer from 0 to below it,
    which saves memory. `memory_limit` is in bytes.
    """
    if moves is None:
        return partial(
            define,
            name=name,
            scored=scored,
            last_move_loses=last_move_loses,
            word=word,
            deal=deal,
            max_moves=max_moves,
            bound=bound,
            memory_limit=memory_limit,
        )
    for label, function in ("moves", moves), ("word", word), ("deal", deal):
        if function is not None and not callable(function):
            raise TypeError(f"{label} must be a function, not {type(function).__name__}")
    title = getattr(moves, "__name__", "unnamed") if name is None else name
    if not isinstance(title, str):
        raise TypeError(f"name must be a str, not {type(title).__name__}")
    definition = Definition(
        moves=moves,
        name=title,
        scored=bool(scored),
        last_move_loses=bool(last_move_loses),
        word=word,
        deal=deal,
        max_moves=_positive(max_moves, "max_moves", 2**31 - 1),
        bound=None if bound is None else _positive(bound, "bound", FIRST_TICKET),
        memory_limit=_positive(memory_limit, "memory_limit", 2**64 - 1),
    )
    return _rules_from(definition)
