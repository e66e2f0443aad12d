"""The sounds that only Choose! makes."""

from enum import StrEnum


class SliceEffect(StrEnum):
    GLOW = "rush_slice_glow"
    BONK = "rush_slice_bonk"
    CACKLE = "rush_slice_cackle"
    HISS = "rush_slice_hiss"
