"""Python sequences as C arrays. A value that does not fit raises, and is never truncated."""

import struct
import sys
from array import array
from collections.abc import Iterable
from typing import Any, SupportsFloat, SupportsIndex

from ._native import ffi

Ints = Iterable[SupportsIndex]
"""A list, an `array`, a one-dimensional NumPy array or any other iterable of integers."""

Array = tuple[Any, int]
"""A pointer that keeps its memory alive, and a length."""

_CODES = {
    "int32_t": "i",
    "int64_t": "q",
    "uint8_t": "B",
    "size_t": "Q" if ffi.sizeof("size_t") == 8 else "I",
}


def _from_numpy(numpy: Any, values: Any, code: str) -> Any:
    if values.ndim != 1:
        raise ValueError(f"expected one dimension, got {values.ndim}")
    if hasattr(values, "mask") and values.mask.any():
        raise ValueError("some values are masked")
    if values.dtype.kind == "O" or values.size == 0:
        return array(code, values.tolist())
    if values.dtype.kind not in "iub":
        raise TypeError(f"expected integers, got {values.dtype}")
    if not numpy.can_cast(values.dtype, code):
        limits = numpy.iinfo(code)
        if int(values.min()) < limits.min or int(values.max()) > limits.max:
            raise OverflowError(f"a value does not fit {limits.dtype}")
    return numpy.require(values, code, ["C_CONTIGUOUS", "ALIGNED"])


def _from_python(values: Any, code: str) -> Any:
    try:
        view = memoryview(values)
    except TypeError:
        return array(code, values if isinstance(values, list) else iter(values))
    if view.ndim != 1:
        raise ValueError(f"expected one dimension, got {view.ndim}")
    if view.format == code and view.c_contiguous:
        address = int(ffi.cast("uintptr_t", ffi.from_buffer(view)))
        if address % view.itemsize == 0:
            return view
    return array(code, (item for (item,) in struct.iter_unpack(view.format, view.tobytes())))


def ints(values: Ints, ctype: str = "int32_t") -> Array:
    """Borrows `values` if they are already laid out as `ctype`, and otherwise copies them."""
    # NumPy is no dependency: whoever passes one of its arrays has imported it.
    numpy = sys.modules.get("numpy")
    if numpy is not None and isinstance(values, numpy.ndarray):
        memory = _from_numpy(numpy, values, _CODES[ctype])
    else:
        memory = _from_python(values, _CODES[ctype])
    return ffi.from_buffer(f"{ctype}[]", memory), len(memory)


def floats(values: Iterable[SupportsFloat]) -> Array:
    memory = array("d", iter(values))  # type: ignore[type-var]
    return ffi.from_buffer("double[]", memory), len(memory)
