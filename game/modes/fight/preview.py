"""Food Fight in the picker. On its card, an arrow comes round and stops, and a pie flies."""

from pygame import Vector2

from game.engine.floor import Floor
from game.graphics.canvas import Canvas
from game.graphics.motion import ease_out, linear
from game.modes.fight.drawing.pieces.fans import draw_fan
from game.props.kid import Feeling, draw_portrait
from game.stage.floors import box_area, disc_area
from game.ui.preview import progress

_SECONDS = 3.2
_STOPS, _THROWS, _LANDS, _ENDS = 1.0, 1.5, 1.9, 2.7
_FIRST_SHOWN = 1.75  # with the pie in the air
_THROWER, _VICTIM = Vector2(-84, 84), Vector2(124, 84)
_FACE = Vector2(0, -92)
_SIZE, _FACE_SIZE = 0.6, 0.22
_JELLY, _WOOD, _TOASTER = ("#ff5c7c", "#7c1232"), ("#f7cb84", "#6e3416"), ("#d5deee", "#434f7a")


def draw_preview(canvas: Canvas, seconds: float) -> None:
    time = (seconds + _FIRST_SHOWN) % _SECONDS
    away = progress(time, _THROWS, _LANDS + 0.3, ease_out) - progress(time, _ENDS, _SECONDS)
    hit = _LANDS <= time < _ENDS
    thrower = _THROWER - Vector2(20 * away, 0)
    _draw_kid(canvas, "annie", thrower, Feeling.LAUGH if hit else Feeling.DETERMINED)
    _draw_kid(canvas, "billy", _VICTIM, Feeling.SHOCK if hit else Feeling.HAPPY)
    if time < _THROWS:
        angle = 10 * round(-24 * (1 - progress(time, 0, _STOPS, linear)))
        reach = 66 + 24 * progress(time, _STOPS, _THROWS)
        at = thrower + _FACE + Vector2(reach, 0).rotate(angle)
        canvas.sprite("fight/arrow_annie", at, _SIZE, angle=angle)
    elif time < _LANDS:
        at = _THROWER.lerp(_VICTIM, progress(time, _THROWS, _LANDS, linear)) + _FACE
        canvas.sprite("fight/streak", at, _SIZE)
        canvas.sprite("fight/pie", at, _SIZE, angle=45)
    elif hit:
        canvas.sprite("fight/splat_0", _VICTIM + _FACE - Vector2(0, 14), 0.75)


def draw_pieces(canvas: Canvas, floor: Floor) -> None:
    """Those that an arena's map has no art for, as simple shapes for a small picture of it."""
    for fan in floor.fans:
        draw_fan(canvas, fan, 0)
    for number, pair in enumerate(floor.doors):
        for door in pair.ends:
            canvas.sprite(f"fight/doorway_{number}", disc_area(door).center)
    for boxes, paints in (floor.jellies, _JELLY), (floor.tables, _WOOD), (floor.toasters, _TOASTER):
        for box in boxes:
            canvas.panel(box_area(box).inflate(16, 16), *paints, radius=24, rim=10)
    for toaster in floor.toasters:
        canvas.sprite("fight/toast", box_area(toaster).center, 1.4)


def _draw_kid(canvas: Canvas, kid: str, at: Vector2, feeling: Feeling) -> None:
    canvas.sprite(f"fight/seat_{kid}", at, _SIZE)
    canvas.sprite(f"kids/{kid}/resting", at + _FACE, _FACE_SIZE)
    draw_portrait(canvas, kid, at + _FACE, _FACE_SIZE, feeling)
    canvas.sprite(f"fight/stool_{kid}_0", at, _SIZE)
