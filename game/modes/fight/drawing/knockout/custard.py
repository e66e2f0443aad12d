"""The custard that closes in on a round of a knock-out: plain fills, with wavy edges."""

from collections.abc import Iterator

from pygame import FRect, Vector2
from pygame.math import clamp

from game.engine.real_time import TICKS_A_SECOND
from game.engine.rules import Step
from game.graphics.canvas import Canvas, Stamp
from game.graphics.motion import ease_out
from game.kit.world import World
from game.modes.fight.drawing.picture import FloorPicture
from game.modes.fight.play.custard import RISES, dry_part
from game.modes.fight.play.knockout import BREAK_TICKS, CHANGE_TICKS
from game.modes.fight.play.state import FightView
from game.stage.floors import FLOOR

CUSTARD = "#ffdc4f"
EDGE_LENGTH = 240  # of one sprite
WARNS = RISES - TICKS_A_SECOND

_EDGE_REACH = 20  # from the middle of an edge's sprite to the custard's true edge
_WARNING_WIDTH = 24  # less than a stool's radius, so that it never seems to have reached one
_DRIFT = 46  # of the waves along the edges, a second
_GLOSS_APART, _GLOSS_ROOM = (200, 130), (96, 56)


class Custard:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._picture = world, picture
        self._ticks = max(0, picture.view.round_ticks)
        self._gloss = list(gloss_on(FLOOR))
        picture.lying.append(self._draw)

    def show(self, step: Step[FightView]) -> None:
        """When a round is won, it stays as it is until the arena changes."""
        if step.after.rounds and step.after.round_ticks >= CHANGE_TICKS - BREAK_TICKS:
            self._ticks = step.after.round_ticks

    @property
    def dry(self) -> FRect | None:
        """On the screen. None while there is no custard."""
        view = self._picture.view
        if not view.rounds or self._ticks <= WARNS:
            return None
        share = self._picture.ticks_on if self._ticks == view.round_ticks else 1
        (first, last), (next_first, next_last) = map(self._corners, (self._ticks - 1, self._ticks))
        corner = first.lerp(next_first, share)
        dry = FRect(corner, last.lerp(next_last, share) - corner)
        warned = ease_out(clamp((self._ticks - 1 + share - WARNS) / (RISES - WARNS), 0, 1))
        width = (_WARNING_WIDTH + _EDGE_REACH) * warned - _EDGE_REACH
        return dry.clip(FLOOR.inflate(-2 * width, -2 * width)) if width > 0 else _grown(dry, -width)

    def _corners(self, ticks: int) -> tuple[Vector2, Vector2]:
        box, screen = dry_part(self._picture.view.ground, ticks), self._picture.screen
        return screen.at(box.left, box.top), screen.at(box.right, box.bottom)

    def _draw(self, canvas: Canvas) -> None:
        if (dry := self.dry) is None:
            return
        inside = _grown(dry, _EDGE_REACH)
        with canvas.clipped(inside.clip(FLOOR)):
            draw_edges(canvas, inside, self._world.idle_time * _DRIFT)
        for area in _around(inside.clip(FLOOR)):
            canvas.fill(CUSTARD, area)
        bare = inside.inflate(_GLOSS_ROOM)
        canvas.sprites(stamp for stamp in self._gloss if not bare.collidepoint(stamp[1:]))


def draw_edges(canvas: Canvas, area: FRect, drift: float) -> None:
    """Waves along all four sides, which have moved round by `drift`."""
    rows = ((area.top, drift), (area.bottom, -drift))
    columns = ((area.left, -drift), (area.right, drift))
    across = [(x, y) for y, moved in rows for x in _along(area.left, area.right, moved)]
    down = [(x, y) for x, moved in columns for y in _along(area.top, area.bottom, moved)]
    for part in ("line", "lip"):
        canvas.sprites((f"fight/custard_{part}_across", *at) for at in across)
        canvas.sprites((f"fight/custard_{part}_down", *at) for at in down)


def gloss_on(area: FRect) -> Iterator[Stamp]:
    """Bubbles and swirls, so that custard is known without its colour."""
    (across, down), room = _GLOSS_APART, area.inflate(-Vector2(_GLOSS_ROOM) - (16, 16))
    for row, y in enumerate(range(int(room.top), int(room.bottom), down)):
        left = int(room.left) + row % 2 * across // 2
        for column, x in enumerate(range(left, int(room.right), across)):
            name = "fight/custard_swirl" if (row + column) % 2 else "fight/custard_bubbles"
            yield name, x, y + (row + 2 * column) % 3 * 16


def _along(start: float, end: float, moved: float) -> range:
    return range(int(start - (start - moved) % EDGE_LENGTH), int(end), EDGE_LENGTH)


def _grown(area: FRect, by: float) -> FRect:
    return area.inflate(2 * by, 2 * by)


def _around(hole: FRect) -> Iterator[FRect]:
    """The rest of the floor."""
    yield FRect(FLOOR.left, FLOOR.top, FLOOR.width, hole.top - FLOOR.top)
    yield FRect(FLOOR.left, hole.bottom, FLOOR.width, FLOOR.bottom - hole.bottom)
    yield FRect(FLOOR.left, hole.top, hole.left - FLOOR.left, hole.height)
    yield FRect(hole.right, hole.top, FLOOR.right - hole.right, hole.height)
