"""The settings that change how a prop is drawn."""

from typing import Protocol


class Comfort(Protocol):
    """A prop keeps this and reads it as it draws, so a change in the pause menu shows at once."""

    @property
    def reduced_motion(self) -> bool: ...

    @property
    def sponge(self) -> bool: ...
