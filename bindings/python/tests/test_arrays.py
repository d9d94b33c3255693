"""Every layout of the same integers gives the same answer, and nothing is truncated."""

import ctypes
from array import array

import numpy as np
import pytest

import stonegames as sg
from stonegames._arrays import ints
from stonegames._native import ffi

ROW = [7, 90, 5, 1, 100, 10, 10, 2]
PACKED = b"\0" + array("i", ROW).tobytes()

LAYOUTS = [
    ROW,
    tuple(ROW),
    bytes(ROW),
    [np.int64(stone) for stone in ROW],
    *(array(code, ROW) for code in "bBhHiIlLqQ"),
    *(np.array(ROW, f"{order}{kind}{size}") for order in "<>" for kind in "iu" for size in "1248"),
    np.array(ROW, object),
    np.repeat(np.array(ROW, np.int32), 2)[::2],
    np.array(ROW[::-1], np.int32)[::-1],
    np.frombuffer(PACKED, np.int32, offset=1),
    memoryview(PACKED)[1:].cast("i"),
    memoryview(np.array(ROW, ">i4")),
    memoryview(array("i", ROW[::-1]))[::-1],
    (ctypes.c_int16.__ctype_be__ * 8)(*ROW),
]


@pytest.mark.parametrize("stones", LAYOUTS)
def test_layouts(stones):
    assert list(ints(stones)[0]) == ROW
    assert sg.vii_margin(stones) == 122


def test_iterators_and_empty_arrays():
    assert sg.vii_line(iter(ROW)) == sg.vii_line(ROW)
    assert sg.vii_margin(np.array([])) == sg.vii_margin(array("i")) == sg.vii_margin(b"") == 0


def test_contiguous_int32_is_not_copied():
    frozen, plain = np.array(ROW, np.int32), array("i", ROW)
    frozen.flags.writeable = False
    for stones, address in [(frozen, frozen.ctypes.data), (plain, plain.buffer_info()[0])]:
        assert int(ffi.cast("uintptr_t", ints(stones)[0])) == address


@pytest.mark.parametrize(
    ("stones", "error"),
    [
        *((row, TypeError) for row in ([1.0], [np.float32(1)], array("f", [1]), "12", 5, None)),
        *((np.array([1], kind), TypeError) for kind in ("f4", "f8", "c8", "m8[s]", "U1")),
        (np.array([1.5], object), TypeError),
        *((row, OverflowError) for row in ([2**31], [-(2**31) - 1], array("I", [2**31]))),
        *((np.array([1, 2**31], kind), OverflowError) for kind in ("u4", ">i8", "u8")),
        (np.array([-(2**31) - 1]), OverflowError),
        (np.ones((2, 2), np.int32), ValueError),
        (memoryview(np.ones((2, 2), np.int32)), ValueError),
        (np.ma.array([1, 2], mask=[0, 1]), ValueError),
    ],
)
def test_bad_stones_raise(stones, error):
    with pytest.raises(error):
        sg.vii_margin(stones)


def test_other_arguments_are_not_truncated():
    for number, error in [(9.5, TypeError), (np.float32(9), TypeError), (2**64 + 9, OverflowError)]:
        with pytest.raises(error):
            sg.guess_cost(1, number)
    with pytest.raises(OverflowError):
        sg.vii_review(ROW, np.array([256]))
    with pytest.raises(OverflowError):
        sg.vi_review(ROW, ROW, np.array([-1]))
    with pytest.raises(OverflowError):
        sg.search_cost(np.array([2**63], np.uint64), sg.PASS_FAIL)
