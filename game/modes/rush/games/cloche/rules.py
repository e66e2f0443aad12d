"""Two shuffles, the second quicker. After each, a light passes along the covers once or twice.

A choice made on the light's first round has a star. It can be changed until the covers lift.
Missing the last cake gets a pie; of the rest, most cakes win, and then most stars. Level 2 adds
feints, far swaps and whirls of all three. At level 3 the cake dashes from one cover to another.
As the covers lift, each balloon carries a wrong choice one cover nearer, if that gets it there.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.light import GLIDE_TICKS, Light
from game.modes.rush.prizes import Prize, Prizes, prizes_by_merit
from game.modes.rush.short_game import Button, ShortRules, Terms

COVERS, ACTS, LIGHT_ROUNDS = 3, 2, 2
SHOW_TICKS = 32, 38  # by act: the cake is in sight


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


_TRICKS = {  # by level, and then by act
    1: ((Trick.SWAP,) * 3, (Trick.SWAP,) * 5),
    2: (
        (Trick.SWAP, Trick.FEINT, Trick.WHIRL),
        (Trick.SWAP, Trick.SWAP, Trick.FEINT, Trick.WHIRL, Trick.WHIRL),
    ),
    3: (
        (Trick.SWAP, Trick.DASH, Trick.WHIRL),
        (Trick.SWAP, Trick.DASH, Trick.FEINT, Trick.WHIRL, Trick.WHIRL),
    ),
}
_MOVE_TICKS = {1: (14, 11), 2: (14, 11), 3: (14, 9)}  # likewise
_DASH_TICKS = 16
_Ways = tuple[tuple[int, ...], ...]  # each gives where the covers go, by where they are
_NEAR_SWAPS: _Ways = (1, 0, 2), (0, 2, 1)
_SWAPS: _Ways = *_NEAR_SWAPS, (2, 1, 0)
_WHIRLS: _Ways = (1, 2, 0), (2, 0, 1)
_DWELL = 15
_MERIT_A_CAKE = ACTS + 1  # more than all the stars


class Move(NamedTuple):
    trick: Trick
    towards: tuple[int, ...]  # by the place from which each sets off
    ticks: int

    def end_of(self, place: int) -> int:
        return place if self.trick is Trick.FEINT else self.towards[place]


class Outcome(NamedTuple):
    cake: bool
    star: bool


class Guest(NamedTuple):
    balloons: int  # that are left
    cover: int | None = None
    early: bool = False  # it was chosen on the light's first round
    outcomes: tuple[Outcome, ...] = ()  # by act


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
    def light(self) -> Light:
        return Light(COVERS, _DWELL, self.since)

    @property
    def rounds_done(self) -> int:
        """Of the light."""
        return max(0, self.age - GLIDE_TICKS) // self.light.round_ticks

    @property
    def all_have_chosen(self) -> bool:
        return all(guest.cover is not None for guest in self.guests)


class ClocheRules(ShortRules[Cloche]):
    def start(self, terms: Terms, dice: Dice) -> Cloche:
        return Cloche(terms, tuple(map(Guest, terms.balloons)), dice.below(COVERS, "cake"))

    def tick(self, state: Cloche, buttons: Sequence[Button], dice: Dice) -> Cloche:
        if state.stage is Stage.CHOOSE:
            return _choose(state, buttons)
        state = state._replace(ticks=state.ticks + 1)
        if state.age < (state.move.ticks if state.move else SHOW_TICKS[state.act]):
            return state
        return _shuffle_on(state, dice)

    def judge(self, state: Cloche) -> Prizes | None:
        if state.stage is not Stage.OVER:
            return None
        merits = [_merit(guest) for guest in state.guests]
        prizes = prizes_by_merit(merits, good=ACTS * _MERIT_A_CAKE)
        # Pies come only from under the covers, so whoever ends at the cake is safe.
        return tuple(
            prize if merit is None else max(prize, Prize.CLEAN)
            for prize, merit in zip(prizes, merits, strict=True)
        )

    def view(self, state: Cloche) -> Cloche:
        dashes = state.move is not None and state.move.trick is Trick.DASH
        in_sight = dashes or state.stage in (Stage.SHOW, Stage.OVER)
        return state if in_sight else state._replace(cake=None)

    def is_live(self, view: Cloche, player: int) -> bool:
        return view.stage is Stage.CHOOSE


def _shuffle_on(state: Cloche, dice: Dice) -> Cloche:
    assert state.cake is not None
    last, act, level = state.move, state.act, state.terms.level
    cake, made = (last.end_of(state.cake), state.moves_made + 1) if last else (state.cake, 0)
    guests = tuple(guest._replace(cover=None, early=False) for guest in state.guests)
    state = state._replace(guests=guests, cake=cake, since=state.ticks, moves_made=made)
    tricks = dice.shuffled(_TRICKS[level][act], "tricks", act)
    # A dash shows the cake, and so comes early: what went before it would count for nothing.
    if Trick.DASH in tricks:
        first, *others = (trick for trick in tricks if trick is not Trick.DASH)
        tricks = first, Trick.DASH, *others
    if made == len(tricks):
        return state._replace(stage=Stage.CHOOSE, move=None)
    trick, ticks = tricks[made], _MOVE_TICKS[level][act]
    ways = _WHIRLS if trick is Trick.WHIRL else _NEAR_SWAPS if level == 1 else _SWAPS
    if trick is Trick.DASH:
        ways, ticks = tuple(way for way in ways if way[cake] != cake), _DASH_TICKS
    move = Move(trick, dice.choice(ways, "way", act, made), ticks)
    return state._replace(stage=Stage.SHUFFLE, move=move)


def _choose(state: Cloche, buttons: Sequence[Button]) -> Cloche:
    lit, rounds_done = state.light.choice_at(state.ticks), state.rounds_done
    guests = tuple(
        guest._replace(cover=lit, early=not rounds_done)
        if button.pressed and guest.cover != lit
        else guest
        for guest, button in zip(state.guests, buttons, strict=True)
    )
    state = state._replace(guests=guests, ticks=state.ticks + 1)
    ends_a_round = state.rounds_done > rounds_done
    if ends_a_round and (state.all_have_chosen or state.rounds_done == LIGHT_ROUNDS):
        return _lift_covers(state)
    return state


def _lift_covers(state: Cloche) -> Cloche:
    assert state.cake is not None
    guests = tuple(_served(guest, state.cake) for guest in state.guests)
    state = state._replace(guests=guests, since=state.ticks)
    if state.act + 1 == ACTS:
        return state._replace(stage=Stage.OVER)
    return state._replace(stage=Stage.SHOW, act=state.act + 1)


def _served(guest: Guest, cake: int) -> Guest:
    if guest.cover is not None and 0 < (away := abs(guest.cover - cake)) <= guest.balloons:
        guest = guest._replace(balloons=guest.balloons - away, cover=cake, early=False)
    found = guest.cover == cake
    return guest._replace(outcomes=(*guest.outcomes, Outcome(found, found and guest.early)))


def _merit(guest: Guest) -> int | None:
    if not guest.outcomes[-1].cake:
        return None
    return sum(_MERIT_A_CAKE * outcome.cake + outcome.star for outcome in guest.outcomes)
