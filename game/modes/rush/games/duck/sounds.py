"""The sounds that only Duck! makes."""

from enum import StrEnum


class DuckEffect(StrEnum):
    SWEEP = "rush_duck_sweep"
    QUACK = "rush_duck_quack"
    THINK = "rush_duck_think"
    IDEA = "rush_duck_idea"
    CACKLE = "rush_duck_cackle"
