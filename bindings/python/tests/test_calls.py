"""Every call once, and statuses as exceptions. The Rust tests cover the solvers themselves."""

import copy
import pickle
import re
import sys
import threading
from pathlib import Path

import pytest

import stonegames as sg
from stonegames._native import lib

ROW = [5, 3, 1, 4, 2]
PRICES = [8, 24, 12, 6]


def test_every_c_call_is_wrapped_or_has_a_twin_that_is():
    source = "".join(path.read_text() for path in Path(sg.__file__).parent.glob("*.py"))
    calls = [
        name.removeprefix("stonegames_") for name in dir(lib) if name.startswith("stonegames_")
    ]
    unused = {name for name in calls if not re.search(rf"lib\.stonegames_{name}\b", source)}
    by_kind = {name for name in calls if name.startswith(("kind_", "table", "explanation"))}
    by_kind |= {"game_new", "game_deal", "game_puzzle", "solve_batch", "setup_fault"}
    others = {"version_number", "search_cost", "rules_describe", "game_kind"}
    assert len(calls) > 50
    assert unused == by_kind - {"kind_name"} | others


def test_the_constants_are_those_of_the_library():
    names = {
        name.removeprefix("STONEGAMES_") for name in dir(lib) if name.startswith("STONEGAMES_")
    }
    names -= {name for name in names if name.startswith("VERSION")}
    assert len(names) > 100
    for name in names:
        assert getattr(sg, name) == getattr(lib, f"STONEGAMES_{name}")


def test_guess():
    assert (sg.guess_cost(1, 10), sg.guess_move(1, 10)) == (16, 7)
    assert sg.guess_costs(4) == [0, 1, 2, 4]
    assert sg.guess_cost_batch([1, 1], [4, 10]) == [4, 16]
    assert sg.guess_tree(1, 2) == [(1, 2, 1, 1, None, 1), (2, 2, 2, 0, None, None)]
    assert sg.guess_review(1, 10, [5, sg.HIGHER]) == [5, 0]


def test_stone_games():
    alice, bob = [2, 4, 3], [1, 6, 7]
    assert (sg.vi_margin(alice, bob), sg.vi_winner(alice, bob)) == (-1, -1)
    assert (sg.vi_scores(alice, bob), sg.vi_line(alice, bob)) == ((6, 7), [1, 2, 0])
    assert sg.vi_review([1, 3], [2, 1], [0, 1]) == [1, 0]
    assert sg.vi_margin_batch(alice, bob, [0, 0, 3]) == [0, -1]
    assert (sg.vii_margin(ROW), sg.vii_scores(ROW), sg.vii_margin([])) == (6, (18, 12), 0)
    assert (sg.vii_line([5, 1]), sg.vii_review(ROW, [sg.LEFT])) == ([sg.RIGHT, sg.LEFT], [3])
    assert (sg.ends_margin(ROW), sg.ends_scores(ROW)) == (1, (8, 7))
    assert (sg.ends_line([5, 1]), sg.ends_review([1, 5], [sg.LEFT])) == ([sg.LEFT] * 2, [8])
    assert sg.vii_margin_batch(ROW, [0, 5]) + sg.ends_margin_batch(ROW, [0, 5]) == [6, 1]


def test_game():
    game = sg.Game.vii(ROW)
    copies = [game.clone(), copy.copy(game), copy.deepcopy(game)]
    assert (game.legal_moves(), game.scored_moves()) == ([0, 1], {sg.LEFT: 3, sg.RIGHT: 6})
    assert (game.best_move(), game.move_margin(sg.LEFT)) == (sg.RIGHT, 3)
    game.play(sg.LEFT)
    assert (game.turn(), game.is_over(), game.scores()) == (sg.PLAYER_SECOND, False, (10, 0))
    assert (game.range(), game.stones_len(), game.stones()[0]) == ((1, 4), 4, (1, 3, 3))
    assert (game.history(), game.review(), game.margin()) == ([sg.LEFT], [3], 3)
    assert [other.margin() for other in copies] == [6, 6, 6]
    game.undo()
    assert game.history() == []
    others = [sg.Game.guess(1, 10), sg.Game.vi([1, 3], [2, 1]), sg.Game.ends(ROW)]
    assert [other.margin() for other in others] == [-16, 1, 1]


def test_threads_can_share_a_game():
    game = sg.Game.vii(range(8000))

    def play():
        for _ in range(2000):
            game.play(game.best_move() ^ 1)

    threads = [threading.Thread(target=play) for _ in range(4)]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    assert game.is_over() and len(game.review()) == 8000


def test_plan():
    plan = sg.Plan(PRICES, sg.PASS_FAIL)
    assert (plan.range(), plan.cost(), sg.search_cost(PRICES, sg.PASS_FAIL)) == ((0, 4), 42, 42)
    assert (plan.halving_cost(), plan.halving_expected_cost()) == (44, 32)
    assert (plan.next(), plan.next(2, 2)) == (plan.tree()[0].probe, None)
    assert sg.search_cost(range(1, 11), sg.THREE_WAY) == 16
    options = {"weights": [0, 0, 0, 1, 1], "fail_prices": [1, 1, 1, 2], "skip": [0, True, 0, 0]}
    plan = sg.Plan(PRICES, sg.PASS_FAIL, objective=sg.OBJECTIVE_EXPECTED, **options)
    assert (plan.expected_cost(), plan.next(1, 2)) == (10, None)


@pytest.mark.parametrize(
    ("call", "kind", "text", "index"),
    [
        (lambda: sg.guess_cost(0, 5), sg.InputError, "range", None),
        (lambda: sg.guess_costs(-1), sg.InputError, "range", None),
        (lambda: sg.guess_tree(1, 10**12), sg.InputError, "limit", None),
        (lambda: sg.vi_margin([1], []), sg.InputError, "lengths", None),
        (lambda: sg.vii_scores([2**31 - 1] * 140_000), sg.ResultOverflowError, "overflow", None),
        (lambda: sg.vii_review(ROW, [0, 1, 2]), sg.MoveError, "illegal", 2),
        (lambda: sg.ends_review([1], [0, 1]), sg.MoveError, "over", 1),
        (lambda: sg.vi_review(ROW, ROW, [3, 3]), sg.MoveError, "illegal", 1),
        (lambda: sg.guess_review(1, 5, [1, sg.LOWER]), sg.MoveError, "contradicts", 1),
        (lambda: sg.Game.vii(ROW).play(2), sg.MoveError, "illegal", 0),
        (lambda: sg.Game.guess(1, 5).legal_moves(), sg.InputError, "never listed", None),
        (lambda: sg.Plan([1], 0, progress=lambda *_: True), sg.CancelledError, "cancel", None),
    ],
)
def test_statuses_become_exceptions(call, kind, text, index):
    with pytest.raises(kind, match=text) as caught:
        call()
    assert pickle.loads(pickle.dumps(caught.value)).index == index


def test_an_exception_from_progress_comes_through():
    with pytest.raises(ZeroDivisionError):
        sg.Plan(PRICES, sg.PASS_FAIL, progress=lambda done, total: total // done)


def test_calls_release_the_gil():
    # With a long switch interval, the other thread can run only if a call lets go of the GIL.
    go, ran = threading.Event(), []
    thread = threading.Thread(target=lambda: (go.wait(), ran.append(True)))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread.start()
        go.set()
        assert any(sg.guess_cost(1, sg.MAX_NUMBER) and ran for _ in range(5000))
    finally:
        sys.setswitchinterval(interval)
        thread.join()
