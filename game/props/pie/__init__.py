"""The contest's props: the pie on its tray, a slice in the air, crumbs, and the sock's stink."""

from game.props.pie.crumbs import Crumbs
from game.props.pie.slices import (
    LARGE,
    SMALL,
    Slice,
    draw_mouthful,
    mouth_place,
)
from game.props.pie.stink import Stink
from game.props.pie.tray import Tray, fruit_sprite

__all__ = [
    "LARGE",
    "SMALL",
    "Crumbs",
    "Slice",
    "Stink",
    "Tray",
    "draw_mouthful",
    "fruit_sprite",
    "mouth_place",
]
