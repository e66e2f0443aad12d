"""The sounds that only Together! makes."""

from enum import StrEnum


class BlanketEffect(StrEnum):
    HEAVE = "rush_blanket_heave"
    SNIP = "rush_blanket_snip"
    TOSS = "rush_blanket_toss"
    WOBBLE = "rush_blanket_wobble"
    SQUAWK = "rush_blanket_squawk"
