"""The things worth counting in a match, whatever the game."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from game.engine.match import Match
from game.engine.rules import Splat


class Feat(StrEnum):
    MATCH = "match"  # played one; the engine counts these two, and a game the rest
    WIN = "win"
    SPLAT = "splat"  # took cream in the face
    DARE = "dare"  # chose more clicks than needed, with a hit as likely as not
    ESCAPE = "escape"  # came through a risk of one in four or worse
    CAUTION = "caution"  # took a partial turn, where the full one would have been hit
    RECALL = "recall"  # went back for a slice of their own that had been shown
    SOCK = "sock"
    SLICE = "slice"  # ate one
    PRESS = "press"  # pushed the hand
    CLICK = "click"
    DIVE = "dive"  # took a pie for somebody else
    GUESS = "guess"  # named the next victim


@dataclass(frozen=True)
class GameTitle:
    """An award that one game brings, for whoever did most of something that it counts."""

    feat: str  # a value that no other game counts
    icon: str  # a sprite
    name: str  # in English
    reason: Callable[[int], str]  # translated, with {n} for the count


ESCAPE_RISK = 0.25

Feats = tuple[Counter[str], ...]  # by seat; the keys are of Feat, or a game's own


def count_splats(match: Match[Any]) -> Feats:
    """Those of its `Splat` events. A game adds its other feats to these."""
    feats = no_feats(match)
    for event in match.events():
        if isinstance(event, Splat):
            for seat in event.victims:
                feats[seat][Feat.SPLAT] += 1
    return feats


def no_feats(match: Match[Any]) -> Feats:
    return tuple(Counter() for _player in match.setup.players)
