"""Public problems that are none of our games, each defined here and run on its judge's examples."""

from itertools import combinations

import pytest

import stonegames as sg


def wins(rules, setup):
    return sg.solve(rules, setup) > 0


def from_a_row(takes, from_both_ends):
    def moves(row):
        for take in takes:
            if take <= len(row):
                yield row[take:], sum(row[:take])
                if from_both_ends:
                    yield row[:-take], sum(row[-take:])

    return sg.define(moves, scored=True)


def test_uva_10891_game_of_sum():
    rules = from_a_row(range(1, 101), from_both_ends=True)
    rows = [(4, -10, -20, 7), (1, 2, 3, 4)]
    assert sg.solve_batch(rules, rows) == sg.solve_batch("row", rows) == [7, 10]


def test_lintcode_coins_in_a_line_ii():
    rules = from_a_row([1, 2], from_both_ends=False)
    assert (wins(rules, (1, 2, 2)), wins(rules, (1, 2, 4))) == (True, False)


def test_leetcode_discuss_55602_one_or_two_from_either_end():
    rules = from_a_row([1, 2], from_both_ends=True)
    assert wins(rules, (1, 2, 3, 4, 5, 6, 7, 1, 2, 3)) and not wins(rules, (1, 1, 10, 1, 1))


@pytest.mark.parametrize(
    ("stacks", "total"), [(((1,), (2, 10)), 11), (((2, 4, 5, 4, 2), (2, 8, 3, 4, 5)), 21)]
)
def test_atcoder_tdpc_b_game(stacks, total):
    @sg.define(scored=True)
    def rules(stacks):
        a, b = stacks
        if a:
            yield (a[1:], b), a[0]
        if b:
            yield (a, b[1:]), b[0]

    assert (sum(map(sum, stacks)) + sg.solve(rules, stacks)) / 2 == total


def knocking_down(*widths):
    def moves(pins):
        for width in widths:
            for left in range(pins - width + 1):
                yield sg.Step(left, beside=pins - width - left)

    return sg.define(moves)


def test_hackerrank_bowling_pins():
    rows = [list(map(len, row.split("X"))) for row in ("IXXI", "XIIX", "IIXII", "IIIII")]
    assert sg.solve_batch(knocking_down(1, 2), rows) == [-1, 1, -1, 1]


def test_leetcode_294_flip_game_ii():
    assert sg.solve_batch(knocking_down(2), [len("++++"), len("+")]) == [1, -1]


@pytest.mark.parametrize(
    ("length", "cells"), [(5, [3]), (47, [1, 12, 15, 17, 20, 24, 28, 31, 33, 36, 47])]
)
def test_uva_10561_treblecross(length, cells):
    @sg.define
    def rules(free):
        # Whoever marks within two cells of a mark lets the other player win.
        for cell in range(1, free + 1):
            yield sg.Step(max(cell - 3, 0), beside=max(free - cell - 2, 0), number=cell)

    margins = sg.Game.new(rules, length).scored_moves()
    assert [cell for cell, margin in margins.items() if margin > 0] == cells


def test_hdu_2516_fibonacci_nim():
    @sg.define
    def rules(state):
        # A player takes `least` stones, or decides to take more and moves again. So the search
        # stops at the first take that wins, and never lists thousands of them.
        pile, least, most = state
        if least <= min(most, pile):
            yield pile - least, 1, 2 * least
        if least < min(most, pile):
            yield sg.Step((pile, least + 1, most), again=True)

    assert [wins(rules, (pile, 1, pile - 1)) for pile in (2, 13, 10_000)] == [False, False, True]


@pytest.mark.parametrize(("goal", "answer"), [(11, False), (0, True), (1, True)])
def test_leetcode_464_can_i_win(goal, answer):
    @sg.define
    def rules(used):
        if not used or sum(used) < goal:
            yield from (used | {number} for number in range(1, 11) if number not in used)

    assert wins(rules, frozenset()) == answer


def test_the_game_of_31():
    @sg.define
    def rules(cards):
        for card in range(1, 7):
            if cards.count(card) < 4 and sum(cards) + card <= 31:
                yield tuple(sorted((*cards, card)))

    def winner(played):
        return "AB"[(len(played) + (not wins(rules, tuple(map(int, played))))) % 2]

    assert list(map(winner, ["356656", "35665", "3566", "111126666", "552525"])) == list("BBAAA")


def test_poj_1067_wythoffs_game():
    @sg.define
    def rules(heaps):
        a, b = heaps
        yield from ((left, b) for left in range(a))
        yield from ((a, left) for left in range(b))
        yield from ((a - take, b - take) for take in range(1, min(a, b) + 1))

    assert sg.solve_batch(rules, [(2, 1), (8, 4), (4, 7)]) == [-1, 1, -1]


def test_hackerrank_a_chessboard_game():
    @sg.define
    def rules(square):
        for dx, dy in (-2, 1), (-2, -1), (1, -2), (-1, -2):
            x, y = square[0] + dx, square[1] + dy
            if 1 <= x <= 15 and 1 <= y <= 15:
                yield x, y

    assert sg.solve_batch(rules, [(5, 2), (5, 3), (8, 8)]) == [-1, 1, 1]


def test_leetcode_3222_find_the_winning_player_in_coin_game():
    rules = sg.define(lambda at: [(at[0] - 1, at[1] - 4)] if at[0] >= 1 and at[1] >= 4 else [])
    assert sg.solve_batch(rules, [(2, 7), (4, 11)]) == [1, -1]


def test_leetcode_1025_divisor_game():
    rules = sg.define(lambda n: (n - d for d in range(1, n) if n % d == 0), bound=1001)
    assert sg.solve_batch(rules, [2, 3]) == [1, -1]


def test_leetcode_3360_stone_removal_game():
    rules = sg.define(lambda at: [(at[0] - at[1], at[1] - 1)] if 0 < at[1] <= at[0] else [])
    assert sg.solve_batch(rules, [(12, 10), (1, 10)]) == [1, -1]


def test_boj_9473_chomp():
    @sg.define(last_move_loses=True)
    def rules(rows):
        for y, length in enumerate(rows):
            for x in range(length):
                yield rows[:y] + tuple(min(row, x) for row in rows[y:])

    assert sg.solve_batch(rules, [(1,), (3, 3, 3), (3, 1, 1)]) == [-1, 1, -1]


def test_atcoder_abc354_e_remove_pairs():
    @sg.define
    def rules(cards):
        for (i, a), (j, b) in combinations(enumerate(cards), 2):
            if a[0] == b[0] or a[1] == b[1]:
                yield cards[:i] + cards[i + 1 : j] + cards[j + 1 :]

    assert not wins(rules, ((1, 9), (2, 5), (4, 9), (1, 4), (2, 5)))
    assert wins(rules, ((3, 2), (1, 7), (4, 1), (1, 8), (5, 2), (9, 8), (2, 1), (6, 8), (5, 2)))


def test_codeforces_729f_financiers_game():
    @sg.define(scored=True)
    def rules(state):
        # The row is turned round after each move, so the mover always takes from its front.
        row, last = state
        for take in last, last + 1:
            if take <= len(row):
                yield (row[take:][::-1], take), sum(row[:take])

    rows = [(1, 3, 1), (-1, -2, -1, -2, -1), (-4, -2, 4, 5)]
    assert sg.solve_batch(rules, [(row, 1) for row in rows]) == [4, 0, -13]


def test_hackerrank_stone_division():
    @sg.define
    def rules(heap):
        # Equal heaps cancel in pairs, so an odd count of them is one heap and an even count is two.
        for parts in 5, 2, 3:
            if heap % parts == 0:
                part = heap // parts
                yield part if parts % 2 else sg.Step(part, beside=part)

    assert not wins(rules, 15)
