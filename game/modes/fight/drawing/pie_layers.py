"""How a pie shows all its treats at once: each has its own place on it."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from pygame import Vector2

from game.graphics.canvas import Canvas, Point
from game.modes.fight.play.state import Flight, Treat
from game.props.cream.sprites import SPONGE


class Layer(NamedTuple):
    """Measured on a pie of the ordinary size."""

    sprite: str
    at: Point = (0, 0)
    size: float = 1
    angle: float = 0


_AURAS = {
    Flight.CAUGHT: Layer("fight/aura_caught"),
    Flight.PASS: Layer("fight/aura_pass"),
    Flight.GOLDEN: Layer("fight/aura_golden"),
}
_BEHIND = {
    Treat.BOUNCY: Layer("fight/layer_spring", (0, 18), 0.85),
    Treat.WHISK: Layer("fight/treat_whisk", (-42, -26), 0.62, -75),
    Treat.BOMB: Layer("fight/layer_bomb", size=0.9),
}
_CHERRY = Layer("fight/layer_cherry", (0, -36), 0.72)
_ON_A_BOMB = 0.62  # the pie's size, so that the ball shows all round it


@cache
def layers_of(treats: tuple[Treat, ...], flight: Flight, sponge: bool) -> tuple[Layer, ...]:
    """From back to front. Pepper's flames are not among them, as they follow the pie's way."""
    layers = [_AURAS[flight]] if flight in _AURAS else []
    layers += (layer for treat, layer in _BEHIND.items() if treat in treats)
    base = _base(treats, sponge)
    layers.append(base._replace(size=base.size * _ON_A_BOMB) if Treat.BOMB in treats else base)
    if Treat.CHERRY in treats:
        layers.append(_CHERRY)
    return tuple(layers)


def draw_layers(
    canvas: Canvas,
    layers: Iterable[Layer],
    at: Vector2,
    size: float,
    lean: float = 0,
    stretch: float = 1,
) -> None:
    for layer in layers:
        place = at + Vector2(layer.at) * size * stretch
        canvas.sprite(
            layer.sprite, place, size * layer.size, stretch=stretch, angle=layer.angle + lean
        )


def _base(treats: tuple[Treat, ...], sponge: bool) -> Layer:
    if Treat.BOUNCY in treats:
        return Layer("fight/pie_bouncy")
    if sponge:
        return Layer(SPONGE, size=0.54)
    return (
        Layer("fight/pie_giant", size=0.58) if Treat.GIANT in treats else Layer("fight/pie_plain")
    )
