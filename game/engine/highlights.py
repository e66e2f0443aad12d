"""Chooses the best moments of an evening. The same records always give the same ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.engine.match import Match, Record
from game.engine.mode import Mode
from game.engine.moments import PLAIN, Moment, Reason
from game.engine.setup import Player

COUNT = 3

# What is left of a moment's worth with a bot for its star, and for each likeness to one chosen.
_BOT, _SAME_GAME, _SAME_STAR, _SAME_REASON = 0.4, 0.35, 0.45, 0.6


@dataclass(frozen=True)
class Highlight:
    record: Record
    moment: Moment

    @property
    def star(self) -> Player:
        return self.record.setup.players[self.moment.star]


def moments_of(mode: Mode, match: Match[Any]) -> list[Moment]:
    """In the order of play. A win is always one, whatever its game says."""
    moments, last = list(mode.stats.moments(match)), len(match.steps) - 1
    moments += [Moment(last, seat, Reason.WIN, PLAIN) for seat in match.standing.winners]
    return sorted(moments, key=lambda moment: moment.step)


def choose_highlights(records: Sequence[Record], modes: Mapping[str, Mode]) -> list[Highlight]:
    """The best first, and fewer than COUNT only if there are no more moments."""
    candidates = [
        Highlight(record, moment)
        for record in records
        for mode in [modes[record.setup.mode]]
        for moment in moments_of(mode, record.played(mode.rules))
    ]
    chosen: list[Highlight] = []
    while candidates and len(chosen) < COUNT:
        best = max(candidates, key=lambda candidate: _worth_beside(candidate, chosen))
        chosen.append(best)
        candidates = [other for other in candidates if not _same_step(other, best)]
    return chosen


def _worth_beside(candidate: Highlight, chosen: Sequence[Highlight]) -> float:
    worth = candidate.moment.worth * (_BOT if candidate.star.bot else 1)
    for other in chosen:
        worth *= _SAME_GAME if other.record.setup.mode == candidate.record.setup.mode else 1
        worth *= _SAME_STAR if other.star.kid == candidate.star.kid else 1
        worth *= _SAME_REASON if other.moment.reason is candidate.moment.reason else 1
    return worth


def _same_step(one: Highlight, other: Highlight) -> bool:
    return one.record is other.record and one.moment.step == other.moment.step
