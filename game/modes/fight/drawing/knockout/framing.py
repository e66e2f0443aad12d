"""The camera of a knock-out, which closes in on those who are left."""

import math

from pygame import FRect, Vector2
from pygame.math import clamp, lerp

from game.graphics.camera import WIDE, Shot
from game.graphics.canvas import HEIGHT, SCREEN, WIDTH, scaled
from game.kit.world import World
from game.modes.fight.drawing.knockout.round_change import CHANGES
from game.modes.fight.drawing.picture import FloorPicture
from game.modes.fight.play.custard import RISES
from game.stage.floors import FLOOR

_ZOOMS = 1, 1.2, 1.4
_KID = FRect(-100, -320, 200, 420)  # from the stool's foot, at size 1
_RIDERS_FACE = 190  # above the back rim, at size 1
_ROOM, _SPARE = (260, 40), (200, 50)  # kept round the kids; and wanted as well, before it closes in
_HUD_HEIGHT = 150
_SECONDS_BEFORE_CLOSING, _SECONDS_AFTER_OPENING = 0.8, 4
_PANNING, _CLOSING, _OPENING = 3, 1.6, 5  # how quickly each settles, a second


class Framing:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._context, self._picture = world.context, picture
        self._step = 0  # among the zooms
        self._wait = _SECONDS_BEFORE_CLOSING
        world.each_step(self._follow)

    def _follow(self, dt: float) -> None:
        view, camera = self._picture.view, self._context.camera
        if not view.rounds or CHANGES <= view.round_ticks <= 0 or self._context.wants_few_cuts:
            self._step, self._wait, camera.following = 0, _SECONDS_BEFORE_CLOSING, WIDE
        elif view.over:
            camera.following = _towards(camera.following, WIDE, dt)
        else:
            kids = self._those_left()
            wanted = self._with_surroundings(kids)
            self._choose_zoom(wanted, dt)
            shot = _towards(camera.following, _shot_of(wanted, _ZOOMS[self._step]), dt)
            camera.following = _holding(shot, kids)

    def _those_left(self) -> FRect:
        picture = self._picture
        kid = scaled(_KID, picture.screen.size)
        seats = zip(picture.fighters, picture.view.drivers, strict=True)
        areas = [kid.move(fighter.at) for fighter, driver in seats if not driver.out] or [SCREEN]
        return areas[0].unionall(areas).clip(SCREEN)

    def _with_surroundings(self, kids: FRect) -> FRect:
        """The riders, and any doors, from which a kid can come out at any time."""
        view, screen = self._picture.view, self._picture.screen
        area = kids.inflate(_ROOM)
        if any(driver.out for driver in view.drivers):
            area.union_ip((area.centerx, FLOOR.top - _RIDERS_FACE * screen.size, 0, 0))
        for doors in view.ground.floor.doors:
            for x, y in (doors[:2], doors[2:]):
                area.union_ip(scaled(_KID, screen.size).move(FLOOR.left + x, FLOOR.top + y))
        return area.clip(SCREEN)

    def _choose_zoom(self, wanted: FRect, dt: float) -> None:
        """It opens at once and closes late, so that it never pumps."""
        view = self._picture.view
        out = sum(driver.out for driver in view.drivers)
        may_close = 2 * out >= len(view.drivers) or view.round_ticks >= RISES
        closer = _ZOOMS[self._step + 1 :]
        self._wait -= dt
        if _closest(wanted) < _ZOOMS[self._step]:
            self._step, self._wait = self._step - 1, _SECONDS_AFTER_OPENING
        elif not (may_close and closer and _closest(wanted.inflate(_SPARE)) >= closer[0]):
            self._wait = max(self._wait, _SECONDS_BEFORE_CLOSING)
        elif self._wait <= 0:
            self._step, self._wait = self._step + 1, _SECONDS_BEFORE_CLOSING


def _closest(area: FRect) -> float:
    """The zoom at which it just fits, below the HUD's middle."""
    return max(1, min(WIDTH / area.width, (HEIGHT - _HUD_HEIGHT / 2) / area.height))


def _shot_of(area: FRect, zoom: float) -> Shot:
    """Spare height goes first to clearing the HUD."""
    spare = HEIGHT / zoom - area.height
    above = min(spare, (spare + _HUD_HEIGHT) / 2)
    return Shot((area.centerx, area.top - above + HEIGHT / zoom / 2), zoom)


def _towards(shot: Shot, goal: Shot, dt: float) -> Shot:
    rate = _CLOSING if goal.zoom > shot.zoom else _OPENING
    centre = Vector2(shot.view.center).lerp(goal.view.center, 1 - math.exp(-_PANNING * dt))
    return Shot((centre.x, centre.y), lerp(shot.zoom, goal.zoom, 1 - math.exp(-rate * dt)))


def _holding(shot: Shot, area: FRect) -> Shot:
    """Changed as little as will keep all of that area in view."""
    zoom = min(shot.zoom, WIDTH / area.width, HEIGHT / area.height)
    across, down = WIDTH / zoom / 2, HEIGHT / zoom / 2
    x = clamp(shot.centre[0], area.right - across, area.left + across)
    y = clamp(shot.centre[1], area.bottom - down, area.top + down)
    return Shot((x, y), zoom)
