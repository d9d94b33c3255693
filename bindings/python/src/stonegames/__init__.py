"""Exact solvers for the Stone Games, Nim, games of your own, and priced searches and bisects.

Names follow the C calls, whose header is the full manual:

>>> import stonegames
>>> stonegames.vii_margin([5, 3, 1, 4, 2]), stonegames.guess_cost(1, 10)
(6, 16)

Arrays can be lists, `array`s or NumPy arrays. A margin reads contiguous int32 or int64 in place.
A float raises TypeError, an integer out of range OverflowError, and a refusal by the library a
`stonegames.Error`.

A call that returns a list also takes `out`: `numpy.ndarray` or `array.array` for a new array of that
class, or a buffer of yours to fill.
"""

import typing as _typing

from . import _native
from ._any import *
from ._bisect import Bisect as Bisect
from ._constants import *
from ._define import define as define
from ._definition import Step as Step
from ._errors import *
from ._game import Game as Game
from ._game import GreedyLine as GreedyLine
from ._guess import *
from ._kinds import *
from ._lessons import *
from ._plan import Plan as Plan
from ._plan import search_cost as search_cost
from ._solvers import *
from ._types import *
from ._vi import *

__version__: str = _native.ffi.string(_native.lib.stonegames_version()).decode()

if not _typing.TYPE_CHECKING:
    __all__ = [name for name in dir() if not name.startswith("_")]
