"""Compares a call on 10^7 NumPy stones with the bare C call on the same memory."""

from statistics import median
from time import perf_counter

import numpy as np

import stonegames
from stonegames._native import ffi, lib

stones = np.random.default_rng(1).integers(1, 1001, 10**7, dtype=np.int32)
pointer, margin = ffi.from_buffer("int32_t[]", stones), ffi.new("int64_t *")
bare: list[float] = []
wrapped: list[float] = []
for _ in range(500):
    start = perf_counter()
    status = lib.stonegames_vii_margin(pointer, len(stones), margin)
    middle = perf_counter()
    answer = stonegames.vii_margin(stones)
    wrapped.append(perf_counter() - middle)
    bare.append(middle - start)
    assert (status, answer) == (lib.STONEGAMES_OK, margin[0])
print(f"C call {median(bare) * 1e3:.2f} ms, from Python {median(wrapped) / median(bare):.3f}x that")
