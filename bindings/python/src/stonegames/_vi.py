"""Stone Game VI, in which each stone has a value for Alice and one for Bob."""

from typing import Any

from ._arrays import Ints, Rows, as_is, batch_of, holds, ints
from ._errors import InputError, refusal
from ._native import ffi, lib
from ._results import Numbers, Out, integer, items, pair
from ._shapes import losses, margins
from ._types import Scores

__all__ = ["vi_line", "vi_margin", "vi_margin_batch", "vi_review", "vi_scores", "vi_winner"]

_INT32S, _INT64S, _INT64_POINTER = map(ffi.typeof, ["int32_t[]", "int64_t[]", "int64_t *"])
_borrow, _new = ffi.from_buffer, ffi.new
_MISALIGNED = lib.STONEGAMES_ERR_MISALIGNED
_margin, _margin_int64 = lib.stonegames_vi_margin, lib.stonegames_vi_margin_int64


def both(alice: Ints, bob: Ints, ctype: str = "int32_t") -> tuple[Any, int, Any, int]:
    return ints(alice, ctype, "alice") + ints(bob, ctype, "bob")


def vi_margin(alice: Ints, bob: Ints) -> int:
    """Alice's score minus Bob's in Stone Game VI, under perfect play."""
    a: Any = alice
    b: Any = bob
    margin, status = _new(_INT64_POINTER), None
    # NumPy is a close rival on small games, so its arrays go straight to C.
    ndarray, int64 = as_is["int64_t"]
    if type(a) is type(b) is ndarray and a.ndim == b.ndim == 1:
        try:
            if a.dtype is b.dtype is int64:
                hers, his = _borrow(_INT64S, a), _borrow(_INT64S, b)
                status = _margin_int64(hers, len(a), his, len(b), margin)
            elif a.dtype is b.dtype is as_is["int32_t"][1]:
                status = _margin(_borrow(_INT32S, a), len(a), _borrow(_INT32S, b), len(b), margin)
        except ValueError:  # They are not contiguous.
            pass
    if status is None or status == _MISALIGNED:
        if holds(a, "int64_t") and holds(b, "int64_t"):
            status = _margin_int64(*both(a, b, "int64_t"), margin)
        else:
            status = _margin(*both(a, b), margin)
    if not status:
        return margin[0]  # type: ignore[no-any-return]
    if status == lib.STONEGAMES_ERR_STONE_TOO_WIDE:
        both(a, b)  # It raises OverflowError, with the place.
    raise refusal(status)


def vi_winner(alice: Ints, bob: Ints) -> int:
    """1 if Alice wins, 0 for a draw, and -1 if Bob wins."""
    if not (holds(alice, "int64_t") and holds(bob, "int64_t")):
        return integer(lib.stonegames_vi_winner, *both(alice, bob), ctype="int32_t")
    margin = vi_margin(alice, bob)
    return (margin > 0) - (margin < 0)


def vi_scores(alice: Ints, bob: Ints) -> Scores:
    """Both scores along `vi_line`."""
    return Scores(*pair(lib.stonegames_vi_scores, *both(alice, bob)))


def vi_line(alice: Ints, bob: Ints, *, out: Out[Numbers] = None) -> Numbers:
    """The stones' indices in an optimal order of play."""
    game = both(alice, bob)
    return items("size_t", game[1], out, lib.stonegames_vi_line, *game)


def vi_review(alice: Ints, bob: Ints, picks: Ints, *, out: Out[Numbers] = None) -> Numbers:
    """What each pick cost its own player in margin."""
    game, moves = both(alice, bob), ints(picks, "size_t", "picks")
    return losses(lib.stonegames_vi_review, game, moves, out, lib.stonegames_vi_first_illegal)


def vi_margin_batch(
    alice: Ints | Rows, bob: Ints | Rows, offsets: Ints | None = None, *, out: Out[Numbers] = None
) -> Numbers:
    """The margin of each pair of rows. With `offsets`, game i is [offsets[i]:offsets[i + 1]]."""
    hers, starts = batch_of(alice, offsets, "alice")
    if offsets is None:
        his, his_starts = batch_of(bob, None, "bob")
        if ffi.buffer(starts[0]) != ffi.buffer(his_starts[0]):
            raise InputError(lib.STONEGAMES_ERR_LENGTH_MISMATCH)
    else:
        his = ints(bob, name="bob")  # type: ignore[arg-type]
    return margins(lib.stonegames_vi_margin_batch, hers + his, starts, out)
