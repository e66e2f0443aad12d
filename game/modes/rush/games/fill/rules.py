"""Three glasses each, one at a time and each quicker. Letting go in the band earns a tick.

At level 2 the glasses are oddly shaped, so the cream speeds up where they narrow. At level 3 a
napkin hides the cream on its way up to the band.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import FEWEST_TICKS, Button, ShortRules, Terms

BRIM = 1000  # heights are in thousandths of a glass
GLASSES = 3
CHANGE_TICKS = 28  # from the end of one glass to the start of the next
LAST_TICK = 285
# Each glass's width in hundredths, at five heights from its foot to its brim.
SHAPES = {
    "tumbler": (80, 85, 90, 95, 100),
    "sundae": (56, 74, 90, 102, 106),
    "flask": (106, 106, 88, 62, 62),
    "hourglass": (104, 92, 48, 88, 104),
}

_ODD = "sundae", "flask", "hourglass"
_BAND, _BAND_A_BALLOON = 220, 52  # down from the brim
_RISES, _RISE_SPREAD = (24, 28, 33), 4  # in a tick, in the band, by glass
_FALSE_START = 250  # below this, letting go does not end a glass


class Mark(StrEnum):
    SHORT = auto()
    FULL = auto()
    SPILT = auto()


class Glass(NamedTuple):
    shape: str
    rise_in_band: int

    def width_at(self, height: int) -> int:
        widths = SHAPES[self.shape]
        step = BRIM // (len(widths) - 1)
        part, into = divmod(min(height, BRIM - 1), step)
        return widths[part] + (widths[part + 1] - widths[part]) * into // step

    def rise_at(self, height: int) -> int:
        """In one tick of squirting."""
        return self.rise_in_band * self.width_at(BRIM - _BAND // 2) // self.width_at(height)


class Pourer(NamedTuple):
    marks: tuple[Mark, ...] = ()  # one for each glass that has ended
    height: int = 0
    last_height: int = 0  # in the glass that ended last
    squirting: bool = False
    ready_at: int = 0

    @property
    def done(self) -> bool:
        return len(self.marks) == GLASSES


class Fill(NamedTuple):
    terms: Terms
    glasses: tuple[Glass, ...]
    pourers: tuple[Pourer, ...]
    ticks: int = 0

    @property
    def has_napkins(self) -> bool:
        return self.terms.level == 3

    def can_squirt(self, player: int) -> bool:
        pourer = self.pourers[player]
        return not pourer.done and self.ticks >= pourer.ready_at


def band_from(balloons: int) -> int:
    """It reaches from this height to the brim."""
    return BRIM - _BAND - _BAND_A_BALLOON * balloons


class FillRules(ShortRules[Fill]):
    def start(self, terms: Terms, dice: Dice) -> Fill:
        shapes = dice.shuffled(_ODD, "shapes") if terms.level == 2 else ["tumbler"] * GLASSES
        rises = (rise + dice.below(_RISE_SPREAD, "rise", rise) for rise in _RISES)
        return Fill(terms, tuple(map(Glass, shapes, rises)), (Pourer(),) * len(terms.players))

    def tick(self, state: Fill, buttons: Sequence[Button], dice: Dice) -> Fill:
        pourers = tuple(_poured(state, player, button) for player, button in enumerate(buttons))
        return state._replace(pourers=pourers, ticks=state.ticks + 1)

    def judge(self, state: Fill) -> Prizes | None:
        all_done = state.ticks >= FEWEST_TICKS and all(pourer.done for pourer in state.pourers)
        if not all_done and state.ticks < LAST_TICK:
            return None
        full = [pourer.marks.count(Mark.FULL) or None for pourer in state.pourers]
        return prizes_by_merit(full, GLASSES)

    def is_live(self, view: Fill, player: int) -> bool:
        """Also between glasses: a hold that begins then squirts as soon as the next is there."""
        return not view.pourers[player].done


def _poured(state: Fill, player: int, button: Button) -> Pourer:
    pourer = state.pourers[player]
    if not state.can_squirt(player):
        return pourer
    height = pourer.height
    if button.released and pourer.squirting and height >= _FALSE_START:
        mark = Mark.FULL if height >= band_from(state.terms.balloons[player]) else Mark.SHORT
    elif button.down:
        height += state.glasses[len(pourer.marks)].rise_at(height)
        if height <= BRIM:
            return pourer._replace(height=height, squirting=True)
        mark, height = Mark.SPILT, BRIM
    else:
        return pourer._replace(squirting=False)
    return Pourer((*pourer.marks, mark), last_height=height, ready_at=state.ticks + CHANGE_TICKS)
