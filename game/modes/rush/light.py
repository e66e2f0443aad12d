"""Choosing with one button: a light passes along the choices, and a press takes the lit one."""

from typing import NamedTuple

# A television is up to 150 ms late. So for this long a press still takes the choice before.
GLIDE_TICKS = 5


class Light(NamedTuple):
    """It goes from left to right, and round again."""

    choices: int
    dwell: int  # ticks at each
    since: int  # the tick at which it comes on
    first: int = 0

    @property
    def round_ticks(self) -> int:
        return self.choices * self.dwell

    def choice_at(self, ticks: int) -> int:
        """What a press at that tick takes."""
        return (self.first + max(0, ticks - self.since - GLIDE_TICKS) // self.dwell) % self.choices

    def place_at(self, ticks: float) -> float:
        """Where to draw it: between two choices while it glides. Going round, it jumps."""
        passed, into = divmod(max(0, ticks - self.since), self.dwell)
        choice = (self.first + passed) % self.choices
        return choice - max(0, 1 - into / GLIDE_TICKS) if passed and choice else choice

    def best_tick(self, choice: int, rounds_missed: int = 0) -> int:
        """The middle of the time in which a press takes that choice."""
        passed = (choice - self.first) % self.choices + rounds_missed * self.choices
        return self.since + passed * self.dwell + GLIDE_TICKS + self.dwell // 2
