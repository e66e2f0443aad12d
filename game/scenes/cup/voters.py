"""Whose vote a press is, who holds their button to leave, and how long the vote stays open."""

from collections.abc import Container

from game.input.devices import SHARED_KEYS, Action, Device, Kind, Press
from game.input.reader import InputReader
from game.input.seating import Chair, Party

OPEN_SECONDS = 5.7  # however soon everybody votes, so that no mashing skips the result
LEAVING_SECONDS = 3
HANDING_ON_SECONDS = 2  # without a press, and a shared button is the next sharer's

_TAP_SECONDS = 0.5  # a button that is down no longer is not being held
_CHANGE_OF_MIND = 1.5  # from the last press, once all have voted and there is no result to see
_SHARER_SECONDS = 3.5  # more, for each who has to wait for a shared button
_SCANNER_SECONDS = 20  # for someone with a switch to vote
_SETTLING_SECONDS = 4  # and from their last press, to change it
_JOINING_SECONDS = 5  # from when somebody joins or leaves
_LONGEST_SECONDS = 35  # or a child who loves the button would never let go


class Voters:
    def __init__(self, party: Party, reader: InputReader, shows_a_result: bool) -> None:
        self.party, self._reader, self._shows_a_result = party, reader, shows_a_result
        self.start_afresh()

    def start_afresh(self) -> None:
        self._time = 0.0
        self._closes_at = OPEN_SECONDS if self._shows_a_result else _CHANGE_OF_MIND
        self._awaited: list[Chair] = []  # those who have yet to vote
        self._handed_on: dict[Device, int] = {}
        self._pressed: dict[Device, float] = {}  # when, by whoever has the button now

    def table_changed(self) -> None:
        self._stay_open(_JOINING_SECONDS)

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
            self._pressed[device] = self._time
            if chair.person.scan:
                self._stay_open(_SETTLING_SECONDS)
            elif not self._shows_a_result:
                self._stay_open(min(_CHANGE_OF_MIND, OPEN_SECONDS - self._time))
        return chair

    def held(self, device: Device) -> float:
        """How far a hold has got, from 0 to 1. One that began on another screen does not count."""
        seconds = self._reader.held_for(device) if device in self._pressed else 0
        return min(1, max(0, seconds - _TAP_SECONDS) / (LEAVING_SECONDS - _TAP_SECONDS))

    def update(self, dt: float, voted: Container[str]) -> Chair | None:
        """Gives whoever has just held their button for long enough to leave."""
        self._time += dt
        self._awaited = [c for c in self.party.chairs if c.device and c.kid not in voted]
        for device, pressed_at in list(self._pressed.items()):
            if self.held(device) == 1:
                del self._pressed[device]
                return self.holder(device)
            if self.held(device):
                self._stay_open(_TAP_SECONDS)
            elif self._time - pressed_at >= HANDING_ON_SECONDS:
                del self._pressed[device]
                self._handed_on[device] = self._handed_on.get(device, 0) + 1
        return None

    @property
    def seconds_left(self) -> float:
        queue = max((len(self._chairs_on(device)) - 1 for device in self.party.devices), default=0)
        end = max(
            self._closes_at,
            OPEN_SECONDS + queue * _SHARER_SECONDS if queue or self._awaited else 0,
            _SCANNER_SECONDS * any(chair.person.scan for chair in self._awaited),
        )
        return min(end, _LONGEST_SECONDS) - self._time

    def _stay_open(self, seconds: float) -> None:
        self._closes_at = max(self._closes_at, self._time + seconds)

    def _chairs_on(self, device: Device) -> list[Chair]:
        return [chair for chair in self.party.chairs if chair.device == device]
