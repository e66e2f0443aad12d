"""The sounds that only Sneak! makes."""

from enum import StrEnum


class GrannyEffect(StrEnum):
    TIPTOE = "rush_granny_tiptoe"
    NEEDLES = "rush_granny_needles"
    HMM = "rush_granny_hmm"
    STARE = "rush_granny_stare"
    SNORE = "rush_granny_snore"
