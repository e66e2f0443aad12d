"""Where a game can be played, and which of those places the family has chosen."""

import random

from game.engine.mode import Mode
from game.engine.setup import HOME_STAGE
from game.scenes.services import Services
from game.stage.floors import ENDING

SURPRISE = ""


class Places:
    """Arenas are remembered apart from stages, since most of them are no use to other games."""

    def __init__(self, services: Services, mode: Mode | None) -> None:
        self._settings, self._stages = services.settings, services.stages
        self._arenas = mode.arenas if mode else ()

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys([*self._arenas, *self._stages.ids]))

    @property
    def chosen(self) -> str:
        """The settings may name one that is gone, or the arena of a stage."""
        settings, known = self._settings, (SURPRISE, *self.ids)
        named = settings.arena if self._arenas and settings.arena is not None else settings.stage
        return next(
            (one for one in (named, named.removesuffix(ENDING)) if one in known), HOME_STAGE
        )

    def beside(self, step: int) -> str:
        offered = [*self.ids, SURPRISE]
        return offered[(offered.index(self.chosen) + step) % len(offered)]

    def step(self, step: int) -> None:
        if self._arenas:
            self._settings.arena = self.beside(step)
        else:
            self._settings.stage = self.beside(step)

    def for_a_match(self) -> str:
        return self.chosen or random.choice(self.ids)
