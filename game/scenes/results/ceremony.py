"""What the screens between matches have in common: the cast performs, and then offers choices."""

from abc import abstractmethod
from collections.abc import Sequence

from game.graphics.motion import Script, ScriptPlayer
from game.props.kid.cast import Cast
from game.scenes.menus.base import MenuScene
from game.scenes.services import Services
from game.ui.menu import Choice, Item, side_by_side


class CeremonyScene(MenuScene):
    def __init__(self, services: Services, cast: Cast, choices: Sequence[Choice]) -> None:
        super().__init__(services)
        self.cast, self.choices = cast, choices
        self._script = ScriptPlayer()
        self._script.start(self._when_up())

    @abstractmethod
    def perform(self) -> Script:
        """Begins in the scene's first frame."""

    def enter(self) -> None:
        super().enter()
        self.cast.compose()

    def items(self) -> list[Item]:
        return side_by_side(self.choices, (500, 110), 968)

    def back(self) -> None:
        """Only points at the way out: a stray press must not end the evening."""
        if self.choices:
            self.menu.focus = self.choices[-1].icon

    def update(self, dt: float) -> None:
        super().update(dt)
        self._script.update(dt)
        self.cast.animate(dt)

    def _when_up(self) -> Script:
        yield 0
        yield from self.perform()
