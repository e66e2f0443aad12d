"""The same things fall on everybody. The most cherries win, and a sock knocks two off the plate.

From level 2 some cherries are twins, and each of those has a sock falling beside it. At level 3
gusts blow the rest sideways as they fall. Each balloon widens a plate, and lifts one sock off it.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import Button, ShortRules, Terms

END = 290  # a plate's middle goes this far each way from the middle of its column
LANE = 350  # things land in the middle, or this far to one side
HALF_PLATE, HALF_PLATE_A_BALLOON = 195, 34
FALL_TICKS = 54  # from being seen to landing

_SPEED = 19
_CHERRY_GRACE, _SOCK_GRACE = 45, 15  # at a plate's rim, a close call goes the player's way
_LANES = -LANE, 0, LANE
_WAVE_TICKS = 25
_FEEBLE = 3  # cherries
_SPARED_ONE_IN = 10  # of all the cherries that fell, by somebody who has done well


class Kind(StrEnum):
    CHERRY = auto()
    TWINS = auto()
    SOCK = auto()


_WORTH = {Kind.CHERRY: 1, Kind.TWINS: 2, Kind.SOCK: -2}  # in cherries
# What falls after the first cherry, in any order.
_PLAIN_WAVES = (Kind.CHERRY,) * 6 + (Kind.SOCK,) * 2
_RICH_WAVES = (Kind.CHERRY,) * 4 + (Kind.TWINS,) * 3 + (Kind.SOCK,)
_WAVES = 1 + len(_PLAIN_WAVES)
LAST_TICK = FALL_TICKS + (_WAVES - 1) * _WAVE_TICKS + 10


class Fall(NamedTuple):
    kind: Kind
    start: int  # across, where it hangs
    place: int  # and where it lands
    lands_at: int


class Plate(NamedTuple):
    place: int = 0
    heading: int = 1  # -1 is to the left
    cherries: int = 0
    socks: int = 0
    socks_lifted: int = 0  # by balloons
    caught: tuple[Fall, ...] = ()  # of the last wave to land

    def turned(self) -> "Plate":
        return self._replace(heading=-self.heading)

    def after(self, ticks: int) -> "Plate":
        """Left to itself, it bounces from end to end."""
        round_trip = (END + self.heading * self.place + _SPEED * ticks) % (4 * END)
        heading = self.heading if round_trip < 2 * END else -self.heading
        return self._replace(place=heading * (round_trip % (2 * END) - END), heading=heading)


class Catch(NamedTuple):
    terms: Terms
    plates: tuple[Plate, ...]
    falls: tuple[Fall, ...]  # all that have been seen so far, in order
    ticks: int = 0

    def reach(self, player: int, kind: Kind) -> int:
        """From the plate's middle."""
        rim = HALF_PLATE + HALF_PLATE_A_BALLOON * self.terms.balloons[player]
        return rim - _SOCK_GRACE if kind is Kind.SOCK else rim + _CHERRY_GRACE


class CatchRules(ShortRules[Catch]):
    def start(self, terms: Terms, dice: Dice) -> Catch:
        plates = (Plate(heading=_first_heading(dice)),) * len(terms.players)
        return Catch(terms, plates, _deal_wave(0, terms.level, dice))

    def tick(self, state: Catch, buttons: Sequence[Button], dice: Dice) -> Catch:
        ticks, falls = state.ticks + 1, state.falls
        landing = [fall for fall in falls if fall.lands_at == ticks]
        plates = tuple(
            _catch(state, player, (plate.turned() if button.pressed else plate).after(1), landing)
            for player, (plate, button) in enumerate(zip(state.plates, buttons, strict=True))
        )
        wave, into = divmod(ticks, _WAVE_TICKS)
        if not into and wave < _WAVES:
            falls += _deal_wave(wave, state.terms.level, dice)
        return state._replace(plates=plates, falls=falls, ticks=ticks)

    def judge(self, state: Catch) -> Prizes | None:
        if state.ticks < LAST_TICK:
            return None
        counts = (plate.cherries for plate in state.plates)
        fell = sum(max(0, _WORTH[fall.kind]) for fall in state.falls)
        good = fell - fell // _SPARED_ONE_IN
        return prizes_by_merit([count if count >= _FEEBLE else None for count in counts], good)


def _first_heading(dice: Dice) -> int:
    return dice.choice((-1, 1), "heading")


def _deal_wave(wave: int, level: int, dice: Dice) -> tuple[Fall, ...]:
    kinds = Kind.CHERRY, *dice.shuffled(_PLAIN_WAVES if level == 1 else _RICH_WAVES, "waves")
    kind, lands_at = kinds[wave], FALL_TICKS + wave * _WAVE_TICKS
    unturned = Plate(heading=_first_heading(dice)).after(lands_at)
    place = dice.choice(_lanes_for(kind, wave, unturned), "place", wave)
    other = dice.choice([lane for lane in _LANES if lane != place], "other", wave)
    if kind is Kind.TWINS:
        return Fall(kind, place, place, lands_at), Fall(Kind.SOCK, other, other, lands_at)
    return (Fall(kind, other if level == 3 else place, place, lands_at),)


def _lanes_for(kind: Kind, wave: int, unturned: Plate) -> Sequence[int]:
    """A plate that is never turned meets the lone socks, and misses every other cherry at least.

    If it missed them all, one early press would be enough to catch most.
    """
    if kind is Kind.SOCK:
        return [min(_LANES, key=lambda lane: abs(lane - unturned.place))]
    reach = HALF_PLATE + _CHERRY_GRACE
    return [lane for lane in _LANES if wave % 2 or abs(lane - unturned.place) > reach]


def _catch(state: Catch, player: int, plate: Plate, landing: Sequence[Fall]) -> Plate:
    if not landing:
        return plate
    caught = tuple(
        fall for fall in landing if abs(fall.place - plate.place) <= state.reach(player, fall.kind)
    )
    kinds = [fall.kind for fall in caught]
    if Kind.SOCK in kinds and plate.socks_lifted < state.terms.balloons[player]:
        kinds.remove(Kind.SOCK)
        plate = plate._replace(socks_lifted=plate.socks_lifted + 1)
    cherries = max(0, plate.cherries + sum(_WORTH[kind] for kind in kinds))
    socks = plate.socks + kinds.count(Kind.SOCK)
    return plate._replace(cherries=cherries, socks=socks, caught=caught)
