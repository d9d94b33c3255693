"""The shapes of call that games share. Each makes a Python function of a C one and a docstring."""

from typing import Any, Protocol, TypeVar

from ._arrays import Array, Ints, Rows, batch_of, holds, ints
from ._constants import ERR_BAD_OFFSETS
from ._errors import InputError, MoveError
from ._native import lib
from ._results import Function, Numbers, Out, T, integer, items, pair
from ._rules import KINDS, Rules, place_offsets
from ._types import Scores

Call = TypeVar("Call")
Result_co = TypeVar("Result_co", covariant=True)


class OfStones(Protocol[Result_co]):
    def __call__(self, stones: Ints) -> Result_co: ...


class EachStone(Protocol):
    def __call__(self, stones: Ints, *, out: Out[Numbers] = None) -> Numbers: ...


class Review(Protocol):
    def __call__(self, stones: Ints, sides: Ints, *, out: Out[Numbers] = None) -> Numbers: ...


class Batch(Protocol):
    def __call__(
        self, stones: Ints | Rows, offsets: Ints | None = None, *, out: Out[Numbers] = None
    ) -> Numbers: ...


_NAMES = {getattr(lib, name): name for name in dir(lib) if name.startswith("stonegames_")}


def named(call: Call, function: Function, doc: str, prefix: str = "stonegames_") -> Call:
    """Names `call` after the C function, so that `help` and `pickle` find it in the package."""
    wrapper: Any = call
    wrapper.__name__ = wrapper.__qualname__ = _NAMES[function].removeprefix(prefix)
    wrapper.__module__, wrapper.__doc__ = __package__, doc
    return call


OWN_CALLS: dict[str, OfStones[int]] = {}
"""The call that solves a row of int32 stones where it lies, for each word of rules that has one."""


def value(function: Function, doc: str, ctype: str = "int64_t") -> OfStones[int]:
    word = _NAMES[function].split("_")[1]
    kind = KINDS.index(word)

    def call(stones: Ints) -> int:
        is_wide = type(stones) is not list and holds(stones, "int64_t")
        row = ints(stones, "int64_t" if is_wide else "int32_t")
        try:
            if is_wide:
                return integer(lib.stonegames_solve, kind, *row)
            return integer(function, *row, ctype=ctype)
        except InputError as error:
            if is_wide:
                ints(stones)  # A stone past 32 bits is an OverflowError, as it is in a list.
            Rules(word)._place(error, row)
            raise

    OWN_CALLS[word] = named(call, function, doc)
    return call


def margin(function: Function, game: str) -> OfStones[int]:
    doc = f"The first player's score minus the second's in {game}, under perfect play."
    return value(function, doc)


def scores(function: Function, doc: str) -> OfStones[Scores]:
    def call(stones: Ints) -> Scores:
        return Scores(*pair(function, *ints(stones)))

    return named(call, function, doc)


def each_stone(function: Function, ctype: str, doc: str) -> EachStone:
    def call(stones: Ints, *, out: Any = None) -> Any:
        row = ints(stones)
        return items(ctype, row[1], out, function, *row)

    return named(call, function, doc)


def line(function: Function) -> EachStone:
    return each_stone(function, "uint8_t", "An optimal game: LEFT or RIGHT for each stone.")


def losses(
    function: Function, game: tuple[Any, ...], moves: Array, out: Out[T], blame: Function
) -> T:
    """`game` ends with its number of stones, from which `blame` finds the move at fault."""
    try:
        return items("int64_t", moves[1], out, function, *game, *moves)
    except MoveError as error:
        raise MoveError(error.status, integer(blame, game[-1], *moves, ctype="size_t")) from None


def review(function: Function, blame: Function) -> Review:
    def call(stones: Ints, sides: Ints, *, out: Any = None) -> Any:
        return losses(function, ints(stones), ints(sides, "uint8_t", "sides"), out, blame)

    return named(call, function, "What each move cost its own player in margin.")


def margins(function: Function, game: tuple[Any, ...], starts: Array, out: Out[T]) -> T:
    """`game` ends with its number of items, which `starts` cut into games."""
    try:
        return items("int64_t", max(starts[1] - 1, 0), out, function, *game, *starts)
    except InputError as error:
        if error.status == ERR_BAD_OFFSETS:
            place_offsets(error, game[-1], starts)
        raise


def batch(function: Function) -> Batch:
    def call(stones: Ints | Rows, offsets: Ints | None = None, *, out: Any = None) -> Any:
        return margins(function, *batch_of(stones, offsets, "stones"), out)

    doc = "The margin of each row. With `offsets`, game i is stones[offsets[i]:offsets[i + 1]]."
    return named(call, function, doc)
