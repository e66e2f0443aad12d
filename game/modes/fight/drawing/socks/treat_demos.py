"""A small scene for each treat, which shows without words what it does to a throw."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from game.graphics.canvas import Canvas, Stamp
from game.graphics.palette import CRUST, INK
from game.modes.fight.play.state import Treat
from game.props.cream.sprites import SPONGE
from game.ui.layout import centred

_Place = tuple[float, float]

_WINDOW = centred((0, 0), (404, 200))
_BACKGROUND = "#35609c"  # dark, as pies and Socks are pale
_LOOP_SECONDS, _WAIT_SECONDS, _SPARK_SECONDS = 1.8, 0.25, 0.35
_PIE_SIZE, _SPONGE_SIZE, _SOCK_SIZE = 0.6, 0.52, 0.46
_SOCK_FOOT, _FALLEN_FOOT = Vector2(0, 32), Vector2(-34, 8)
_DOTS_APART = 30


class _Throw(NamedTuple):
    path: tuple[_Place, ...]  # its stretches take equally long
    seconds: float = 0.8
    leaves: float = 0
    size: float = 1
    streaks: bool = False


class _Demo(NamedTuple):
    throws: tuple[_Throw, ...]
    socks: dict[_Place, float]  # with the second at which each is hit
    wall: _Place | None = None
    blast: _Place | None = None


_HAND = (-160, 0)
_CURVE = ((-160, 50), (-100, 62), (-40, 66), (20, 60), (74, 42), (116, 8), (140, -40))
_DEMOS = {
    Treat.FAN: _Demo(
        tuple(_Throw((_HAND, end)) for end in ((110, -58), (156, 0), (110, 56))),
        {(110, -58): 0.8, (156, 0): 0.8, (110, 56): 0.8},
    ),
    Treat.GIANT: _Demo(
        (_Throw(((-140, 14), (150, 14)), 1, size=2.1),),
        {(10, 14): 0.4, (80, 14): 0.65, (150, 14): 0.9},
    ),
    Treat.BOUNCY: _Demo(
        (_Throw(((-160, 56), (0, -52), (150, 48)), 1),), {(150, 48): 1}, wall=(0, -78)
    ),
    Treat.CHERRY: _Demo((_Throw(_CURVE, 1),), {(140, -40): 1}),
    Treat.BOMB: _Demo(
        (_Throw((_HAND, (90, 0)), 0.7),),
        {(60, -54): 0.7, (156, 0): 0.7, (60, 56): 0.7},
        blast=(90, 0),
    ),
    Treat.PEPPER: _Demo(  # it races a plain pie
        (
            _Throw(((-160, -44), (150, -44)), 0.3, streaks=True),
            _Throw(((-160, 52), (-20, 52)), 1.55),
        ),
        {(150, -44): 0.3},
    ),
    Treat.WHISK: _Demo(
        tuple(_Throw((_HAND, (30 + 60 * n, 0)), 0.5 + 0.15 * n, 0.22 * n) for n in range(3)),
        {(30 + 60 * n, 0): 0.5 + 0.37 * n for n in range(3)},
    ),
}


def draw_demo(canvas: Canvas, treat: Treat, seconds: float, sponge: bool) -> None:
    """Around (0, 0). It moves with reduced motion too, since the movement is what it tells."""
    demo, now = _DEMOS[treat], seconds % _LOOP_SECONDS - _WAIT_SECONDS
    canvas.panel(_WINDOW, _BACKGROUND, INK, radius=24, rim=3)
    if demo.wall:
        canvas.panel(centred(demo.wall, (190, 26)), CRUST, radius=8, rim=3)
    canvas.sprites(_dots(treat))
    for place, hit in demo.socks.items():
        if now < hit:
            canvas.sprite("siege/sock_plain_0", place + _SOCK_FOOT, _SOCK_SIZE)
        else:
            canvas.sprite("siege/sock_plain_0", place + _FALLEN_FOOT, _SOCK_SIZE, angle=80)
        if 0 <= now - hit < _SPARK_SECONDS:
            canvas.sprite("fight/bump", place)
    if demo.blast and 0 <= now - demo.throws[0].seconds < 2 * _SPARK_SECONDS:
        canvas.sprite("fight/bump", demo.blast, 2.2)
    for throw in demo.throws:
        _draw_throw(canvas, throw, max(0, now - throw.leaves) / throw.seconds, sponge)


def _draw_throw(canvas: Canvas, throw: _Throw, share: float, sponge: bool) -> None:
    if share < 1:
        stretch, along = divmod(share * (len(throw.path) - 1), 1)
        at = Vector2(throw.path[int(stretch)]).lerp(throw.path[int(stretch) + 1], along)
        if throw.streaks and share:
            canvas.sprite("fight/streak", at)
        name, size = (SPONGE, _SPONGE_SIZE) if sponge else ("fight/pie", 1)
        canvas.sprite(name, at, size * throw.size * _PIE_SIZE)


@cache
def _dots(treat: Treat) -> list[Stamp]:
    """Along each path, so that a glance at any moment tells it."""
    places = (
        Vector2(start).move_towards(end, gone)
        for throw in _DEMOS[treat].throws
        for start, end in pairwise(throw.path)
        for gone in range(0, round(Vector2(start).distance_to(end)) - _DOTS_APART // 2, _DOTS_APART)
    )
    return list({("siege/demo_dot", round(at.x), round(at.y)) for at in places})
