"""Who steers, and whose each set of keys is."""

from collections.abc import Collection, Sequence

from game.input.devices import Device, KeySet, Kind
from game.input.seating import Chair

_USUAL_OWNERS = {KeySet.LETTERS: Device(Kind.KEY, 0), KeySet.ARROWS: Device(Kind.KEY, 1)}


def may_steer(chair: Chair, chairs: Sequence[Chair]) -> bool:
    """Not someone with one switch; and of those who share a device, only the first."""
    able = (other for other in chairs if other.device == chair.device and not other.person.scan)
    return chair.device is not None and chair is next(able, None)


def key_owners(devices: Collection[Device]) -> dict[KeySet, Device]:
    """A set whose usual owner is away goes to the next action key, or else to the mouse.

    Somebody who is alone at the keyboard has both, with their own first.
    """
    present = [device for device in devices if device.kind is not Kind.PAD]
    present.sort(key=lambda device: (device.kind is Kind.MOUSE, device.number))
    owners = {keys: device for keys, device in _USUAL_OWNERS.items() if device in present}
    in_line = [device for device in present if device not in owners.values()] + present
    spare = [keys for keys in KeySet if keys not in owners]
    return owners | dict(zip(spare, in_line, strict=False))


def keys_of(device: Device, chairs: Sequence[Chair]) -> list[KeySet]:
    """In a match, where no keys are wasted on someone who scans."""
    devices = {chair.device for chair in chairs if chair.device and not chair.person.scan}
    return [keys for keys, owner in key_owners(devices).items() if owner == device]
