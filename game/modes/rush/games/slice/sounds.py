"""The sounds that only Choose! makes."""

from enum import StrEnum


class SliceEffect(StrEnum):
    GLOW = "rush_slice_glow"
    BONK = "rush_slice_bonk"
    HOOT = "rush_slice_hoot"
    HISS = "rush_slice_hiss"
