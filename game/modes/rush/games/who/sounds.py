"""The sounds that only Who? makes."""

from enum import StrEnum


class WhoEffect(StrEnum):
    BLIP = "rush_who_blip"
    BUZZER = "rush_who_buzzer"
    BOUNCE = "rush_who_bounce"
    APPLAUSE = "rush_who_applause"
