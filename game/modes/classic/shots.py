"""What is on screen at each moment of a turn. Only the public count of clicks moves the camera."""

from enum import Enum, auto

from pygame import Vector2

from game.graphics.camera import WIDE, Shot

_ROOMLESS = Shot(blur=1)
_CLOSE = 1.5
_CLOSE_FROM = 2  # clicks
_AIM = Vector2(50, 62)  # from the face: the hand is to its right, and the works below


class Focus(Enum):
    TABLE = auto()  # everyone, with their scores
    CHOICE = auto()  # the player, beside the wheel and then the cards
    CRANK = auto()  # the face in the mask, and the hand


def shot_for(focus: Focus, face: Vector2, clicks: int, may_zoom: bool) -> Shot:
    if focus is Focus.TABLE:
        return WIDE
    if focus is Focus.CHOICE or clicks < _CLOSE_FROM or not may_zoom:
        return _ROOMLESS
    x, y = face + _AIM
    return Shot((x, y), _CLOSE, blur=1)
