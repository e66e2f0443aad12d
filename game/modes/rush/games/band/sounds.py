"""The sounds that only Copy! makes."""

from enum import StrEnum


class BandEffect(StrEnum):
    TOOT = "rush_band_toot"
    PIP = "rush_band_pip"
    BLURT = "rush_band_blurt"
    BELL = "rush_band_bell"
    KISS = "rush_band_kiss"
