"""The last pie of the evening: it seems to miss, and comes back down much larger."""

from pygame import FRect, Vector2

from game.audio.output import Audio, Effect, Mood
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, Tween, ease_out, overshoot, smooth
from game.kit.flight import Flier, Flight
from game.props.comfort import Comfort
from game.props.cream import Spray, Topping
from game.props.cream.lens import Lens
from game.props.kid import Feeling, Gesture, Kid, body
from game.scenes.cup.dollops import CHERRY, HEAP

PIE = Flier("fight/pie_giant", 0.55, size=0.9, rise=120, turn=80, sponge_size=0.9)

_GIANT = Flier(PIE.sprite, 0.4, size=3.6, ease=smooth, angle=180, sponge_size=2.6)
_COUNTER, _COUNTER_SIZE = 880, 1.6  # where its top is
_VICTIM_X, _VICTIM_SIZE, _CHAMPION_X = WIDTH / 2, 1.0, 330
_ABOVE_SCREEN = -360
_SPLATS = 4
_FLATTENED = 330  # how far the blow drives them down
_FLOOR = 900, 1040  # between these heights the spray comes down


class LastPie:
    def __init__(self, champion: Kid, audio: Audio, comfort: Comfort, seed: int) -> None:
        self.close_up: Kid | None = None  # the victim, while the others are out of the picture
        self._champion, self._audio, self._comfort, self._seed = champion, audio, comfort, seed
        floor = FRect(0, _FLOOR[0], WIDTH, 200)
        self._spray = Spray([(floor.topleft, floor.topright, floor.bottomright, floor.bottomleft)])
        self._lens = Lens(comfort, seed)
        self._flight: Flight | None = None
        self._sunk = Tween()

    def throw(self, start: Vector2, victim: Kid) -> Script:
        audio = self._audio
        audio.prepare_splat(victim.id)
        audio.play(Effect.LAUNCH)
        victim.act(Gesture.COVER_EYES)
        yield from self._fly(PIE, start, Vector2(victim.face.x, _ABOVE_SCREEN))
        self._cut_to(victim)
        yield from self._gloat(victim)
        audio.play(Effect.WHOOSH)
        yield from self._drop(_GIANT, victim.face - (0, 300))
        self._splat(victim)
        yield self._sink(_FLATTENED, 0.1) + 0.7
        yield self._sink(0, 0.4)
        victim.act(Gesture.SPLAT_REACTION)
        body.point_at(self._champion, victim.face)
        yield 0.9
        if not self._comfort.sponge:
            sprite, place = CHERRY
            yield from self._drop(Flier(sprite, 0.4), victim.face + place)
            victim.cream.garnish(sprite, place)
            audio.play(Effect.PLOP)
        yield 0.9
        self.close_up = None

    def update(self, dt: float) -> None:
        for moving in (self._spray, self._lens, self._sunk):
            moving.update(dt)
        if self._flight:
            self._flight.age += dt
        if self.close_up:
            self.close_up.base.y = _COUNTER + 10 + self._sunk.value

    def draw_close_up(self, canvas: Canvas, victim: Kid) -> None:
        with canvas.clipped(FRect(0, 0, WIDTH, _COUNTER + 10)):
            self._champion.draw(canvas)
            victim.draw(canvas)
        for x in range(_CHAMPION_X - 10, WIDTH, 640):
            canvas.sprite("menu/stand", (x, _COUNTER), stretch=(_COUNTER_SIZE, 1))
        self._spray.draw(canvas)

    def draw_the_air(self, canvas: Canvas) -> None:
        if self._flight:
            self._flight.draw(canvas)
        self._lens.draw(canvas)

    def _cut_to(self, victim: Kid) -> None:
        self.close_up = victim
        victim.base, victim.size = Vector2(_VICTIM_X, _COUNTER + 10), _VICTIM_SIZE
        self._champion.base = Vector2(_CHAMPION_X, _COUNTER + 10)

    def _gloat(self, victim: Kid) -> Script:
        """Until they see the champion look up."""
        sky = _VICTIM_X, _ABOVE_SCREEN
        self._champion.look_at(sky)
        victim.tremble = 0
        victim.pull_face()
        self._audio.babble(victim.id, Mood.LAUGH)
        yield 1
        self._champion.act(Gesture.COVER_EYES)
        victim.look_at(sky)
        victim.feel(Feeling.SHOCK)
        self._audio.babble(victim.id, Mood.SHOCK)
        yield 0.35

    def _splat(self, victim: Kid) -> None:
        sponge = self._comfort.sponge
        for layer in range(1 if sponge else _SPLATS):
            victim.cream.splat(self._seed + layer, Topping(layer % len(Topping)), sponge)
            self._spray.burst(victim.face, victim.size, self._seed + layer, sponge, _FLOOR)
        if not sponge:
            victim.wear("")  # any hat is buried
            victim.cream.garnish(*HEAP)
        victim.look_at(None)
        victim.feel(Feeling.LAUGH)
        self._lens.splash()
        self._audio.play(Effect.SPONGE if sponge else Effect.SPLAT)

    def _sink(self, depth: float, seconds: float) -> float:
        if not self._comfort.reduced_motion:
            self._sunk.to(depth, seconds, ease_out if depth else overshoot)
        return seconds

    def _drop(self, flier: Flier, end: Vector2) -> Script:
        yield from self._fly(flier, Vector2(end.x, _ABOVE_SCREEN), end)

    def _fly(self, flier: Flier, start: Vector2, end: Vector2) -> Script:
        self._flight = Flight(flier, start, end, self._comfort)
        yield flier.seconds
        self._flight = None
