"""A circus ring. A clown juggles into two tubs, and whoever miscounts ends up wearing his nose."""

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, arc, overshoot
from game.graphics.palette import INK, PAPER
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.count import card
from game.modes.rush.games.count.rules import CHERRY, LAST_TICK, NOSE, NOSE_TOSS, Count, Toss
from game.modes.rush.games.count.sounds import CountEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling
from game.ui.preview import progress

KERB = 756  # the top of the ring's edge, behind which the kids stand
CLOWN = Vector2(960, 290)  # the middle of his face
SHOULDER, HAND = Vector2(70, 150), Vector2(215, 130)  # from there, on the right
TUB, TUB_DEPTH = Vector2(625, 72), 84  # likewise, to the middle of its opening

_SIDES = -1, 1
_LARGEST_KID = 0.43
_CARD_FOOT, _CARD_GAP = 900, 12  # clear of the points
_ANSWER_AT, _TRAY_AT = Vector2(610, 232), Vector2(1340, 232)
_TRAY_ACROSS, _TRAY_FIRST, _TRAY_PITCH = 5, Vector2(-128, -64), 64
_TAP_SECONDS = 0.12
_FLIGHT_TICKS, _RISE, _SINK = 38, 190, 70  # it sinks into the tub at the end
_OVER_THE_TUB = 0.9  # of its flight; from there it drops straight in
_ABOVE_THE_TUBS = FRect(0, 0, WIDTH, CLOWN.y + TUB.y + TUB_DEPTH)
_TUMBLE, _TURN_STEP = 100, 10  # degrees
_FLICK, _FLICK_STEP = 32, 8  # degrees, of an arm
_CLOWN_NOSE, _KID_NOSE, _KID_NOSE_SIZE = Vector2(0, 16), Vector2(0, 30), 1.15
_BALLOONS_FROM, _BALLOONS_TIED = Vector2(-90, 150), Vector2(-76, 84)  # from the middle of a card
_NUDGE_SECONDS = 0.4
_BOUNCING_NOSE = Flier("rush/count/worn_nose", 0.4, size=0.6, rise=200)
_HINT_THINGS = (CHERRY, -214, 0.25), ("fish", -84, 0.65), (CHERRY, 46, 0.95)  # x, and its time
_HINT_Y, _HINT_MARK_Y, _HINT_SIZE, _HINT_HOP = -34, 84, 0.86, 26
_HINT_CARD, _HINT_CARD_SIZE, _HINT_JUDGED = Vector2(188, 0), 0.8, 1.2


class CountSkit(Skit[Count]):
    card_y = 362
    hint_presses = tuple((due, due + 0.3) for thing, _x, due in _HINT_THINGS if thing == CHERRY)
    cream_lands = 960, 1070  # clear of the cards

    def __init__(self, cue: Cue[Count]) -> None:
        super().__init__(cue)
        self.stand_in_row(KERB, _LARGEST_KID)
        self._card_size = min(1, round((self.column_width - _CARD_GAP) / card.SIZE.x, 2))
        self._tapped_until = [0.0] * len(self.players)
        is_over = self._is_nudged = self._truth is not None
        self._jolts = [self.world.spring() for _player in self.players]
        self._flicks = {side: self.world.tween() for side in _SIDES}
        self._answer = self.world.tween(is_over)  # how far it has popped up
        self._nosed: list[int] = []
        for kid in self.kids:
            kid.feel(Feeling.HOPEFUL)
            kid.look_at(CLOWN)
        self.world.add(self._draw_clown, Depth.BACK)
        self.world.add(self._draw_tosses, Depth.BACK)
        self.world.add(self._draw_cards, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        count = 0
        for thing, x, due in _HINT_THINGS:
            hop = _HINT_HOP * arc(progress(time, due - 0.15, due + 0.25))
            canvas.sprite(f"rush/count/{thing}", (x, _HINT_Y - hop), _HINT_SIZE)
            if thing != CHERRY:
                canvas.sprite("rush/count/forbidden", (x, _HINT_Y))
            elif time >= due:
                count += 1
                canvas.text(str(count), (x, _HINT_MARK_Y), 96, colour=PAPER, outline=INK)
        miss = 0 if time >= _HINT_JUDGED else None
        card.draw_face_up(canvas, _HINT_CARD, _HINT_CARD_SIZE, count, miss)

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / LAST_TICK

    def on_press(self, player: int) -> None:
        self._tapped_until[player] = self.context.time + _TAP_SECONDS
        self._jolts[player].kick(7)
        self.sound(CountEffect.PLINK, player)

    def on_tick(self) -> None:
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
        yield from self._nudge_answers()
        yield 0.1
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

    def _is_helped(self, player: int) -> bool:
        return self.view.answer(player) != self.view.taps[player]

    def _nudge_answers(self) -> Script:
        """Balloons float up to a wrong card, and change its number."""
        helped = list(filter(self._is_helped, self.players))
        for player in helped:
            bunch, at = Flier(self._balloons(player), _NUDGE_SECONDS), self._card(player)
            self.world.fly(bunch, at + _BALLOONS_FROM, at + _BALLOONS_TIED)
        yield _NUDGE_SECONDS
        self._is_nudged = True
        for player in helped:
            self._jolts[player].kick(10)
            self.sound(Effect.POP, player)

    def _balloons(self, player: int) -> str:
        return f"rush/shared/balloons_{self.view.terms.balloons[player]}"

    def _card(self, player: int) -> Vector2:
        y = _CARD_FOOT - self._card_size * card.SIZE.y / 2
        return Vector2(self.columns[player], y + self._jolts[player].value)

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
            self._draw_truth(canvas, self._truth)

    def _draw_truth(self, canvas: Canvas, truth: int) -> None:
        """As a number, and as cherries for those who cannot read one."""
        drop = Vector2(0, 40 * (self._answer.value - 1))
        card.draw_face_up(canvas, _ANSWER_AT + drop, 1, truth, 0)
        canvas.sprite("rush/count/tray", _TRAY_AT + drop)
        for row, column in (divmod(cherry, _TRAY_ACROSS) for cherry in range(truth)):
            place = _TRAY_FIRST + Vector2(column, row) * _TRAY_PITCH
            canvas.sprite("rush/count/counted", _TRAY_AT + drop + place)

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

    def _draw_card(self, canvas: Canvas, player: int) -> None:
        """It is face down until the end, so that nobody can copy it."""
        view, at, size = self.view, self._card(player), self._card_size
        if self._truth is None:
            card.draw_face_down(canvas, at, size, self.context.time < self._tapped_until[player])
            return
        count = view.answer(player) if self._is_nudged else view.taps[player]
        card.draw_face_up(canvas, at, size, count, abs(count - self._truth))
        if self._is_nudged and self._is_helped(player):
            canvas.sprite(self._balloons(player), at + _BALLOONS_TIED)

    def _draw_cards(self, canvas: Canvas) -> None:
        for player in self.players:
            self._draw_card(canvas, player)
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
