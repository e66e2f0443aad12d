"""The waves of Socks in each arena, from the easiest arena to the hardest."""

from typing import NamedTuple

from game.modes.fight.play.state import Breed, Wave

_BREEDS = {
    "p": Breed.PLAIN,
    "q": Breed.QUICK,
    "t": Breed.TOUGH,
    "h": Breed.HOPPER,
    "2": Breed.PAIR,
    "K": Breed.KING,
    "B": Breed.BOOT,
    "W": Breed.WASHER,
}
_GAPS = (80, 60, 54, 51, 45, 42, 90)  # ticks, for each of the seven waves
_HOME_MADE = "garden"  # a family's own arena has the waves of this one


class SiegePlan(NamedTuple):
    pace: int  # in per cent; found by simulation, so that each arena is harder than the last
    waves: tuple[Wave, ...]


def _plan(pace: int, letters: str) -> SiegePlan:
    rows = zip(_GAPS, letters.split(), strict=True)
    return SiegePlan(
        pace, tuple(Wave(gap, tuple(map(_BREEDS.__getitem__, row))) for gap, row in rows)
    )


SIEGES = {
    "kitchen": _plan(186, "ppp ppppp pqpqp tpptp qqtqpq ttqptqq Kqpqp"),
    "fair": _plan(133, "ppp pphpp hqphp thpth qhtqhq thqhtqh Bhpqh"),
    "canteen": _plan(154, "ppq p2pp 2qp2p tp2tq q2tq2q t2q2tqq Wq2qp"),
    "garden": _plan(169, "pqp phqpp 2qhqp th2tp qhtq2q t2qhtqh Kqh2q"),
    "jelly": _plan(192, "php hhphp h2hqh thhth 2hqh2h hth2hqh Whhqh"),
    "breakfast": _plan(181, "qpq qqpqq q2qhq Kqpq qqhq2q tqq2qhq Bqq2q"),
    "rooftop": _plan(160, "ptp t2ptp thtqt Bpqp tt2htq t2thttq Wt2th"),
    "mousehole": _plan(185, "2pp 2q2p 2h2q2 Wpqp 22qh2t 2t2h2q2 K2h2q"),
    "moon": _plan(171, "qhp h2qhp t2hqt Bqhq 2htq2h th2qth2 W2hqt"),
    "raft": _plan(140, "q2h th2qh Kq2hq Bh2q t2hq2th Wqh2qt K2thq2"),
}


def siege_in(stage: str) -> SiegePlan:
    return SIEGES.get(stage, SIEGES[_HOME_MADE])
