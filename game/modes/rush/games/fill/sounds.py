"""The sounds that only Fill! makes."""

from enum import StrEnum


class FillEffect(StrEnum):
    SQUIRT = "rush_fill_squirt"
    CLINK = "rush_fill_clink"
    GUSH = "rush_fill_gush"
    BAWL = "rush_fill_bawl"
