"""The effects that only Cream Cannon has."""

from enum import StrEnum


class CannonEffect(StrEnum):
    SWELL = "cannon_swell"
    BANG = "cannon_bang"
    PUFF = "cannon_puff"
    QUACK = "cannon_quack"
    CLANG = "cannon_clang"
