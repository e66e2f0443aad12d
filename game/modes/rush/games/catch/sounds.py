"""The sounds that only Catch! makes."""

from enum import StrEnum


class CatchEffect(StrEnum):
    TURN = "rush_catch_turn"
    PLINK = "rush_catch_plink"
    FLOP = "rush_catch_flop"
    GULP = "rush_catch_gulp"
