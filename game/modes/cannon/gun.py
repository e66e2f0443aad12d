"""The cannon on screen: it swells, then either recoils or sags and lets out a duck."""

from enum import StrEnum, auto

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.collage import Collage, Cutting
from game.graphics.motion import arc, ease_in, ease_out, linear, overshoot, wave
from game.kit.world import World

_AT, _SIZE = Vector2(566, 648), 0.9
# At size 1, from the middle of the bag.
_MUZZLE, _KEY, _CHERRY = Vector2(300, 0), Vector2(-172, 0), Vector2(-60, -210)
_WHEELS, _WHEEL_RADIUS = (Vector2(-120, 204), Vector2(92, 204)), 72
_FUSE_REACH, _FUSE_RISE, _FUSE_BEADS = Vector2(330, -130), 110, 16
_DUCK_REACH, _COILS = Vector2(-150, -350), 11

_AIMED, _DROOPING = -10, 5  # degrees
_RECOIL = 70
_BLAST_SECONDS, _CLOUD_SECONDS = 0.22, 0.8


class Look(StrEnum):
    SLY = auto()
    STRAINING = auto()
    SHEEPISH = auto()
    PROUD = auto()

    @property
    def tilt(self) -> int:
        return _DROOPING if self is Look.SHEEPISH else _AIMED


# Each is drawn at its angle, as a picture that is only leant looks ragged when still.
BAGS = {
    look: Collage([Cutting("cannon/bag"), Cutting(f"cannon/face_{look}")], {}, look.tilt)
    for look in Look
}


class Gun:
    def __init__(self, world: World) -> None:
        self.look = Look.SLY
        self._world = world
        self._fuse, self._swell, self._tilt = world.tween(0), world.tween(0), world.tween(_AIMED)
        self._roll, self._duck = world.tween(0), world.tween(0)
        self._blast, self._cloud = world.tween(1), world.tween(1)
        self._wobble, self._duck_wobble = world.spring(0.26, 7), world.spring(0.42, 2.5)

    @property
    def muzzle(self) -> Vector2:
        return self._on_bag(_MUZZLE)

    @property
    def duck(self) -> Vector2:
        """Where it pops up to."""
        return self.muzzle + _DUCK_REACH

    def settle(self) -> None:
        self.look = Look.SLY
        self._fuse.set(0)
        self._swell.to(0, 0.25)
        self._tilt.to(_AIMED, 0.25)
        self._duck.to(0, 0.2, ease_in)
        self._roll.to(0, 0.4)

    def light(self, seconds: float) -> None:
        self._fuse.set(1)
        self._fuse.to(0, seconds, linear)

    def pump(self, fullness: float) -> None:
        self._swell.to(fullness, 0.3, overshoot)
        self._wobble.kick(0.05)

    def fire(self) -> None:
        self._let_go(Look.PROUD, 0)
        if not self._world.calm:
            self._roll.to(-_RECOIL, 0.16, ease_out)
        self._blast.set(0)
        self._blast.to(1, _BLAST_SECONDS, linear)

    def puff(self) -> None:
        self._let_go(Look.SHEEPISH, -0.7)
        self._cloud.set(0)
        self._cloud.to(1, _CLOUD_SECONDS, ease_out)

    def pop_duck(self) -> None:
        self._duck.to(1, 0.22, overshoot)
        self._duck_wobble.kick(1)

    def draw(self, canvas: Canvas) -> None:
        at, tilt = self._middle, round(self._tilt.value)
        turning = wave(self._world.idle_time + 0.1, 0.4) if self._fuse.moving else 1
        spin = max(0.2, abs(round(turning, 1)))
        canvas.sprite("cannon/key", self._on_bag(_KEY), _SIZE, stretch=(1, spin), angle=tilt)
        self._draw_fuse(canvas)
        bag = canvas.picture(BAGS[self.look], _SIZE)
        canvas.lean(bag, at, tilt - self.look.tilt, self._stretch)
        canvas.sprite("cannon/carriage", at, _SIZE)
        rolled = 10 * round(self._roll.value / _WHEEL_RADIUS * 6)
        for wheel in _WHEELS:
            canvas.sprite("cannon/wheel", at + wheel * _SIZE, _SIZE, angle=rolled)
        self._draw_duck(canvas)
        self._draw_breath(canvas)

    @property
    def _middle(self) -> Vector2:
        shiver = 4 * self._world.wave(0.08) * (self.look is Look.STRAINING)
        return _AT + Vector2(self._roll.value + shiver, 0)

    @property
    def _stretch(self) -> tuple[float, float]:
        swell, wobble = self._swell.value, self._wobble.value
        return 1 - 0.04 * swell + wobble, 1 + 0.3 * swell - wobble

    def _on_bag(self, point: Vector2) -> Vector2:
        stretched = point.rotate(self.look.tilt).elementwise() * Vector2(self._stretch)
        return self._middle + stretched.rotate(self._tilt.value - self.look.tilt) * _SIZE

    def _let_go(self, look: Look, swell: float) -> None:
        self.look = look
        self._fuse.set(0)
        self._swell.to(swell, 0.25, ease_out)
        self._tilt.to(self.look.tilt, 0.4, overshoot)
        self._wobble.kick(0.14)

    def _draw_fuse(self, canvas: Canvas) -> None:
        """It burns down to the cherry, which tells when the bang will be."""
        if not (left := self._fuse.value):
            return
        cherry = self._on_bag(_CHERRY)

        def along(share: float) -> Vector2:
            return cherry + _FUSE_REACH * share - (0, _FUSE_RISE * arc(share))

        beads = (along(bead / _FUSE_BEADS) for bead in range(int(left * _FUSE_BEADS), 0, -1))
        canvas.sprites([("cannon/fuse", bead.x, bead.y) for bead in beads])
        flicker = 15 * (int(self._world.idle_time * 14) % 3)
        canvas.sprite("cannon/spark", along(left), angle=flicker)

    def _draw_duck(self, canvas: Canvas) -> None:
        if (out := self._duck.value) < 0.05:
            return
        sway = self._duck_wobble.value
        muzzle, reach = self.muzzle, (_DUCK_REACH + Vector2(-50 * sway, 0)) * out
        for coil in range(_COILS):
            share = coil / _COILS
            bend = Vector2(70 * arc(share) * out, 0)
            angle = max(-90, -210 * share)
            canvas.sprite("cannon/coil", muzzle + reach * share + bend, angle=angle)
        lean = -6 * round(4 * sway)
        canvas.sprite("cannon/duck", muzzle + reach, stretch=round(out, 1), angle=lean)

    def _draw_breath(self, canvas: Canvas) -> None:
        if self._blast.moving:
            canvas.sprite(
                "cannon/blast", self.muzzle, stretch=round(0.4 + arc(self._blast.value) * 0.6, 1)
            )
        if self._cloud.moving:
            spread = self._cloud.value
            for angle in (-80, -30, 25, 80):
                drift = Vector2(20 + 50 * spread, 0).rotate(angle)
                at = self.muzzle + Vector2(drift.x, 2 * drift.y)
                canvas.sprite("cannon/cloud", at, stretch=round(1.1 - spread**4, 1))
