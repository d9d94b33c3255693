"""Searches with your own prices."""

from collections.abc import Callable, Iterable
from operator import index
from typing import Any, SupportsFloat, SupportsIndex

from ._arrays import Ints, floats, ints
from ._calls import integer, nodes, optional, value
from ._errors import CancelledError
from ._native import ffi, lib
from ._types import OBJECTIVE_WORST_CASE, THREE_WAY, Node

Bound = SupportsIndex | None


class Plan:
    """The cheapest search for every range of answers.

    `kind` is THREE_WAY or PASS_FAIL. `progress(done, total)` cancels the solve by returning true or
    by raising, and so does Ctrl-C. The other options are for pass/fail: `objective` is
    OBJECTIVE_WORST_CASE or OBJECTIVE_EXPECTED, `weights` has one entry an answer, and `fail_prices`
    and `skip` have one entry a probe.

    Methods take the range of answers that is still possible, by default all of them.
    """

    def __init__(
        self,
        prices: Ints,
        kind: int,
        *,
        objective: int = OBJECTIVE_WORST_CASE,
        weights: Iterable[SupportsFloat] = (),
        fail_prices: Ints = (),
        skip: Ints = (),
        progress: Callable[[int, int], bool | None] | None = None,
    ) -> None:
        raised: list[BaseException] = []
        # Python runs signal handlers only in Python code, so there is always a callback.
        report = ffi.callback(
            "stonegames_progress_fn",
            lambda _, done, total: bool(progress and progress(done, total)),
            error=1,
            onerror=lambda _, error, traceback: raised.append(error),
        )
        # The struct does not keep these alive.
        arrays = (*floats(weights), *ints(fail_prices, "int64_t"), *ints(skip, "uint8_t"))
        size = ffi.sizeof("stonegames_plan_options")
        options = ffi.new("stonegames_plan_options *", (size, index(objective), *arrays, report))
        pointer, length = ints(prices, "int64_t")
        try:
            handle = value(
                "stonegames_plan *", lib.stonegames_plan_new, pointer, length, index(kind), options
            )
        except CancelledError:
            if raised:
                raise raised.pop() from None
            raise
        self._handle = ffi.gc(handle, lib.stonegames_plan_free)
        self._high = length - 1 if kind == THREE_WAY else length

    def range(self) -> tuple[int, int]:
        """The least and the greatest answer."""
        return 0, self._high

    def _args(self, low: SupportsIndex, high: Bound) -> tuple[Any, int, int]:
        return self._handle, index(low), self._high if high is None else index(high)

    def next(self, low: SupportsIndex = 0, high: Bound = None) -> int | None:
        """The probe to make, or None once a pass/fail search has ended."""
        return optional(integer(lib.stonegames_plan_next, *self._args(low, high)))

    def cost(self, low: SupportsIndex = 0, high: Bound = None) -> int:
        """The most that following the plan can still cost."""
        return integer(lib.stonegames_plan_cost, *self._args(low, high))

    def expected_cost(self, low: SupportsIndex = 0, high: Bound = None) -> float:
        """What following the plan still costs on average."""
        return float(value("double", lib.stonegames_plan_expected_cost, *self._args(low, high)))

    def halving_cost(self, low: SupportsIndex = 0, high: Bound = None) -> int:
        """`cost` for plain halving."""
        return integer(lib.stonegames_plan_halving_cost, *self._args(low, high))

    def halving_expected_cost(self, low: SupportsIndex = 0, high: Bound = None) -> float:
        """`expected_cost` for plain halving."""
        return float(
            value("double", lib.stonegames_plan_halving_expected_cost, *self._args(low, high))
        )

    def tree(self) -> list[Node]:
        """The whole plan, with the root first."""
        length = integer(lib.stonegames_plan_tree_len, self._handle, ctype="size_t")
        return nodes(length, lib.stonegames_plan_tree, self._handle)


def search_cost(prices: Ints, kind: int) -> int:
    """The least worst-case cost. `kind` is THREE_WAY or PASS_FAIL."""
    # The C call does the same, but could not be interrupted.
    return Plan(prices, kind).cost()
