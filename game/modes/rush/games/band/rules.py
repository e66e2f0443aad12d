"""The chef pipes a rhythm along his cake. A bag then passes along two more, for all to copy it.

A press is neat if it is on the beat, or the right gap after that player's last neat one, so a true
rhythm is neat on a late television too. The fewest slips win. From level 2 a cloud of sugar hides
the beats of the last cake, and at level 3 it hides the bag too.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import accumulate
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import Button, ShortRules, Terms

BEATS, LONGEST_RHYTHM = 4, 55
CHEF_START, COPY_STARTS = 10, (92, 184)  # the tick of each cake's first beat
RUN_UP, RUN_OUT = 18, 11  # ticks for which the bag is over a cake, before and after the rhythm
LAST_TICK = COPY_STARTS[-1] + LONGEST_RHYTHM + RUN_OUT
BEATS_HIDDEN_FROM, BAG_HIDDEN_FROM = 2, 3  # levels

# By level, the gaps that may be dealt, in any order.
_RHYTHMS = {
    1: ((14, 14, 27), (11, 22, 22)),
    2: ((11, 22, 22), (11, 11, 33)),
    3: ((9, 18, 27), (9, 9, 27)),
}
_LEEWAY, _LONGEST_LAG = 3, 5  # ticks
_LATEST = _LEEWAY + _LONGEST_LAG
_HOPELESS_SLIPS = 6


class Mark(StrEnum):
    OPEN = auto()
    NEAT = auto()
    SLIP = auto()
    MENDED = auto()  # a slip that a balloon has made good


class Piper(NamedTuple):
    balloons: int  # that are left
    marks: tuple[Mark, ...] = (Mark.OPEN,) * BEATS * len(COPY_STARTS)
    lag: int | None = None  # how late their last neat press was
    smears: tuple[int, ...] = ()  # the ticks of the presses that were slips

    @property
    def slips(self) -> int:
        return self.marks.count(Mark.SLIP)

    def marked(self, beat: int, mark: Mark) -> "Piper":
        return self._replace(marks=(*self.marks[:beat], mark, *self.marks[beat + 1 :]))

    def slipped(self, beat: int) -> "Piper":
        if self.balloons:
            return self.marked(beat, Mark.MENDED)._replace(balloons=self.balloons - 1)
        return self.marked(beat, Mark.SLIP)


class Band(NamedTuple):
    level: int
    rhythm: tuple[int, ...]  # ticks from the first beat; a view has only those piped so far
    pipers: tuple[Piper, ...]
    ticks: int = 0

    @property
    def beats(self) -> list[int]:
        """The tick of each that the players are to pipe."""
        return [start + beat for start in COPY_STARTS for beat in self.rhythm]

    @property
    def is_copying(self) -> bool:
        since = (self.ticks - start for start in COPY_STARTS)
        return any(-RUN_UP <= ticks < LONGEST_RHYTHM + RUN_OUT for ticks in since)


class BandRules(ShortRules[Band]):
    def start(self, terms: Terms, dice: Dice) -> Band:
        gaps = dice.shuffled(dice.choice(_RHYTHMS[terms.level], "gaps"), "order")
        rhythm = tuple(accumulate(gaps, initial=0))
        return Band(terms.level, rhythm, tuple(map(Piper, terms.balloons)))

    def tick(self, state: Band, buttons: Sequence[Button], dice: Dice) -> Band:
        now, beats, pipers = state.ticks + 1, state.beats, []
        for piper, button in zip(state.pipers, buttons, strict=True):
            pressed = button.pressed and state.is_copying
            pipers.append(
                _after_misses(_piped(piper, beats, now) if pressed else piper, beats, now)
            )
        return state._replace(pipers=tuple(pipers), ticks=now)

    def judge(self, state: Band) -> Prizes | None:
        if state.ticks < LAST_TICK:
            return None
        slips = (piper.slips for piper in state.pipers)
        return prizes_by_merit([-own if own < _HOPELESS_SLIPS else None for own in slips], 0)

    def view(self, state: Band) -> Band:
        piped = (beat for beat in state.rhythm if CHEF_START + beat <= state.ticks)
        return state._replace(rhythm=tuple(piped))

    def is_live(self, view: Band, player: int) -> bool:
        return view.is_copying


def _piped(piper: Piper, beats: Sequence[int], now: int) -> Piper:
    """A press belongs to the nearest beat, and a second press spoils it."""
    beat = min(range(len(beats)), key=lambda beat: abs(now - _LONGEST_LAG // 2 - beats[beat]))
    mark, lag = piper.marks[beat], now - beats[beat]
    if mark in (Mark.SLIP, Mark.MENDED):
        return piper
    keeps_gap = piper.lag is None or abs(lag - piper.lag) <= _LEEWAY
    if mark is Mark.OPEN and -_LEEWAY <= lag <= (_LATEST if keeps_gap else _LEEWAY):
        return piper.marked(beat, Mark.NEAT)._replace(lag=lag)
    return piper.slipped(beat)._replace(smears=(*piper.smears, now))


def _after_misses(piper: Piper, beats: Sequence[int], now: int) -> Piper:
    for beat, due in enumerate(beats):
        if now == due + _LATEST and piper.marks[beat] is Mark.OPEN:
            return piper.slipped(beat)
    return piper
