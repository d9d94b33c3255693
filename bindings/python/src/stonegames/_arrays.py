"""Python values as C arrays. What does not fit, or would be misread, raises and names its place."""

import re
import struct
import sys
import warnings
from array import array
from collections.abc import Iterable, KeysView, Mapping
from collections.abc import Set as AbstractSet
from operator import index
from typing import Any, SupportsFloat, SupportsIndex

from ._native import ffi

Ints = Iterable[SupportsIndex]
"""A list, an `array`, a one-dimensional NumPy array or any other iterable of integers."""

Rows = Iterable[Ints]
"""A list of lists, or a two-dimensional array."""

Array = tuple[Any, int]
"""A pointer that keeps its memory alive, and a length."""

# Two codes may mean 64 bits, and NumPy's int64 is the first of them.
_INT64 = "l" if array("l").itemsize == 8 else "q"
_SYNONYMS = {"q": _INT64, "Q": _INT64.upper()}

CODES = {
    "int32_t": "i",
    "int64_t": _INT64,
    "uint8_t": "B",
    "size_t": _INT64.upper() if ffi.sizeof("size_t") == 8 else "I",
    "double": "d",
}
"""Each C type's code in `array` and NumPy."""

_ARRAY_TYPES = {ctype: ffi.typeof(f"{ctype}[]") for ctype in CODES}
_PRINTABLE = re.compile(rb"(\xef\xbb\xbf)?[\t\n\r -~]+")
_NUMBERS = re.compile(rb"\d[\s,;\])}]|[\s,;]\d+$|^[-+.\d]*\d$")

as_is: dict[str, tuple[Any, Any]] = dict.fromkeys(CODES, (None, None))
"""For each C type, NumPy's class and the dtype that needs no conversion, once an array has come."""


def numpy_of(value: object) -> Any:
    """The NumPy module if `value` is one of its arrays. Whoever has one has imported it."""
    numpy = sys.modules.get("numpy")
    return numpy if numpy is not None and isinstance(value, numpy.ndarray) else None


def refuse_unordered(values: object, name: str) -> None:
    """Iterating over these gives keys, members or column labels, which may well be integers."""
    if isinstance(values, Mapping):
        advice = "a list of its values, in order"
    elif isinstance(values, AbstractSet) and not isinstance(values, KeysView):
        flags = "a flag for each index, such as [i in chosen for i in range(n)]"
        advice = flags if name == "skip" else "a list, which has an order"
    elif hasattr(type(values), "columns"):
        advice = "one column, or its to_numpy() for a batch"
    else:
        return
    raise TypeError(f"{name} cannot be a {type(values).__name__}: pass {advice}")


def _warn_if_text(view: memoryview, name: str) -> None:
    if _PRINTABLE.fullmatch(view) and _NUMBERS.search(view):
        level, frame = 1, sys._getframe()
        while frame.f_back and frame.f_globals.get("__package__") == __package__:
            level, frame = level + 1, frame.f_back
        message = f"{name} looks like text, but each byte is read as one value: parse it first"
        warnings.warn(message, stacklevel=level)


def _checked(value: Any, code: str, place: str) -> Any:
    numpy = sys.modules.get("numpy")
    if numpy is not None and isinstance(value, numpy.bool_):
        return int(value)
    try:
        return array(code, [value])[0]
    except TypeError:
        wanted = "a number" if code == "d" else "an integer"
        raise TypeError(f"{place} must be {wanted}, not {type(value).__name__}") from None
    except OverflowError:
        if code == "d":
            raise OverflowError(f"{place} does not fit a float") from None
        count = 256 ** array(code).itemsize
        least = -count // 2 if code.islower() else 0
        shown = value if index(value).bit_length() < 128 else "huge"
        raise OverflowError(f"{place} is {shown}, outside {least}..{least + count - 1}") from None


def _from_list(values: list[Any] | tuple[Any, ...], code: str, name: str) -> Any:
    try:
        # `struct` converts integers twice as fast as `array` does.
        return struct.Struct(f"{len(values)}{code}").pack(*values)
    except (TypeError, OverflowError, struct.error):
        return array(code, (_checked(item, code, f"{name}[{i}]") for i, item in enumerate(values)))


def _from_numpy(numpy: Any, values: Any, code: str, name: str) -> Any:
    if values.ndim != 1:
        raise ValueError(f"{name} must have one dimension, not {values.ndim}")
    if hasattr(values, "mask") and values.mask.any():
        raise ValueError(f"{name}[{values.mask.argmax()}] is masked")
    if values.dtype.kind == "O" or values.size == 0:
        return _from_list(values.tolist(), code, name)
    kinds, wanted = ("iubf", "real numbers") if code == "d" else ("iub", "integers")
    if values.dtype.kind not in kinds:
        raise TypeError(f"{name} must hold {wanted}, not {values.dtype}")
    if code != "d" and not numpy.can_cast(values.dtype, code):
        for extreme in values.argmin(), values.argmax():
            _checked(int(values[extreme]), code, f"{name}[{extreme}]")
    return numpy.require(values, code, ["C_CONTIGUOUS", "ALIGNED"])


def _from_buffer(view: memoryview, code: str, name: str) -> Any:
    if view.ndim != 1:
        raise ValueError(f"{name} must have one dimension, not {view.ndim}")
    if view.format == "B" and view.c_contiguous and not isinstance(view.obj, array):
        _warn_if_text(view, name)
    if _SYNONYMS.get(view.format, view.format) == code and view.c_contiguous:
        address = int(ffi.cast("uintptr_t", ffi.from_buffer(view)))
        if address % view.itemsize == 0:
            return view
    items = [item for (item,) in struct.iter_unpack(view.format, view.tobytes())]
    return _from_list(items, code, name)


def _convert(values: Any, ctype: str, name: str) -> Any:
    code = CODES[ctype]
    if isinstance(values, (list, tuple)):
        return _from_list(values, code, name)
    if numpy := numpy_of(values):
        if as_is[ctype][0] is None:
            as_is.update({each: (numpy.ndarray, numpy.dtype(CODES[each])) for each in CODES})
        return _from_numpy(numpy, values, code, name)
    # Some of NumPy's scalars, such as times, offer their raw bytes as if they were an array.
    if isinstance(values, getattr(sys.modules.get("numpy"), "generic", ())):
        raise TypeError(f"{name} must be an array of numbers, not one {type(values).__name__}")
    try:
        view = memoryview(values)
    except TypeError:
        pass
    else:
        return _from_buffer(view, code, name)
    refuse_unordered(values, name)
    return _from_list(list(values), code, name)


def holds(values: Any, ctype: str) -> bool:
    """Whether `values` is an `array` or a NumPy array of `ctype`."""
    code = values.dtype.char if numpy_of(values) else getattr(values, "typecode", "")
    return _SYNONYMS.get(code, code) == CODES[ctype]


def borrowed(memory: Any, array_type: Any) -> Array:
    """The contiguous bytes of `memory` as a C array, without a copy."""
    if type(memory) is memoryview:
        # CPython can crash when it collects a cycle, such as a traceback, in which a memoryview is
        # still lent out. So C gets only the address, and another view keeps that valid.
        view = memoryview(memory)
        address = ffi.gc(ffi.cast("char *", ffi.from_buffer(view)), lambda _: view)
        memory = ffi.buffer(address, view.nbytes)
    pointer = ffi.from_buffer(array_type, memory)
    # An empty buffer's address means nothing, and need not be aligned.
    return (pointer, length) if (length := len(pointer)) else (ffi.NULL, 0)


def ints(values: Ints, ctype: str = "int32_t", name: str = "stones") -> Array:
    """Borrows `values` if they are already laid out as `ctype`, and otherwise copies them."""
    memory: Any = values
    ndarray, dtype = as_is[ctype]
    # Converting would take longer than solving a small game.
    if not (type(memory) is ndarray and memory.dtype is dtype and memory.ndim == 1):
        memory = _convert(memory, ctype, name)
    elif not ((flags := memory.flags).c_contiguous and flags.aligned):
        memory = memory.copy()
    return borrowed(memory, _ARRAY_TYPES[ctype])


def floats(values: Iterable[SupportsFloat], name: str) -> Array:
    return ints(values, "double", name)  # type: ignore[arg-type]


def flattened(rows: Any, ctype: str = "int32_t", name: str = "stones") -> tuple[Array, Array]:
    """The values of all the rows end to end, and the offsets at which they start and end."""
    if (numpy := numpy_of(rows)) and rows.ndim == 2:
        starts = numpy.arange(len(rows) + 1, dtype=CODES["size_t"]) * rows.shape[1]
        return ints(numpy.ravel(rows), ctype, f"{name}.flat"), ints(starts, "size_t")
    refuse_unordered(rows, name)
    values, starts = array(CODES[ctype]), [0]
    for i, row in enumerate(rows.tolist() if isinstance(rows, memoryview) else rows):
        if hasattr(row, "__index__") and not hasattr(row, "__len__"):
            raise TypeError(f"{name}[{i}] is a number: with no further argument, pass rows")
        values.frombytes(memoryview(_convert(row, ctype, f"{name}[{i}]")).tobytes())
        starts.append(len(values))
    return ints(values, ctype), ints(starts, "size_t")


def batch_of(
    values: Any, offsets: Ints | None, name: str, ctype: str = "int32_t"
) -> tuple[Array, Array]:
    """A batch as C takes it, from rows or from flat values with their offsets."""
    if offsets is None:
        return flattened(values, ctype, name)
    return ints(values, ctype, name), ints(offsets, "size_t", "offsets")
