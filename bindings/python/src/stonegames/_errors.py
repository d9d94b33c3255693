"""Statuses as exceptions."""

from typing import Any

from ._native import ffi, lib

__all__ = [
    "CancelledError",
    "DefinitionError",
    "Error",
    "InputError",
    "LoadError",
    "MoveError",
    "OutOfMemoryError",
    "ResultOverflowError",
]


class Error(Exception):
    """The library refused a call. `status` is the C status number."""

    limit: str | None = None
    """A sentence that says more, such as the limit that a set-up has passed."""
    position: Any = None
    """In a game that you define, the position at fault."""

    def __init__(self, status: int, index: int | None = None) -> None:
        super().__init__(status, index)
        self.status = status
        self.index = index
        """The position of the refused move in its game's history, if a move was at fault."""

    def __str__(self) -> str:
        message: str = ffi.string(lib.stonegames_status_message(self.status)).decode()
        move = "" if self.index is None else f" (move {self.index})"
        return message + move + (f": {self.limit}" if self.limit else "")


class InputError(Error, ValueError):
    """An argument is wrong, or the call does not apply."""

    batch_index: int | None = None
    """The game at fault in a batch."""
    setup_index: int | None = None
    """The number at fault, counted within its game."""

    def __str__(self) -> str:
        places = ("game", self.batch_index), ("index", self.setup_index)
        place = ", ".join(f"{name} {number}" for name, number in places if number is not None)
        return super().__str__() + (f" ({place})" if place else "")


class MoveError(InputError):
    """A move is unreadable or illegal, contradicts earlier answers, or comes after the end."""


class DefinitionError(InputError):
    """A game that you define is faulty, as when it has a loop. `position` says where."""


class LoadError(InputError):
    """A saved game is refused at `line` and `column`, which count from 1."""

    def __init__(self, status: int, line: int, column: int) -> None:
        super().__init__(status)
        self.args = status, line, column
        self.line, self.column = line, column

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {super().__str__()}"


class ResultOverflowError(Error, OverflowError):
    """The exact result does not fit a signed 64-bit integer, or a stone an array of int32."""


class OutOfMemoryError(Error, MemoryError):
    """An allocation failed, or a game that you define has met its `memory_limit`."""


class CancelledError(Error):
    """The progress callback or an interrupt stopped the solve."""


_CLASSES: dict[int, type[Error]] = {
    lib.STONEGAMES_ERR_ILLEGAL_MOVE: MoveError,
    lib.STONEGAMES_ERR_NOT_A_MOVE: MoveError,
    lib.STONEGAMES_ERR_GAME_OVER: MoveError,
    lib.STONEGAMES_ERR_CONTRADICTION: MoveError,
    lib.STONEGAMES_ERR_OVERFLOW: ResultOverflowError,
    lib.STONEGAMES_ERR_OUT_OF_MEMORY: OutOfMemoryError,
    lib.STONEGAMES_ERR_MEMORY_LIMIT: OutOfMemoryError,
    lib.STONEGAMES_ERR_BAD_DEFINITION: DefinitionError,
    lib.STONEGAMES_ERR_BAD_NAME: DefinitionError,
    lib.STONEGAMES_ERR_LOOP: DefinitionError,
    lib.STONEGAMES_ERR_DUPLICATE_MOVE: DefinitionError,
    lib.STONEGAMES_ERR_TOO_MANY_MOVES: DefinitionError,
    lib.STONEGAMES_ERR_BAD_POSITION: DefinitionError,
    lib.STONEGAMES_ERR_BAD_STEP: DefinitionError,
    lib.STONEGAMES_ERR_BAD_SUM: DefinitionError,
    lib.STONEGAMES_ERR_REENTERED: DefinitionError,
    lib.STONEGAMES_ERR_CANCELLED: CancelledError,
    lib.STONEGAMES_ERR_INTERNAL: Error,
}


def refusal(status: int) -> Error:
    """The exception for a status other than OK."""
    return _CLASSES.get(status, InputError)(status)
