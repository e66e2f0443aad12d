"""Which key or pad the lobby offers to each empty place. Pressing it takes that very place."""

from collections.abc import Sequence

from game.input.devices import Device, Kind
from game.input.seating import Chair


def invitations(
    chairs: Sequence[Chair], places: int, pads: Sequence[Device], keys: Sequence[Device]
) -> dict[int, Device]:
    """By place, of the free `pads` and `keys`. Places past the last chair are for newcomers."""
    waiting = {place: chair for place, chair in enumerate(chairs) if chair.vacant}
    # Pads go first to whoever has just lost one, and then to those who used no key last time.
    in_turn = sorted(
        waiting, key=lambda place: (not waiting[place].lost, waiting[place].usual_key is not None)
    )
    empty = [*in_turn, *range(len(chairs), places)]
    offered = dict(zip(empty, pads, strict=False))
    usual = {
        Device(Kind.KEY, chair.usual_key): place
        for place, chair in reversed(waiting.items())
        if chair.usual_key is not None
    }
    offered = {place: key for key, place in usual.items() if key in keys} | offered
    left = [place for place in empty if place not in offered]
    return offered | dict(zip(left, (key for key in keys if key not in usual), strict=False))
