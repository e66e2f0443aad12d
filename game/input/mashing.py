"""Tells a button that is being mashed from one that is pressed on purpose."""

import math

_CALM_SECONDS = 0.9
_PRESSES_OF_A_MASHER = 3


class Mashing:
    """Of one button."""

    def __init__(self) -> None:
        self._since = math.inf
        self._run = 0  # presses with no calm between them

    @property
    def calm(self) -> bool:
        """A press now would stand alone."""
        return self._since >= _CALM_SECONDS

    @property
    def wild(self) -> bool:
        return not self.calm and self._run >= _PRESSES_OF_A_MASHER

    def note(self) -> None:
        self._run, self._since = 1 if self.calm else self._run + 1, 0

    def update(self, dt: float) -> None:
        self._since += dt
