"""The numbers by which the library knows the positions of a defined game."""

import re
import sys
from array import array
from collections.abc import Hashable
from itertools import count
from operator import index
from typing import Any

FIRST_TICKET = 1 << 62
"""An integer from 0 up to this is its own number. Any other position gets a ticket, from here on."""

# What a position's ticket and its entries in two dictionaries take.
_BYTES_A_TICKET = 150


class TooManyPositionsError(MemoryError):
    """The positions that one call has met take more than the limit on memory."""


class Positions:
    """Every position that has a ticket. No ticket is ever given out twice."""

    def __init__(self, memory_limit: int) -> None:
        self._tickets: dict[Hashable, int] = {}
        self._by_ticket: dict[int, Hashable] = {}
        self._unused = count(FIRST_TICKET)
        self._memory_limit = memory_limit
        self._kept = 0
        self._new_bytes = 0

    def number(self, position: Any) -> int:
        if hasattr(position, "__index__"):
            position = index(position)
            if 0 <= position < FIRST_TICKET:
                return position  # type: ignore[no-any-return]
        try:
            ticket = self._tickets.get(position)
        except TypeError as error:
            raise TypeError(f"a position must be hashable, and {position!r} is not") from error
        return self._add(position) if ticket is None else ticket

    def numbers(self, positions: list[Any]) -> "array[int]":
        """`number` for each of some positions, with little work for each."""
        if type(positions[0]) is int:
            try:
                own = array("Q", positions)  # Being unsigned, it refuses a negative integer.
                if sum(positions) < FIRST_TICKET:
                    return own
            except (TypeError, OverflowError):
                pass
        ticket_of, number_of = self._tickets.get, self.number
        return array("Q", [ticket_of(position) or number_of(position) for position in positions])

    def _add(self, position: Hashable) -> int:
        self._new_bytes += _BYTES_A_TICKET + sys.getsizeof(position)
        if self._new_bytes > self._memory_limit:
            raise TooManyPositionsError(
                f"the positions take more than {self._memory_limit} bytes: "
                "the game may be endless, or need a higher memory_limit"
            )
        ticket = next(self._unused)
        # In this order, Ctrl-C between the two lines leaves no ticket without its position.
        self._by_ticket[ticket] = position
        self._tickets[position] = ticket
        return ticket

    def position(self, number: int) -> Any:
        return self._by_ticket.get(number, number)

    def worded(self, words: str) -> str:
        """`words` with each ticket replaced by its position."""
        return re.sub(r"\d{19}", lambda digits: repr(self.position(int(digits[0]))), words)

    def keep(self) -> None:
        """Makes the tickets so far permanent, since a game may hold them now."""
        self._kept, self._new_bytes = len(self._by_ticket), 0

    def drop_new(self) -> None:
        """Gives back the memory of the positions that have been met since `keep`."""
        while len(self._by_ticket) > self._kept:
            self._tickets.pop(next(reversed(self._by_ticket.values())), None)
            self._by_ticket.popitem()
