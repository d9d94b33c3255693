"""Ctrl-C stops long calls, and none of them needs writable code."""

import random
import signal
import subprocess
import sys

import pytest

import stonegames as sg

FORBID_WRITABLE_CODE = """
import ctypes, sys
PR_SET_MDWE, REFUSE_EXEC_GAIN = 65, 1
if ctypes.CDLL(None).prctl(PR_SET_MDWE, REFUSE_EXEC_GAIN, 0, 0, 0) != 0:
    sys.exit(77)
"""
LOSING_PILE = 99_999_882  # No move wins, so the whole pile has to be sieved.
INTERRUPT_SOON = """
import os, signal, stonegames as sg, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
"""


def python(script):
    """Left alone, each long call would outlast the timeout."""
    command = [sys.executable, "-c", script]
    result = subprocess.run(command, capture_output=True, check=False, timeout=15)
    if result.returncode == 77:
        pytest.skip("this kernel has no PR_SET_MDWE")
    return result


@pytest.mark.parametrize("prologue", ["", FORBID_WRITABLE_CODE], ids=["plain", "hardened"])
@pytest.mark.parametrize(
    "call",
    [
        "sg.Plan(range(sg.MAX_CUBIC_PROBES), sg.PASS_FAIL, fail_prices=[9**9] * 10_000)",
        f"sg.iv_winner({LOSING_PILE})",
        "sg.guess_cost_batch([1] * 10**6, range(sg.MAX_NUMBER - 10**6, sg.MAX_NUMBER))",
    ],
)
def test_ctrl_c(prologue, call):
    assert python(prologue + INTERRUPT_SOON + call).returncode == -signal.SIGINT


@pytest.mark.parametrize(
    "call",
    [
        "sg.Plan(range(sg.MAX_CUBIC_PROBES), sg.PASS_FAIL, fail_prices=[9**9] * 10_000)",
        "sg.Game.iv(sg.MAX_PILE).best_move()",
        "sg.Game.iv(sg.MAX_PILE).prepare()",
        f"sg.solve('iv', [{LOSING_PILE}])",
    ],
)
def test_ctrl_c_leaves_no_work_running(call):
    script = f"""
try:
    {call}
except KeyboardInterrupt:
    print([thread for thread in threading.enumerate() if thread.daemon])
"""
    assert python(INTERRUPT_SOON + script).stdout == b"[]\n"


@pytest.mark.parametrize(
    "handler, work, printed",
    [
        ("game.undo()", "game.best_move()", b"RuntimeError\n"),
        ("game.interrupt()", "game.best_move()", b"CancelledError\n"),
        ("game.interrupt()", "for _ in range(50_000): game.undo(); game.play(1)", b""),
        (
            "game.interrupt()",
            "for move in 9999**2, 1: game.undo(); game.play(move); game.best_move()",
            b"CancelledError\n",
        ),
    ],
)
def test_a_signal_handler_may_interrupt_but_not_move(handler, work, printed):
    script = f"""
import signal, stonegames as sg
game = sg.Game.iv({LOSING_PILE} + 1)
game.play(1)
signal.signal(signal.SIGALRM, lambda *_: {handler})
signal.setitimer(signal.ITIMER_REAL, 0.1, 0.001 if "for" in {work!r} else 0)
try:
    {work}
except Exception as error:
    print(type(error).__name__)
signal.setitimer(signal.ITIMER_REAL, 0)
"""
    result = python(script)
    assert (result.returncode, result.stdout) == (0, printed)


def test_plans_need_no_writable_code():
    script = "import stonegames as sg; print(sg.search_cost(range(1, 11), 0), sg.search_cost([1] * 1023, 1))"
    assert python(FORBID_WRITABLE_CODE + script).stdout == b"16 10\n"


def test_a_long_plan_raises_as_a_short_one_does():
    with pytest.raises(sg.InputError, match="price"):
        sg.Plan([1] * 1000 + [-1], sg.PASS_FAIL)


def test_a_bad_range_does_not_wait_for_slow_ones():
    call = "import stonegames as sg; sg.guess_cost_batch([1] * 10**6 + [0], [10**17] * (10**6 + 1))"
    assert b"InputError" in python(call).stderr


def test_steps_give_what_single_calls_do():
    highs = range(1, 1000)
    assert sg.guess_cost_batch([1] * len(highs), highs) == sg.guess_costs(len(highs))
    game, losses = sg.Game.guess(1, 2000), []

    def play(move):
        before = game.margin()
        game.play(move)
        losses.append(abs(game.margin() - before))

    for _ in range(400):
        low, high = game.range()
        guess, answer = random.Random(low + high).choice([(low + 1, sg.HIGHER), (high, sg.LOWER)])
        play(guess)
        play(answer)
    assert sg.guess_review(1, 2000, game.history()) == game.review() == losses


def test_ctrl_c_reaches_a_progress_callback():
    script = """
import os, signal, stonegames as sg, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
started, shares = threading.Event(), []
threading.Thread(target=lambda: (started.wait(), os.kill(os.getpid(), signal.SIGINT))).start()
def progress(done, total):
    shares.append(done / total)
    started.set()
try:
    sg.Plan([1] * sg.MAX_CUBIC_PROBES, sg.PASS_FAIL, objective=sg.OBJECTIVE_EXPECTED, progress=progress)
finally:
    print(shares[-1] < 1)
"""
    result = python(script)
    assert (result.returncode, result.stdout) == (-signal.SIGINT, b"True\n")


# The values of these moves do not repeat, so a solve works for seconds and is then refused.
SLOW_NIM = """
import os, signal, stonegames as sg, threading, time
word = "nim:take=" + ",".join(str(n * n) for n in range(1, 3000))
"""


def test_ctrl_c_cancels_no_other_thread_even_of_the_same_rules():
    script = """
rules, outcome = sg.Rules(word), []
def solve():
    try:
        sg.solve(rules, [10**9, 10**9 - 1])
    except sg.Error as error:
        outcome.append(error.status)
other = threading.Thread(target=solve)
other.start()
signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_REAL, 0.05)
try:
    sg.solve(rules, [10**9, 10**9 - 1])
except KeyboardInterrupt:
    print("stopped", other.is_alive())
other.join()
print(outcome == [sg.ERR_NO_PERIOD])
"""
    assert python(SLOW_NIM + script).stdout == b"stopped True\nTrue\n"


def test_a_forked_child_does_not_wait_for_a_solve_of_its_parent():
    script = """
other = threading.Thread(target=sg.solve, args=(word, [10**9, 10**9 - 1]), daemon=True)
other.start()
time.sleep(0.05)
if os.fork() == 0:
    signal.alarm(10)
    print(sg.solve(word, [50_000, 50_000]), flush=True)
    os._exit(0)
print(other.is_alive(), os.wait()[1], flush=True)
os._exit(0)
"""
    assert python(SLOW_NIM + script).stdout == b"-1\nTrue 0\n"


def test_ctrl_c_stops_a_defined_game_and_leaves_it_usable():
    script = """
@sg.define
def endless(n):
    if n >= 10:
        yield n + 1
    elif n > 0:
        yield n - 1
signal.signal(signal.SIGALRM, signal.default_int_handler)
game = sg.Game.new(endless, 10)
for ask in [lambda: sg.solve(endless, 10), game.best_move, game.prepare] * 10:
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.005)
        ask()
    except KeyboardInterrupt:
        print(sg.solve(endless, 9), end="")
"""
    result = python("import signal, stonegames as sg" + script)
    assert (result.stdout, result.stderr) == (b"1" * 30, b"")


@pytest.mark.parametrize("word, setup", [("iv", [2_000_000]), ("nim:take=2,5,7,900000", [9**7, 1])])
def test_a_progress_callback_may_ask_another_game_of_the_same_rules(word, setup):
    script = f"""
import stonegames as sg
rules = sg.Rules({word!r})
game, other, hints = sg.Game.new(rules, {setup}), sg.Game.new(rules, {setup}), []
game.prepare(lambda done, total: hints.append(other.best_move()) if done else None)
print(set(hints) == {{game.best_move()}})
"""
    assert python(script).stdout == b"True\n"
