"""Calls into C, with room for each shape of result. cffi releases the GIL for each."""

from collections.abc import Callable
from operator import index
from typing import Any

from ._errors import check
from ._native import ffi, lib
from ._types import Node

Function = Callable[..., int]


def run(function: Function, *args: Any) -> None:
    check(function(*args))


def value(ctype: str, function: Function, *args: Any) -> Any:
    result = ffi.new(f"{ctype} *")
    run(function, *args, result)
    return result[0]


def integer(function: Function, *args: Any, ctype: str = "int64_t") -> int:
    return index(value(ctype, function, *args))


def pair(function: Function, *args: Any) -> tuple[int, int]:
    result = ffi.new("int64_t[2]")
    run(function, *args, result, result + 1)
    return result[0], result[1]


def items(ctype: str, length: int, function: Function, *args: Any) -> list[Any]:
    result = ffi.new(f"{ctype}[]", length)
    run(function, *args, result, length)
    # Structs point into the array, so they are read while it lives.
    if ffi.typeof(ctype).kind == "struct":
        fields = [name for name, _ in ffi.typeof(ctype).fields]
        return [[getattr(item, name) for name in fields] for item in result]
    return list(ffi.unpack(result, length))


def optional(number: int) -> int | None:
    return None if number == lib.STONEGAMES_NONE else number


def nodes(length: int, function: Function, *args: Any) -> list[Node]:
    rows = items("stonegames_node", length, function, *args)
    return [
        Node(low, high, optional(probe), cost, optional(lower), optional(higher))
        for low, high, probe, cost, lower, higher in rows
    ]
