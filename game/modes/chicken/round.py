"""One round of Chicken Pie, and the twist that it may have."""

from dataclasses import dataclass
from enum import StrEnum


class Twist(StrEnum):
    """In the order of the rounds."""

    NONE = "none"
    FAST = "fast"  # the toy clicks sooner
    DARK = "dark"  # the count of clicks is not shown
    PRIZE = "prize"  # whoever pulls out last gets a point more for each click
    GOLD = "gold"  # each tart is worth two


@dataclass(frozen=True)
class Round:
    """One load of cream, as far as it has been played."""

    left_at: tuple[int | None, ...]  # by seat: the clicks after which they pulled out
    kept: tuple[int, ...]  # by seat
    clicks: int = 0  # safe ones
    plate: int = 0  # of each player who is still in
    trigger: int | None = None  # shown once the round is over
    twist: Twist = Twist.NONE

    @property
    def staying(self) -> tuple[int, ...]:
        """Once the round is over, these are the seats that were hit."""
        return tuple(seat for seat, clicks in enumerate(self.left_at) if clicks is None)

    @property
    def tart_worth(self) -> int:
        return 2 if self.twist is Twist.GOLD else 1

    @property
    def pay(self) -> int:
        """What the next safe click adds to a plate."""
        return self.tart_worth * (1 + len(self.left_at) - len(self.staying))

    @property
    def prize(self) -> int:
        """What each of those who pulled out last gets on top, if the round ends now."""
        return max(clicks or 0 for clicks in self.left_at) if self.twist is Twist.PRIZE else 0

    @property
    def prize_holders(self) -> tuple[int, ...]:
        prize = self.prize
        return tuple(seat for seat, clicks in enumerate(self.left_at) if clicks == prize)
