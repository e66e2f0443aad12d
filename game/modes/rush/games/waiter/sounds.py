"""The sounds that only Balance! makes."""

from enum import StrEnum


class WaiterEffect(StrEnum):
    STACK = "rush_waiter_stack"
    CLATTER = "rush_waiter_clatter"
    GUST = "rush_waiter_gust"
    GULL = "rush_waiter_gull"
    HORN = "rush_waiter_horn"
