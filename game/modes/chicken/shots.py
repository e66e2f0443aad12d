"""How close the camera goes. It is told only the public count of clicks, and who is still in."""

from collections.abc import Sequence

from pygame import FRect

from game.graphics.camera import Shot
from game.graphics.canvas import HEIGHT, SAFE, WIDTH, scaled
from game.modes.chicken.station import Station
from game.ui.layout import BOTTOM_BAR

_CLOSER_FROM, _CLOSER = 3, 1.1  # a click, and the zoom from then on
_CLOSEST_FROM, _CLOSEST = 6, 1.28
_BLUR_FROM, _BLUR_A_CLICK = 2, 0.2
_CLEAR = FRect(SAFE.left / 2, SAFE.top, WIDTH - SAFE.left, BOTTOM_BAR.top - SAFE.top)
_PAUSE_CORNER = FRect(1730, 50, 100, 100)


def shot_for(clicks: int, stations: Sequence[Station]) -> Shot:
    """Closer on everybody, and then on those who are in, as long as no face is covered."""
    blur = round(min(1, max(0, clicks - _BLUR_FROM) * _BLUR_A_CLICK), 1)
    staying = [station for station in stations if not station.out]
    choices = (_CLOSEST_FROM, _CLOSEST, staying), (_CLOSER_FROM, _CLOSER, stations)
    for earliest, zoom, subjects in choices:
        wanted = subjects[0].area.unionall([station.area for station in subjects])
        y = wanted.bottom - (_CLEAR.bottom - 2 - HEIGHT / 2) / zoom
        for height in (y, wanted.centery):
            shot = Shot((wanted.centerx, height), zoom, blur)
            if clicks >= earliest and _frames(shot, wanted, stations):
                return shot
    return Shot(blur=blur)


def _frames(shot: Shot, wanted: FRect, stations: Sequence[Station]) -> bool:
    def on_screen(area: FRect) -> FRect:
        return scaled(area.move(-shot.view.left, -shot.view.top), shot.zoom)

    needed = [on_screen(area) for each in stations for area in (each.face_area, each.score_area)]
    covered = any(cover.collidelist(needed) >= 0 for cover in (BOTTOM_BAR, _PAUSE_CORNER))
    return _CLEAR.contains(on_screen(wanted)) and not covered
