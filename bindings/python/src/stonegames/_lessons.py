"""Tables, explanations and play against a greedy opponent."""

from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from operator import index
from typing import Any, Generic, SupportsIndex, cast

from ._arrays import CODES, Array, Ints, holds, ints
from ._constants import (
    ERR_TOO_LARGE,
    ERR_WRONG_GAME,
    LESSON_LEN,
    MAX_GREEDY_STONES,
    MAX_TABLE_CELLS,
)
from ._errors import InputError
from ._native import ffi, lib
from ._results import Numbers, Out, integer, items, text
from ._rules import Named, Rules, Setup, rules_of
from ._types import Term

__all__ = ["Table", "explanation", "margin_against_greedy", "table", "table_shape"]

_TABLE_LIMIT = f"a table has at most {MAX_TABLE_CELLS} cells"

# A notebook shows at most this many rows and columns. A larger table loses its middle.
_NOTEBOOK_SIZE = 30


@contextmanager
def _setup(kind: Named, numbers: Setup, limit: str | None = None) -> Iterator[tuple[Rules, Array]]:
    """The rules, and a set-up as C takes it. A refusal gains its place, or else this limit."""
    rules = rules_of(kind)
    setup = rules._numbers(numbers)
    try:
        yield rules, setup
    except InputError as error:
        if error.status == ERR_TOO_LARGE and limit:
            error.limit = limit
        else:
            rules._place(error, setup)
        raise


def _shape(rules: Rules, setup: Array) -> tuple[int, int, int, int, bool]:
    """The rows and columns, the textbook's indices of the first of each, and if it is a triangle."""
    size, first = ffi.new("size_t[2]"), ffi.new("int64_t[2]")
    ask = rules._asking(lib.stonegames_rules_table_shape)
    is_triangle = integer(ask, *setup, size, size + 1, first, first + 1, ctype="int32_t")
    return size[0], size[1], first[0], first[1], bool(is_triangle)


def _in_notebook(count: int) -> list[int | None]:
    """Which of so many rows or columns a notebook shows. None stands for those that it leaves out."""
    if count <= _NOTEBOOK_SIZE:
        return list(range(count))
    half = _NOTEBOOK_SIZE // 2
    return [*range(half), None, *range(count - half, count)]


class Table(Generic[Numbers]):
    """A filled table. `cells` lie row by row, and `table[i][j]` is one of them, counted from 0.

    The textbook calls the first dp[first_row][first_column]. If `is_triangle`, the cells below the
    diagonal stand for no position. It prints as the command draws it, and a notebook shows it as
    a table.
    """

    def __init__(self, kind: Named, numbers: Ints, *, out: Out[Numbers] = None) -> None:
        with _setup(kind, numbers, _TABLE_LIMIT) as (rules, setup):
            shape = _shape(rules, setup)
            self.rows, self.columns, self.first_row, self.first_column, self.is_triangle = shape
            fill = rules._asking(lib.stonegames_rules_table)
            self.cells: Numbers = items("int64_t", self.rows * self.columns, out, fill, *setup)
        # The plain word, so that a table does not keep alive what its rules have solved.
        self._kind = str(rules)
        # A copy, since the caller may change the array that was borrowed.
        values, length = setup
        self._numbers = array(CODES["int64_t"], ffi.buffer(values, 8 * length)[:])

    def __len__(self) -> int:
        return self.rows

    def __getitem__(self, row: SupportsIndex) -> Numbers:
        start = range(self.rows)[row] * self.columns
        return cast("Numbers", cast("Any", self.cells)[start : start + self.columns])

    def _cell(self, cell: int) -> int:
        return int(cast("Any", self.cells)[cell])

    def __repr__(self) -> str:
        with _setup(self._kind, self._numbers) as (rules, setup):
            measure = rules._asking(lib.stonegames_rules_table_text_len)
            length = integer(measure, *setup, ctype="size_t")
            drawn = text(rules._asking(lib.stonegames_rules_table_text), *setup, length=length)
        return drawn.rstrip("\n")

    def _repr_html_(self) -> str:
        columns = _in_notebook(self.columns)
        has_one_index = self.rows == 1 and not self.is_triangle

        def heading(place: int | None, first: int) -> str:
            return f"<th>{'…' if place is None else first + place}</th>"

        def entry(row: int | None, column: int | None) -> str:
            if row is None or column is None:
                return "<td>…</td>"
            if self.is_triangle and row > column:
                return "<td></td>"
            return f"<td>{self._cell(row * self.columns + column)}</td>"

        def line(row: int | None) -> str:
            label = "<th>dp</th>" if has_one_index else heading(row, self.first_row)
            return f"<tr>{label}{''.join(entry(row, column) for column in columns)}</tr>"

        head = "".join(heading(column, self.first_column) for column in columns)
        body = "".join(map(line, _in_notebook(self.rows)))
        return f"<table><thead><tr><th></th>{head}</tr></thead><tbody>{body}</tbody></table>"

    def terms(self, cell: SupportsIndex) -> list[Term]:
        """What a cell is made from: each move from there, and the sum that it gives."""
        rules, setup, at = rules_of(self._kind), ints(self._numbers, "int64_t"), index(cell)
        measure = rules._asking(lib.stonegames_rules_table_terms_len)
        count = integer(measure, *setup, at, ctype="size_t")
        find = rules._asking(lib.stonegames_rules_table_terms)
        if holds(self.cells, "int64_t"):
            cells = ints(cast("Ints", self.cells), "int64_t")
            return items("stonegames_term", count, None, find, *setup, *cells, at)
        # Handing C a list would convert all its cells, for the sake of a few.
        moves: list[Term] = items("stonegames_term", count, None, find, *setup, ffi.NULL, 0, at)
        return list(map(self._valued, moves))

    def _valued(self, term: Term) -> Term:
        rest = max(map(self._cell, term.cells), default=0)
        return term._replace(value=term.gain + term.sign * rest)


def table(kind: Named, numbers: Ints, *, out: Out[Numbers] = None) -> Table[Numbers]:
    """The table that a textbook fills in. `explanation` says what its cells stand for."""
    return Table(kind, numbers, out=out)


def table_shape(kind: Named, numbers: Ints) -> tuple[int, int]:
    """The rows and columns of a `table`, without filling it."""
    with _setup(kind, numbers, _TABLE_LIMIT) as (rules, setup):
        return _shape(rules, setup)[:2]


def explanation(kind: Named, numbers: Setup) -> str:
    """The recurrence that fills the game's table, or what else decides this set-up."""
    with _setup(kind, numbers) as (rules, setup):
        return text(rules._asking(lib.stonegames_rules_explanation), *setup, length=LESSON_LEN)


def margin_against_greedy(kind: Named, numbers: Ints) -> int:
    """The first player's best margin against the greedy level, in the ends game or on the ring."""
    with _setup(kind, numbers, f"at most {MAX_GREEDY_STONES} stones") as (rules, setup):
        # C has this call only by kind, and so would drop any setting in silence.
        if rules != rules.kind:
            error = InputError(ERR_WRONG_GAME)
            error.limit = f"it takes only a game's default rules, not {rules}"
            raise error
        return integer(lib.stonegames_margin_against_greedy, rules._facts.kind, *setup)
