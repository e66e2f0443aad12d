"""The sounds that only Remember! makes."""

from enum import StrEnum


class OrderEffect(StrEnum):
    SCOOP = "rush_order_scoop"
    IGLOO = "rush_order_igloo"
    SNEEZE = "rush_order_sneeze"
    HONK = "rush_order_honk"
    FLAP = "rush_order_flap"
