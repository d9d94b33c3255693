"""A handle on a set of rules, which answers every question about a game that has not started."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import cached_property, partial
from itertools import count, takewhile
from operator import index
from threading import RLock
from typing import Any, ClassVar, SupportsIndex, TypeVar

from ._arrays import Array, Ints, batch_of, ints
from ._constants import (
    ERR_BAD_OFFSETS,
    ERR_CANCELLED,
    ERR_TOO_LARGE,
    ERR_UNKNOWN_KIND,
    LAYOUT_HEAPS,
    SHAPE_PILE,
)
from ._errors import Error, InputError, refusal
from ._native import ffi, lib
from ._results import Function, c_text, optional, run, sized, static_text, text, value
from ._types import Parameter
from ._waiting import interruptibly

Named = str | SupportsIndex
"""A game or a level, by its name or its number. A game's name may go on with its rules."""

Setup = Ints | Hashable | Iterable[Hashable]
"""The numbers that a game starts with. In a game that you define, a position or a list of them."""

# Starting a thread takes longer than solving fewer numbers than this, or heaps up to these sizes.
_QUICK_COUNT = 100
_QUICK_HEAP = 10**4
QUICK_PILE = 10**6

_Rules = TypeVar("_Rules", bound="Rules")


def names(name_of: Function) -> tuple[str, ...]:
    """The texts that a C call has for 0, 1 and so on."""
    return tuple(static_text(name_of(number)) for number in takewhile(name_of, count()))


KINDS = names(lib.stonegames_kind_name)


class Rules(str):
    """The word for a set of rules, in the one spelling that equal rules have.

    >>> Rules("nim:take=3,2,1")
    'nim:take=1..3'

    A plain string goes wherever this does, but is solved afresh by each call. A `Rules` keeps what
    has been solved for as long as it lives, and shares that with its games.
    """

    _handle: Any
    _facts: Any
    """The C struct, whose texts last as long as the handle."""
    _calls_python: ClassVar[bool] = False
    """Whether the library runs Python code while it works under these rules."""

    def __new__(cls, word: str) -> Rules:  # noqa: PYI034  # Python 3.10 has no Self.
        data, handle = c_text(word, "word"), ffi.new("stonegames_rules **")
        if status := lib.stonegames_rules_new(data, len(data), handle):
            raise _misspelt(status, word)
        return cls._owning(handle[0])

    @classmethod
    def _owning(cls: type[_Rules], pointer: Any) -> _Rules:  # noqa: PYI019
        handle = ffi.gc(pointer, lib.stonegames_rules_free)
        facts = sized("stonegames_facts")
        run(lib.stonegames_rules_facts, handle, facts)
        rules = str.__new__(cls, static_text(facts.word))
        rules._handle, rules._facts = handle, facts
        return rules

    def _related(self, pointer: Any) -> Rules:
        """Owns another handle, which the library has made from these rules or a game of theirs."""
        return Rules._owning(pointer)

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules, (str(self),)

    def __copy__(self) -> Rules:
        return self  # It never changes.

    def __deepcopy__(self, memo: object) -> Rules:
        return self

    @property
    def kind(self) -> str:
        """The game's name in `GAMES`, or "defined" for a game of your own."""
        return self.partition(":")[0]

    @property
    def prose(self) -> str:
        """A few sentences that say the rules."""
        return static_text(self._facts.prose)

    @cached_property
    def _parameters(self) -> tuple[Parameter, ...]:
        return tuple(map(self._parameter, range(self._facts.parameters)))

    def _parameter(self, place: int) -> Parameter:
        it = sized("stonegames_parameter")
        run(lib.stonegames_rules_parameter, self._handle, place, it)
        return Parameter(
            key=static_text(it.key),
            meaning=static_text(it.meaning),
            choices=tuple(static_text(it.choices).split()),
            takes_numbers=bool(it.takes_numbers),
            takes_amount=bool(it.takes_amount),
            setting=static_text(it.setting),
        )

    @property
    def settings(self) -> dict[str, str]:
        """What each of the `parameters` is set to, spelled as in a word."""
        return {parameter.key: parameter.setting for parameter in self._parameters}

    def vary(self, /, **changes: str | SupportsIndex | Ints) -> Rules:
        """These rules with some settings changed, such as `handicap="fair"` or `take=[1, 3, 4]`.

        If only the handicap changes, both share what they solve. The parameter `from`, which is a
        keyword of Python, is written `from_`.
        """
        parts = [f"{key.removesuffix('_')}={_spelt(setting)}" for key, setting in changes.items()]
        data, handle = c_text(":".join(parts), "changes"), ffi.new("stonegames_rules **")
        if status := lib.stonegames_rules_vary(self._handle, data, len(data), handle):
            raise self._badly_varied(status, ":".join(parts))
        return self._related(handle[0])

    def _badly_varied(self, status: int, changes: str) -> Error:
        return _misspelt(status, f"{self.kind}:{changes}")

    # The rest is for the package. The rules of a defined game replace much of it.

    def _numbers(self, setup: Any) -> Array:
        """A set-up as C takes it."""
        return ints(setup, "int64_t", "numbers")

    def _batch(self, setups: Any, offsets: Ints | None) -> tuple[Array, Array]:
        """Many set-ups end to end as C takes them, and where each starts."""
        return batch_of(setups, offsets, "numbers", "int64_t")

    def _shown(self, number: int) -> Any:
        """What the caller knows a number of a set-up or of a piece as."""
        return number

    def _worded(self, words: str) -> str:
        """A text of the library, with each such number as the caller knows it."""
        return words

    def _game_lock(self) -> RLock:
        """The lock for a new game of these rules."""
        return RLock()

    def _run(self, function: Function, *args: Any) -> int:
        """Makes a C call that may solve under these rules. A refusal raises, and says what it can."""
        if status := function(*args):
            raise self._refusal(status)
        return status

    def _refusal(self, status: int) -> Error:
        error, cause, position = refusal(status), ffi.new("int32_t *"), ffi.new("int64_t *")
        sentence = text(lib.stonegames_rules_last_fault, self._handle, cause, position)
        if cause[0] == status != ERR_CANCELLED:
            error.limit = self._worded(sentence)
            if optional(position[0]) is not None:
                error.position = self._shown(position[0])
        return error

    def _asking(self, function: Function) -> Function:
        """A C call of these rules, with their handle as its first argument."""
        return partial(self._run, function, self._handle)

    def _solving(self, function: Function, numbers: Array) -> Function:
        """As `_asking`, in a form that Ctrl-C can stop if these numbers may take long."""
        if not self._may_be_slow(numbers):
            return self._asking(function)
        # An interrupt stops every solve of its handle, and other threads may be using this one.
        own = self.vary()
        stop = partial(lib.stonegames_rules_interrupt, own._handle)
        return lambda *args: int(interruptibly(partial(own._asking(function), *args), stop))

    def _may_be_slow(self, numbers: Array) -> bool:
        """One heap can stand for seconds of work, and so can a long row with moves of its own."""
        values, length = numbers
        is_pile = self._facts.shape == SHAPE_PILE
        if length == 0 or (self == self.kind and not is_pile):
            return False
        if length >= _QUICK_COUNT:
            return True
        largest: int = max(ffi.unpack(values, length))
        quick = QUICK_PILE if is_pile else _QUICK_HEAP
        return self._facts.layout == LAYOUT_HEAPS and largest > quick

    def _place(self, error: InputError, numbers: Array, offsets: Array = (ffi.NULL, 0)) -> None:
        """Gives `error` its place and the limit, if the arrays that C has refused are the cause."""
        if error.status == ERR_BAD_OFFSETS:
            place_offsets(error, numbers[1], offsets)
            return
        values, length = numbers
        if length and ffi.typeof(values).item.cname == "int32_t":
            # Too many stones are refused unread, so untouched memory can stand for them.
            is_read = error.status != ERR_TOO_LARGE
            values = ffi.new("int64_t[]", list(values) if is_read else length)
        place, setup = ffi.new("int64_t[2]"), (self._handle, values, length, *offsets)
        if limit := text(lib.stonegames_rules_setup_fault, *setup, place, place + 1):
            error.limit, error.position = self._worded(limit), None
            error.batch_index, error.setup_index = map(optional, place)


def place_offsets(error: InputError, length: int, offsets: Array) -> None:
    """Says which of these offsets fails to cut `length` items into games."""
    game = ffi.new("int64_t *")
    error.limit = text(lib.stonegames_offsets_fault, length, *offsets, game)
    error.batch_index = optional(game[0])


def _spelt(setting: str | SupportsIndex | Ints) -> str:
    if isinstance(setting, str):
        return setting
    numbers = setting if isinstance(setting, Iterable) else [setting]
    return ",".join(str(index(number)) for number in numbers)


def _misspelt(status: int, word: str) -> Error:
    error, data, column = refusal(status), c_text(word, "word"), ffi.new("size_t *")
    if allowed := text(lib.stonegames_rules_fault, data, len(data), column):
        error.limit = f"{allowed} (character {column[0]} of {word!r})"
    return error


def rules_of(kind: Named) -> Rules:
    """The caller's own `Rules`, or else new ones that last only as long as they are used."""
    if isinstance(kind, Rules):
        return kind
    if isinstance(kind, str):
        return Rules(kind)
    if not 0 <= index(kind) < len(KINDS):
        raise refusal(ERR_UNKNOWN_KIND)
    return Rules(KINDS[index(kind)])


def rules_of_game(game: Any, origin: Rules | None) -> Rules:
    """The rules of a C game, which was made from the rules `origin` if those are known."""
    pointer = value("stonegames_rules *", lib.stonegames_game_rules, game)
    return Rules._owning(pointer) if origin is None else origin._related(pointer)
