"""The sounds that only Fly! makes."""

from enum import StrEnum


class RocketEffect(StrEnum):
    THRUST = "rush_rocket_thrust"
    THROUGH = "rush_rocket_through"
    BONK = "rush_rocket_bonk"
    SPUTTER = "rush_rocket_sputter"
