"""The card: watch the chef pipe two blobs, and then pipe yours under his."""

from pygame import Vector2

from game.graphics.canvas import Canvas

CAKE_WIDTH = 540
PRESSES = (0.8, 1.1), (1.25, 1.55)

_CHEF_TIMES = 0, 0.45  # of his blobs
_CHEF_DONE, _SQUEEZE = 0.6, 0.15  # seconds
_BLOBS_X, _SPEED = (-70, 130), 200 / 0.45
_CHEF_CAKE_Y, _OWN_CAKE_Y = -22, 108
_CHEF_AT, _CHEF_SIZE, _CHEF_BAG_LIFT = (-196, -58), 0.58, 44
_BAG_LIFT, _BAG_SIZE, _BLOB_SIZE = 30, 0.55, 0.72
_WATCHING_AT, _TICK = (-205, 62), Vector2(74, -34)


def draw(canvas: Canvas, time: float) -> None:
    for y in (_CHEF_CAKE_Y, _OWN_CAKE_Y):
        canvas.sprite("rush/band/hint_cake", (0, y))
    for x, shown, (down, _up) in zip(_BLOBS_X, _CHEF_TIMES, PRESSES, strict=True):
        own = Vector2(x, _OWN_CAKE_Y)
        if time >= shown:
            canvas.sprite("rush/band/blob", (x, _CHEF_CAKE_Y), _BLOB_SIZE)
            canvas.sprite("rush/band/doily", own, _BLOB_SIZE)
        if time >= down:
            canvas.sprite("rush/band/blob", own, _BLOB_SIZE)
            canvas.sprite("rush/band/mark_neat", own + _TICK)
    _draw_chef(canvas, time)
    if time < _CHEF_DONE:
        canvas.sprite("icon/eye", _WATCHING_AT)
        return
    at = _bag_x(time - PRESSES[0][0]), _OWN_CAKE_Y - _BAG_LIFT
    name = "bag_squeezed" if any(down <= time < up for down, up in PRESSES) else "bag"
    canvas.sprite(f"rush/band/{name}", at, _BAG_SIZE)


def _bag_x(since_first_blob: float) -> float:
    return min(_BLOBS_X[-1], _BLOBS_X[0] + _SPEED * since_first_blob)


def _draw_chef(canvas: Canvas, time: float) -> None:
    """He stays at the left, clear of his blobs, while his bag goes along."""
    if time < _CHEF_DONE:
        is_squeezing = any(0 <= time - shown < _SQUEEZE for shown in _CHEF_TIMES)
        face = "tooting" if is_squeezing else "intent"
        canvas.sprite("rush/band/hint_bag", (_bag_x(time), _CHEF_CAKE_Y - _CHEF_BAG_LIFT))
    else:
        face = "delighted" if time >= PRESSES[-1][0] else "proud"
    canvas.sprite(f"rush/band/head_{face}", _CHEF_AT, _CHEF_SIZE)
