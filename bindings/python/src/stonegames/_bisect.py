"""Bisecting a history with merges, prices and flaky tests."""

from __future__ import annotations

from collections.abc import Iterable
from operator import index
from threading import RLock
from typing import Any, SupportsFloat, SupportsIndex

from ._arrays import Ints, Rows, batch_of, floats, ints
from ._errors import InputError
from ._native import ffi, lib
from ._results import Chances, Function, Numbers, Out, items, optional, run, value
from ._types import Culprit, FailRates


class Bisect:
    """Finds the first bad commit for a low expected total price.

    Commits are numbered with parents first, and the last is known to be bad. `parents[i]` lists the
    parents of commit i, without those known to be good. With `offsets`, they are
    `parents[offsets[i]:offsets[i + 1]]` instead. `prices` and `weights` have one entry a commit.

    `miss_rate` is the chance that a bad commit passes. The search then repeats tests until the
    culprit's chance reaches `confidence`. With `learn_rates` instead, bad and good commits each
    fail at an unknown rate, which the search learns.
    """

    def __init__(
        self,
        parents: Rows | Ints,
        prices: Ints,
        *,
        offsets: Ints | None = None,
        miss_rate: float = 0.0,
        confidence: float = 0.99,
        weights: Iterable[SupportsFloat] | None = None,
        learn_rates: bool = False,
    ) -> None:
        if confidence == 0:  # C would take it for the default.
            raise InputError(lib.STONEGAMES_ERR_BAD_RATE)
        flat, starts = batch_of(parents, offsets, "parents", "size_t")
        priors = floats(() if weights is None else weights, "weights")
        size = ffi.sizeof("stonegames_bisect_options")
        fields = size, miss_rate, confidence, *priors, bool(learn_rates)
        options = ffi.new("stonegames_bisect_options *", fields)
        args = *flat, *starts, *ints(prices, "int64_t", "prices"), options
        self._own(value("stonegames_bisect *", lib.stonegames_bisect_new, *args))

    def _own(self, handle: Any) -> None:
        self._handle = ffi.gc(handle, lib.stonegames_bisect_free)
        # Calls release the GIL, so without this another thread could record during one.
        self._lock = RLock()

    def clone(self) -> Bisect:
        """An independent copy, with every outcome so far."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__)
        copy._own(self._value("stonegames_bisect *", lib.stonegames_bisect_clone))
        return copy

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> Bisect:
        return self.clone()

    def _run(self, function: Function, *args: Any) -> None:
        with self._lock:
            run(function, self._handle, *args)

    def _value(self, ctype: str, function: Function, *args: int) -> Any:
        with self._lock:
            return value(ctype, function, self._handle, *args)

    def next(self) -> int | None:
        """The commit to test, or None once the search has ended."""
        return optional(self._value("int64_t", lib.stonegames_bisect_next))

    def tiebreaker(self) -> int | None:
        """Once skips hide the culprit, a commit outside the suspects that would tell some apart."""
        return optional(self._value("int64_t", lib.stonegames_bisect_tiebreaker))

    def record(self, commit: SupportsIndex, outcome: int) -> None:
        """Learns OUTCOME_PASS, OUTCOME_FAIL or OUTCOME_SKIP about any commit."""
        if isinstance(outcome, bool):
            raise TypeError("a bool could mean either outcome: pass OUTCOME_PASS or OUTCOME_FAIL")
        self._run(lib.stonegames_bisect_record, index(commit), index(outcome))

    def set_price(self, commit: SupportsIndex, price: SupportsIndex) -> None:
        """Changes one price, as when a build has been cached."""
        self._run(lib.stonegames_bisect_set_price, index(commit), index(price))

    def set_prices(self, prices: Ints) -> None:
        """Changes every price."""
        self._run(lib.stonegames_bisect_set_prices, *ints(prices, "int64_t", "prices"))

    def state(self) -> int:
        """BISECT_SEARCHING, BISECT_FOUND, or BISECT_HIDDEN if skips hide it among the suspects."""
        return int(self._value("int32_t", lib.stonegames_bisect_state))

    def has_given_up(self) -> bool:
        """Whether it ended, as BISECT_HIDDEN, since the test seems not to depend on the commit."""
        return bool(self._value("int32_t", lib.stonegames_bisect_has_given_up))

    def fail_rates(self) -> FailRates:
        """The rates as learnt so far, or else those that the miss rate gives."""
        bad, good = ffi.new("double *"), ffi.new("double *")
        self._run(lib.stonegames_bisect_fail_rates, bad, good)
        return FailRates(bad[0], good[0])

    def culprit(self) -> Culprit:
        """The likeliest first bad commit so far, and its chance."""
        commit, chance = ffi.new("int64_t *"), ffi.new("double *")
        self._run(lib.stonegames_bisect_culprit, commit, chance)
        return Culprit(commit[0], chance[0])

    def suspects_len(self) -> int:
        """How many commits may still be the culprit."""
        return int(self._value("size_t", lib.stonegames_bisect_suspects_len))

    def suspects(self, *, out: Out[Numbers] = None) -> Numbers:
        """Those commits, likeliest first."""

        def fill(commits: Any, count: int) -> int:
            chances = ffi.new("double[]", count)
            return int(lib.stonegames_bisect_suspects(self._handle, commits, count, chances, count))

        with self._lock:
            return items("int64_t", self.suspects_len(), out, fill)

    def chances(self, *, out: Out[Chances] = None) -> Chances:
        """The chance of each of the `suspects`."""
        with self._lock:
            count = self.suspects_len()
            args = self._handle, ffi.new("int64_t[]", count), count
            return items("double", count, out, lib.stonegames_bisect_suspects, *args)

    def expected_cost(self) -> float:
        """An estimate of what is still to pay."""
        return float(self._value("double", lib.stonegames_bisect_expected_cost))

    def fail_chance(self, commit: SupportsIndex) -> float:
        """The chance that a test of this commit fails."""
        return float(self._value("double", lib.stonegames_bisect_fail_chance, index(commit)))

    def is_exact(self) -> bool:
        """Whether `next` and `expected_cost` come from an exact plan."""
        return bool(self._value("int32_t", lib.stonegames_bisect_is_exact))
