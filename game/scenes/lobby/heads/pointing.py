"""What each button would take: whatever its player has steered to, or else what is lit."""

from enum import Enum, auto

from game.audio.output import Audio, Effect
from game.input.devices import Device, Kind
from game.scenes.lobby.heads.loose_head import LooseHead
from game.ui.steering import SCAN_SECONDS

_LATE = 0.25  # seconds: a press this soon after the light has moved was meant for where it was


class Tool(Enum):
    PHOTO = auto()
    DONE = auto()


Stop = LooseHead | Tool


class Pointing:
    def __init__(self, audio: Audio) -> None:
        self.light: Stop | None = None
        self.markers: dict[Device, Stop] = {}
        self._audio = audio
        self._stops: list[Stop] = []  # from the left, with the heads that are taken
        self._free: list[Stop] = []
        self._lit_before: Stop | None = None
        self._lit_for = 0.0
        self._is_steered = False  # the light, to where it is now
        self._passed = 0  # stops, since a head was last taken

    def aim_of(self, device: Device) -> Stop | None:
        is_late = self._lit_for < _LATE and self._lit_before
        aim = self.markers.get(device) or (self._lit_before if is_late else self.light)
        return aim if aim in self._free else None

    def is_steered_for(self, device: Device) -> bool:
        """Otherwise its player may have only the one button."""
        return device in self.markers or (self._is_steered and device.kind is not Kind.PAD)

    def steer(self, device: Device | None, step: int) -> None:
        """With no device, it steers the light, which then waits."""
        start = self.markers.get(device, self.light) if device else self.light
        if start:
            stop = self._next(start, step, self._free)
            if device:
                self.markers[device] = stop
            else:
                self.light, self._lit_before, self._lit_for = stop, None, -2 * SCAN_SECONDS
                self._is_steered = True
            self._audio.play(Effect.MOVE)

    def note_taken(self, head: LooseHead) -> None:
        self._free.remove(head)
        self._passed = 0
        if head is self.light:
            self._lit_for = max(self._lit_for, SCAN_SECONDS - 2 * _LATE)

    def update(self, dt: float, heads: list[LooseHead], free: list[LooseHead]) -> None:
        """The light leaves the tools out, until a whole round has passed with no head taken."""
        self._stops, self._free = [*heads, *Tool], [*free, *Tool]
        self._lit_for += dt
        if self.light is None and free:
            self.light, self._lit_for = free[0], -SCAN_SECONDS
        elif self.light and self._lit_for >= SCAN_SECONDS:
            with_tools = self._passed > len(free) or not free
            self._lit_before, self._lit_for = self.light, 0
            self.light = self._next(self.light, 1, self._free if with_tools else [*free])
            self._passed, self._is_steered = self._passed + 1, False

    def _next(self, stop: Stop, step: int, among: list[Stop]) -> Stop:
        start, count = self._stops.index(stop), len(self._stops)
        ahead = (self._stops[(start + step * turn) % count] for turn in range(1, count + 1))
        return next(each for each in ahead if each in among)
