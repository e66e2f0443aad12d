"""Those who sit behind the title's menu: the family, or the eight kids until there is one."""

import random

from pygame import Vector2

from game.engine.setup import HOME_STAGE, KIDS, Player
from game.graphics.canvas import WIDTH, Canvas
from game.props.kid import Feeling, Gesture, Kid
from game.props.kid.figure import figure_of
from game.scenes.services import Services
from game.scenes.title.family import CROWN
from game.ui.fitting import draw_fitted

_SETTLING = 0.05  # so that the first picture needs only the heads that the second does
# A look is slow to draw, so the family comes after the first picture, one by one.
_FIRST_ARRIVAL, _BETWEEN_ARRIVALS = 0.3, 0.12
_WIDEST_PITCH = 300
_TROPHY, _TROPHY_SIDE = Vector2(84, -40), 110  # from the champion's base


class Table:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._kids: list[Kid] = []
        self._time = self._complete_at = 0.0
        self._random = random.Random(0)

    @property
    def is_complete(self) -> bool:
        return self._time >= self._complete_at

    def seat(self, family: list[Player]) -> None:
        players = family or [Player(kid) for kid in KIDS]
        if [figure_of(player) for player in players] == [kid.figure for kid in self._kids]:
            return
        if family and not self._kids:
            self._complete_at = _FIRST_ARRIVAL + _BETWEEN_ARRIVALS * len(family)
        places = self._services.stages.get(HOME_STAGE).places(len(KIDS))
        span = places[-1].base[0] - places[0].base[0]
        pitch = min(_WIDEST_PITCH, span / max(1, len(players) - 1))
        self._kids = []
        for seat, (player, place) in enumerate(zip(players, places, strict=False)):
            kid = Kid(player.kid, self._services.settings, seed=seat)
            kid.dress_as(player)
            kid.base = Vector2(WIDTH / 2 + pitch * (seat - (len(players) - 1) / 2), place.base[1])
            kid.size = place.size
            kid.update(_SETTLING)
            self._kids.append(kid)
        self._services.art.expect_players(players)

    def forget_pictures(self) -> None:
        for kid in self._kids:
            kid.forget_pictures()

    def update(self, dt: float) -> None:
        before = len(self._present)
        self._time += dt
        for kid in self._present[before:]:
            kid.act(Gesture.HOP)
        for kid in self._present:
            kid.update(dt)

    def draw(self, canvas: Canvas) -> None:
        for kid in self._present:
            kid.draw(canvas)
        for kid in self._present:
            if kid.player.hat == CROWN:
                draw_fitted(canvas, "menu/trophy", kid.base + _TROPHY, _TROPHY_SIDE)

    def notice_sock(self, at: Vector2) -> None:
        for kid in self._kids:
            kid.look_at(at)
        self._kids[-1].act(Gesture.HOLD_NOSE)

    def start_an_antic(self) -> None:
        star = self._random.choice(self._kids)
        if self._random.random() < 0.5:
            star.pull_face()
        else:
            star.act(Gesture.WAVE)
        for seat, kid in enumerate(self._kids):
            beside = 0 < abs(seat - self._kids.index(star)) <= 2
            kid.look_at(star.face if beside else None)
            if beside and self._random.random() < 0.25:
                kid.feel(Feeling.LAUGH, 1.2)

    @property
    def _present(self) -> list[Kid]:
        to_come = max(0, int((self._complete_at - self._time) / _BETWEEN_ARRIVALS))
        return self._kids[: max(0, len(self._kids) - to_come)]
