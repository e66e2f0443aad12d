"""The places to play: maps made in Tiled, shipped in levels/ or added by the family."""

from game.stage.arena import Arena
from game.stage.library import Stages
from game.stage.limits import StageError
from game.stage.places import Place
from game.stage.stage import Stage

__all__ = ["Arena", "Place", "Stage", "StageError", "Stages"]
