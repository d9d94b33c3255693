"""Words of rules, and boards as data."""

import gc
import pickle
from array import array
from functools import cache

import pytest

import stonegames as sg


def wins(heaps, takes, last_loses):
    @cache
    def search(heaps):
        moves = [
            (*heaps[:at], heap - take, *heaps[at + 1 :])
            for at, heap in enumerate(heaps)
            for take in takes
            if take <= heap
        ]
        return any(not search(move) for move in moves) if moves else last_loses

    return search(tuple(heaps))


def test_a_word_goes_wherever_a_kind_does():
    word = "nim:take=3,1,2:last=loses"
    rows = [[a, b] for a in range(9) for b in range(9)]
    margins = [1 if wins(row, (1, 2, 3), True) else -1 for row in rows]
    assert [sg.solve(word, row) for row in rows] == sg.solve_batch(word, rows) == margins
    assert sg.facts(word) == sg.facts("nim")
    assert "repeat every 4" in sg.explanation(word, [9])
    for game in sg.Game.new(word, [5, 6]), sg.Game.deal(word), sg.Game.puzzle(word):
        copy = pickle.loads(pickle.dumps(game))
        assert (copy.kind(), copy.rules()) == ("nim", "nim:take=1..3:last=loses")
    rules = pickle.loads(pickle.dumps(sg.Rules(word)))
    assert rules.prose.endswith("Whoever makes the last move loses.")


@pytest.mark.parametrize("out", [None, array])
def test_a_table_keeps_its_rules(out):
    table = pickle.loads(pickle.dumps(sg.table("nim:take=1,3,4", [7], out=out)))
    assert list(table.cells) == [0, 1, 0, 1, 2, 3, 2, 0]
    assert [(term.cells, term.value) for term in table.terms(5)] == [
        ((4,), 2),
        ((2,), 0),
        ((1,), 1),
    ]


def test_a_bad_word_is_refused_with_its_place():
    with pytest.raises(sg.InputError, match="wins.*loses.*character 10 of"):
        sg.solve("nim:last=draws", [1])
    with pytest.raises(TypeError, match="must be a str"):
        sg.Game.iv(4).parse_move(1)
    with pytest.raises(sg.InputError, match="kind"):
        sg.solve(99, [1])


def test_a_game_declares_its_parameters():
    assert sg.parameters("vii:handicap=-3")[0][3:] == (False, True, "-3")
    assert sg.Rules("nim:take=2,1,3").settings == {"take": "1..3", "last": "wins"}
    assert [(it.key, it.choices, it.takes_numbers) for it in sg.parameters("nim")] == [
        ("take", ("any",), True),
        ("last", ("wins", "loses"), False),
    ]
    assert (sg.layout("ring"), sg.loss_text("nim", 2)) == (sg.LAYOUT_RING, "loses the win")


@pytest.mark.parametrize("kind", sg.GAMES)
def test_effects_foretell_the_pieces(kind):
    game = sg.Game.deal(kind, seed=2)
    while not game.is_over():
        move, mover, scored = game.best_move(), game.turn(), sum(game.scores())
        effect = game.move_effect(move)
        assert game.move_at(effect.piece, effect.amount) == move
        assert game.move_text(move).startswith(sg.LABELS[effect.verb])
        game.play(move)
        pieces = game.pieces()
        assert pieces[effect.piece][1:3] == (effect.first_value, effect.second_value)
        assert all(pieces[number].taker == mover for number in effect.taken)
        assert effect.ends_game == game.is_over()
        assert effect.ends_game or sum(game.scores()) == scored + effect.gain
    assert sg.LABELS[game.labels().ending] == game.end_reason()


def test_the_greedy_line_names_its_first_mistake():
    line = sg.Game.ends([4, 9, 1, 3]).greedy_line()
    assert (line.game.scores(), line.mistake) == ((7, 10), 0)
    assert "it is better to take 3 from the right" in line.verdict
    assert "sum of both values" in sg.greed("vi").rule


def test_facts_and_tables_follow_the_rules_and_not_the_kind():
    assert sg.facts("row").max_size == 10_000 < sg.facts("row:take=1..2:from=front").max_size
    assert sg.table_shape("row", [1, 2, 3]) == (3, 3)
    assert sg.table_shape("row:from=front", [1, 2, 3]) == (1, 4)
    assert sg.about("nim:last=loses").rules.endswith("Whoever makes the last move loses.")
    with pytest.raises(sg.InputError, match="at most 10000 stones, not 10001"):
        sg.solve("row", [1] * 10_001)
    assert sg.solve("row:from=front", [1] * 10_001) == 10_001


def test_only_the_caller_keeps_rules_alive():
    def live_rules():
        gc.collect()
        return sum(isinstance(it, sg.Rules) for it in gc.get_objects())

    before = live_rules()
    for take in range(2, 20):
        word = f"nim:take=1,{take}"
        assert sg.solve(word, [10**6]) == sg.Game.new(word, [10**6]).margin()
    assert live_rules() == before


def test_no_period_names_its_bound():
    rules = sg.Rules("nim:take=1,3,4,20000000")
    heaps = [10**9, 10**9 - 1]
    for ask in lambda: sg.solve(rules, heaps), sg.Game.new(rules, heaps).best_move:
        with pytest.raises(sg.InputError) as caught:
            ask()
        assert caught.value.status == sg.ERR_NO_PERIOD
        assert "the limit on memory stops these moves at a heap of 16777215" in str(caught.value)


def test_rules_are_varied():
    assert sg.Rules("nim").vary(take=[4, 1, 3], last="loses") == "nim:take=1,3,4:last=loses"
    assert sg.Rules("row").vary(take=range(1, 4), from_="front") == "row:take=1..3:from=front"
    with pytest.raises(sg.InputError, match="a parameter of nim is take or last"):
        sg.Rules("nim").vary(handicap=3)


@pytest.mark.parametrize("form", [list, lambda row: array("i", row)])
def test_a_handicap_counts_everywhere(form):
    row = form([5, 3, 1, 4, 2])
    assert sg.solve("vii:handicap=4", row) == sg.solve_batch("vii:handicap=4", [row])[0] == 2
    assert sg.solve("vi:handicap=4", form([1, 3, 2, 1])) == -3
    game = sg.Game.new(sg.Rules("vii").vary(handicap="fair"), row)
    for it in game, pickle.loads(pickle.dumps(game)), sg.Game.load(game.save(), "vii"):
        assert (it.rules(), it.scores(), it.margin()) == ("vii:handicap=6", (0, 6), 0)
    with pytest.raises(sg.LoadError, match="other rules"):
        sg.Game.load(game.save(), "ends")
    with pytest.raises(sg.InputError, match="default rules"):
        sg.margin_against_greedy("ends:handicap=1", row)


@pytest.mark.parametrize("word", [*sg.GAMES, "row:take=1,3:score=rest", "nim:take=1,3,4"])
def test_a_batch_of_best_moves(word):
    games = [sg.Game.deal(word, seed=seed) for seed in range(5)]
    moves = sg.best_move_batch(word, [game.setup() for game in games])
    assert [game.move_margin(move) for game, move in zip(games, moves, strict=True)] == [
        game.margin() for game in games
    ]


def test_a_batch_of_best_moves_takes_offsets_and_names_its_faults():
    moves = sg.best_move_batch("iii", [1, 2, 3, 7, 5, -9], [0, 4, 6, 6], out=array)
    assert moves.tolist() == [3, 1, sg.NONE]
    with pytest.raises(sg.InputError, match=r"at least 0, not -1 \(game 1, index 0\)"):
        sg.best_move_batch("nim", [[1], [-1]])


def test_a_stone_that_two_moves_point_at():
    game = sg.Game.new("row", [1, 2, 3])
    assert {game.move_effect(game.move_at(1, amount)).taken for amount in (1, 2)} == {
        range(2),
        range(1, 3),
    }


@pytest.mark.parametrize("kind", sg.GAMES)
def test_perfect_strength_meets_a_challenge(kind):
    game = sg.Game.challenge(kind, seed=3, difficulty=2)
    assert game.setup() == sg.Game.challenge(kind, seed=3, difficulty=2).setup()
    goal = game.margin()
    while not game.is_over():
        game.play(game.move_at_strength(sg.MAX_STRENGTH))
    assert game.margin() == goal
    assert {(grade.loss, grade.better) for grade in game.grades()} == {(0, None)}


def test_grades_name_the_player_and_a_better_move():
    game = sg.Game.vii([5, 3, 1, 4, 2])
    assert {game.move_at_strength(0, seed) for seed in range(30)} == {sg.LEFT, sg.RIGHT}
    game.play(sg.LEFT)
    game.play(best := game.best_move())
    assert game.grades() == [
        (sg.LEFT, 3, sg.RIGHT, sg.PLAYER_FIRST),
        (best, 0, None, sg.PLAYER_SECOND),
    ]
    with pytest.raises(sg.InputError, match="0 to 100"):
        game.move_at_strength(101)
    with pytest.raises(sg.InputError, match="1 to 5"):
        sg.Game.challenge("vii", difficulty=6)


def test_a_table_prints_and_shows_in_a_notebook():
    table = sg.table("guess", [4, 5])
    assert str(table) == repr(table) == "    4  5\n 4  0  4\n 5     0"
    assert table._repr_html_() == (
        "<table><thead><tr><th></th><th>4</th><th>5</th></tr></thead><tbody>"
        "<tr><th>4</th><td>0</td><td>4</td></tr><tr><th>5</th><td></td><td>0</td></tr>"
        "</tbody></table>"
    )
    assert "<tr><th>dp</th><td>0</td><td>1</td></tr>" in sg.table("nim", [1])._repr_html_()
    large = sg.table("ends", range(200), out=array)
    assert str(large) == "The table is 200 by 200, too large for a screen."
    assert large._repr_html_().count("<tr>") == 32
    assert f"<td>{large[0][199]}</td></tr>" in large._repr_html_()


def test_a_pickle_of_rules_from_an_earlier_version_opens():
    rules = pickle.loads(b"cstonegames._kinds\nRules\n(Vnim:take=1..3\ntR.")
    assert (rules, rules.kind) == ("nim:take=1..3", "nim")
