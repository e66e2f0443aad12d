"""What each seat did in Cream Cannon, and the awards for it."""

from collections.abc import Iterator
from enum import StrEnum

from game.engine.feats import Feats, GameTitle, count_splats
from game.engine.match import Match
from game.modes.cannon.rules import Bang, Blocked, CannonView, Hit
from game.system.language import ngettext, translatable


class CannonFeat(StrEnum):
    BLUFF = "bluff"  # somebody spent a block on this gunner's puff
    BLOCK = "block"


AWARD_TITLES = (
    GameTitle(
        CannonFeat.BLUFF,
        "icon/duck",
        translatable("Big Bluffer"),
        lambda n: ngettext("{n} lid fooled", "{n} lids fooled", n),
    ),
    GameTitle(
        CannonFeat.BLOCK,
        "icon/lid",
        translatable("Iron Lid"),
        lambda n: ngettext("{n} pie blocked", "{n} pies blocked", n),
    ),
)


def count_feats(match: Match[CannonView]) -> Feats:
    feats = count_splats(match)
    for event in match.events():
        match event:
            case Bang() if event.blockers and not event.fired:
                feats[event.gunner][CannonFeat.BLUFF] += len(event.blockers)
            case Blocked(seats):
                for seat in seats:
                    feats[seat][CannonFeat.BLOCK] += 1
    return feats


def pies_thrown(match: Match[CannonView]) -> Iterator[tuple[int, int]]:
    gunner = 0
    for event in match.events():
        if isinstance(event, Bang):
            gunner = event.gunner
        elif isinstance(event, Hit):
            yield from ((gunner, victim) for victim in event.victims)
