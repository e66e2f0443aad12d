"""The sounds that only Beat the Sock makes."""

from enum import StrEnum


class TogetherEffect(StrEnum):
    CREEP = "together_creep"
    CACKLE = "together_cackle"
