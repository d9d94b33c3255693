"""Calls a LeetCode solution on each case on standard input, and writes a line for each answer."""

from __future__ import annotations

import importlib
import json
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any

# A later module's names hide an earlier one's, so that pow, for one, is the built-in.
MODULES = """string re datetime collections heapq bisect copy math random statistics itertools
functools operator io sys json builtins typing"""


def usual_imports() -> dict[str, Any]:
    # A real module, since @dataclass looks its class's module up.
    names = vars(sys.modules.setdefault("solution", ModuleType("solution")))
    for module in MODULES.split():
        exec(f"from {module} import *", names)  # noqa: S102
    names.update((module, importlib.import_module(module)) for module in MODULES.split())
    return names


def main(source: str, function: str, arity: str, answers: str) -> None:
    arguments = [json.loads(line) for line in sys.stdin]
    names = usual_imports()
    sys.setrecursionlimit(550_000)
    try:
        exec(compile(Path(source).read_bytes(), source, "exec", dont_inherit=True), names)  # noqa: S102
        if "Solution" not in names and function not in names:
            sys.exit(f"There is no class Solution, and no function {function}, at the top level.")
        with Path(answers).open("a", encoding="utf-8") as out:
            for start in range(0, len(arguments), int(arity)):
                is_class = "Solution" in names
                solve = getattr(names["Solution"](), function) if is_class else names[function]
                answer = solve(*arguments[start : start + int(arity)])
                shown = json.dumps(answer) if isinstance(answer, str) else str(answer)
                print(*shown.split(), file=out, flush=True)
    except Exception as error:  # noqa: BLE001
        frames = error.__traceback__
        traceback.print_exception(type(error), error, frames and frames.tb_next, limit=-20)
        sys.exit(1)


main(*sys.argv[1:])
