"""A little cream, which leaves a face to be recognised. Places are in face space."""

from game.props.cream import sprites
from game.props.kid import Kid

HEAP = sprites.CROWN, (0, -250)
CHERRY = sprites.Topping.CHERRY.sprite, (2, -330)

_NOSE_TIP = (0, 30)
_NOSE = sprites.ROSETTE, _NOSE_TIP
_CHIN = sprites.HEAPS[2], (-70, 166)
_CHEEK = (132, 84)  # for what glasses or a moustache would hide on the nose
_BY_SEAT = (
    _NOSE,
    (sprites.CROWN, (-90, -190)),
    _CHIN,
    (sprites.PINK_ROSETTE, _NOSE_TIP),
    (sprites.HEAPS[2], (0, -136)),
    (sprites.ROSETTE, (-128, 74)),
    (sprites.HEAPS[2], (80, 160)),
    (sprites.PINK_ROSETTE, (128, 74)),
)


def dab(kid: Kid, seat: int, was_pied: bool) -> None:
    """More for the one whom the champion has pied."""
    for sprite, place in (HEAP, CHERRY, _NOSE, _CHIN) if was_pied else (_BY_SEAT[seat],):
        hidden = place == _NOSE_TIP and kid.figure.eyewear
        kid.cream.garnish(sprite, _CHEEK if hidden else place)
