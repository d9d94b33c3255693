"""The C functions through which the library asks a definition for moves, words and deals.

A solve spends nearly all its time in listing moves. `_Asker.write` can list any, and the two usual
forms of a move have faster ways, which hand over to it when they meet anything else.
"""

import struct
from array import array
from collections.abc import Callable, Hashable, Iterable
from itertools import chain, islice
from operator import index
from typing import Any

from ._constants import (
    ERR_BAD_STEP,
    ERR_MEMORY_LIMIT,
    ERR_TOO_MANY_MOVES,
    STEP_AGAIN,
    STEP_SPLITS,
)
from ._definition import NO_SPLIT, Definition, Step, positions_of
from ._errors import Error, refusal
from ._native import ffi
from ._positions import FIRST_TICKET, Positions, TooManyPositionsError
from ._results import c_text

_STEP_BYTES = ffi.sizeof("stonegames_step")

# The faster ways take up to this many moves from a position.
_DRAFT_STEPS = 4096
# Up to this many are quicker to store one by one than in bulk.
_FEW_MOVES = 24

# What storing in a view of the draft raises for another type, for a negative or too large integer, and
# at the view's end. Leaving those checks to the view is what makes the loops fast.
_MISFITS = TypeError, ValueError, IndexError


class Callbacks:
    """A definition's C functions. One that raises cancels the call, and adds its error to `raised`.

    None of the functions refers to this object, so it is freed as soon as its last rules are.
    """

    def __init__(self, definition: Definition, positions: Positions) -> None:
        raised: list[BaseException] = []

        def keep(_: object, error: BaseException, traceback: Any) -> None:
            raised.append(error.with_traceback(traceback))

        def in_c(ctype: str, function: Callable[..., int]) -> Any:
            return ffi.callback(ctype, function, error=-1, onerror=keep)

        asker = _Asker(definition, positions)
        lister = _pair_lister if definition.scored else _position_lister
        self.raised = raised
        self.moves = in_c("stonegames_moves_fn", lister(asker))
        self.word = in_c("stonegames_word_fn", asker.word) if definition.word else ffi.NULL
        self.deal = in_c("stonegames_deal_fn", asker.deal) if definition.deal else ffi.NULL


def _fault(status: int, position: Hashable, sentence: str) -> Error:
    error = refusal(status)
    error.position, error.limit = position, f"position {position!r} {sentence}"
    return error


class _Asker:
    """Puts the library's questions to a definition, and writes the answers as C takes them."""

    def __init__(self, definition: Definition, positions: Positions) -> None:
        self.definition, self.positions = definition, positions

    def write(self, position: Hashable, moves: Iterable[Any], steps: Any, count: int = 0) -> int:
        """Writes moves of any form after the first `count` steps, and returns how many there are."""
        max_moves = self.definition.max_moves
        for move in moves:
            if count == max_moves:
                sentence = f"has more than {max_moves} moves, which is max_moves"
                raise _fault(ERR_TOO_MANY_MOVES, position, sentence)
            try:
                steps[count] = self._fields(move, count)
            except (TypeError, OverflowError) as error:
                raise _fault(ERR_BAD_STEP, position, f"has the move {move!r}: {error}") from None
            except TooManyPositionsError as error:
                raise _fault(ERR_MEMORY_LIMIT, position, f"was reached, and {error}") from None
            count += 1
        return count

    def _fields(self, move: Any, place: int) -> tuple[int, int, int, int, int]:
        """A C step's position, beside, gain, move and flags."""
        number_of, is_scored = self.positions.number, self.definition.scored
        if not isinstance(move, Step):
            if not is_scored:
                return number_of(move), 0, 0, place, 0
            if not isinstance(move, tuple) or len(move) != 2:
                raise TypeError("in a scored game, a move is a pair (position, gain) or a Step")
            return number_of(move[0]), 0, index(move[1]), place, 0
        if move.gain and not is_scored:
            raise TypeError("a gain counts only in a game that is defined with scored=True")
        splits = move.beside is not NO_SPLIT
        return (
            number_of(move.position),
            number_of(move.beside) if splits else 0,
            index(move.gain),
            place if move.number is None else index(move.number),
            (STEP_AGAIN if move.again else 0) | (STEP_SPLITS if splits else 0),
        )

    def word(self, _: Any, at: int, number: int, text: Any, room: int) -> int:
        assert self.definition.word is not None
        position = self.positions.position(at)
        for place, move in enumerate(self.definition.moves(position)):
            has_number = isinstance(move, Step) and move.number is not None
            if number == (move.number if has_number else place):
                phrase = c_text(self.definition.word(position, move), "a move's word")
                data = phrase[: room - 1] + b"\0"
                ffi.memmove(text, data, len(data))
                return 0
        raise _fault(ERR_BAD_STEP, position, f"no longer has its move {number}")

    def deal(self, _: Any, size: int, seed: int, numbers: Any, room: int) -> int:
        assert self.definition.deal is not None
        dealt = list(map(self.positions.number, positions_of(self.definition.deal(size, seed))))
        if len(dealt) <= room:
            numbers[0 : len(dealt)] = dealt
        return len(dealt)


class _Draft:
    """Steps that are numbered already and have no flags, with a view of each field that is left."""

    def __init__(self, max_moves: int) -> None:
        room = min(max_moves, _DRAFT_STEPS)
        self._memory = bytearray(room * _STEP_BYTES)
        self.steps = ffi.from_buffer(self._memory)
        self.field("move", "i")[:] = array("i", range(room))

    def field(self, name: str, code: Any) -> Any:
        size = struct.calcsize(code)
        first = ffi.offsetof("stonegames_step", name) // size
        return memoryview(self._memory).cast(code)[first :: _STEP_BYTES // size]


def _position_lister(asker: _Asker) -> Callable[..., int]:
    """For a game that is won. A few plain integers go straight into the draft, and more in bulk."""
    moves, position_of, write = asker.definition.moves, asker.positions.position, asker.write
    draft = _Draft(asker.definition.max_moves)
    targets, drafted, copy = draft.field("position", "Q"), draft.steps, ffi.memmove
    first_targets, numbers_of = targets[:_FEW_MOVES], asker.positions.numbers

    def list_moves(_: Any, number: int, steps: Any, room: int) -> int:
        position = number if number < FIRST_TICKET else position_of(number)
        count, listed = 0, iter(moves(position))
        for move in listed:
            try:
                if move < FIRST_TICKET:
                    first_targets[count] = move
                    count += 1
                    continue
            except _MISFITS:
                pass
            # One move too many is enough to refuse, even from a generator that never ends.
            return list_the_rest(position, [move, *islice(listed, room)], steps, count)
        copy(steps, drafted, count * _STEP_BYTES)
        return count

    def list_the_rest(position: Hashable, rest: list[Any], steps: Any, count: int) -> int:
        total = count + len(rest)
        if total <= len(targets) and not isinstance(rest[0], Step):
            try:
                targets[count:total] = numbers_of(rest)
            except (TypeError, TooManyPositionsError):  # A Step, or a fault that `write` names.
                pass
            else:
                copy(steps, drafted, total * _STEP_BYTES)
                return total
        copy(steps, drafted, count * _STEP_BYTES)
        return write(position, rest, steps, count)

    return list_moves


def _pair_lister(asker: _Asker) -> Callable[..., int]:
    """For a game that is scored. Pairs of plain integers go straight into the draft."""
    moves, position_of, write = asker.definition.moves, asker.positions.position, asker.write
    draft = _Draft(asker.definition.max_moves)
    targets, gains, drafted = draft.field("position", "Q"), draft.field("gain", "q"), draft.steps
    copy = ffi.memmove

    def list_moves(_: Any, number: int, steps: Any, room: int) -> int:
        position = number if number < FIRST_TICKET else position_of(number)
        count, listed = 0, iter(moves(position))
        for move in listed:
            if type(move) is tuple:
                try:
                    target, gains[count] = move
                    if target < FIRST_TICKET:
                        targets[count] = target
                        count += 1
                        continue
                except _MISFITS:
                    pass
            copy(steps, drafted, count * _STEP_BYTES)
            return write(position, chain([move], listed), steps, count)
        copy(steps, drafted, count * _STEP_BYTES)
        return count

    return list_moves
