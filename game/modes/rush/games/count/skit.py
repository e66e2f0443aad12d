"""A circus ring. A clown juggles into two tubs, and whoever miscounts ends up wearing his nose."""

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, arc, overshoot
from game.graphics.palette import INK, PAPER
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.count.rules import CHERRY, LAST_TICK, NOSE, NOSE_TOSS, Count, Toss
from game.modes.rush.games.count.sounds import CountEffect
from game.modes.rush.games.count.tray import draw_tray, place_of
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, Gesture
from game.ui.preview import progress

KERB = 786  # the top of the ring's edge, behind which the kids stand
CLOWN = Vector2(960, 290)  # the middle of his face
SHOULDER, HAND = Vector2(70, 150), Vector2(215, 130)  # from there, on the right
TUB, TUB_DEPTH = Vector2(625, 72), 84  # likewise, to the middle of its opening

_SIDES = -1, 1
_LARGEST_KID = 0.48
_TRAY_Y, _TRAY_ROOM, _LARGEST_TRAY = 870, 356, 0.74  # the room is across, at size 1
_ANSWER_AT, _NUMBER_AT, _NUMBER_SIZE = Vector2(1340, 222), Vector2(580, 222), 130
_FLIGHT_TICKS, _RISE, _SINK = 38, 190, 70  # it sinks into the tub at the end
_OVER_THE_TUB = 0.9  # of its flight; from there it drops straight in
_ABOVE_THE_TUBS = FRect(0, 0, WIDTH, CLOWN.y + TUB.y + TUB_DEPTH)
_TUMBLE, _TURN_STEP = 100, 10  # degrees
_FLICK, _FLICK_STEP = 32, 8  # degrees, of an arm
_CLOWN_NOSE, _KID_NOSE, _KID_NOSE_SIZE = Vector2(0, 16), Vector2(0, 30), 1.15
_BALLOONS_FROM = Vector2(-70, 60)  # from the middle of a tray
_BALLOON = Flier("rush/count/excused", 0.35, rise=90)
_BOUNCING_NOSE = Flier("rush/count/worn_nose", 0.4, size=0.6, rise=200)
_HINT_THINGS = (CHERRY, 0.0), ("fish", 0.5), (CHERRY, 1.0)  # and when each is in the middle
_HINT_SPEED, _HINT_LEAD, _HINT_Y = 360, 0.3, -52
_HINT_MARK = Vector2(44, 44)
_HINT_COUNTED, _HINT_PITCH = Vector2(-50, 96), 100


class CountSkit(Skit[Count]):
    card_y = 362
    hint_presses = ((0.3, 0.55), (1.3, 1.55))
    cream_lands = 960, 1070  # clear of the trays

    def __init__(self, cue: Cue[Count]) -> None:
        super().__init__(cue)
        self.stand_in_row(KERB, _LARGEST_KID)
        self._tray_size = min(_LARGEST_TRAY, round(self.column_width / _TRAY_ROOM, 2))
        self._counts = list(self.view.taps)  # as shown, which is ahead of the view
        is_over = self._truth is not None
        self._excused = [self.view.excused(player) * is_over for player in self.players]
        self._jolts = [self.world.spring() for _player in self.players]
        self._flicks = {side: self.world.tween() for side in _SIDES}
        self._answer = self.world.tween(is_over)  # how far it has popped up
        self._nosed: list[int] = []
        for kid in self.kids:
            kid.feel(Feeling.HOPEFUL)
            kid.look_at(CLOWN)
        self.world.add(self._draw_clown, Depth.BACK)
        self.world.add(self._draw_tosses, Depth.BACK)
        self.world.add(self._draw_trays, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        canvas.sprite("rush/count/hint_tray", (0, _HINT_COUNTED.y))
        for thing, due in _HINT_THINGS:
            late = time - _HINT_LEAD - due
            at = Vector2(-_HINT_SPEED * late, _HINT_Y + 70 * late**2)
            canvas.sprite(f"rush/count/{thing}", at)
            if thing != CHERRY:
                canvas.sprite("rush/count/cross", at + _HINT_MARK)
            elif late >= 0:
                canvas.sprite("icon/yes", at + _HINT_MARK, 0.6)
        for number, (down, _up) in enumerate(CountSkit.hint_presses):
            if time >= down:
                swell = round(0.6 + 0.4 * progress(time, down, down + 0.2, overshoot), 1)
                at = _HINT_COUNTED + Vector2(_HINT_PITCH * number, 0)
                canvas.sprite(f"rush/count/{CHERRY}", at, 0.6, stretch=swell)

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / LAST_TICK

    def on_press(self, player: int) -> None:
        self._counts[player] = self.view.taps[player] + 1
        self._jolts[player].kick(7)
        self.kids[player].act(Gesture.HOP)
        self.sound(CountEffect.PLINK, player)

    def on_tick(self) -> None:
        self._counts = list(self.view.taps)
        for toss in self.view.tosses[len(self.before.tosses) :]:
            self._flicks[toss.side].set(1)
            self._flicks[toss.side].to(0, 0.3)
            self.sound(CountEffect.TOSS)
            for kid in self.kids:
                kid.look_at(_place_in_flight(toss, 0.5))

    def punchline(self, prizes: Prizes) -> Script:
        losers = getting(Prize.PIE, prizes)
        self._answer.to(1, self.world.glide(0.2), overshoot)
        self.sound(CountEffect.TADA)
        for player, kid in enumerate(self.kids):
            kid.look_at(_ANSWER_AT)
            kid.feel(Feeling.DREAD if player in losers else Feeling.HOPEFUL)
            self.world.play(self._excuse(player))
        yield 0.5
        yield from self.throw_pies(losers, lambda player: CLOWN + _on_side(HAND, -1))
        tub = CLOWN + _on_side(TUB, self.view.tosses[-1].side)
        for player in losers:
            self.world.fly(_BOUNCING_NOSE, tub, self.kids[player].face)
        yield _BOUNCING_NOSE.seconds
        self._nosed = losers
        if losers:
            self.sound(CountEffect.HONK)
            self.babble(losers[0], Mood.SILLY)

    @property
    def _truth(self) -> int | None:
        """Once it may be shown."""
        return self.view.cherries if self.view.ticks >= LAST_TICK else None

    def _excuse(self, player: int) -> Script:
        """Their balloons hop over to cover their mistakes."""
        if excused := self.view.excused(player):
            tray, first = self._tray(player), min(self.view.taps[player], self.view.cherries)
            for number in range(first, first + excused):
                place = tray + place_of(number) * self._tray_size
                self.world.fly(_BALLOON, tray + _BALLOONS_FROM, place)
            yield _BALLOON.seconds
            self._excused[player] = excused
            self.sound(Effect.POP, player)

    def _tray(self, player: int) -> Vector2:
        return Vector2(self.columns[player], _TRAY_Y + self._jolts[player].value)

    def _clown_face(self) -> str:
        if self._truth is not None:
            return "laughing"
        if self.view.ticks >= NOSE_TOSS:
            return "aghast"
        return f"looking_{self.view.tosses[-1].side}" if self.view.tosses else "looking_0"

    def _draw_clown(self, canvas: Canvas) -> None:
        for side, flick in self._flicks.items():
            raised = _FLICK_STEP * round(
                _FLICK * max(flick.value, self._answer.value) / _FLICK_STEP
            )
            shoulder = CLOWN + _on_side(SHOULDER, side)
            canvas.sprite(f"rush/count/arm_{side}", shoulder, angle=-side * raised)
        canvas.sprite("rush/count/clown", CLOWN)
        face = CLOWN + Vector2(0, 5 * self.world.wave(0.7))
        canvas.sprite(f"rush/count/head_{self._clown_face()}", face)
        if self.view.ticks < NOSE_TOSS:
            canvas.sprite("rush/count/worn_nose", face + _CLOWN_NOSE, 0.62)
        if self._truth is not None:
            drop = Vector2(0, 40 * (self._answer.value - 1))
            draw_tray(canvas, _ANSWER_AT + drop, 1, self._truth, self._truth)
            canvas.sprite("rush/count/rosette", _NUMBER_AT + drop)
            canvas.text(
                str(self._truth), _NUMBER_AT + drop, _NUMBER_SIZE, colour=PAPER, outline=INK
            )

    def _draw_tosses(self, canvas: Canvas) -> None:
        now = self.blend(lambda view: view.ticks)
        for toss in self.view.tosses:
            if (along := max(0, now - toss.tick) / _FLIGHT_TICKS) < 1:
                turned = 0 if self.world.calm else toss.side * _TUMBLE * (along - 0.5)
                angle = _TURN_STEP * round(turned / _TURN_STEP)
                at = _place_in_flight(toss, along)
                with canvas.clipped(_ABOVE_THE_TUBS):
                    canvas.sprite(f"rush/count/{toss.thing}", at, angle=angle)
        for side in _SIDES:
            canvas.sprite("rush/count/tub_front", CLOWN + _on_side(TUB, side))

    def _draw_trays(self, canvas: Canvas) -> None:
        for player, (count, excused) in enumerate(zip(self._counts, self._excused, strict=True)):
            draw_tray(canvas, self._tray(player), self._tray_size, count, self._truth, excused)
        for kid in (self.kids[player] for player in self._nosed):
            size = round(_KID_NOSE_SIZE * kid.size, 2)
            canvas.sprite("rush/count/worn_nose", kid.face + _KID_NOSE * kid.size, size)


def _on_side(point: Vector2, side: int) -> Vector2:
    return Vector2(side * point.x, point.y)


def _place_in_flight(toss: Toss, along: float) -> Vector2:
    start = _CLOWN_NOSE if toss.thing == NOSE else HAND - (0, _SINK)
    x = start.x + (TUB.x - start.x) * min(1, along / _OVER_THE_TUB)
    y = start.y + (TUB.y + _SINK - start.y) * along - _RISE * arc(along)
    return CLOWN + Vector2(toss.side * x, y)
