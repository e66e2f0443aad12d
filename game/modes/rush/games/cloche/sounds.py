"""The sounds that only Follow! makes."""

from enum import StrEnum


class ClocheEffect(StrEnum):
    SLIDE = "rush_cloche_slide"
    SCURRY = "rush_cloche_scurry"
    TADA = "rush_cloche_tada"
    SPRING = "rush_cloche_spring"
