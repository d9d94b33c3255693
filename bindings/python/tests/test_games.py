"""The further games, and what goes round a game: its set-up, saving, and a beatable opponent."""

import pickle

import numpy as np
import pytest

import stonegames as sg

ROW = [6, 2, 3, 4, 5, 5]
SETUPS = {"guess": (3, 20), "iv": (30,), "vi": (ROW, ROW[::-1])}


def start(kind):
    if not hasattr(sg.Game, kind):  # A new game gets no constructor of its own.
        return sg.Game.new(kind, ROW)
    return getattr(sg.Game, kind)(*SETUPS.get(kind, [ROW]))


def test_values():
    assert (sg.ii_margin([2, 7, 9, 4, 4]), sg.iii_margin([1, 2, 3, 7])) == (-6, -1)
    assert (sg.iv_winner(pile=2), sg.iv_winner(4), sg.v_score(stones=ROW)) == (-1, 1, 18)
    assert (sg.viii_margin([-1, 2, -3, 4, -5]), sg.ix_winner([2, 1]), sg.ix_winner([2])) == (
        5,
        1,
        -1,
    )
    assert (sg.ring_margin([1, 2, 4]), sg.ring_openings([1, 2, 4])) == (3, [-1, -1, 3])
    assert sg.ring_openings([1, 2, 4], out=np.ndarray).tolist() == [-1, -1, 3]
    for call in lambda: sg.v_score([-1]), lambda: sg.iv_winner(sg.MAX_PILE + 1):
        with pytest.raises(sg.InputError):
            call()


@pytest.mark.parametrize("kind", sg.GAMES)
def test_every_game_is_played_and_saved(kind):
    game = start(kind)
    assert (game.kind(), game.last_move()) == (kind, None)
    assert len(sg.GAMES[kind].rules) > len(sg.GAMES[kind].title) > 0
    while not game.is_over():
        move = game.move_within(2, seed=game.history_len())
        game.play(move)
        text = game.save()
        for copy in (
            sg.Game.load(text),
            sg.Game.load(text.encode()),
            pickle.loads(pickle.dumps(game)),
        ):
            assert (copy.kind(), copy.history(), copy.last_move()) == (kind, game.history(), move)
            assert copy.margin() == game.margin()
    assert max(game.review()) <= 2


def test_setups():
    guess, iv, vi = games = [start(kind) for kind in SETUPS]
    assert [game.move_kind() for game in games] == [sg.MOVE_GUESS, sg.MOVE_COUNT, sg.MOVE_STONE]
    for game in games:
        game.play(4)
    assert (guess.setup_range(), iv.setup_pile(), iv.pile()) == ((3, 20), 30, 26)
    assert vi.setup_stones() == start("vi").stones()
    with pytest.raises(sg.InputError):
        vi.setup_pile()


def test_without_a_seed_the_opponent_varies():
    game = sg.Game.ring([1] * 1000)
    assert len({game.move_within(0) for _ in range(20)}) > 1
    assert len({game.move_within(0, 5) for _ in range(20)}) == 1


def test_a_damaged_save_names_its_place():
    with pytest.raises(sg.LoadError, match="^line 2, column 3: ") as caught:
        sg.Game.load("\n  chess")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column, str(error)) == (2, 3, str(caught.value))
    text = start("ring").save().rstrip()
    for damaged in [text[:end] for end in range(len(text))] + [text + "\udc80"]:
        with pytest.raises(sg.LoadError):
            sg.Game.load(damaged)
    with pytest.raises(TypeError):
        sg.Game.load(5)
