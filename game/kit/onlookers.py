"""A row of kids who watch the action, each in their own way.

Pass only kids who are free to move, and only what everyone at the table knows: nothing here may
depend on a secret. No call takes playing time. See `props/kid/body.py` for one kid's moves.
"""

from collections.abc import Iterable, Sequence

from game.graphics.canvas import Canvas, Point
from game.props.kid import Feeling, Gesture, Kid, body
from game.props.kid.characters import CAST, Fright, Glee

_CURIOUS_FROM = 0.3  # of a kid's nerve
_KIDS_TO_A_FALL = 4  # more falls at once would empty the row


def watch(kids: Sequence[Kid], action: Point, risk: float) -> None:
    """As the public `risk` grows from 0 to 1 they lean in, until each one's nerve gives way."""
    shields: list[Kid] = []
    for kid in kids:
        nerve = CAST[kid.id].nerve
        kid.look_at(action)
        kid.feel(Feeling.NERVOUS if risk >= nerve else Feeling.HOPEFUL)
        if risk >= nerve:
            _take_fright(kid, kids, action, shields)
        elif risk >= _CURIOUS_FROM * nerve:
            body.lean_towards(kid, action)
        else:
            kid.rest()


def laugh(kids: Sequence[Kid], sight: Point, turn: int = 0) -> None:
    """They point, shove and fall off their chairs. A count such as the `turn` varies who does."""
    free, falls_left = list(kids), 1 + (len(kids) - 1) // _KIDS_TO_A_FALL
    for kid in kids:
        kid.look_at(sight)
        kid.feel(Feeling.HAPPY)
        kid.feel(Feeling.LAUGH, 2)
    while free:
        kid = free.pop(turn % len(free))
        glee = Glee((CAST[kid.id].glee + turn) % len(Glee))
        beside = [other for other in body.neighbours(kid, kids) if other in free]
        if glee is Glee.FALLS and falls_left:
            falls_left -= 1
            body.fall_off_chair(kid, sight)
        elif glee is Glee.SHOVES and beside:
            free.remove(beside[0])
            body.shove(kid, beside[0])
        else:
            body.point_at(kid, sight)


def relax(kids: Iterable[Kid], feeling: Feeling = Feeling.HAPPY) -> None:
    """They stop trembling or acting, and sit up."""
    for kid in kids:
        kid.steady, kid.tremble = False, 0
        kid.rest()
        kid.feel(feeling)


def look_at(kids: Iterable[Kid], sight: Point) -> None:
    for kid in kids:
        kid.look_at(sight)


def draw(canvas: Canvas, kids: Iterable[Kid], out_of_focus: bool = False) -> None:
    """Those whom the camera sees, with any who hide behind the rest."""
    for kid in body.back_to_front(kids):
        if canvas.sees(kid.room):
            kid.draw_out_of_focus(canvas) if out_of_focus else kid.draw(canvas)


def _take_fright(kid: Kid, row: Sequence[Kid], danger: Point, shields: list[Kid]) -> None:
    """A shield is someone who never hides, and has room for one."""
    fright = CAST[kid.id].fright
    able = [
        other
        for other in body.neighbours(kid, row)
        if CAST[other.id].fright is not Fright.HIDES and other not in shields
    ]
    if fright is Fright.HIDES and able:
        shields.append(min(able, key=lambda other: other.base.distance_to(danger)))
        body.hide_behind(kid, shields[-1])
    elif fright is Fright.LEANS_AWAY:
        body.lean_away(kid, danger)
    else:
        kid.act(Gesture.COVER_EYES)
