"""Where the camera looks in a Showdown."""

from collections.abc import Sequence

from game.graphics.camera import Shot
from game.graphics.canvas import HEIGHT, WIDTH
from game.modes.showdown.team import Team

RACE = Shot(blur=1)  # both sides, the track and the buttons all count, so only the room goes

_CLOSEST = 1.6
_ROOM = 0.9 * WIDTH, 0.9 * HEIGHT  # for a team's heads
_CAPTION_DEPTH = 50  # how far below the middle of the screen a team is put


def close_ups(teams: Sequence[Team]) -> list[Shot]:
    """One for each team, at a zoom that they share."""
    areas = [team.area for team in teams]
    fitting = min(min(_ROOM[0] / area.width, _ROOM[1] / area.height) for area in areas)
    zoom = max(1, min(_CLOSEST, fitting))
    return [Shot((area.centerx, area.centery - _CAPTION_DEPTH / zoom), zoom, 1) for area in areas]
