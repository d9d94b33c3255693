"""Input that could be misread is refused, and the error says where and what to pass."""

import gc
import sys
import tracemalloc
import warnings
from array import array
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from test_arrays import LAYOUTS, ROW

import stonegames as sg

P = [8, 24, 12, 6]
TAKERS = {
    "stones": [sg.vii_margin, sg.ends_line, sg.Game.vii, sg.vii_margin_batch],
    "bob": [lambda x: sg.vi_margin(P, x), lambda x: sg.vi_margin_batch([P], x)],
    "picks": [lambda x: sg.vi_review(P, P, x)],
    "moves": [lambda x: sg.guess_review(1, 9, x)],
    "offsets": [lambda x: sg.ends_margin_batch(P, x)],
    "prices": [lambda x: sg.Plan(x, sg.PASS_FAIL), lambda x: sg.search_cost(x, sg.PASS_FAIL)],
    **{
        option: [lambda x, option=option: sg.Plan(P, sg.PASS_FAIL, **{option: x})]
        for option in ("weights", "fail_prices", "skip")
    },
}


@pytest.mark.parametrize("name", TAKERS)
@pytest.mark.parametrize(
    "values", [dict(enumerate(P)), Counter(range(5)), {0, 1, 2, 3}, frozenset(P), pd.DataFrame([P])]
)
def test_mappings_sets_and_tables_are_refused(name, values):
    for call in TAKERS[name]:
        with pytest.raises(TypeError, match=f"{name} cannot be a {type(values).__name__}: pass"):
            call(values)


@pytest.mark.parametrize("stones", LAYOUTS)
def test_the_shortcut_in_vi_margin_reads_every_layout(stones):
    assert sg.vi_margin(np.array(ROW, np.int32), stones) == sg.vi_margin(stones, stones) == 13


def test_the_shortcut_in_vi_margin_refuses_what_other_calls_do():
    row = np.ones(4, np.int32)
    for other in row.reshape(4, 1), np.ma.array(row, mask=[0, 1, 0, 0]), row[:3]:
        with pytest.raises(ValueError):
            sg.vi_margin(row, other)


@pytest.mark.parametrize("dtype", [np.int32, np.int64])
def test_margins_copy_neither_width(dtype):
    row = np.random.default_rng(1).integers(1, 100, 100_000, dtype)
    calls = [sg.vii_margin, sg.ends_margin, sg.iii_margin, sg.viii_margin, sg.ix_winner]
    calls += [lambda x: sg.vi_margin(x, x), lambda x: sg.vi_winner(x, x)]
    calls += [lambda x, kind=kind: sg.solve(kind, x) for kind in ("vii", "vi", "ix")]
    for call in calls:
        expected = call(row.tolist())
        for stones in row, array(row.dtype.char, row.tobytes()):
            tracemalloc.start()
            answer, (_, peak) = call(stones), tracemalloc.get_traced_memory()
            tracemalloc.stop()
            assert answer == expected and peak < 10_000


def test_wide_values_of_vi_are_refused_with_their_place():
    row = np.array([1, 2, 3, -(2**31) - 1])
    for bob in (
        row,
        np.repeat(row, 2)[::2],
        np.frombuffer(b"\0" + row.tobytes(), row.dtype, offset=1),
    ):
        assert sg.vi_margin(row[:3], bob[:3]) == 2
        with pytest.raises(OverflowError, match=r"bob\[3\] is -2147483649"):
            sg.vi_margin(np.arange(4), bob)


def test_other_iterables_work():
    by_commit = dict(enumerate(P))
    for prices in by_commit.values(), dict.fromkeys(P).keys(), iter(P), pd.Series(P, [3, 2, 1, 0]):
        assert sg.Plan(prices, sg.PASS_FAIL).cost() == 42


@pytest.mark.parametrize("text", [b"[5,3,1,4,2]", b"5 3", b"53\r\n", b'{"a": [-5]}', b"-53"])
def test_bytes_that_look_like_text_warn(text):
    for values in text, bytearray(text), memoryview(text):
        with pytest.warns(UserWarning, match="stones looks like text") as caught:
            assert sg.vii_margin(values) == sg.vii_margin(list(text))
        assert caught[0].filename == __file__
    with pytest.warns(UserWarning, match="prices looks like text"):
        sg.search_cost(text, sg.PASS_FAIL)


def test_other_bytes_do_not_warn():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for values in bytes(P), bytes([50, 60, 70]), bytes(range(256)), array("B", b"5 3"):
            assert sg.vii_margin(values) == sg.vii_margin(list(values))


def test_plan_options_take_none_and_numpy_flags():
    assert sg.Plan(P, sg.PASS_FAIL, weights=None, fail_prices=None, skip=None).cost() == 42
    for skip in [price > 20 for price in np.array(P)], np.array(P) > 20:
        assert sg.Plan(P, sg.PASS_FAIL, skip=skip).next(1, 2) is None


@pytest.mark.parametrize(
    "weights", [np.ones((5, 1)), np.ma.array(np.ones(5), mask=[0, 1, 0, 0, 0]), np.ones(5, complex)]
)
def test_weights_are_checked_like_stones(weights):
    with pytest.raises((TypeError, ValueError), match="weights"):
        sg.Plan(P, sg.PASS_FAIL, weights=weights)


@pytest.mark.parametrize("convert", [list, iter, np.array, lambda row: array("q", row)])
def test_an_overflow_names_its_place_and_the_limit(convert):
    with pytest.raises(OverflowError, match=r"stones\[1\] is 3000000000, .*\.\.2147483647$"):
        sg.vii_margin(convert([1, 3 * 10**9, 2]))
    with pytest.raises(OverflowError, match=r"sides\[2\] is -1, outside 0\.\.255"):
        sg.vii_review(P, convert([0, 1, -1]))


def test_a_wrong_type_names_its_place():
    with pytest.raises(TypeError, match=r"alice\[2\] must be an integer, not float"):
        sg.vi_margin([1, 2, 3.0], [1, 2, 3])
    with pytest.raises(TypeError, match=r"stones\[1\]\[0\] must be an integer, not str"):
        sg.vii_margin_batch([[1], ["2"]])


def test_game_says_how_to_start_one():
    with pytest.raises(TypeError, match=r"Game\.vii\(stones\)"):
        sg.Game([1, 2, 3])


def test_batches_take_rows():
    table = np.arange(24).reshape(4, 6) ** 2 % 17
    ragged = [P, [], (5, 3, 1), np.array([7, 9], np.int8), range(4)]
    for rows in table, table.T, table.astype("i4"), table[:, :0], table[:0], ragged, []:
        assert sg.vii_margin_batch(rows) == [sg.vii_margin(row) for row in rows]
        assert sg.ends_margin_batch(iter(rows)) == [sg.ends_margin(row) for row in rows]
        others = [[stone + 3 for stone in row][::-1] for row in rows]
        assert sg.vi_margin_batch(rows, others) == list(map(sg.vi_margin, rows, others))
    for ranges in [(1, 4), [1, 10]], np.array([[1, 4], [1, 10]]):
        assert sg.guess_cost_batch(ranges) == [4, 16]
    assert sg.guess_cost_batch([]) == []


def test_rows_of_the_wrong_shape_are_refused():
    with pytest.raises(sg.InputError, match="lengths"):
        sg.vi_margin_batch([[1, 2], [3]], [[1], [2, 3]])
    with pytest.raises(TypeError, match=r"stones\[0\] is a number"):
        sg.vii_margin_batch(P)
    with pytest.raises(ValueError, match="pair"):
        sg.guess_cost_batch([[1, 2, 3], [4]])
    with pytest.raises(ValueError, match="masked"):
        sg.vii_margin_batch(np.ma.array([[1, 2]], mask=[[0, 1]]))


@pytest.mark.parametrize("dtype", ["m8[s]", "M8[s]", "f8", "S2", "V8", "i4,i4", "?"])
def test_a_numpy_scalar_is_no_row(dtype):
    flat = np.zeros(2, dtype)
    for call in (
        lambda: sg.vii_margin_batch(flat),
        lambda: sg.solve_batch("iii", list(flat)),
        lambda: sg.vii_margin(flat[0]),
        lambda: sg.Bisect(flat, [1, 1]),
    ):
        with pytest.raises(TypeError):
            call()


@pytest.mark.parametrize("dtype", ["m8[s]", "M8[ns]", "m8"])
def test_times_are_no_stones(dtype):
    times = np.zeros((2, 2), dtype)
    for call in (
        lambda: sg.vii_margin_batch(times),
        lambda: sg.vii_margin(times[0]),
        lambda: sg.vii_margin(list(times[0])),
        lambda: sg.guess_cost(1, times[0, 0]),
    ):
        with pytest.raises(TypeError):
            call()


@pytest.mark.parametrize(
    "form", [list, lambda row: array("i", row), lambda row: memoryview(array("i", row))]
)
def test_a_refusal_in_a_cycle_is_collected_safely(form, monkeypatch):
    unraisable = []
    monkeypatch.setattr(sys, "unraisablehook", unraisable.append)

    def keep_a_refusal():
        try:
            sg.vii_margin_batch(form(P), [0, 9], out=memoryview(array("q", [0])))
        except sg.InputError as error:
            cycle = error
        return cycle.batch_index

    assert keep_a_refusal() == 0
    gc.collect()
    assert unraisable == []
