"""Frames the stage: where it looks, how close, how shaken, how blurred behind, and how slowly."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from pygame import FRect, Vector2
from pygame.math import lerp

from game.graphics.canvas import HEIGHT, SCREEN, WIDTH, Canvas, Paint
from game.graphics.motion import Spring, Tween, wave


@dataclass(frozen=True)
class Shot:
    centre: tuple[float, float] = (WIDTH / 2, HEIGHT / 2)
    zoom: float = 1  # from 1 to about 1.7, beyond which sprites are made anew
    blur: float = 0  # of the background, which also darkens: 0 or 1

    @property
    def view(self) -> FRect:
        """What it shows, which never reaches past the edge of the stage."""
        area = FRect(0, 0, WIDTH / self.zoom, HEIGHT / self.zoom)
        return area.move_to(center=self.centre).clamp(SCREEN)


WIDE = Shot()


class Camera:
    """A graphics card glides from shot to shot. The processor cuts, half-way through the move."""

    def __init__(self, calm: Callable[[], bool]) -> None:
        """`calm` says whether motion is reduced: then it always cuts, and never shakes."""
        self.shot = WIDE  # where it is, or is going
        self.home = WIDE  # the shot of the whole game, which it keeps to while bots hurry
        self.following = WIDE  # takes the wide shot's place, but only where the camera glides
        self._calm = calm
        self._start = WIDE  # of the move
        self._progress = Tween(1)
        self._sharp = WIDE  # the shot whose zoom the pictures are made for
        self._shake = Spring(period=0.14, fade=11)
        self._time = self._slow_until = 0.0
        self._slow_rate = 1.0

    @property
    def time_rate(self) -> float:
        """How fast the stage's time should pass: below 1 in slow motion."""
        return self._slow_rate if self._time < self._slow_until else 1

    @property
    def is_close(self) -> bool:
        """Until half-way out of a close-up."""
        return self._sharp.zoom > 1

    @property
    def moving(self) -> bool:
        return self._progress.moving

    def move_to(self, shot: Shot, seconds: float = 0) -> float:
        """Returns `seconds`, like a tween. A script need not wait for it."""
        shot = replace(shot, blur=float(shot.blur >= 0.5))  # the processor cannot mix the two
        if shot != self.shot:
            self._start, self.shot = self._now, shot
            self._progress.set(0)
            self._progress.to(1, seconds)
        return seconds

    def start_on(self, shot: Shot) -> None:
        """Makes it `home`, and is there from the first picture."""
        self.home = self.shot = self._start = self._sharp = shot

    def shake(self, strength: float) -> None:
        if not self._calm():
            self._shake.kick(strength)

    def slow_down(self, rate: float, seconds: float = math.inf) -> None:
        """`seconds` are those of normal speed. A rate of 1 ends slow motion."""
        self._slow_rate, self._slow_until = rate, self._time + seconds

    def update(self, dt: float) -> None:
        self._time += dt
        self._progress.update(dt)
        self._shake.update(dt)
        if self._progress.value >= 0.5:
            self._sharp = self.shot

    def film(self, canvas: Canvas, draw_stage: Paint) -> None:
        glides = canvas.renderer.can_magnify and not self._calm()
        shot, zoom = self._now if glides else self._sharp, self._sharp.zoom
        if glides:  # on the way out, all that comes into view would have to be made close up
            zoom = min(zoom, self.shot.zoom)
        jolt = Vector2(1, wave(self._time, 0.17)) * self._shake.value / shot.zoom
        view = shot.view.move(-jolt)
        framed = canvas.zoomed(zoom, view.topleft)
        framed.view, framed.blur = view if shot.zoom > 1 else None, shot.blur
        if shot.zoom == zoom:
            draw_stage(framed)
            return
        canvas.renderer.magnify(shot.zoom / zoom)
        try:
            draw_stage(framed)
        finally:
            canvas.renderer.magnify(1)

    @property
    def _now(self) -> Shot:
        end = self.following if self.shot == WIDE else self.shot
        if not self.moving:
            return end
        share, start = self._progress.value, self._start
        # Widths and centres change evenly, so that the edges of the view travel in straight lines.
        centre = Vector2(start.view.center).lerp(end.view.center, share)
        zoom = 1 / lerp(1 / start.zoom, 1 / end.zoom, share)
        return Shot((centre.x, centre.y), zoom, lerp(start.blur, end.blur, share))
