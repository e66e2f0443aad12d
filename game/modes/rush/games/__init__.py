"""The short games. Stored matches are dealt from this list, so it must not change."""

import importlib
import pkgutil

from game.modes.rush.short_game import Family, ShortGame

_GAMES = [
    importlib.import_module(f"{__name__}.{each.name}")
    for each in pkgutil.iter_modules(__path__)
    if each.ispkg
]
_GAMES.sort(key=lambda game: list(Family).index(game.GAME.family))
GAMES: dict[str, ShortGame] = {game.GAME.id: game.GAME for game in _GAMES}
