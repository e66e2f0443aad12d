"""Each short game's skit. PyInstaller sees these imports, and the rules load without them."""

from importlib import import_module
from typing import Any

from game.modes.rush.games import GAMES
from game.modes.rush.skit import Skit

SKITS: dict[str, type[Skit[Any]]] = {
    game.id: getattr(import_module(f"{game.package}.skit"), f"{game.id.title()}Skit")
    for game in GAMES.values()
}
