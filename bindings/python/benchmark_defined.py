"""`benchmark.py defined`: games of your own against a recursion under `functools.cache`.

There are two baselines. One calls the same generator that `define` gets, and the other has the rules
written into the recursion. In a game that is won, both stop at the first move that wins.

Each solve has a process of its own. Time is the least CPU time of the rounds, and memory is how much
the solve added to the process's peak. It needs Linux or macOS.
"""

import multiprocessing
import random
import resource
import sys
from collections.abc import Callable, Iterator
from functools import cache
from time import process_time
from typing import Any, NamedTuple

import stonegames

ROUNDS = 3


class Case(NamedTuple):
    """A game on positions that are integers. `inlined` gives the margin of one."""

    title: str
    start: int
    moves: Callable[[int], Iterator[Any]]
    inlined: Callable[[int], int]
    is_scored: bool = False


def can_i_win(numbers: int = 20, goal: int = 150) -> Case:
    """A position is the total so far, above a bit for each number that is used."""
    picks = [(1 << n - 1, (n << numbers) + (1 << n - 1)) for n in range(numbers, 0, -1)]
    reached = goal << numbers

    def moves(position: int) -> Iterator[int]:
        if position < reached:
            for bit, step in picks:
                if not position & bit:
                    yield position + step

    @cache
    def margin(position: int) -> int:
        if position < reached:
            for bit, step in picks:
                if not position & bit and margin(position + step) < 0:
                    return 1
        return -1

    return Case(f"LeetCode 464: {numbers}, {goal}", 0, moves, margin)


def vii(count: int = 1000) -> Case:
    """A position is start * 1024 + end, for the stones start..end - 1."""
    sums, dice = [0], random.Random(1)
    for _ in range(count):
        sums.append(sums[-1] + dice.randint(1, 1000))

    def moves(position: int) -> Iterator[tuple[int, int]]:
        start, end = divmod(position, 1024)
        if start < end:
            yield position + 1024, sums[end] - sums[start + 1]
            yield position - 1, sums[end - 1] - sums[start]

    @cache
    def margin(position: int) -> int:
        start, end = divmod(position, 1024)
        if start == end:
            return 0
        return max(
            sums[end] - sums[start + 1] - margin(position + 1024),
            sums[end - 1] - sums[start] - margin(position - 1),
        )

    return Case(f"VII, {count:,} stones", count, moves, margin, is_scored=True)


def chomp(rows: int = 10, columns: int = 11) -> Case:
    """A position has four bits for the length of each row. The corner is never eaten."""

    def moves(position: int) -> Iterator[int]:
        for shift in range(0, 4 * rows, 4):
            for kept in range(shift == 0, position >> shift & 15):
                after, later = position, shift
                while (length := position >> later & 15) > kept:
                    after -= length - kept << later
                    later += 4
                yield after

    @cache
    def margin(position: int) -> int:
        for shift in range(0, 4 * rows, 4):
            for kept in range(shift == 0, position >> shift & 15):
                after, later = position, shift
                while (length := position >> later & 15) > kept:
                    after -= length - kept << later
                    later += 4
                if margin(after) < 0:
                    return 1
        return -1

    start = sum(columns << 4 * row for row in range(rows))
    return Case(f"Chomp, {rows} by {columns}", start, moves, margin)


def wide_chomp(rows: int = 10, columns: int = 11) -> Case:
    """A position has a bit for each square that is left, except for the poisoned one.

    Most such integers are too wide for the library, so they cost as much as tuples would.
    """
    squares = [(row, column) for row in range(rows) for column in range(columns)][1:]
    bit = {square: 1 << place for place, square in enumerate(squares)}
    bites = [
        (bit[row, column], sum(bit[r, c] for r, c in squares if r < row or c < column))
        for row, column in squares
    ]

    def moves(position: int) -> Iterator[int]:
        for square, spared in bites:
            if position & square:
                yield position & spared

    @cache
    def margin(position: int) -> int:
        for square, spared in bites:
            if position & square and margin(position & spared) < 0:
                return 1
        return -1

    return Case(f"Chomp, {rows} by {columns}, in {len(bit)} bits", sum(bit.values()), moves, margin)


def wythoff(first: int = 309, second: int = 500) -> Case:
    """A position is first * 1024 + second, for the two heaps."""

    def moves(position: int) -> Iterator[int]:
        a, b = divmod(position, 1024)
        yield from range(position - 1024 * a, position, 1024)
        yield from range(position - b, position)
        yield from range(position - 1025 * min(a, b), position, 1025)

    @cache
    def margin(position: int) -> int:
        a, b = divmod(position, 1024)
        for most, step in (a, 1024), (b, 1), (min(a, b), 1025):
            for after in range(position - most * step, position, step):
                if margin(after) < 0:
                    return 1
        return -1

    return Case(f"Wythoff: {first}, {second}", first * 1024 + second, moves, margin)


def by_define(case: Case) -> int:
    return stonegames.solve(stonegames.define(case.moves, scored=case.is_scored), case.start)


def by_cached_generator(case: Case) -> int:
    moves = case.moves

    @cache
    def won(position: int) -> int:
        for after in moves(position):
            if won(after) < 0:
                return 1
        return -1

    @cache
    def scored(position: int) -> int:
        best = None
        for after, gain in moves(position):
            worth = gain - scored(after)
            if best is None or worth > best:
                best = worth
        return best or 0

    return scored(case.start) if case.is_scored else won(case.start)


def by_cached_rules(case: Case) -> int:
    return case.inlined(case.start)


GAMES: dict[str, Callable[[], Case]] = {
    "464": can_i_win,
    "vii": vii,
    "chomp": chomp,
    "wythoff": wythoff,
    "wide-chomp": wide_chomp,
}
SOLVERS = by_define, by_cached_generator, by_cached_rules


def peak_bytes() -> int:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def measure(game: str, solver: Callable[[Case], int]) -> tuple[int, float, int]:
    """The margin, the seconds and the bytes."""
    sys.setrecursionlimit(10_000)
    case, before, start = GAMES[game](), peak_bytes(), process_time()
    return solver(case), process_time() - start, peak_bytes() - before


def compare(games: list[str]) -> None:
    print(
        "| Game | `define` | `cache`, with the same generator | `cache`, with the rules inlined |"
    )
    print("| --- | ---: | ---: | ---: |")
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        for game in games or GAMES:
            rounds = [[pool.apply(measure, (game, it)) for it in SOLVERS] for _ in range(ROUNDS)]
            if len({margin for results in rounds for margin, _, _ in results}) != 1:
                sys.exit(f"the answers differ for {game}")
            best = [min(results) for results in zip(*rounds, strict=True)]
            cells = (f"{seconds:.3f} s, {size / 1e6:.1f} MB" for _, seconds, size in best)
            print(f"| {GAMES[game]().title} |", " | ".join(cells), "|", flush=True)
