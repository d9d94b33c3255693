"""Exact solvers for the priced guessing game, Stone Games VI and VII, and priced searches.

Names follow the C calls, whose header is the full manual:

>>> import stonegames
>>> stonegames.vii_margin([5, 3, 1, 4, 2]), stonegames.guess_cost(1, 10)
(6, 16)

Arrays can be lists, `array`s or NumPy arrays. Contiguous int32 is not copied. A float raises
TypeError, an integer out of range OverflowError, and a refusal by the library a `stonegames.Error`.
"""

from . import _native
from ._errors import (
    CancelledError,
    Error,
    InputError,
    MoveError,
    OutOfMemoryError,
    ResultOverflowError,
)
from ._game import Game
from ._search import Plan, search_cost
from ._solvers import (
    ends_line,
    ends_margin,
    ends_margin_batch,
    ends_review,
    ends_scores,
    guess_cost,
    guess_cost_batch,
    guess_costs,
    guess_move,
    guess_review,
    guess_tree,
    vi_line,
    vi_margin,
    vi_margin_batch,
    vi_review,
    vi_scores,
    vi_winner,
    vii_line,
    vii_margin,
    vii_margin_batch,
    vii_review,
    vii_scores,
)
from ._types import (
    CORRECT,
    HIGHER,
    LEFT,
    LOWER,
    MAX_CUBIC_PROBES,
    MAX_GUESS_TREE_LEN,
    MAX_NUMBER,
    MAX_PROBES,
    MAX_STONES,
    OBJECTIVE_EXPECTED,
    OBJECTIVE_WORST_CASE,
    PASS_FAIL,
    PLAYER_FIRST,
    PLAYER_SECOND,
    RIGHT,
    THREE_WAY,
    Node,
    Scores,
    Stone,
)

__version__: str = _native.ffi.string(_native.lib.stonegames_version()).decode()

__all__ = [
    "CORRECT",
    "HIGHER",
    "LEFT",
    "LOWER",
    "MAX_CUBIC_PROBES",
    "MAX_GUESS_TREE_LEN",
    "MAX_NUMBER",
    "MAX_PROBES",
    "MAX_STONES",
    "OBJECTIVE_EXPECTED",
    "OBJECTIVE_WORST_CASE",
    "PASS_FAIL",
    "PLAYER_FIRST",
    "PLAYER_SECOND",
    "RIGHT",
    "THREE_WAY",
    "CancelledError",
    "Error",
    "Game",
    "InputError",
    "MoveError",
    "Node",
    "OutOfMemoryError",
    "Plan",
    "ResultOverflowError",
    "Scores",
    "Stone",
    "ends_line",
    "ends_margin",
    "ends_margin_batch",
    "ends_review",
    "ends_scores",
    "guess_cost",
    "guess_cost_batch",
    "guess_costs",
    "guess_move",
    "guess_review",
    "guess_tree",
    "search_cost",
    "vi_line",
    "vi_margin",
    "vi_margin_batch",
    "vi_review",
    "vi_scores",
    "vi_winner",
    "vii_line",
    "vii_margin",
    "vii_margin_batch",
    "vii_review",
    "vii_scores",
]
