"""Three tosses, each counted in. All hold, and whoever lets go with the others earns a star.

A toss in which most earn one sends the trifle a step higher: to the gull, the kite and the sun. A
toss in which all do also makes up for one that flopped. At the sun, all who took part get a cherry.
Short of it, only those with most stars do, and the trifle falls on whoever was most out of step.

From level 2 each count has its own pace. At level 3 the end of each count is hidden.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from statistics import median_high, median_low
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prize, Prizes
from game.modes.rush.short_game import Button, ShortRules, Terms

TOSSES, BEATS = 3, 3
SUN = TOSSES  # heights are in steps
FLIGHT_TICKS = 28

_LEAD_IN, _LEAD_INS = 15, 10  # ticks before the first count
_STEADY_BEATS, _CHANGING_BEATS = (16, 17, 18, 19), (12, 15, 19, 23)  # ticks to a beat
_WINDOW = 13  # ticks on each side of the cue, within which letting go is part of the toss
_FIRM_GRIP = 14  # ticks of holding; any less is only a tap
_GRACE = 3, 5, 7, 8  # ticks on each side of the others, by balloons
_STARS_NEEDED = 70  # percent of those who took part
_FEWEST_TOSSES = 2  # to take part in


class Mark(StrEnum):
    STAR = auto()
    EARLY = auto()
    LATE = auto()
    IDLE = auto()


class Hand(NamedTuple):
    grip: int = 0  # ticks for which the button has been down
    let_go_at: int | None = None  # of a firm grip, for the coming toss


class Effort(NamedTuple):
    mark: Mark
    miss: int | None = None  # ticks from the others; None for one who took no part


class Toss(NamedTuple):
    at: int
    efforts: tuple[Effort, ...]
    height: int


class Count(NamedTuple):
    since: int
    beat: int

    @property
    def cue(self) -> int:
        return self.since + BEATS * self.beat


class Blanket(NamedTuple):
    terms: Terms
    count_in: Count
    hands: tuple[Hand, ...]
    tosses: tuple[Toss, ...] = ()
    ticks: int = 0

    @property
    def height(self) -> int:
        return self.tosses[-1].height if self.tosses else 0

    def stars(self, player: int) -> int:
        return sum(toss.efforts[player].mark is Mark.STAR for toss in self.tosses)

    def has_let_go(self, player: int) -> bool:
        """For good: until the count is nearly over, a hand may take hold again."""
        at = self.hands[player].let_go_at
        return at is not None and at >= self.count_in.cue - _WINDOW


class BlanketRules(ShortRules[Blanket]):
    def start(self, terms: Terms, dice: Dice) -> Blanket:
        count = Count(_LEAD_IN + dice.below(_LEAD_INS, "lead-in"), _beat(terms.level, 0, dice))
        return Blanket(terms, count, (Hand(),) * len(terms.players))

    def tick(self, state: Blanket, buttons: Sequence[Button], dice: Dice) -> Blanket:
        state = state._replace(ticks=state.ticks + 1)
        hands = tuple(_moved(state, player, button) for player, button in enumerate(buttons))
        state = state._replace(hands=hands)
        overdue = state.ticks - state.count_in.cue
        is_held = any(hand.grip >= _FIRM_GRIP for hand in hands)
        return _tossed(state, dice) if overdue >= (_WINDOW if is_held else 0) else state

    def judge(self, state: Blanket) -> Prizes | None:
        if len(state.tosses) < TOSSES:
            return None
        players = state.terms.players
        losers = [player for player in players if not _has_joined_in(state, player)]
        if state.height == SUN:
            return tuple(Prize.PIE if player in losers else Prize.CHERRY for player in players)
        if not losers:
            worst = min(_merit(state, player) for player in players)
            losers = [player for player in players if _merit(state, player) == worst]
        stars = [state.stars(player) for player in players]
        wins = (Prize.CHERRY if own == max(stars) > min(stars) else Prize.CLEAN for own in stars)
        return tuple(Prize.PIE if player in losers else win for player, win in enumerate(wins))

    def is_live(self, view: Blanket, player: int) -> bool:
        return not view.has_let_go(player)


def _beat(level: int, toss: int, dice: Dice) -> int:
    if level == 1:
        return dice.choice(_STEADY_BEATS, "beat")
    return dice.shuffled(_CHANGING_BEATS, "beats")[toss]


def _moved(state: Blanket, player: int, button: Button) -> Hand:
    hand = state.hands[player]
    if state.has_let_go(player):
        return hand
    if button.released and hand.grip >= _FIRM_GRIP and state.ticks > state.count_in.since:
        return Hand(let_go_at=state.ticks)
    if button.down:
        return Hand(1 if button.pressed else hand.grip + 1)
    return hand._replace(grip=0)


def _tossed(state: Blanket, dice: Dice) -> Blanket:
    """The cue has a say in what "together" was, or two players could not be told apart."""
    times = [state.count_in.cue]
    for player, hand in enumerate(state.hands):
        if hand.let_go_at is not None and state.has_let_go(player):
            times.append(hand.let_go_at)
    together = (median_low(times) + median_high(times)) // 2
    efforts = tuple(_effort(state, player, together) for player in state.terms.players)
    stars, helpers = sum(effort.mark is Mark.STAR for effort in efforts), len(times) - 1
    steps = (stars == helpers) + (100 * stars >= _STARS_NEEDED * helpers) if stars else 0
    number = len(state.tosses) + 1
    toss = Toss(state.ticks, efforts, min(number, state.height + steps))
    count = Count(state.ticks + FLIGHT_TICKS, _beat(state.terms.level, number % TOSSES, dice))
    return Blanket(state.terms, count, (Hand(),) * len(efforts), (*state.tosses, toss), state.ticks)


def _effort(state: Blanket, player: int, together: int) -> Effort:
    hand = state.hands[player]
    if hand.let_go_at is None:
        return Effort(Mark.LATE if hand.grip >= _FIRM_GRIP else Mark.IDLE)
    if not state.has_let_go(player):
        return Effort(Mark.EARLY)
    late = hand.let_go_at - together
    if abs(late) <= _GRACE[state.terms.balloons[player]]:
        return Effort(Mark.STAR, abs(late))
    return Effort(Mark.LATE if late > 0 else Mark.EARLY, abs(late))


def _has_joined_in(state: Blanket, player: int) -> bool:
    return sum(toss.efforts[player].miss is not None for toss in state.tosses) >= _FEWEST_TOSSES


def _merit(state: Blanket, player: int) -> tuple[int, int]:
    """Stars come first, as all can see them. Exact ticks only part those who are level."""
    misses = (toss.efforts[player].miss for toss in state.tosses)
    return state.stars(player), -sum(2 * _WINDOW if miss is None else miss for miss in misses)
