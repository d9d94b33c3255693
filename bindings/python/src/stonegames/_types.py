"""The records that calls return."""

from typing import NamedTuple

__all__ = [
    "About",
    "Culprit",
    "Effect",
    "Facts",
    "FailRates",
    "Grade",
    "Greed",
    "Labels",
    "Node",
    "Parameter",
    "Piece",
    "Scores",
    "State",
    "Stone",
    "Term",
]


class About(NamedTuple):
    """A game's title, and its rules in a few sentences."""

    title: str
    rules: str


class Facts(NamedTuple):
    """What sets a game apart. Each number of its set-up is in least..greatest."""

    shape: int
    least: int
    greatest: int
    max_size: int
    measure: int
    is_alone: bool
    players: tuple[str, str]


class Greed(NamedTuple):
    """What a game calls its greedy level, and that level's rule."""

    name: str
    rule: str


class Parameter(NamedTuple):
    """What `key=` may set: one of `choices`, whose first is the default, or perhaps numbers.

    With `takes_numbers` it may be a list such as 1,3,5..8, and with `takes_amount` any one integer.
    `setting` is what it is in the rules that were asked.
    """

    key: str
    meaning: str
    choices: tuple[str, ...]
    takes_numbers: bool
    takes_amount: bool = False
    setting: str = ""


class Grade(NamedTuple):
    """A move, what it cost its player in margin, and a best move in its place if it was not one."""

    choice: int
    loss: int
    better: int | None
    player: int


class Piece(NamedTuple):
    """A stone's value to each player, a heap's size or a range's ends, and who took it.

    In a game that you define, both values are the position itself, of whatever type that has.
    """

    number: int
    first_value: int
    second_value: int
    taker: int | None


class Effect(NamedTuple):
    """What a move does at once. `verb` indexes `LABELS`, and the values are `piece`'s afterwards."""

    verb: int
    ends_game: bool
    gain: int
    piece: int
    amount: int
    first_value: int
    second_value: int
    taken: range


class Labels(NamedTuple):
    """Indices of `LABELS`: what the mover is asked, what the state is, and why the game ended."""

    question: int | None
    state: int | None
    ending: int | None


class State(NamedTuple):
    """What the rules remember of earlier moves, such as ("total removed", 7)."""

    name: str
    value: int


class Scores(NamedTuple):
    """What each player has scored."""

    first: int
    second: int


class Stone(NamedTuple):
    """A stone that has not been taken: its index, and its value to each player."""

    index: int  # type: ignore[assignment]  # The C field's name hides tuple.index.
    first_value: int
    second_value: int


class Term(NamedTuple):
    """One move from a cell of a table. `value` is gain + sign * the greatest of its `cells`."""

    gain: int
    sign: int
    cells: tuple[int, ...]
    value: int


class Culprit(NamedTuple):
    """The likeliest first bad commit, and the chance that it is."""

    commit: int
    chance: float


class FailRates(NamedTuple):
    """How often a bisect's test fails on a bad commit, and on a good one."""

    bad: float
    good: float


class Node(NamedTuple):
    """One step of a strategy. `lower` and `higher` are indices into the same list."""

    low: int
    high: int
    probe: int | None
    cost: int
    lower: int | None
    higher: int | None
