"""Two glasses each, one after the other. Letting go ends a glass, and an overflow ends the game.

At level 2 the glasses are oddly shaped, so the cream speeds up where they narrow. At level 3 a
napkin hides the top of each.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.by_seat import put
from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import FEWEST_TICKS, Button, ShortRules, Terms

BRIM = 1000  # heights are in thousandths of a glass
GLASSES = 2
LAST_TICK = 300
# Each glass's width in hundredths, at five heights from its foot to its brim.
SHAPES = {
    "tumbler": (84, 88, 92, 96, 100),
    "mug": (100, 100, 100, 100, 100),
    "sundae": (46, 70, 92, 108, 116),
    "flask": (116, 116, 92, 58, 58),
    "hourglass": (112, 88, 48, 88, 112),
    "barrel": (70, 108, 118, 104, 66),
}

_PLAIN, _ODD = ("tumbler", "mug"), ("sundae", "flask", "hourglass", "barrel")
_LEAST_FLOW, _FLOWS = 1300, 400  # a tick raises the cream by its flow over the glass's width
_FALSE_START = 300  # below this, letting go does not end a glass
_CHANGE_TICKS = 18  # from one glass to the next
_HEAP, _HEAP_A_BALLOON = 130, 40  # how far it stands above the brim before it spills
_MARK, _MARK_A_BALLOON = 14, 12  # as good as the brim, above and below it
_SLOWED_FROM, _SLOWING_A_BALLOON = 700, 9  # percent
_NAPKIN_FROM, _NAPKIN_A_BALLOON = 560, 110
_GOOD_MISS, _WORST_MISS = 70, 700  # of both glasses together


class Glass(NamedTuple):
    shape: str
    flow: int

    def width_at(self, height: int) -> int:
        widths = SHAPES[self.shape]
        if height >= BRIM:
            return max(100, widths[-1])
        part, into = divmod(height, BRIM // (len(widths) - 1))
        return widths[part] + (widths[part + 1] - widths[part]) * into * (len(widths) - 1) // BRIM


class Pourer(NamedTuple):
    heights: tuple[int, ...] = (0,) * GLASSES
    glass: int = 0  # GLASSES once they are done
    squirting: bool = False
    ready_at: int = 0
    spilt: bool = False

    @property
    def done(self) -> bool:
        return self.spilt or self.glass == GLASSES


class Fill(NamedTuple):
    terms: Terms
    glasses: tuple[Glass, ...]
    pourers: tuple[Pourer, ...]
    ticks: int = 0

    def mark(self, player: int) -> int:
        return _MARK + _MARK_A_BALLOON * self.terms.balloons[player]

    def napkin_from(self, player: int) -> int | None:
        """The height from which it hides the cream, up to the brim."""
        lowest = _NAPKIN_FROM + _NAPKIN_A_BALLOON * self.terms.balloons[player]
        return lowest if self.terms.level == 3 else None

    def rise(self, player: int, glass: int, height: int) -> int:
        """In one tick of squirting."""
        slowing = _SLOWING_A_BALLOON * self.terms.balloons[player] * (height >= _SLOWED_FROM)
        own = self.glasses[glass]
        return own.flow * (100 - slowing) // (100 * own.width_at(height))

    def miss(self, player: int, glass: int) -> int:
        return max(0, abs(self.pourers[player].heights[glass] - BRIM) - self.mark(player))


class FillRules(ShortRules[Fill]):
    def start(self, terms: Terms, dice: Dice) -> Fill:
        shapes = dice.shuffled(_ODD if terms.level == 2 else _PLAIN, "shapes")[:GLASSES]
        glasses = (Glass(shape, _LEAST_FLOW + dice.below(_FLOWS, shape)) for shape in shapes)
        return Fill(terms, tuple(glasses), (Pourer(),) * len(terms.players))

    def tick(self, state: Fill, buttons: Sequence[Button], dice: Dice) -> Fill:
        pourers = tuple(_poured(state, player, button) for player, button in enumerate(buttons))
        return state._replace(pourers=pourers, ticks=state.ticks + 1)

    def judge(self, state: Fill) -> Prizes | None:
        all_done = state.ticks >= FEWEST_TICKS and all(pourer.done for pourer in state.pourers)
        if not all_done and state.ticks < LAST_TICK:
            return None
        return prizes_by_merit([_merit(state, each) for each in state.terms.players], -_GOOD_MISS)

    def is_live(self, view: Fill, player: int) -> bool:
        return not view.pourers[player].done


def _poured(state: Fill, player: int, button: Button) -> Pourer:
    pourer = state.pourers[player]
    if pourer.done or state.ticks < pourer.ready_at:
        return pourer
    height = pourer.heights[pourer.glass]
    if button.released and pourer.squirting and height >= _FALSE_START:
        return Pourer(pourer.heights, pourer.glass + 1, ready_at=state.ticks + _CHANGE_TICKS)
    if not button.down:
        return pourer._replace(squirting=False)
    height += state.rise(player, pourer.glass, height)
    spilt = height > BRIM + _HEAP + _HEAP_A_BALLOON * state.terms.balloons[player]
    heights = put(pourer.heights, pourer.glass, height)
    return pourer._replace(heights=heights, squirting=not spilt, spilt=spilt)


def _merit(state: Fill, player: int) -> int | None:
    miss = sum(state.miss(player, glass) for glass in range(GLASSES))
    return None if state.pourers[player].spilt or miss > _WORST_MISS else -miss
