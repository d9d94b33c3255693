"""Games of your own: their values, their faults and their lifetimes."""

import copy
import gc
import itertools
import random
import threading
import weakref
from functools import cache

import numpy as np
import pytest

import stonegames as sg

# Ways to spell the position n. Only the first is its own number.
SPELLINGS = [
    lambda n: n,
    lambda n: (n, "tuple"),
    lambda n: -n - 1,
    lambda n: 2**62 + n,
    lambda n: [n, str(n), frozenset([n]), 2**70 + n][n % 4],
]


def random_game(seed, spell, can_repeat=True, can_split=False):
    """For each position, its moves as (position, gain, again, beside or None)."""
    dice = random.Random(seed)

    def move(n):
        beside = spell(dice.randrange(n)) if can_split and dice.random() < 0.3 else None
        again = can_repeat and dice.random() < 0.2
        return spell(dice.randrange(n)), dice.randint(-9, 9), again, beside

    size = 8 if can_split else 30
    return {spell(n): [move(n) for _ in range(dice.randint(0, min(n, 4)))] for n in range(size)}


@pytest.mark.parametrize("spell", SPELLINGS)
@pytest.mark.parametrize("ending", ["scored", "last wins", "last loses"])
def test_random_games_agree_with_a_plain_search(spell, ending):
    is_scored, last_margin = ending == "scored", {"scored": 0, "last wins": -1, "last loses": 1}
    for seed in range(15):
        graph = random_game(seed, spell)

        def worths(position, graph=graph):
            return [
                gain * is_scored + (1 if again else -1) * margin(after, graph)
                for after, gain, again, _ in graph[position]
            ]

        def margin(position, graph):
            return max(worths(position, graph), default=last_margin[ending])

        def moves(position, graph=graph):
            for after, gain, again, _ in graph[position]:
                if again:
                    yield sg.Step(after, gain * is_scored, again=True)
                else:
                    yield (after, gain) if is_scored else after

        rules = sg.define(moves, scored=is_scored, last_move_loses=ending == "last loses")
        assert sg.solve_batch(rules, list(graph)) == [margin(start, graph) for start in graph]
        for start, best in zip(graph, sg.best_move_batch(rules, list(graph)), strict=True):
            expected = worths(start)
            assert sg.Game.new(rules, start).scored_moves() == dict(enumerate(expected))
            assert expected[best] == max(expected) if expected else best == sg.NONE


@pytest.mark.parametrize("spell", SPELLINGS)
@pytest.mark.parametrize("seed", range(10))
def test_sums_and_splits_agree_with_a_plain_search(spell, seed):
    graph = random_game(seed, spell, can_repeat=False, can_split=True)

    @cache
    def wins(parts):
        return any(
            not wins(tuple(sorted((*parts[:at], *parts[at + 1 :], *left), key=repr)))
            for at, part in enumerate(parts)
            for after, _, _, beside in graph[part]
            for left in [[it for it in (after, beside) if it is not None and graph[it]]]
        )

    @sg.define
    def rules(position):
        for after, _, _, beside in graph[position]:
            yield after if beside is None else sg.Step(after, beside=beside)

    for parts in [(part,) for part in graph] + list(itertools.combinations(graph, 2)):
        assert sg.solve(rules, list(parts)) == (1 if wins(parts) else -1)


def two_heaps(heaps):
    a, b = heaps
    yield from ((left, b) for left in range(a))
    yield from ((a, left) for left in range(b))


def test_a_game_shows_its_positions_as_they_were_given():
    rules = sg.define(two_heaps, word=lambda heaps, left: f"leave {left} of {heaps}")
    game = sg.Game.new(rules, (1, 2))
    assert (game.kind(), game.rules(), sg.about(rules).title) == ("defined", rules, "two_heaps")
    assert game.move_text(game.best_move()) == "leave (1, 1) of (1, 2)"
    assert game.move_effect(game.best_move()).first_value == (1, 1)
    game.play(game.parse_move("leave (0, 2) of (1, 2)"))
    for it in game, game.clone(), copy.deepcopy(game):
        assert (it.setup(), it.positions(), it.pieces()[0][1]) == ([(1, 2)], [(0, 2)], (0, 2))
    assert str(game).startswith("Position: (0, 2)\n")
    assert repr(game) == "<Game defined:name=two_heaps [(1, 2)] after [0]>"
    assert game.grades() == [(0, 2, 2, sg.PLAYER_FIRST)]
    assert game.greedy_line().game.positions() == [(0, 0)]
    with pytest.raises(TypeError, match="cannot hold"):
        game.setup(out=np.ndarray)


def test_the_forms_of_a_set_up():
    heap = sg.define(lambda size: range(size))
    for setup in [3, 3], iter([3, 3]), np.array([3, 3], np.int32), 0, np.int64(0):
        assert sg.solve(heap, setup) == -1
    assert sg.solve_batch(heap, [1, [1, 1], [1, 2]]) == [1, -1, 1]
    assert sg.solve_batch(heap, [1, 1, 1], [0, 1, 3]) == [1, -1]
    assert sg.solve(sg.define(lambda at: [] if at is None else [None]), "start") == 1
    with pytest.raises(TypeError, match="must be hashable"):
        sg.solve(heap, [[1]])
    with pytest.raises(TypeError, match="cannot be a set"):
        sg.solve(heap, {1, 2})


@pytest.mark.parametrize("scored", [False, True])
def test_a_position_may_have_thousands_of_moves(scored):
    def moves(n):
        return [(0, gain) if scored else 0 for gain in range(n)]

    rules = sg.define(moves, scored=scored)
    for n in 24, 25, 4095, 4096, 4097, 10_000:
        assert sg.Game.new(rules, n).legal_moves() == list(range(n))
        assert sg.solve(rules, n) == (n - 1 if scored else 1)


@pytest.mark.parametrize("plain", [0, 3, 30])
@pytest.mark.parametrize("odd", [-1, 2**62, 2**64, 0.5, "a", None, (1,), sg.Step(("a",))])
def test_any_move_may_follow_plain_integers(plain, odd):
    listed = [*range(plain), odd, 7, odd]
    rules = sg.define(lambda at: listed if at == "start" else [])
    sg.solve(rules, "start")  # It takes the first ticket, which is 2^62.
    game = sg.Game.new(rules, "start")
    reached = [game.move_effect(move).first_value for move in game.legal_moves()]
    assert reached == [getattr(move, "position", move) for move in listed]


def test_moves_may_have_numbers_of_their_own():
    @sg.define(word=lambda pile, step: f"take {step.number} – ½")
    def rules(pile):
        return [sg.Step(pile - take, number=take) for take in (4, 1, 3) if take <= pile]

    game = sg.Game.new(rules, 5)
    assert (game.legal_moves(), game.best_move(), game.move_text(3)) == ([1, 3, 4], 3, "take 3 – ½")


def ends(row):
    if row:
        yield row[1:], row[0]
        yield row[:-1], row[-1]


def deal_row(size, seed):
    return tuple(random.Random(seed).choices(range(1, 20), k=size or 12))


def test_deals_challenges_and_handicaps():
    rules = sg.define(ends, scored=True, deal=deal_row)
    assert sg.Game.deal(rules, 5, 1).setup() == sg.Game.deal(rules, 5, 1).setup()
    for game in (
        sg.Game.deal(rules, 5),
        sg.Game.challenge(rules, seed=1),
        sg.Game.puzzle(rules, seed=1),
    ):
        assert game.margin() == sg.ends_margin(game.setup()[0])
    fair = sg.Game.new(rules.vary(handicap="fair"), (1, 5))
    assert (fair.margin(), fair.rules().settings) == (0, {"handicap": "4"})
    assert sg.solve(fair.rules(), (1, 9)) == 4
    many = sg.define(two_heaps, deal=lambda size, seed: [(1, 0)] * size)
    assert sg.Game.deal(many, 100).positions() == [(1, 0)] * 100
    with pytest.raises(sg.InputError, match="deals"):
        sg.Game.deal(sg.define(two_heaps))
    with pytest.raises(sg.InputError, match="has handicap"):
        rules.vary(take=1)


@pytest.mark.parametrize("bad", [7, ("bad", 7)])
@pytest.mark.parametrize(
    ("moves", "options", "status"),
    [
        (lambda bad: [bad], {}, sg.ERR_LOOP),
        (lambda bad: [sg.Step(0, number=1), sg.Step(0, number=1)], {}, sg.ERR_DUPLICATE_MOVE),
        (lambda bad: itertools.repeat(0), {"max_moves": 3}, sg.ERR_TOO_MANY_MOVES),
        (lambda bad: itertools.repeat((0, 1)), {"scored": True}, sg.ERR_TOO_MANY_MOVES),
        (lambda bad: [sg.Step(0, number=-1)], {}, sg.ERR_BAD_STEP),
        (lambda bad: [sg.Step(0, number=2**31)], {}, sg.ERR_BAD_STEP),
        (lambda bad: [sg.Step(0, gain=1)], {}, sg.ERR_BAD_STEP),
        (lambda bad: [0, [1]], {}, sg.ERR_BAD_STEP),
        (lambda bad: [0], {"scored": True}, sg.ERR_BAD_STEP),
        (lambda bad: [(0, 1.5)], {"scored": True}, sg.ERR_BAD_STEP),
        (lambda bad: [(0, 2**63)], {"scored": True}, sg.ERR_BAD_STEP),
        (lambda bad: [sg.Step(0, beside=0)], {"last_move_loses": True}, sg.ERR_BAD_SUM),
        (lambda bad: [sg.Step(1, 2**63 - 1, True)], {"scored": True}, sg.ERR_OVERFLOW),
    ],
)
def test_a_fault_names_its_position(bad, moves, options, status):
    last = (0, 1) if options.get("scored") else 0
    rules = sg.define(lambda at: moves(bad) if at == bad else [last] * at, **options)
    for ask in sg.solve, lambda *setup: sg.Game.new(*setup).margin():
        with pytest.raises(sg.Error) as caught:
            ask(rules, bad)
        assert (caught.value.status, caught.value.position) == (status, bad)
        assert f"position {bad!r} " in str(caught.value)
        assert isinstance(caught.value, sg.DefinitionError) == (status != sg.ERR_OVERFLOW)
    assert sg.solve(rules, 1) == (-1 if options.get("last_move_loses") else 1)


@pytest.mark.parametrize("stray", [10, -1, "ten"])
def test_a_position_past_the_bound_is_named(stray):
    rules = sg.define(lambda n: [stray] if n == 9 else range(n), bound=10)
    with pytest.raises(sg.DefinitionError, match=f"position 9 has a move to {stray!r}"):
        sg.solve(rules, 9)
    with pytest.raises(sg.InputError, match=f"from 0 to 9, not {stray!r}"):
        sg.solve(rules, stray)
    assert sg.solve(rules, 8) == 1


@pytest.mark.parametrize("spell", [lambda n: n, lambda n: (n, "x" * 10)])
def test_an_endless_game_stops_at_its_limit_and_gives_the_memory_back(spell):
    def moves(at):
        n = at if isinstance(at, int) else at[0]
        return [spell(n + 1)] if n != 5 else []

    rules = sg.define(moves, memory_limit=10**6)
    game = sg.Game.new(rules, spell(2))
    for _ in range(2):
        with pytest.raises(sg.OutOfMemoryError, match="memory_limit") as caught:
            sg.solve(rules, spell(6))
        assert f"position {caught.value.position!r} " in str(caught.value)
    assert len(rules._shared.positions._tickets) < 5
    game.play(0)
    assert (game.positions(), game.margin()) == ([spell(3)], 1)


@pytest.mark.parametrize("error", [ZeroDivisionError, TypeError, KeyboardInterrupt, SystemExit])
@pytest.mark.parametrize("scored", [False, True])
def test_an_exception_reaches_the_caller_and_spoils_nothing(error, scored):
    is_broken = True

    @sg.define(scored=scored)
    def rules(n):
        if n == 3 and is_broken:
            raise error("mine")
        if n:
            yield (n - 1, 1) if scored else n - 1

    game = sg.Game.new(rules, 4)
    for ask in lambda: sg.solve(rules, 9), game.best_move, game.prepare, lambda: game.play(0):
        with pytest.raises(error, match="mine") as caught:
            ask()
        assert caught.traceback[-1].name == "rules"
    is_broken = False
    game.play(0)
    assert (sg.solve(rules, 9), game.history()) == (1, [0])


def test_a_word_or_a_deal_may_raise():
    rules = sg.define(two_heaps, word=lambda *_: 5, deal=lambda size, seed: 1 // size)
    with pytest.raises(TypeError, match="word must be a str"):
        sg.Game.new(rules, (1, 1)).move_text(0)
    with pytest.raises(ZeroDivisionError):
        sg.Game.deal(rules)


def test_a_definition_cannot_use_its_own_rules_or_the_game_that_asks():
    @sg.define
    def rules(at):
        if at == "rules":
            sg.solve(rules, 0)
        if at == "game":
            game.undo()
        return {"start": ["game"]}.get(at, [])

    with pytest.raises(sg.DefinitionError, match="position 'rules'"):
        sg.solve(rules, "rules")
    game = sg.Game.new(rules, "start")
    with pytest.raises(RuntimeError, match="the game that has called it"):
        game.play(0)
    assert game.positions() == ["start"]


def test_a_progress_callback_may_ask_another_game():
    rules = sg.define(two_heaps)
    game, other, hints = sg.Game.new(rules, (40, 41)), sg.Game.new(rules, (50, 51)), []
    game.prepare(lambda done, total: hints.append(other.best_move()) if done else None)
    assert set(hints) == {50 + 50}
    with pytest.raises(sg.CancelledError):
        sg.Game.new(rules, (300, 300)).prepare(lambda done, total: done > 0)


def test_each_thread_gets_its_own_answer_or_exception():
    @sg.define
    def rules(at):
        name, n = at
        return [(name, n - 1)] if n else [] if name % 2 else [1 // 0]

    outcomes = {}

    def solve(name):
        try:
            outcomes[name] = sg.solve(rules, (name, 3001))
        except ZeroDivisionError:
            outcomes[name] = None

    threads = [threading.Thread(target=solve, args=[name]) for name in range(4)]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    assert outcomes == {0: None, 1: 1, 2: None, 3: 1}


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"max_moves": 0}, ValueError),
        ({"bound": -1}, ValueError),
        ({"memory_limit": 0}, ValueError),
        ({"word": "take"}, TypeError),
        ({"name": 5}, TypeError),
        ({"name": "a\0b"}, sg.DefinitionError),
        ({"name": "x" * 65}, sg.DefinitionError),
        ({"scored": True, "last_move_loses": True}, sg.DefinitionError),
    ],
)
def test_bad_options_are_refused_at_once(options, error):
    with pytest.raises(error, match=next(reversed(options)).replace("_", ".").removesuffix("s")):
        sg.define(two_heaps, **options)


def test_a_definition_lives_exactly_as_long_as_its_rules_and_games():
    def moves(n):
        return [1 // n] * (n > 1)

    alive, rules = weakref.ref(moves), sg.define(moves)
    game = sg.Game.new(rules, 1).clone()
    gc.disable()
    try:
        try:
            sg.solve(rules, 0)
        except ZeroDivisionError:
            del moves, rules
        assert game.margin() == -1 and alive()
        del game
        assert alive() is None
    finally:
        gc.enable()


def test_a_definition_that_refers_to_its_own_game_is_collected():
    class App:
        def __init__(self):
            self.game = sg.Game.new(sg.define(self.moves), self)

        def moves(self, position):
            return [0] if position is self else []

    app = App()
    assert app.game.margin() == 1
    alive = weakref.ref(app)
    del app
    gc.collect()
    assert alive() is None
