"""The sounds that only Whack! makes."""

from enum import StrEnum


class SkyHighEffect(StrEnum):
    THWACK = "rush_skyhigh_thwack"
    BONK = "rush_skyhigh_bonk"
    BELL = "rush_skyhigh_bell"
    TOPPLE = "rush_skyhigh_topple"
