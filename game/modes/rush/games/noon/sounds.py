"""The sounds that only Draw! makes."""

from enum import StrEnum


class NoonEffect(StrEnum):
    DOORS = "rush_noon_doors"
    QUICKEST = "rush_noon_quickest"
    GROW = "rush_noon_grow"
    FLOP = "rush_noon_flop"
    WHISTLE = "rush_noon_whistle"
