"""Where the camera looks in Cream Cannon. Each shot follows from what everyone can count."""

from game.graphics.camera import Shot
from game.modes.cannon.rules import CannonView

_CLOSE = 1.6
ON_GUNNER = Shot((560, 570), _CLOSE, blur=1)
ON_TARGETS = Shot((1364, 520), _CLOSE, blur=1)  # if they are in one row

_DARK_ABOVE = 0.5


def risk(view: CannonView) -> float:
    """The share of the wind-ups that are left in which a pie must fly."""
    return view.left[view.gunner] / max(1, view.wind_ups_left)


def on_everyone(view: CannonView) -> Shot:
    """The room goes once a pie is more likely than not."""
    return Shot(blur=risk(view) > _DARK_ABOVE)
