"""How close the camera goes. It is told only the public count of clicks, and who is still in."""

from collections.abc import Sequence

from pygame import FRect

from game.graphics.camera import Shot
from game.graphics.canvas import HEIGHT, SAFE, WIDTH, scaled
from game.modes.chicken.station import Station
from game.ui.layout import BOTTOM_BAR

_BLUR_FROM = 3  # clicks
_ZOOMS = ((5, 1.6), (4, 1.18))  # each with the click from which it is tried
_CLEAR = FRect(SAFE.left / 2, SAFE.top / 2, WIDTH - SAFE.left, BOTTOM_BAR.top - SAFE.top / 2)
_PAUSE_CORNER = FRect(1730, 50, 100, 100)


def shot_for(clicks: int, stations: Sequence[Station], dark: bool) -> Shot:
    """The room goes, and then it closes in on those who are in, as long as nothing is covered."""
    first, *others = (station.area for station in stations if not station.out)
    wanted = first.unionall(others)
    for zoom in (zoom for earliest, zoom in _ZOOMS if clicks >= earliest):
        lowest = wanted.bottom - (_CLEAR.bottom - 2 - HEIGHT / 2) / zoom
        highest = wanted.top - (_CLEAR.top + 2 - HEIGHT / 2) / zoom
        for height in (lowest, wanted.centery, highest):
            shot = Shot((wanted.centerx, height), zoom, blur=1)
            if _frames(shot, wanted, stations):
                return shot
    return Shot(blur=dark or clicks >= _BLUR_FROM)


def _frames(shot: Shot, wanted: FRect, stations: Sequence[Station]) -> bool:
    def on_screen(area: FRect) -> FRect:
        return scaled(area.move(-shot.view.left, -shot.view.top), shot.zoom)

    needed = [
        on_screen(area)
        for each in stations
        for area in ((each.face_area,) if each.out else (each.face_area, each.spot.plate))
    ]
    covered = any(cover.collidelist(needed) >= 0 for cover in (BOTTOM_BAR, _PAUSE_CORNER))
    return _CLEAR.contains(on_screen(wanted)) and not covered
