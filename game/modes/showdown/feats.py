"""What each seat did in a Showdown."""

from collections.abc import Iterator
from itertools import product

from game.engine.feats import Feat, Feats, count_splats
from game.engine.match import Match
from game.modes.showdown.rules import Fired, Pushed, ShowdownView


def count_feats(match: Match[ShowdownView]) -> Feats:
    feats = count_splats(match)
    for event in match.events():
        if isinstance(event, Pushed):
            feats[event.seat][Feat.PRESS] += 1
    return feats


def pies_thrown(match: Match[ShowdownView]) -> Iterator[tuple[int, int]]:
    for step in match.steps:
        if isinstance(fired := step.events[-1], Fired):
            yield from product(step.before.sides[1 - fired.side], fired.victims)
