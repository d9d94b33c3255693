"""Saves and pickles of games of your own, which have to outlast the process that made them."""

import pickle
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

import stonegames as sg

SAMPLES = Path(__file__).with_name("samples")


@sg.define(scored=True)
def ends(row):
    if row:
        yield row[1:], row[0]
        yield row[:-1], row[-1]


def halve(amount):
    return [amount / 2, amount / 4] if amount > 1 else []


def played(rules, setup, *moves):
    game = sg.Game.new(rules, setup)
    for move in moves:
        game.play(move)
    return game


def summary(game):
    return game.rules(), game.setup(), game.positions(), game.history(), game.margin()


GAME = played(ends.vary(handicap=2), (4, 9, 1, 3), 1, 0)


def test_a_fresh_process_loads_a_save_and_a_pickle():
    script = """
import pickle, sys, stonegames as sg
from test_defined_saves import ends, summary
sg.solve(ends, (7, 7, 7, 7, 7))  # So that its positions get other numbers than they had.
text, game = pickle.load(sys.stdin.buffer)
print(summary(sg.Game.load(text, ends)), summary(game))
"""
    game = played(ends, (5, 6, 1, 2), 0)
    printed = subprocess.check_output(
        [sys.executable, "-c", script], input=pickle.dumps((game.save(), game)), cwd=SAMPLES.parent
    )
    assert printed.decode().strip() == f"{summary(game)} {summary(game)}"


def test_the_samples_of_version_1_open():
    saved = sg.Game.load((SAMPLES / "ends-1.save").read_bytes(), ends)
    pickled, rules = pickle.loads((SAMPLES / "ends-1.pickle").read_bytes())
    assert summary(saved) == summary(pickled) == summary(GAME)
    assert (rules, sg.solve(rules, 2)) == ("defined:name=halve", 1)


@pytest.mark.parametrize("start", [None, -1, 2**62, 0.5, "é\n", ((), frozenset({1, ("a",)}))])
def test_a_save_holds_plain_values(start):
    rules = sg.define(lambda at: [0] if at == start else [])
    text = played(rules, start, 0).save()
    for form in text, "\ufeff" + text.replace("\n", "\r\n"):
        assert sg.Game.load(form, rules).setup() == [start]


def test_a_game_that_starts_from_integers_is_saved_as_in_every_language():
    text = played(sg.define(halve), 9, 0, 1).save()
    assert text.startswith("stonegames 1\n")
    assert sg.Game.load(text, sg.define(halve)).positions() == [9 / 8]
    for rules in None, sg.define(halve, name="other"):
        with pytest.raises(sg.LoadError, match="other rules"):
            sg.Game.load(text, rules)


def test_only_a_pickle_holds_other_values():
    game = played(sg.define(halve, max_moves=2), Fraction(9), 1)
    with pytest.raises(TypeError, match=r"Fraction\(9, 1\).*pickle"):
        game.save()
    assert summary(pickle.loads(pickle.dumps(game))) == summary(game)


def test_other_rules_are_refused():
    def from_the_right_first(row):
        return [(row[:-1], row[-1]), (row[1:], row[0])] if row else []

    text = played(ends, (4, 9, 1, 3), 1).save()
    for rules, reason in [
        (None, "named 'ends'"),
        ("ends", "named 'ends'"),
        (sg.define(halve), "named 'ends'"),
        (sg.define(halve, name="ends"), "no parameters"),
        (sg.define(lambda row: [], name="ends", scored=True), "move 0 is not legal"),
        (sg.define(from_the_right_first, name="ends", scored=True), r"reached \[\(4, 9, 1\)\]"),
    ]:
        with pytest.raises(sg.LoadError, match=reason) as caught:
            sg.Game.load(text, rules)
        assert caught.value.status == sg.ERR_OTHER_RULES


def test_damage_is_refused():
    text = GAME.save().rstrip()
    for end in range(len(text)):
        with pytest.raises(sg.LoadError):
            sg.Game.load(text[:end], ends)
    for damaged, status in [
        (text[:-1], sg.ERR_SAVE_CUT_OFF),
        (text.replace("9", "8", 1), sg.ERR_SAVE_CHECKSUM),
        (text.replace("1", "2", 1), sg.ERR_SAVE_TOO_NEW),
        (text + "\nmore", sg.ERR_SAVE_SYNTAX),
    ]:
        with pytest.raises(sg.LoadError) as caught:
            sg.Game.load(damaged, ends)
        assert caught.value.status == status
