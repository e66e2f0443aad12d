"""The sounds that only Count! makes."""

from enum import StrEnum


class CountEffect(StrEnum):
    TOSS = "rush_count_toss"
    PLINK = "rush_count_plink"
    HONK = "rush_count_honk"
    TADA = "rush_count_tada"
