"""Times the whole command against NumPy merely reading the same file. Needs Linux and NumPy.

Usage: python cli/benchmark.py PATH-TO-STONEGAMES [CASE...]
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

COUNT = 10**7
# Each case's game, least and greatest value, numbers to a line, and what follows each number.
CASES = {
    "row": ("vii", 1, 1000, COUNT, ""),
    "column": ("vii", 1, 1000, 1, ""),
    "decimals": ("vii", 1, 1000, 1, ".0"),
    "digits": ("vii", 0, 9, COUNT, ""),
    "wide": ("vii", -(10**9), 10**9, COUNT, ""),
    "games": ("vii", 1, 1000, 20, ""),
    "vi": ("vi", 1, 100, 2, ""),
}


def least_ms(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * min(times)


def run(*command: str | Path, stdin: bytes | None = None) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, input=stdin, capture_output=True, check=True)


def large(program: str, name: str, file: Path) -> None:
    game, least, most, width, suffix = CASES[name]
    values = np.random.default_rng(1).integers(least, most + 1, COUNT).reshape(-1, width)
    rows = values.tolist()
    file.write_text("".join(f"{suffix} ".join(map(str, row)) + f"{suffix}\n" for row in rows))
    solve = (program, "solve", game, "--quiet")
    ours = least_ms(partial(run, *solve, file), 3)
    read = partial(np.fromfile, file, np.float64 if suffix else np.int32, sep=" ")
    theirs = least_ms(read, 2)
    measured = run("/usr/bin/time", "-f%M", *solve, file)
    # What NumPy read, given as JSON, must have the same answers.
    table = read().astype(np.int32).reshape(-1, width)
    arrays = table.T if width <= 2 else table
    assert run(*solve, stdin=str(arrays.tolist()).encode()).stdout == measured.stdout
    memory = 1024 * int(measured.stderr) / (file.stat().st_size + 4 * COUNT)
    print(f"{name:9} {ours:4.0f} ms, NumPy {theirs:5.0f} ms, memory {memory:.2f}", flush=True)


def judges(program: str, folder: Path) -> None:
    numbers = (375, 486, 877, 1140, 1406, 1510, 1563, 1686, 1690, 1872, 2029)
    for problem in [f"leetcode-{number}" for number in numbers] + ["cses-1097", "atcoder-dp-l"]:
        # A lone case is of the largest size.
        run(program, "check", problem, "--cases", "1", "--write", folder / problem)
        judge = partial(run, program, "judge", problem, folder / problem / "1.in")
        print(f"{problem:13} {least_ms(judge, 20):.1f} ms", flush=True)


def main() -> None:
    program, *names = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        for name in names or ["judges", *CASES]:
            if name == "judges":
                judges(program, Path(folder))
            else:
                large(program, name, Path(folder, "numbers.txt"))


if __name__ == "__main__":
    main()
