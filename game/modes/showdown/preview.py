"""Two kids pound their buttons, and the hand of cream goes to and fro."""

from game.graphics.canvas import Canvas
from game.graphics.motion import wave
from game.props.kid import Feeling, draw_portrait


def draw_preview(canvas: Canvas, time: float) -> None:
    hand = wave(time, 3.4)
    for side, kid in ((-1, "melba"), (1, "benny")):
        feeling = Feeling.DREAD if side * hand > 0.4 else Feeling.DETERMINED
        draw_portrait(canvas, kid, (side * 124, -20), 0.25, feeling)
        pressed = 0.8 + 0.2 * side * wave(time, 0.5)
        canvas.sprite("duel/dome_ready", (side * 84, 82), 0.56, stretch=(1, pressed))
        canvas.sprite(f"duel/plinth_{kid}", (side * 84, 118), 0.5)
    x = 34 * hand
    canvas.sprite("duel/trolley", (x, 62), 0.42)
    canvas.sprite("cream/dollop", (x, 22), 0.55, angle=10 * hand)
    canvas.sprite("duel/palm", (x, 44), 0.44)
