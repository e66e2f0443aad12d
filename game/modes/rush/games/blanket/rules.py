"""Three tosses, each counted in. All hold, and whoever lets go with the others earns a star.

A toss in which most earn one sends the trifle a step higher: to the gull, the kite and the sun. A
toss in which all do also makes up for one that flopped. The sun gives everybody one more star.
Three stars get a cherry, and two a clean face.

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
_PRIZES = Prize.CHERRY, Prize.CLEAN, Prize.PIE, Prize.PIE  # by the stars that are missing


class Mark(StrEnum):
    STAR = auto()
    EARLY = auto()
    LATE = auto()
    IDLE = auto()


class Hand(NamedTuple):
    grip: int = 0  # ticks for which the button has been down
    let_go_at: int | None = None  # of a firm grip, for the coming toss


class Toss(NamedTuple):
    cue: int
    at: int
    marks: tuple[Mark, ...]  # by player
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
        return sum(toss.marks[player] is Mark.STAR for toss in self.tosses)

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
        gift = state.height == SUN
        missing = (max(0, TOSSES - state.stars(player) - gift) for player in state.terms.players)
        return tuple(_PRIZES[count] for count in missing)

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
    marks = tuple(_mark(state, player, together) for player in state.terms.players)
    stars, helpers = marks.count(Mark.STAR), len(times) - 1
    steps = (stars == helpers) + (100 * stars >= _STARS_NEEDED * helpers) if stars else 0
    number = len(state.tosses) + 1
    toss = Toss(state.count_in.cue, state.ticks, marks, min(number, state.height + steps))
    count = Count(state.ticks + FLIGHT_TICKS, _beat(state.terms.level, number % TOSSES, dice))
    return Blanket(state.terms, count, (Hand(),) * len(marks), (*state.tosses, toss), state.ticks)


def _mark(state: Blanket, player: int, together: int) -> Mark:
    hand = state.hands[player]
    if hand.let_go_at is None:
        return Mark.LATE if hand.grip >= _FIRM_GRIP else Mark.IDLE
    if not state.has_let_go(player):
        return Mark.EARLY
    late = hand.let_go_at - together
    if abs(late) <= _GRACE[state.terms.balloons[player]]:
        return Mark.STAR
    return Mark.LATE if late > 0 else Mark.EARLY
