"""Which key or pad the lobby offers to each empty place. Pressing it takes that very place."""

from collections.abc import Mapping, Sequence

from game.input.devices import Device, Kind
from game.input.seating import Chair


def invitations(
    chairs: Sequence[Chair], places: int, pads: Mapping[Device, str], keys: Sequence[Device]
) -> dict[int, Device]:
    """By place, of the free `pads` (with marks) and `keys`. The last places are new ones."""
    waiting = {place: chair for place, chair in enumerate(chairs) if chair.vacant}
    own = {
        pad: place
        for place, chair in reversed(waiting.items())
        for pad, mark in pads.items()
        if chair.person.pad == mark
    }
    # Other pads go first to whoever has just lost one, and then to those who used no key last time.
    in_turn = sorted(
        waiting, key=lambda place: (not waiting[place].lost, waiting[place].person.key is not None)
    )
    empty = [*in_turn, *range(len(chairs), places)]
    offered = {place: pad for pad, place in own.items()}
    without = [place for place in empty if place not in offered]
    offered |= dict(zip(without, (pad for pad in pads if pad not in own), strict=False))
    usual = {
        Device(Kind.KEY, chair.person.key): place
        for place, chair in reversed(waiting.items())
        if chair.person.key is not None
    }
    offered = {place: key for key, place in usual.items() if key in keys} | offered
    left = [place for place in empty if place not in offered]
    return offered | dict(zip(left, (key for key in keys if key not in usual), strict=False))
