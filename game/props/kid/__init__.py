"""The eight kids, and people with looks of their own: layered faces that feel and act."""

from game.props.kid.expressions import Feeling
from game.props.kid.gestures import Gesture
from game.props.kid.kid import Kid
from game.props.kid.portrait import draw_portrait

__all__ = ["Feeling", "Gesture", "Kid", "draw_portrait"]
