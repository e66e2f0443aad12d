"""The sounds that only Whack! makes."""

from enum import StrEnum


class SkyHighEffect(StrEnum):
    THWACK = "rush_skyhigh_thwack"
    TAP = "rush_skyhigh_tap"
    BELL = "rush_skyhigh_bell"
    TOPPLE = "rush_skyhigh_topple"
