"""The header's numbers. The package exports every public name here."""

from typing import Final as _Final

from ._native import lib as _lib

MAX_STONES: _Final[int] = _lib.STONEGAMES_MAX_STONES
MAX_NUMBER: _Final[int] = _lib.STONEGAMES_MAX_NUMBER
MAX_GUESS_TREE_LEN: _Final[int] = _lib.STONEGAMES_MAX_GUESS_TREE_LEN
MAX_PROBES: _Final[int] = _lib.STONEGAMES_MAX_PROBES
MAX_CUBIC_PROBES: _Final[int] = _lib.STONEGAMES_MAX_CUBIC_PROBES

PLAYER_FIRST: _Final[int] = _lib.STONEGAMES_PLAYER_FIRST
PLAYER_SECOND: _Final[int] = _lib.STONEGAMES_PLAYER_SECOND
LEFT: _Final[int] = _lib.STONEGAMES_LEFT
RIGHT: _Final[int] = _lib.STONEGAMES_RIGHT
LOWER: _Final[int] = _lib.STONEGAMES_LOWER
HIGHER: _Final[int] = _lib.STONEGAMES_HIGHER
CORRECT: _Final[int] = _lib.STONEGAMES_CORRECT
THREE_WAY: _Final[int] = _lib.STONEGAMES_THREE_WAY
PASS_FAIL: _Final[int] = _lib.STONEGAMES_PASS_FAIL
OBJECTIVE_WORST_CASE: _Final[int] = _lib.STONEGAMES_OBJECTIVE_WORST_CASE
OBJECTIVE_EXPECTED: _Final[int] = _lib.STONEGAMES_OBJECTIVE_EXPECTED
