"""Array results in every form that `out` can ask for, and the functions' own descriptions."""

import inspect
import pickle
import typing
from array import array
from functools import partial

import numpy as np
import pytest

import stonegames as sg

ROW = [5, 3, 1, 4, 2]
GAME = sg.Game.vi(ROW, ROW[::-1])
GAME.play(2)
NUMBERS = [
    partial(sg.guess_costs, 4),
    partial(sg.guess_cost_batch, [1, 1], [4, 10]),
    partial(sg.guess_review, 1, 10, [5, sg.HIGHER]),
    partial(sg.vi_line, ROW, ROW),
    partial(sg.vi_line, [], []),
    partial(sg.vi_review, ROW, ROW, [2, 0]),
    partial(sg.vi_margin_batch, [ROW], [ROW]),
    partial(sg.vii_line, ROW),
    partial(sg.ends_review, ROW, [sg.RIGHT]),
    partial(sg.vii_margin_batch, ROW, [0, 2, 5]),
    GAME.history,
    GAME.legal_moves,
    GAME.review,
]


@pytest.mark.parametrize("call", NUMBERS)
def test_numbers(call):
    expected = call()
    assert type(expected) is list and call(out=list) == expected
    for kind in np.ndarray, array:
        result = call(out=kind)
        assert type(result) is kind and result.tolist() == expected
        assert call(out=result) is result
    roomy = np.full(9, 77, call(out=np.ndarray).dtype)
    assert call(out=roomy).tolist() == expected
    assert roomy.tolist() == expected + [77] * (9 - len(expected))


@pytest.mark.parametrize(
    "call", [partial(sg.guess_tree, 1, 5), sg.Plan(ROW, sg.PASS_FAIL).tree, GAME.stones]
)
def test_records(call):
    records, result = call(), call(out=np.ndarray)
    assert result.dtype.names == records[0]._fields
    assert result.tolist() == [tuple(-1 if x is None else x for x in row) for row in records]
    assert call(out=np.zeros(20, result.dtype)).tolist() == result.tolist()
    for wrong in array, np.zeros(100, np.int64):
        with pytest.raises(TypeError, match="out must"):
            call(out=wrong)


def test_scored_moves():
    assert GAME.scored_moves(out=np.ndarray).tolist() == list(GAME.scored_moves().values())


@pytest.mark.parametrize(
    ("out", "error"),
    [
        *((np.zeros(9, kind), TypeError) for kind in ("i4", "f8", ">i8", "u8", "O", "?")),
        *((other, TypeError) for other in ([0] * 9, dict, bytearray(99), True)),
        (np.zeros(3, "i8"), ValueError),
        (np.zeros(18, "i8")[::2], ValueError),
        (np.zeros((4, 4), "i8"), ValueError),
        (np.frombuffer(bytes(72), "i8"), ValueError),
    ],
)
def test_a_wrong_buffer_is_refused(out, error):
    with pytest.raises(error, match="out "):
        sg.guess_costs(4, out=out)


def test_a_refused_call_leaves_the_buffer_alone():
    out = np.full(1000, 77)
    with pytest.raises(sg.InputError):
        sg.guess_cost_batch([1] * 999 + [0], [9] * 1000, out=out)
    assert (out == 77).all()


def test_functions_describe_themselves_and_can_be_sent_to_other_processes():
    functions = {name: getattr(sg, name) for name in sg.__all__ if name.islower()}
    for name, function in functions.items():
        assert function.__name__ == name and function.__doc__
        assert "return" in typing.get_type_hints(function)
        assert pickle.loads(pickle.dumps(function)) is function
    assert list(inspect.signature(sg.ends_review).parameters) == ["stones", "sides", "out"]
    assert pickle.loads(pickle.dumps(sg.Game.vii))(stones=ROW).margin() == 6
