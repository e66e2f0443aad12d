"""Finds a pad that the system shows twice, as Steam does, by presses that always coincide."""

import math
from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass

from game.input.devices import SHARED_KEYS, Action, Change, Device, Kind

_LAG = 1  # frames by which an echo may come before or after its original
# Mashers coincide by chance, and so do both ends of a press too short to be timed.
_LEAST_REST, _SHORTEST_STROKE = 0.3, 0.04
_EXACT, _CLOSE, _PROOF = 2, 1, 3  # what a coincidence is worth, and how much is needed
_STROKES_KEPT = 64


@dataclass
class _Stroke:
    """One press of an action button, from the frame it went down to the frame it came up."""

    device: Device
    down: int
    began: float
    is_evidence: bool
    up: int = 0

    def distance(self, other: "_Stroke") -> int:
        return max(abs(self.down - other.down), abs(self.up - other.up))


class Echoes:
    """One press that a device makes without the other proves that they are two people."""

    def __init__(self) -> None:
        self._frame, self._time = 0, 0.0
        self._originals: dict[Device, Device] = {}  # by echo
        self._companions: dict[Device, set[Device]] = {}  # that shared all of a device's strokes
        self._evidence: Counter[tuple[Device, Device]] = Counter()
        self._begun: dict[Device, _Stroke] = {}
        self._ended: deque[_Stroke] = deque(maxlen=_STROKES_KEPT)
        self._released_at: dict[Device, float] = {}
        self._pressed_in: dict[Device, int] = {}  # the frame of its last press of any button
        self._delayed: list[tuple[int, Change]] = []

    def __contains__(self, device: Device) -> bool:
        return device in self._originals

    def original(self, device: Device) -> Device:
        return self._originals.get(device, device)

    def arrive(self, device: Device) -> None:
        """It cannot have shared the presses made before it was plugged in."""
        for companions in self._companions.values():
            companions.add(device)

    def forget(self, device: Device) -> None:
        self._companions.pop(device, None)
        self._ended = deque((s for s in self._ended if s.device != device), _STROKES_KEPT)
        pairs = self._originals.items()
        self._originals = {echo: pad for echo, pad in pairs if device not in (echo, pad)}

    def hold_back_suspects(self, changes: Iterable[Change]) -> list[Change]:
        """Keeps back what may be an echo, until it is known whether its original came too."""
        passed = []
        for press, down in changes:
            if down:
                self._pressed_in[press.device] = self._frame
            if press.action is Action.GO and press.device.kind is not Kind.MOUSE:
                self._time_stroke(press.device, down)
            if self._sources(press.device):
                self._delayed.append((self._frame, (press, down)))
            else:
                passed.append((press, down))
        return passed

    def tick(self, dt: float) -> list[Change]:
        """Ends a frame, and gives what was kept back and has proved to be no echo."""
        due = self._frame - _LAG
        for stroke in self._ended:
            if stroke.up == due:
                self._weigh_evidence(stroke)
        genuine = []
        while self._delayed and self._delayed[0][0] <= due:
            frame, (press, down) = self._delayed.pop(0)
            sources = self._sources(press.device)
            if down and any(self._pressed_in[pad] >= frame - _LAG for pad in sources):
                continue
            if down and press.action is Action.GO:
                self._originals.pop(press.device, None)
                self._companions[press.device] = set()
            genuine.append((press, down))
        self._frame += 1
        self._time += dt
        return genuine

    def _sources(self, device: Device) -> list[Device]:
        """A pad whose bottom button sends Enter sends the arrows and Esc too."""
        return [
            pad
            for echo, pad in self._originals.items()
            if echo == device or (device == SHARED_KEYS and echo.kind is Kind.KEY)
        ]

    def _time_stroke(self, device: Device, down: bool) -> None:
        if down:
            rested = self._time - self._released_at.get(device, -math.inf) >= _LEAST_REST
            self._begun[device] = _Stroke(device, self._frame, self._time, is_evidence=rested)
        elif stroke := self._begun.pop(device, None):
            stroke.up = self._frame
            stroke.is_evidence &= self._time - stroke.began >= _SHORTEST_STROKE
            self._ended.append(stroke)
            self._released_at[device] = self._time

    def _weigh_evidence(self, stroke: _Stroke) -> None:
        device = stroke.device
        alike = {other.device: other for other in self._ended if stroke.distance(other) <= _LAG}
        self._companions[device] = self._companions.get(device, set(alike)) & set(alike)
        for other, twin in alike.items():
            if stroke.is_evidence and twin.is_evidence:
                self._evidence[device, other] += _CLOSE if stroke.distance(twin) else _EXACT
        # The original is a pad, and of two pads the one that came first.
        devices = sorted(self._companions, key=lambda d: (d.kind is not Kind.PAD, d.number))
        self._originals = {
            echo: pad
            for place, pad in reversed(list(enumerate(devices)))
            for echo in devices[place + 1 :]
            if pad.kind is Kind.PAD and self._coincide(pad, echo) and self._coincide(echo, pad)
        }

    def _coincide(self, device: Device, other: Device) -> bool:
        return other in self._companions[device] and self._evidence[device, other] >= _PROOF
