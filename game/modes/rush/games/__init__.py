"""The short games. Stored matches are dealt from this list, so it must not change."""

from game.modes.rush.games import (
    band,
    blanket,
    catch,
    cloche,
    count,
    duck,
    fill,
    granny,
    hotpie,
    noon,
    order,
    rocket,
    skyhigh,
    slice,
    waiter,
    who,
)
from game.modes.rush.short_game import ShortGame

_GAMES = (
    *(skyhigh, noon, duck, catch),
    *(fill, granny, waiter, rocket),
    *(count, order, cloche, band),
    *(slice, hotpie, blanket, who),
)
GAMES: dict[str, ShortGame] = {game.GAME.id: game.GAME for game in _GAMES}
