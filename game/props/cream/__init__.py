"""Whipped cream: the dollop on the hand, the splat on a face, and the spray around the room."""

from game.props.cream.dollop import draw_dollop
from game.props.cream.face import BOUNDS, FaceCream
from game.props.cream.spray import Spray
from game.props.cream.sprites import Topping

__all__ = ["BOUNDS", "FaceCream", "Spray", "Topping", "draw_dollop", "load_physics"]


def load_physics() -> None:
    """Pymunk is slow to import, so that is left until this is called or the first cream flies."""
    from game.props.cream import flight, slump  # noqa: F401
