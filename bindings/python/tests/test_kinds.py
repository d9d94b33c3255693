"""Games that are known only by their kind."""

import pickle
import tracemalloc

import numpy as np
import pytest

import stonegames as sg


@pytest.mark.parametrize("kind", sg.GAMES)
def test_every_game_is_dealt_solved_and_played_by_typing(kind):
    game = sg.Game.puzzle(kind, seed=1)
    setup, margin = game.setup(), game.margin()
    assert sg.solve(kind, setup) == sg.Game.new(kind, setup).margin() == margin
    for rows in [setup] * 3, np.array([setup] * 3, np.int32):
        assert sg.solve_batch(kind, rows) == [margin] * 3
    assert game.move_at_level("greedy") != game.move_at_level(sg.LEVEL_PERFECT)
    while not game.is_over():
        move = game.move_at_level(sg.LEVELS[game.history_len() % 4], seed=5)
        assert game.parse_move(game.move_key(move)) == move
        game.play(move)


def test_games_describe_themselves():
    players = "Alice", "Bob"
    assert sg.facts("v") == (sg.SHAPE_STONES, 0, 2**31 - 1, 10_000, sg.MEASURE_SCORE, True, players)
    assert sg.result_text("vii", 6, you=sg.PLAYER_FIRST) == "You win by 6"
    assert sg.Game.deal("ends", seed=7).setup() == [9, 6, 9, 14, 20, 5, 1, 12]
    game = sg.Game.ix([2, 3, 2, 3, 1])
    assert (game.move_prompt(), game.move_text(4)) == (
        "Which stone (1 to 5)",
        "take stone 5, the 1",
    )
    assert game.move_sentence(4) == "Alice takes stone 5, the 1"
    for typed in "6", "left", "1\0 or so":
        with pytest.raises(sg.MoveError):
            game.parse_move(typed)
    game.play(4)
    assert (game.state(), sg.Game.iv(1).state()) == (("total removed", 1), None)
    assert repr(game) == "<Game ix [2, 3, 2, 3, 1] after [4]>"
    assert str(game).endswith("Total removed: 1\nTo move: Bob")
    with pytest.raises(ValueError, match="the game is guess, ends"):
        sg.solve("chess", [])


def test_a_merged_stone_may_pass_32_bits():
    game = sg.Game.viii([2 * 10**9, 2 * 10**9, 1, 1])
    game.play(2)
    assert game.stones()[0] == (1, 4 * 10**9, 4 * 10**9)
    assert game.wide_stones(out=np.ndarray)["first_value"].tolist() == [4 * 10**9, 1, 1]
    with pytest.raises(OverflowError, match="32"):
        game.stones(out=np.ndarray)


@pytest.mark.parametrize(
    ("call", "game", "index", "limit"),
    [
        (lambda: sg.ii_margin([1] * 10_001), None, 10_000, "at most 10000 stones, not 10001"),
        (lambda: sg.Game.v(iter([1, -2])), None, 1, "at least 0, not -2"),
        (lambda: sg.iv_winner(10**9), None, 0, "at most 100000000"),
        (lambda: sg.guess_cost(5, 1), None, 1, "which is 4, not 1"),
        (lambda: sg.solve("vi", [1]), None, None, "even count"),
        (lambda: sg.solve_batch("iii", [[1], [2, 2**31]]), 1, 1, "at most 2147483647"),
        (lambda: sg.guess_cost_batch([1, 0], [5, 5]), 1, 0, "at least 1, not 0"),
        (lambda: sg.vii_margin_batch([1, 2], [0, 1, 3]), 1, None, "numbers, 2, not 3"),
        (lambda: sg.vi_margin_batch([1, 2], [3, 4], [0, 1, 3]), 1, None, "numbers, 2, not 3"),
        (lambda: sg.solve_batch("iii", [1, 2], []), 0, None, "numbers, 2, not 0"),
        (lambda: sg.v_score(np.array([1, -2])), None, 1, "at least 0, not -2"),
        (lambda: sg.solve("v", np.array([1, -2], np.int32)), None, 1, "at least 0, not -2"),
        (lambda: sg.solve("vi", np.ones(3, np.int32)), None, None, "even count"),
    ],
)
def test_a_refusal_says_where(call, game, index, limit):
    with pytest.raises(sg.InputError, match=limit) as caught:
        call()
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.batch_index, error.setup_index, str(error)) == (game, index, str(caught.value))


@pytest.mark.parametrize("call", [sg.solve, sg.table, sg.Game.new])
def test_a_refusal_copies_nothing(call):
    stones = np.ones(10**6, np.int64)
    stones[-1] = 2**40
    tracemalloc.start()
    with pytest.raises(sg.InputError, match="at most"):
        call("vii", stones)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10**5


def test_preparing_can_be_cancelled_and_its_callback_cannot_meddle():
    game = sg.Game.deal("v", 2500)
    with pytest.raises(sg.CancelledError):
        game.prepare(lambda done, total: done > 0)
    for meddle in lambda *_: game.play(1), lambda *_: game.scored_moves():
        with pytest.raises(RuntimeError, match="progress callback"):
            game.prepare(meddle)
    assert game.prepare_bytes() > 4e6
    game.prepare()
    assert (game.prepare_bytes(), game.history()) == (0, [])


def test_a_table_has_rows_and_tells_what_a_cell_is_made_from():
    table = sg.table("guess", [1, 4])
    assert list(table) == [[0, 1, 2, 4], [0, 0, 2, 3], [0, 0, 0, 3], [0, 0, 0, 0]]
    assert (table.first_row, table.first_column, table.is_triangle) == (1, 1, True)
    assert table.terms(sg.Game.guess(1, 4).cell())[:2] == [(1, 1, (7,), 4), (2, 1, (0, 11), 5)]
    stones = np.array([5, 3, 1, 4, 2])
    table = sg.table("vii", stones, out=np.ndarray)
    stones[:] = 0
    assert table[0][-1] == max(term.value for term in table.terms(4)) == 6
    assert sg.table_shape("iii", iter([1, 2])) == (1, 3)
    assert sg.Game.ring([1, 2]).cell() is None


def test_lessons_name_their_limits():
    assert (sg.Game.iv(1).end_reason(), sg.Game.v([1]).end_reason()) == (None, "no move is left")
    assert "residue 0: 1" in sg.explanation("ix", [3, 1])
    assert sg.margin_against_greedy("ends", [3, 2, 10, 4]) == 7
    for call, kind, numbers, words in [
        (sg.table, "vii", [1] * 5001, "at most 25000000 cells"),
        (sg.table, "v", [1, -1], "at least 0, not -1"),
        (sg.table_shape, "vi", [1, 1], "does not apply"),
        (sg.margin_against_greedy, "ring", [1] * 50_001, "at most 50000 stones"),
    ]:
        with pytest.raises(sg.InputError, match=words):
            call(kind, numbers)
