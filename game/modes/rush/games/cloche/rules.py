"""Three shuffles, each longer and quicker. A press moves your face on to the next cover.

Most cakes found wins. Two misses get a pie, or one if nobody has more. Level 2 adds feints, far
swaps and whirls of all three. At level 3 the cake dashes from one cover to another. Each balloon
excuses one miss.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prize, Prizes
from game.modes.rush.short_game import Button, ShortRules, Terms

COVERS, ACTS = 3, 3
SHOW_TICKS = 21, 25, 25  # by act: the cake is in sight
CHOOSE_TICKS = 36


class Stage(StrEnum):
    SHOW = auto()
    SHUFFLE = auto()
    CHOOSE = auto()
    OVER = auto()


class Trick(StrEnum):
    SWAP = auto()
    FEINT = auto()  # two set off, and go back
    WHIRL = auto()  # all three move on
    DASH = auto()  # two covers lift, and the cake changes places with a pie


class Outcome(StrEnum):
    CAKE = auto()
    MISS = auto()
    EXCUSED = auto()  # a miss that took a balloon


_TRICKS = {  # by level, and then by act
    1: ((Trick.SWAP,) * 2, (Trick.SWAP,) * 3, (Trick.SWAP,) * 4),
    2: (
        (Trick.SWAP, Trick.WHIRL),
        (Trick.SWAP, Trick.FEINT, Trick.WHIRL),
        (Trick.SWAP, Trick.FEINT, Trick.WHIRL, Trick.WHIRL),
    ),
    3: (
        (Trick.SWAP, Trick.WHIRL),
        (Trick.DASH, Trick.SWAP, Trick.WHIRL),
        (Trick.DASH, Trick.FEINT, Trick.WHIRL, Trick.WHIRL),
    ),
}
_MOVE_TICKS = {1: (14, 12, 10), 2: (14, 12, 10), 3: (12, 10, 8)}  # likewise
_DASH_TICKS = 16
_MISSES_TO_A_PIE = 2
_Ways = tuple[tuple[int, ...], ...]  # each gives where the covers go, by where they are
_NEAR_SWAPS: _Ways = (1, 0, 2), (0, 2, 1)
_SWAPS: _Ways = *_NEAR_SWAPS, (2, 1, 0)
_WHIRLS: _Ways = (1, 2, 0), (2, 0, 1)


class Move(NamedTuple):
    trick: Trick
    towards: tuple[int, ...]  # by the place from which each sets off
    ticks: int

    def end_of(self, place: int) -> int:
        return place if self.trick is Trick.FEINT else self.towards[place]


class Guest(NamedTuple):
    balloons: int
    place: int | None = None  # of their face, from their first press
    outcomes: tuple[Outcome, ...] = ()  # by act

    @property
    def next_place(self) -> int:
        return 0 if self.place is None else (self.place + 1) % COVERS


class Cloche(NamedTuple):
    terms: Terms
    guests: tuple[Guest, ...]
    cake: int | None  # its place before any `move`; a view has it only while it is in sight
    act: int = 0
    stage: Stage = Stage.SHOW
    since: int = 0  # the tick at which this stage or move began
    move: Move | None = None
    moves_made: int = 0  # in this act
    ticks: int = 0

    @property
    def age(self) -> int:
        return self.ticks - self.since

    @property
    def is_serving(self) -> bool:
        """The faces stay where they were judged, for all to see."""
        return self.stage is Stage.OVER or (self.stage is Stage.SHOW and self.act > 0)


class ClocheRules(ShortRules[Cloche]):
    def start(self, terms: Terms, dice: Dice) -> Cloche:
        return Cloche(terms, tuple(map(Guest, terms.balloons)), dice.below(COVERS, "cake"))

    def tick(self, state: Cloche, buttons: Sequence[Button], dice: Dice) -> Cloche:
        guests = tuple(
            guest._replace(place=guest.next_place)
            if button.pressed and not state.is_serving
            else guest
            for guest, button in zip(state.guests, buttons, strict=True)
        )
        state = state._replace(guests=guests, ticks=state.ticks + 1)
        if state.stage is Stage.CHOOSE:
            return state if state.age < CHOOSE_TICKS else _lift_covers(state)
        if state.age < (state.move.ticks if state.move else SHOW_TICKS[state.act]):
            return state
        return _shuffle_on(state, dice)

    def judge(self, state: Cloche) -> Prizes | None:
        if state.stage is not Stage.OVER:
            return None
        cakes = [guest.outcomes.count(Outcome.CAKE) for guest in state.guests]
        misses = [guest.outcomes.count(Outcome.MISS) for guest in state.guests]
        are_level = min(cakes) == max(cakes)  # as one alone always is
        winning = ACTS if are_level else max(cakes)
        losing = 1 if max(misses) == 1 and not are_level else _MISSES_TO_A_PIE
        return tuple(
            Prize.CHERRY if found == winning else Prize.PIE if missed >= losing else Prize.CLEAN
            for found, missed in zip(cakes, misses, strict=True)
        )

    def view(self, state: Cloche) -> Cloche:
        dashes = state.move is not None and state.move.trick is Trick.DASH
        in_sight = dashes or state.stage in (Stage.SHOW, Stage.OVER)
        return state if in_sight else state._replace(cake=None)

    def is_live(self, view: Cloche, player: int) -> bool:
        return not view.is_serving


def _shuffle_on(state: Cloche, dice: Dice) -> Cloche:
    assert state.cake is not None
    last, act, level = state.move, state.act, state.terms.level
    cake, made = (last.end_of(state.cake), state.moves_made + 1) if last else (state.cake, 0)
    state = state._replace(cake=cake, since=state.ticks, moves_made=made)
    # A dash shows the cake, and so comes first: what went before it would count for nothing.
    shuffled = dice.shuffled(_TRICKS[level][act], "tricks", act)
    tricks = sorted(shuffled, key=lambda trick: trick is not Trick.DASH)
    if made == len(tricks):
        return state._replace(stage=Stage.CHOOSE, move=None)
    trick, ticks = tricks[made], _MOVE_TICKS[level][act]
    ways = _WHIRLS if trick is Trick.WHIRL else _NEAR_SWAPS if level == 1 else _SWAPS
    if trick is Trick.DASH:
        ways, ticks = tuple(way for way in ways if way[cake] != cake), _DASH_TICKS
    move = Move(trick, dice.choice(ways, "way", act, made), ticks)
    return state._replace(stage=Stage.SHUFFLE, move=move)


def _lift_covers(state: Cloche) -> Cloche:
    guests = tuple(
        guest._replace(outcomes=(*guest.outcomes, _outcome(guest, state.cake)))
        for guest in state.guests
    )
    state = state._replace(guests=guests, since=state.ticks)
    if state.act + 1 == ACTS:
        return state._replace(stage=Stage.OVER)
    return state._replace(stage=Stage.SHOW, act=state.act + 1)


def _outcome(guest: Guest, cake: int | None) -> Outcome:
    if guest.place == cake:
        return Outcome.CAKE
    has_a_balloon_left = guest.outcomes.count(Outcome.EXCUSED) < guest.balloons
    return Outcome.EXCUSED if guest.place is not None and has_a_balloon_left else Outcome.MISS
