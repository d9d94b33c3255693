"""Statuses as exceptions."""

from ._native import ffi, lib

__all__ = [
    "CancelledError",
    "Error",
    "InputError",
    "LoadError",
    "MoveError",
    "OutOfMemoryError",
    "ResultOverflowError",
]


class Error(Exception):
    """The library refused a call. `status` is the C status number."""

    def __init__(self, status: int, index: int | None = None) -> None:
        super().__init__(status, index)
        self.status = status
        self.index = index
        """The position of the refused move in its game's history, if a move was at fault."""

    def __str__(self) -> str:
        message: str = ffi.string(lib.stonegames_status_message(self.status)).decode()
        return message if self.index is None else f"{message} (move {self.index})"


class InputError(Error, ValueError):
    """An argument is wrong, or the call does not apply."""


class MoveError(InputError):
    """A move is illegal, contradicts earlier answers, or comes after the end."""


class LoadError(InputError):
    """A saved game is refused at `line` and `column`, which count from 1."""

    def __init__(self, status: int, line: int, column: int) -> None:
        super().__init__(status)
        self.args = status, line, column
        self.line, self.column = line, column

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {super().__str__()}"


class ResultOverflowError(Error, OverflowError):
    """The exact result does not fit a signed 64-bit integer."""


class OutOfMemoryError(Error, MemoryError):
    """An allocation failed."""


class CancelledError(Error):
    """The progress callback stopped the solve."""


_CLASSES: dict[int, type[Error]] = {
    lib.STONEGAMES_ERR_ILLEGAL_MOVE: MoveError,
    lib.STONEGAMES_ERR_GAME_OVER: MoveError,
    lib.STONEGAMES_ERR_CONTRADICTION: MoveError,
    lib.STONEGAMES_ERR_OVERFLOW: ResultOverflowError,
    lib.STONEGAMES_ERR_OUT_OF_MEMORY: OutOfMemoryError,
    lib.STONEGAMES_ERR_CANCELLED: CancelledError,
    lib.STONEGAMES_ERR_INTERNAL: Error,
}


def refusal(status: int) -> Error:
    """The exception for a status other than OK."""
    return _CLASSES.get(status, InputError)(status)
