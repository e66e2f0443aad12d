"""Whose vote a press is, who holds their button to leave, and how long the vote stays open."""

from collections.abc import Container

from game.input.devices import SHARED_KEYS, Action, Device, Kind, Press
from game.input.reader import InputReader
from game.input.seating import Chair, Party

WAITING_SECONDS = 25  # for someone who has not voted
LEAVING_SECONDS = 3
HANDING_ON_SECONDS = 2  # without a press, and a shared button is the next sharer's

_SCANNER_PATIENCE = 2  # times as long
_SETTLING_SECONDS = 4  # since the last press
_CHANGING_SECONDS = 9  # once all have voted, or a child who loves the button would never let go
_JOINING_SECONDS = 6  # from the start, and from when somebody joins or leaves
_OVERTIME_SECONDS = 15  # the most that late voting, joining and leaving can add


class Voters:
    def __init__(self, party: Party, reader: InputReader) -> None:
        self.party, self._reader = party, reader
        self.start_afresh()

    def start_afresh(self) -> None:
        self._time = self._pressed_at = self._changed_at = 0.0
        self._all_voted_at: float | None = None
        self._handed_on: dict[Device, int] = {}
        self._pressed: dict[Device, float] = {}  # when, by whoever has the button now

    def table_changed(self) -> None:
        self._changed_at = self._time

    def holder(self, device: Device) -> Chair | None:
        """Those who share a button vote one after another, from the left."""
        chairs = self._chairs_on(device)
        return chairs[min(self._handed_on.get(device, 0), len(chairs) - 1)] if chairs else None

    def press(self, press: Press) -> Chair | None:
        """The steering keys serve someone who is alone at the keyboard."""
        keys = [device for device in self.party.devices if device.kind is Kind.KEY]
        steering = press.device == SHARED_KEYS and press.action is not Action.GO
        device = keys[0] if steering and len(keys) == 1 else press.device
        if chair := self.holder(device):
            self._pressed[device] = self._pressed_at = self._time
        return chair

    def held(self, device: Device) -> float:
        """How far a hold has got, from 0 to 1. One that began on another screen does not count."""
        seconds = self._reader.held_for(device) if device in self._pressed else 0
        return min(1, seconds / LEAVING_SECONDS)

    def update(self, dt: float, voted: Container[str]) -> Chair | None:
        """Gives whoever has just held their button for long enough to leave."""
        self._time += dt
        if any(chair.device and chair.kid not in voted for chair in self.party.chairs):
            self._all_voted_at = None
        elif self._all_voted_at is None:
            self._all_voted_at = self._time
        for device, pressed_at in list(self._pressed.items()):
            if self.held(device) == 1:
                del self._pressed[device]
                return self.holder(device)
            if not self.held(device) and self._time - pressed_at >= HANDING_ON_SECONDS:
                del self._pressed[device]
                self._handed_on[device] = self._handed_on.get(device, 0) + 1
        return None

    @property
    def seconds_left(self) -> float:
        longest = WAITING_SECONDS * (_SCANNER_PATIENCE if self.party.scans else 1)
        settled = self._pressed_at + _SETTLING_SECONDS
        if self._all_voted_at is None:
            end = float(longest)
        else:
            end = min(settled, self._all_voted_at + _CHANGING_SECONDS)
        end = max(end, self._changed_at + _JOINING_SECONDS)
        return min(end, longest + _OVERTIME_SECONDS) - self._time

    def _chairs_on(self, device: Device) -> list[Chair]:
        return [chair for chair in self.party.chairs if chair.device == device]
