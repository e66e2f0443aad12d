"""Where the camera looks in Chain Reaction. It is told only what everyone can see."""

from collections.abc import Iterable

from pygame import FRect

from game.graphics.camera import Shot
from game.graphics.canvas import SAFE, scaled
from game.props.toy.toy import Toy

_CLOSE = 1.5
_BLUR_FROM = 2  # clicks
_TOY = FRect(-280, -300, 640, 780)  # from the middle of its mask, at size 1


def on_everyone(clicks: int) -> Shot:
    return Shot(blur=clicks >= _BLUR_FROM)


def close_on(toys: Iterable[Toy]) -> Shot:
    """If they all fit in the picture."""
    first, *others = (scaled(_TOY, toy.size).move(toy.face) for toy in toys)
    area = first.unionall(others)
    fits = area.width * _CLOSE <= SAFE.width and area.height * _CLOSE <= SAFE.height
    return Shot(area.center, _CLOSE, blur=1) if fits else Shot(blur=1)
