"""The cream on a kid's face. It stays until they land a pie: eight white faces look too alike."""

from pygame import Vector2

from game.modes.fight.drawing.traces import Traces
from game.props.comfort import Comfort
from game.props.kid import Kid

_SPECKS = (-150, 190, 20)
_FLUNG = Vector2(110, 30)


class Mess:
    def __init__(self, kid: Kid, comfort: Comfort, traces: Traces) -> None:
        self._kid, self._comfort, self._traces = kid, comfort, traces
        self._may_go, self._splats_taken = False, 0

    def shake_off(self) -> None:
        """At the next `tidy`."""
        self._may_go = bool(self._kid.cream.splats)

    def make_way_for_pie(self) -> None:
        """A face wears one splat at a time."""
        self._may_go = False
        self._splats_taken += not self._comfort.sponge
        self._kid.cream.wipe()

    def wash(self) -> None:
        self._may_go, self._splats_taken = False, 0
        self._kid.cream.wipe()

    def tidy(self, foot: Vector2) -> None:
        """Some stays in the hair, more with each splat."""
        if not self._may_go:
            return
        self._may_go = False
        self._kid.cream.wipe()
        for x in _SPECKS[: self._splats_taken]:
            self._kid.cream.speck((x, -200))
        self._traces.send("fight/splat_0", self._kid.face, foot + _FLUNG)
        self._traces.splat(foot + _FLUNG)
