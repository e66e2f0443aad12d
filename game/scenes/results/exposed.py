"""After a match: what was hidden all along."""

from game.graphics.canvas import Canvas
from game.kit.presenter import Presenter
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.services import Services
from game.ui.layout import centred
from game.ui.menu import Item


class ExposedScene(MenuScene):
    presses_count_from = DOUBLE_PRESS

    def __init__(self, services: Services, presenter: Presenter) -> None:
        super().__init__(services)
        self._presenter = presenter
        presenter.context.cast.compose()
        presenter.context.say("open_toy")
        presenter.show.expose(presenter.match.disclose())

    def items(self) -> list[Item]:
        return [Item("back", centred((1764, 971), (110, 110)), self.back, "back")]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._presenter.update(dt)

    def draw_scenery(self, canvas: Canvas) -> None:
        self._presenter.draw(canvas)
