"""Keeps a quick or mashing player from choosing for everybody before they have looked."""

from collections import defaultdict

from game.input.devices import Device
from game.input.mashing import Mashing
from game.input.seating import Party
from game.ui.menu import Menu

_LOOK_SECONDS = 4
_LOOK_AFTER_STEERING = 6
_LOOK_WHILE_SCANNING = 30  # about a round of the picker


class FairPick:
    """A press that comes too soon is not lost: it counts in the end, unless somebody steers."""

    def __init__(self, party: Party, menu: Menu) -> None:
        self.pending = False
        self._party, self._menu = party, menu
        self._mashing: defaultdict[Device, Mashing] = defaultdict(Mashing)
        self._chooser: Device | None = None  # may press as fast as they like, to leaf through
        self._looked = 0.0
        self._needed: float = _LOOK_WHILE_SCANNING if party.scans else _LOOK_SECONDS

    @property
    def share(self) -> float:
        """How much of the time for looking has gone."""
        return min(1, self._looked / self._needed)

    def steered(self) -> None:
        self.pending, self._looked, self._needed = False, 0, _LOOK_AFTER_STEERING

    def counts(self, device: Device) -> bool:
        """Whether a press of this button may choose right now."""
        party, menu, mashing = self._party, self._menu, self._mashing[device]
        meant = menu.driver and menu.obeys(device) and (mashing.calm or device == self._chooser)
        mashing.note()
        alone = party.devices <= {device}
        if meant or alone or (menu.scanning and party.scans_on(device)):
            self._chooser = device
            return True
        return self.share == 1

    def update(self, dt: float) -> None:
        self._looked += dt
        for mashing in self._mashing.values():
            mashing.update(dt)
