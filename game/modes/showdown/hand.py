"""The hand of cream, on a spring that can reach any face."""

from pygame import Vector2

from game.graphics.canvas import Canvas, Point
from game.graphics.motion import Ease, ease_in
from game.kit.world import World
from game.props.cream import Topping, draw_dollop

_MOST_COILS = 40  # beyond this, the spring opens up
_COIL_PITCH = 15
_CREAM = Vector2(0, -58)  # from the wrist
_DOLLOP_HEIGHT = 190
_GLOVE_MIDDLE = Vector2(0, -110)  # of the slapping hand
_SLAP_TILT = 30


class CreamHand:
    def __init__(self, world: World, size: float) -> None:
        self.size = size
        self.foot = Vector2()  # where the spring is fixed
        self.height = 0.0  # of the wrist at rest, above the foot
        self.topping = Topping.CHERRY
        self.loaded = True
        self.slapping = 0  # the direction in which it is striking
        self.strain = 0.0  # -1 to 1: it leans at the side that is about to get it, and trembles
        self._world = world
        self._stretch = (world.tween(), world.tween())
        self._refill = world.tween(1)
        self._jiggle = world.spring(period=0.24, fade=6)

    @property
    def cream(self) -> Vector2:
        return self._wrist + Vector2(0, -140) * self.size

    @property
    def tallness(self) -> float:
        """From the wrist to the top of the cream."""
        return (_DOLLOP_HEIGHT - _CREAM.y) * self.size

    def jiggle(self, strength: float) -> None:
        self._jiggle.kick(strength)

    def reach(self, by: Point, seconds: float, ease: Ease) -> float:
        """Away from where it rests. Returns `seconds`."""
        for tween, target in zip(self._stretch, by, strict=True):
            tween.to(target, seconds, ease)
        return seconds

    def strike(self, face: Vector2, direction: int, seconds: float) -> float:
        self.slapping = direction
        wrist = face - _GLOVE_MIDDLE.rotate(direction * _SLAP_TILT) * self.size
        return self.reach(wrist - self._rest, seconds, lambda progress: progress * progress)

    def reload(self) -> None:
        self.loaded = True
        self._refill.set(0)
        self._refill.to(1, 0.25, ease_in)

    def draw(self, canvas: Canvas) -> None:
        wrist = self._wrist
        self._draw_spring(canvas, wrist)
        if self.slapping:
            angle = self.slapping * _SLAP_TILT
            self._draw_cream(canvas, wrist + Vector2(self.slapping * 120, -40) * self.size)
            canvas.sprite("toy/slap", wrist, self.size, stretch=(self.slapping, 1), angle=angle)
        else:
            canvas.sprite("duel/fingers", wrist, self.size)
            self._draw_cream(
                canvas, wrist + (_CREAM - (0, 160 * (1 - self._refill.value))) * self.size
            )
            canvas.sprite("duel/palm", wrist, self.size)

    @property
    def _rest(self) -> Vector2:
        return self.foot - (0, self.height)

    @property
    def _sway(self) -> float:
        return self._jiggle.value + 0.15 * self.strain**2 * self._world.wave(0.11)

    @property
    def _wrist(self) -> Vector2:
        across, down = (tween.value for tween in self._stretch)
        lean = (16 * self._sway + 24 * self.strain) * (0.4 + self.height / 200)
        return self._rest + Vector2(across + lean, down)

    def _draw_spring(self, canvas: Canvas, wrist: Vector2) -> None:
        """It leaves the trolley upright, and bends over to wherever the wrist is."""
        knee = Vector2(self.foot.x, (self.foot.y + wrist.y) / 2).lerp(wrist, 0.15)
        coils = max(
            2, min(_MOST_COILS, round(self.foot.distance_to(wrist) / (_COIL_PITCH * self.size)))
        )
        for coil in range(coils):
            along = coil / coils
            near, far = self.foot.lerp(knee, along), knee.lerp(wrist, along)
            angle = 6 * round(Vector2(0, -1).angle_to(far - near) / 6)
            canvas.sprite(f"duel/coil_{coil % 2}", near.lerp(far, along), self.size, angle=angle)

    def _draw_cream(self, canvas: Canvas, at: Vector2) -> None:
        if self.loaded:
            sponge = self._world.context.settings.sponge
            draw_dollop(canvas, at, self.size, self.topping, self._sway, sponge)
