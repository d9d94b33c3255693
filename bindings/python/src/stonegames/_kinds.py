"""What each set of rules says of itself."""

from collections.abc import Mapping
from operator import index
from types import MappingProxyType
from typing import SupportsIndex

from ._constants import NONE
from ._native import lib
from ._results import static_text, text
from ._rules import KINDS, Named, Rules, names, rules_of
from ._types import About, Facts, Greed, Parameter

__all__ = [
    "GAMES",
    "LABELS",
    "LEVELS",
    "Rules",
    "about",
    "facts",
    "greed",
    "layout",
    "loss_text",
    "parameters",
    "result_text",
]

LEVELS = names(lib.stonegames_level_name)
"""The name of each level."""

LABELS = names(lib.stonegames_label_text)
"""The English of each label: the verbs, questions, states and endings. A translation replaces it."""


def about(kind: Named) -> About:
    """A game's title, and its rules in a few sentences."""
    rules = rules_of(kind)
    return About(static_text(rules._facts.title), rules.prose)


GAMES: Mapping[str, About] = MappingProxyType({name: about(name) for name in KINDS})
"""Every game, by its name."""


def level_number(level: Named) -> int:
    if not isinstance(level, str):
        return index(level)
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    return LEVELS.index(level)


def spoken_to(you: SupportsIndex | None) -> int:
    return NONE if you is None else index(you)


def facts(kind: Named) -> Facts:
    """The shape and the limits of a game's set-up, what its margin stands for, and its players."""
    rules = rules_of(kind)
    it = rules._facts
    players = static_text(it.first_player), static_text(it.second_player)
    return Facts(
        it.shape, it.least, it.greatest, it.max_size, it.measure, bool(it.is_alone), players
    )


def layout(kind: Named) -> int:
    """How a game's pieces lie: LAYOUT_ROW, LAYOUT_RING, LAYOUT_HEAPS and so on."""
    return index(rules_of(kind)._facts.layout)


def greed(kind: Named) -> Greed:
    """What a game calls its greedy level, and that level's rule."""
    rules = rules_of(kind)
    return Greed(static_text(rules._facts.greed_name), static_text(rules._facts.greed_rule))


def parameters(kind: Named) -> tuple[Parameter, ...]:
    """What a word of rules may set in this game, and what these rules set it to."""
    return rules_of(kind)._parameters


def loss_text(kind: Named, loss: SupportsIndex) -> str:
    """What a mistake with this loss does: "loses 4", or "loses the win"."""
    return text(rules_of(kind)._asking(lib.stonegames_rules_loss_text), index(loss))


def result_text(kind: Named, margin: SupportsIndex, you: SupportsIndex | None = None) -> str:
    """How a game with this final margin ends. The player `you` is "You", and the other "I"."""
    say = rules_of(kind)._asking(lib.stonegames_rules_result_text)
    return text(say, index(margin), spoken_to(you))
