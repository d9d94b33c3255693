"""Times the package against what a Python programmer would write, and prints tables as Markdown.

Usage: python benchmark.py [margin|line] [STONES...]   Stone Game VI against NumPy, on int32 arrays
       python benchmark.py batch|wide                  batches, and input that is not int32
       python benchmark.py defined [GAME...]           games of your own against functools.cache

For VI, each figure is NumPy's time over ours, from the best of rounds that alternate between
the two. Every answer is checked. Small games are dealt afresh for each call of a round, because a
branch predictor learns a repeated input.
"""

import sys
from collections.abc import Callable
from time import perf_counter
from timeit import timeit
from typing import Any

import benchmark_defined
import numpy as np

import stonegames

Solver = Callable[[Any, Any], Any]

STONES_A_ROUND = 500_000
ROUNDS = 7
random = np.random.default_rng(1)
VALUES: dict[str, Callable[[int], Any]] = {
    "≤ 100": lambda count: random.integers(1, 100, count, endpoint=True),
    "≤ 10^4": lambda count: random.integers(1, 10**4, count, endpoint=True),
    "≤ 10^6": lambda count: random.integers(1, 10**6, count, endpoint=True),
    "≤ 10^9": lambda count: random.integers(1, 10**9, count, endpoint=True),
    "skewed": lambda count: np.exp(random.uniform(0, 20.7, count)),
}


def numpy_margin(alice: Any, bob: Any) -> int:
    """The sums fit int32 for all these values, which is NumPy's best case."""
    keys = alice + bob
    keys.sort()
    return int(keys[::-2].sum(dtype=np.int64)) - int(bob.sum(dtype=np.int64))


def numpy_line(alice: Any, bob: Any) -> Any:
    return np.argsort(alice + bob)[::-1]


def our_line(alice: Any, bob: Any) -> Any:
    return stonegames.vi_line(alice, bob, out=np.ndarray)


def same_margin(alice: Any, bob: Any, theirs: int, ours: int) -> bool:
    return theirs == ours


def same_line(alice: Any, bob: Any, theirs: Any, ours: Any) -> bool:
    """Stones that tie may come in either order."""
    keys = alice + bob
    return bool((np.bincount(ours) == 1).all()) and np.array_equal(keys[theirs], keys[ours])


def seconds(solver: Solver, games: list[tuple[Any, Any]]) -> float:
    start = perf_counter()
    for alice, bob in games:
        solver(alice, bob)
    return perf_counter() - start


def best_ratio(rounds: list[tuple[float, float]]) -> float:
    return min(first for first, _ in rounds) / min(second for _, second in rounds)


def ratio(
    theirs: Solver, ours: Solver, agree: Callable[..., bool], values: str, stones: int
) -> float:
    def deal() -> Any:
        return VALUES[values](stones).astype(np.int32)

    games = [(deal(), deal()) for _ in range(max(STONES_A_ROUND // stones, 1))]
    if not all(agree(*game, theirs(*game), ours(*game)) for game in games):
        sys.exit(f"the answers differ for {stones} stones, {values}")
    rounds = ROUNDS if stones < 10**7 else 3
    return best_ratio([(seconds(theirs, games), seconds(ours, games)) for _ in range(rounds)])


TABLES = {
    "margin": ("`vi_margin` against a sort", numpy_margin, stonegames.vi_margin, same_margin),
    "line": ("`vi_line` against `np.argsort`", numpy_line, our_line, same_line),
}


def batches() -> None:
    """A loop of each game's own call on 10 stones, over one `solve_batch`."""
    rows = random.integers(1, 1000, (100_000, 10)).astype(np.int32)
    own = {"iii": stonegames.iii_margin, "viii": stonegames.viii_margin, "ix": stonegames.ix_winner}
    print("| Game | A loop's time over `solve_batch`'s |\n| --- | ---: |")
    for kind, solver in own.items():
        rounds = []
        for _ in range(ROUNDS):
            start = perf_counter()
            singly = [solver(row) for row in rows]
            middle = perf_counter()
            together = stonegames.solve_batch(kind, rows)
            rounds.append((middle - start, perf_counter() - middle))
            if singly != together:
                sys.exit(f"the answers differ for {kind}")
        print(f"| {kind} | {best_ratio(rounds):.1f} |")


def numpy_histogram(alice: Any, bob: Any) -> int:
    """For small values. Alice takes every other key, from the top."""
    counts = np.bincount(alice + bob)[::-1]
    taken = (counts + 1 - (counts.cumsum() - counts) % 2) // 2
    return int(taken @ np.arange(len(counts))[::-1]) - int(bob.sum())


def wide() -> None:
    """Input as people have it, in 1..100. Each figure is the best of the rounds."""
    hers, his = random.integers(1, 100, (2, 10**7), endpoint=True)
    narrow, listed = hers.astype(np.int32), hers[: 10**6].tolist()
    small = list(zip(*(values[: 10**6].reshape(-1, 1000) for values in (hers, his)), strict=True))
    vii, vi = stonegames.vii_margin, stonegames.vi_margin
    cases: dict[str, tuple[Callable[[], Any], Callable[[], Any], Any]] = {
        "`vii_margin`, 10^7 int64 | `max`": (lambda: vii(hers), hers.max, vii(narrow)),
        "`vi_margin`, 10^7 int64 | `max` of both": (
            lambda: vi(hers, his),
            lambda: (hers.max(), his.max()),
            numpy_histogram(hers, his),
        ),
        "`solve`, 10^7 int32 | `vii_margin`": (
            lambda: stonegames.solve("vii", narrow),
            lambda: vii(narrow),
            vii(hers),
        ),
        "`vi_margin`, 1,000 games of 1,000 int64 | `bincount`": (
            lambda: [vi(alice, bob) for alice, bob in small],
            lambda: [numpy_histogram(alice, bob) for alice, bob in small],
            [numpy_histogram(alice, bob) for alice, bob in small],
        ),
        "`vii_margin`, a list of 10^6 | `sum`": (
            lambda: vii(listed),
            lambda: sum(listed),
            vii(narrow[: 10**6]),
        ),
    }
    print("| Work | Baseline | Time | Over the baseline's |\n| --- | --- | ---: | ---: |")
    for name, (ours, theirs, expected) in cases.items():
        if ours() != expected:
            sys.exit(f"the answers differ for {name}")
        rounds = [(timeit(ours, number=1), timeit(theirs, number=1)) for _ in range(3 * ROUNDS)]
        print(f"| {name} | {1000 * min(rounds)[0]:.2f} ms | {best_ratio(rounds):.2f} |")


def main() -> None:
    if sys.argv[1:] == ["batch"]:
        return batches()
    if sys.argv[1:] == ["wide"]:
        return wide()
    if sys.argv[1:2] == ["defined"]:
        return benchmark_defined.compare(sys.argv[2:])
    names = [word for word in sys.argv[1:] if word in TABLES] or list(TABLES)
    sizes = [int(float(word)) for word in sys.argv[1:] if word not in TABLES]
    for name in names:
        title, theirs, ours, agree = TABLES[name]
        print(f"{title}, NumPy {np.__version__}'s time over ours:\n")
        print("| Stones |", " | ".join(VALUES), "|\n|" + " ---: |" * (len(VALUES) + 1))
        for stones in sizes or [10**power for power in range(3, 8)]:
            cells = (f"{ratio(theirs, ours, agree, values, stones):.2f}" for values in VALUES)
            print(f"| {stones:,} |", " | ".join(cells), "|", flush=True)
        print()


if __name__ == "__main__":
    main()
