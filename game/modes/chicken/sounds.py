"""The sounds that only Chicken Pie makes."""

from enum import StrEnum


class ChickenEffect(StrEnum):
    CLUCK = "chicken_cluck"
    PEEK = "chicken_peek"
    SPILL = "chicken_spill"
    CROW = "chicken_crow"
