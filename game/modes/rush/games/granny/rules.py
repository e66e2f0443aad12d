"""A race to the cakes. Whoever moves while Granny stares is sent part of the way back.

She always gives a warning, and the bold creep on through it. From level 2 some warnings come to
nothing, and she may look again at once. At level 3 she also nods off facing the room, and one
opening eye is all the warning there is.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import FEWEST_TICKS, Button, ShortRules, Terms

CAKE = 14000  # how far away it is
LAST_TICK = 330
GRACE_TICKS = 5  # at the start of a stare, for a late television

_WARNING_TICKS = {1: 24, 2: 20, 3: 16}  # by level
_BUSY_TICKS, _STARE_TICKS = range(28, 58), range(22, 34)
_DOUBLE_TAKE_TICKS = 12
_TRICK_ODDS = 2  # one in so many, for each of her tricks
_FIRST_PACE, _PACE_GAINED, _FULL_PACE = 40, 10, 100  # so that tapping gets nowhere
_PACE_A_BALLOON = 8  # percent
_SETBACK, _SETBACK_A_BALLOON = 4500, 700
_TOO_TIMID = CAKE // 2


class Doing(StrEnum):
    KNITTING = auto()
    TURNING = auto()
    DOZING = auto()
    WAKING = auto()
    STARING = auto()


class Granny(NamedTuple):
    doing: Doing
    since: int
    until: int  # a secret
    looks: int = 0  # so far, with those that came to nothing

    @property
    def warns(self) -> bool:
        return self.doing in (Doing.TURNING, Doing.WAKING)


class Sneaker(NamedTuple):
    distance: int = 0
    pace: int = 0
    caught: bool = False  # until the end of this stare
    arrived_at: int | None = None


class Parlour(NamedTuple):
    terms: Terms
    granny: Granny
    sneakers: tuple[Sneaker, ...]
    ticks: int = 0

    @property
    def warning_ticks(self) -> int:
        return _WARNING_TICKS[self.terms.level]

    def merit(self, player: int) -> int:
        """Arriving a tick sooner is worth more than any last step."""
        sneaker = self.sneakers[player]
        if sneaker.arrived_at is None:
            return sneaker.distance
        return sneaker.distance + CAKE * (LAST_TICK - sneaker.arrived_at)

    def place(self, player: int) -> int:
        return 1 + sum(self.merit(other) > self.merit(player) for other in self.terms.players)

    @property
    def prizes(self) -> Prizes:
        """If the race ended now."""
        merits = map(self.merit, self.terms.players)
        return prizes_by_merit([merit if merit >= _TOO_TIMID else None for merit in merits], CAKE)


class GrannyRules(ShortRules[Parlour]):
    def start(self, terms: Terms, dice: Dice) -> Parlour:
        granny = Granny(Doing.KNITTING, 0, dice.choice(_BUSY_TICKS, "busy", 0))
        return Parlour(terms, granny, (Sneaker(),) * len(terms.players))

    def tick(self, state: Parlour, buttons: Sequence[Button], dice: Dice) -> Parlour:
        state = state._replace(ticks=state.ticks + 1)
        if state.ticks == state.granny.until:
            state = state._replace(granny=_next_doing(state, dice))
        sneakers = (_crept(state, player, button.down) for player, button in enumerate(buttons))
        return state._replace(sneakers=tuple(sneakers))

    def judge(self, state: Parlour) -> Prizes | None:
        arrived = sum(sneaker.arrived_at is not None for sneaker in state.sneakers)
        is_decided = arrived >= max(1, len(state.sneakers) - 1) and state.ticks >= FEWEST_TICKS
        return state.prizes if is_decided or state.ticks >= LAST_TICK else None

    def view(self, state: Parlour) -> Parlour:
        return state._replace(granny=state.granny._replace(until=0))

    def is_live(self, view: Parlour, player: int) -> bool:
        return view.sneakers[player].arrived_at is None


def _next_doing(state: Parlour, dice: Dice) -> Granny:
    granny, now, level = state.granny, state.ticks, state.terms.level
    looks = granny.looks

    def plays(trick: str) -> bool:
        return level > 1 and dice.below(_TRICK_ODDS, trick, looks) == 0

    if granny.doing in (Doing.KNITTING, Doing.DOZING):
        warning = Doing.TURNING if granny.doing is Doing.KNITTING else Doing.WAKING
        return Granny(warning, now, now + state.warning_ticks, looks + 1)
    busy_until = now + dice.choice(_BUSY_TICKS, "busy", looks)
    if granny.warns:
        # Only every other look can be a bluff, or holding for ever might pay.
        if looks % 2 == 0 and granny.doing is Doing.TURNING and plays("bluff"):
            return Granny(Doing.KNITTING, now, now + _BUSY_TICKS.start, looks)
        return Granny(Doing.STARING, now, now + dice.choice(_STARE_TICKS, "stare", looks), looks)
    if level == 3 and (looks == 1 or plays("doze")):
        return Granny(Doing.DOZING, now, busy_until, looks)
    until = now + _DOUBLE_TAKE_TICKS if looks % 2 and plays("double take") else busy_until
    return Granny(Doing.KNITTING, now, until, looks)


def _crept(state: Parlour, player: int, down: bool) -> Sneaker:
    sneaker, balloons = state.sneakers[player], state.terms.balloons[player]
    stares = state.granny.doing is Doing.STARING
    if sneaker.arrived_at is not None or (sneaker.caught and stares):
        return sneaker
    if not down:
        return Sneaker(sneaker.distance)
    if stares and state.ticks >= state.granny.since + GRACE_TICKS:
        setback = _SETBACK - _SETBACK_A_BALLOON * balloons
        return Sneaker(max(0, sneaker.distance - setback), caught=True)
    pace = min(_FULL_PACE, max(_FIRST_PACE, sneaker.pace + _PACE_GAINED))
    distance = sneaker.distance + pace * (100 + _PACE_A_BALLOON * balloons) // 100
    return Sneaker(distance, pace, arrived_at=state.ticks if distance >= CAKE else None)
