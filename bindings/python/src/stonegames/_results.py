"""Calls into C, with room for each shape of result. cffi releases the GIL for each."""

import sys
from array import array
from collections.abc import Callable, Sized
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from ._arrays import CODES, borrowed, numpy_of
from ._errors import refusal
from ._native import ffi, lib
from ._types import Grade, Node, Piece, Stone, Term

Function = Callable[..., int]

# The type of an array result follows `out`, and is a list without it.
if TYPE_CHECKING:
    import typing_extensions

    Numbers = typing_extensions.TypeVar("Numbers", bound=Sized, default=list[int])
    Nodes = typing_extensions.TypeVar("Nodes", bound=Sized, default=list[Node])
    Stones = typing_extensions.TypeVar("Stones", bound=Sized, default=list[Stone])
    Chances = typing_extensions.TypeVar("Chances", bound=Sized, default=list[float])
    Margins = typing_extensions.TypeVar("Margins", bound=Sized, default=dict[int, int])
else:
    Numbers, Nodes, Stones, Chances, Margins = map(
        TypeVar, ["Numbers", "Nodes", "Stones", "Chances", "Margins"]
    )

T = TypeVar("T", bound=Sized)
Out: TypeAlias = type[T] | T | None
"""None for a list, `numpy.ndarray` or `array.array` for a new one of those, or a buffer to fill."""

# Indices come out signed, as NumPy's own do.
_CODES = {**CODES, "size_t": CODES["size_t"].lower()}
_POINTERS = {ctype: ffi.typeof(f"{ctype} *") for ctype in CODES}


def run(function: Function, *args: Any) -> None:
    if status := function(*args):
        raise refusal(status)


def value(ctype: str, function: Function, *args: Any) -> Any:
    result = ffi.new(f"{ctype} *")
    run(function, *args, result)
    return result[0]


def integer(function: Function, *args: Any, ctype: str = "int64_t") -> int:
    result = ffi.new(_POINTERS[ctype])
    if status := function(*args, result):
        raise refusal(status)
    return result[0]  # type: ignore[no-any-return]


def pair(function: Function, *args: Any, ctype: str = "int64_t") -> tuple[int, int]:
    result = ffi.new(f"{ctype}[2]")
    run(function, *args, result, result + 1)
    return result[0], result[1]


def sized(ctype: str) -> Any:
    """A new struct of the sort that starts with its own size."""
    return ffi.new(f"{ctype} *", [ffi.sizeof(ctype)])


def static_text(pointer: Any) -> str:
    return str(ffi.string(pointer), "utf-8")


def c_text(words: str, name: str) -> bytes:
    if not isinstance(words, str):
        raise TypeError(f"{name} must be a str, not {type(words).__name__}")
    # C would stop at a NUL, and miss what follows.
    return words.replace("\0", "?").encode(errors="replace")


def text(function: Function, *args: Any, length: int = 2 * lib.STONEGAMES_TEXT_LEN) -> str:
    room = ffi.new("char[]", length)
    run(function, *args, room, length)
    return static_text(room)


def optional(number: int) -> int | None:
    return None if number == lib.STONEGAMES_NONE else number


def _grade(grade: Any) -> Grade:
    return Grade(grade.choice, grade.loss, optional(grade.better), grade.player)


def _node(node: Any) -> Node:
    probe, lower, higher = optional(node.probe), optional(node.lower), optional(node.higher)
    return Node(node.low, node.high, probe, node.cost, lower, higher)


def _stone(stone: Any) -> Stone:
    return Stone(stone.index, stone.first_value, stone.second_value)


def _piece(piece: Any) -> Piece:
    return Piece(piece.number, piece.first_value, piece.second_value, optional(piece.taker))


def _term(term: Any) -> Term:
    cells = (cell for cell in (term.first_cell, term.second_cell) if cell != lib.STONEGAMES_NONE)
    return Term(term.gain, term.sign, tuple(cells), term.value)


_RECORDS: dict[str, Callable[[Any], Any]] = {
    "stonegames_grade": _grade,
    "stonegames_node": _node,
    "stonegames_piece": _piece,
    "stonegames_stone": _stone,
    "stonegames_term": _term,
    "stonegames_wide_stone": _stone,
}


def _dtype(ctype: str) -> Any:
    if ctype in _CODES:
        return _CODES[ctype]
    return [(name, _CODES[field.type.cname]) for name, field in ffi.typeof(ctype).fields]


def _new(kind: Any, ctype: str, length: int) -> Any:
    if kind is array and ctype in _CODES:
        return array(_CODES[ctype], [0]) * length
    if (kind.__module__, kind.__name__) == ("numpy", "ndarray"):
        return kind(length, _dtype(ctype))
    kinds = "numpy.ndarray, array.array" if ctype in _CODES else "numpy.ndarray"
    raise TypeError(f"out must be {kinds} or a buffer to fill, not the class {kind.__name__}")


def _checked(out: Any, ctype: str, length: int) -> Any:
    try:
        view = memoryview(out)
    except TypeError:
        raise TypeError(f"out must be an array to fill, not {type(out).__name__}") from None
    size = ffi.sizeof(ctype)
    if ctype in _RECORDS:
        wanted, fits = f"dtype {_dtype(ctype)}", numpy_of(out) and out.dtype == _dtype(ctype)
    else:
        # Only sizes and sides are never negative, so that their sign does not matter.
        codes = {"double": "d", "int64_t": "lqn"}.get(ctype, "bBiIlLqQnN")
        code = view.format.lstrip("@=" + ("<" if sys.byteorder == "little" else ">"))
        wanted = "float64" if ctype == "double" else f"int{8 * size}"
        fits = code in codes and view.itemsize == size
    if not fits:
        raise TypeError(f"out must hold {wanted}, not {getattr(out, 'dtype', view.format)}")
    if view.readonly or view.ndim != 1 or not view.c_contiguous:
        raise ValueError("out must be writable, contiguous and one-dimensional")
    if len(view) < length:
        raise ValueError(f"out has room for {len(view)} items, and the result has {length}")
    return out


def items(ctype: str, length: int, out: Out[T], function: Function, *args: Any) -> T:
    """An array result in the form that `out` asks for."""
    result: Any = out
    if result is None or result is list:
        room = ffi.new(f"{ctype}[]", length)
        run(function, *args, room, length)
        record = _RECORDS.get(ctype)
        result = list(map(record, room)) if record else ffi.unpack(room, length)
    else:
        prepare = _new if isinstance(result, type) else _checked
        result = prepare(result, ctype, length)
        run(function, *args, borrowed(result, f"{ctype}[]")[0] if length else ffi.NULL, length)
    return result if len(result) == length else result[:length]  # type: ignore[no-any-return]
