"""After the final: the champion is crowned, and gets to pie someone."""

from collections.abc import Callable

from game.engine.cup import Cup
from game.graphics.motion import Script
from game.props.kid.cast import Cast
from game.scenes.cup.champion import ChampionScene
from game.scenes.services import Services


class CrowningScene(ChampionScene):
    """Like every ceremony it wants `set_party`, by which it knows the champion's button."""

    def __init__(self, services: Services, cup: Cup, cast: Cast, then: Callable[[], None]) -> None:
        super().__init__(services, cup, cast, ())
        self._then = then

    def perform(self) -> Script:
        yield from self._build_up()
        self._crown()
        yield 3
        self._then()
