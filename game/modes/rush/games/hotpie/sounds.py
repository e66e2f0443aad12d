"""The sounds that only Pass! makes."""

from enum import StrEnum


class HotPieEffect(StrEnum):
    TOSS = "rush_hotpie_toss"
    PANCAKE = "rush_hotpie_pancake"
    SIZZLE = "rush_hotpie_sizzle"
    SWELL = "rush_hotpie_swell"
    BANG = "rush_hotpie_bang"
