"""Pies are swung along the row and back, and whoever is not down all the while they pass is hit.

Each sweep has one pie more, and so takes longer to pass. A tap ducks for a moment, and a second
tap ends it, so that mashing only bobs.

Once or twice the robot stops to think. At level 2 each sweep has its own speed, and at level 3 a
second hand follows the first. So that no seat is favoured, as many sweeps start from each end, the
first in line gets a run-up and time to recover, and the robot may stop anywhere.
"""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import FEWEST_TICKS, Button, ShortRules, Terms

RUN_UP = 1000  # places are measured along a sweep: this far from each end to the nearest player
WIND_UP_TICKS, IDEA_TICKS = 11, 11
SWEEPS = 4

_LONGEST_ROW, _WIDEST_GAP = 2380, 1100
# By level: places in a tick, for each sweep there and back.
_SPEEDS = {1: (86, 94), 2: (90, 134), 3: (128, 136)}
_THOUGHTS = {1: 1, 2: 2, 3: 1}
_SHORTEST_THOUGHT, _THOUGHT_LENGTHS = 10, 10  # ticks, before the idea
_EARLIEST_STOP = 600  # any sooner, it would hardly have set off
_SECOND_HAND_TICKS = 25  # behind the first
_TURNING_TICKS = 6  # after going down or coming up, in which a press does nothing
_PASSING_TICKS = 3  # and one for each pie
_DOWN_TICKS, _DOWN_A_BALLOON = 12, 3
_FEWEST_DODGES = 50  # percent


class Stage(IntEnum):
    WINDING_UP = auto()
    SWEEPING = auto()
    THINKING = auto()
    IDEA = auto()  # it is about to go on
    DONE = auto()


class Worker(NamedTuple):
    ducked_at: int = -_TURNING_TICKS
    rises_at: int = -_TURNING_TICKS
    dodges: tuple[bool, ...] = ()  # one for each hand that has passed


class Duck(NamedTuple):
    """When the robot will stop, and for how long, is dealt only when it is due."""

    terms: Terms
    workers: tuple[Worker, ...]
    direction: int  # 1 is to the right
    speed: int
    sweep: int = 0
    place: int = 0  # of the first hand
    stage: Stage = Stage.WINDING_UP
    stage_ticks: int = 0
    ticks: int = 0

    @property
    def hands(self) -> range:
        return range(2 if self.terms.level == 3 else 1)

    @property
    def pies(self) -> int:
        """In each hand."""
        return self.sweep + 1

    @property
    def passing_ticks(self) -> int:
        return _PASSING_TICKS + self.pies

    @property
    def gap(self) -> int:
        return min(_WIDEST_GAP, _LONGEST_ROW // max(1, len(self.workers) - 1))

    @property
    def length(self) -> int:
        return 2 * RUN_UP + self.gap * (len(self.workers) - 1)

    def place_of_hand(self, hand: int) -> int:
        """Below 0 or beyond `length` while it waits at an end for the other."""
        return self.place - hand * _SECOND_HAND_TICKS * self.speed

    def place_of_player(self, player: int) -> int:
        in_line = player if self.direction > 0 else len(self.workers) - 1 - player
        return RUN_UP + self.gap * in_line

    def down_ticks(self, player: int) -> int:
        return _DOWN_TICKS + _DOWN_A_BALLOON * self.terms.balloons[player]

    def is_down(self, player: int) -> bool:
        return self.ticks < self.workers[player].rises_at

    def ticks_to_pies(self, player: int) -> int | None:
        """Of sweeping, until the next touch that face. Below 0 while they pass over it."""
        hand = len(self.workers[player].dodges) - self.sweep * len(self.hands)
        if hand not in self.hands:
            return None
        touch = self.place_of_player(player) - self.passing_ticks * self.speed // 2
        return -((self.place_of_hand(hand) - touch) // self.speed)


class DuckRules(ShortRules[Duck]):
    def start(self, terms: Terms, dice: Dice) -> Duck:
        workers = (Worker(),) * len(terms.players)
        return Duck(terms, workers, dice.choice((-1, 1), "direction"), _speed(terms, 0, dice))

    def tick(self, state: Duck, buttons: Sequence[Button], dice: Dice) -> Duck:
        workers = tuple(
            _pressed(state, player) if button.pressed and self.is_live(state, player) else worker
            for player, (worker, button) in enumerate(zip(state.workers, buttons, strict=True))
        )
        state = state._replace(
            workers=workers, ticks=state.ticks + 1, stage_ticks=state.stage_ticks + 1
        )
        if state.stage is Stage.SWEEPING:
            return _swept(state, dice)
        return _after_waiting(state, dice)

    def judge(self, state: Duck) -> Prizes | None:
        if state.stage is not Stage.DONE or state.ticks < FEWEST_TICKS:
            return None
        shares = (100 * sum(worker.dodges) // len(worker.dodges) for worker in state.workers)
        return prizes_by_merit([each if each >= _FEWEST_DODGES else None for each in shares], 100)

    def is_live(self, view: Duck, player: int) -> bool:
        worker = view.workers[player]
        turned_at = worker.ducked_at if view.is_down(player) else worker.rises_at
        return view.ticks + 1 - turned_at >= _TURNING_TICKS


def _pressed(state: Duck, player: int) -> Worker:
    worker, now = state.workers[player], state.ticks + 1
    if state.is_down(player):
        return worker._replace(rises_at=now)
    return worker._replace(ducked_at=now, rises_at=now + state.down_ticks(player))


def _speed(terms: Terms, sweep: int, dice: Dice) -> int:
    """Each direction gets all the level's speeds, in its own order."""
    return dice.shuffled(_SPEEDS[terms.level], "speeds", sweep % 2)[sweep // 2]


def _at_stage(state: Duck, stage: Stage) -> Duck:
    return state._replace(stage=stage, stage_ticks=0)


def _after_waiting(state: Duck, dice: Dice) -> Duck:
    match state.stage:
        case Stage.WINDING_UP if state.stage_ticks == WIND_UP_TICKS:
            return _at_stage(state, Stage.SWEEPING)
        case Stage.IDEA if state.stage_ticks == IDEA_TICKS:
            return _at_stage(state, Stage.SWEEPING)
        case Stage.THINKING:
            ticks = _SHORTEST_THOUGHT + dice.below(_THOUGHT_LENGTHS, "thought", state.sweep)
            return _at_stage(state, Stage.IDEA) if state.stage_ticks == ticks else state
    return state


def _swept(before: Duck, dice: Dice) -> Duck:
    state = before._replace(place=before.place + before.speed)
    state = state._replace(workers=tuple(_passed(state, each) for each in state.terms.players))
    if state.place_of_hand(state.hands[-1]) < state.length:
        stop = _stop(state, dice)
        stops = stop is not None and before.place < stop <= state.place
        return _at_stage(state, Stage.THINKING) if stops else state
    sweep = state.sweep + 1
    if sweep == SWEEPS:
        return _at_stage(state, Stage.DONE)
    speed = _speed(state.terms, sweep, dice)
    state = state._replace(sweep=sweep, direction=-state.direction, speed=speed, place=0)
    return _at_stage(state, Stage.WINDING_UP)


def _passed(state: Duck, player: int) -> Worker:
    """A hit counts at once, and a dodge only when the last pie has gone by."""
    worker, away = state.workers[player], state.ticks_to_pies(player)
    if away is None or away > 0 or (state.is_down(player) and 1 - away < state.passing_ticks):
        return worker
    return worker._replace(dodges=(*worker.dodges, state.is_down(player)))


def _stop(state: Duck, dice: Dice) -> int | None:
    """Where it will think in this sweep. The first has no trick, as it is there to learn from."""
    thoughtful = dice.shuffled(range(1, SWEEPS), "thoughts")[: _THOUGHTS[state.terms.level]]
    if state.sweep not in thoughtful:
        return None
    return _EARLIEST_STOP + dice.below(state.length - RUN_UP - _EARLIEST_STOP, "stop", state.sweep)
