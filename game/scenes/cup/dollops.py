"""A little cream for the portrait, which leaves every face to be recognised."""

from game.props.cream import sprites
from game.props.kid import Kid

_NOSE = sprites.SMALL_ROSETTE, (0, 34)
_CHIN = sprites.HEAPS[1], (6, 182)
_HAIR = sprites.HEAPS[2], (-84, -176)
_CHEEK = sprites.ROSETTE, (-128, 74)
# By seat. Places are in face space.
_DOLLOPS = (
    _NOSE,
    _HAIR,
    _CHIN,
    (sprites.PINK_ROSETTE, (128, 74)),
    (sprites.PINK_ROSETTE, (0, -150)),
    _CHEEK,
    (sprites.HEAPS[2], (60, -160)),
    (sprites.PINK_ROSETTE, (0, 184)),
)
_HEAP_ON_TOP = (sprites.CROWN, (0, -210)), (sprites.Topping.CHERRY.sprite, (2, -290))


def dab(kid: Kid, seat: int, was_pied: bool) -> None:
    """More for the one whom the champion has pied."""
    for sprite, at in (*_HEAP_ON_TOP, _NOSE, _CHIN, _CHEEK) if was_pied else (_DOLLOPS[seat],):
        kid.cream.garnish(sprite, at)
