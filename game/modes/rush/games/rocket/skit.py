"""Outer space. Each sits in a can of cream, in their own lane, with doughnuts iced to match."""

from pygame import FRect, Vector2

from game.audio.output import Mood
from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.graphics.motion import Script, ease_out, overshoot
from game.graphics.palette import INK, PAPER
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.world import Depth
from game.modes.rush.games.rocket.rules import CEILING, LAST_TICK, Doughnut, Outcome, Rocket
from game.modes.rush.games.rocket.sounds import RocketEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, Gesture, draw_portrait
from game.ui.preview import progress

GROUND = 890

_PAD_Y = 912
_LOWEST, _HIGHEST = 780, 285  # of a rocket's middle
_SIZES = 1.15, 1.15, 1.15, 1, 0.94, 0.88, 0.84, 0.8  # by the number of players
# At size 1, from a rocket's middle.
_KID_SIZE, _SEAT, _LABEL, _NOZZLE = 0.31, Vector2(0, 66), Vector2(0, 64), Vector2(0, 132)
_HAT, _HAT_PITCH, _HAT_SHIFT = -70, 27, 8  # from the face
_RUN_SHARE = 0.44  # of a column, so that a doughnut is always nearest its own rocket
_FURTHEST_ASIDE = 80  # of a rocket, from over its plate
_STRETCH_A_BALLOON, _STAR_A_BALLOON, _STAR_SIZE = 0.07, 0.1, 0.7
_SHRINKS, _GROWS = (1, 6), (3, 8)  # ticks; two at full size would hide the rockets
_LEAVING_SPEED = 20  # in a tick
_CREEP = 0.35  # the share of its run that a doughnut makes at an even pace
_THRUST_TICKS, _JET_SECONDS = 10, 0.24
_STREAKS, _STREAK_SPEED, _STREAK_TOP, _STREAK_PITCH = 11, 520, 200, 60
_PODIUM_TOP, _PODIUM_FOOT, _TALLY_Y = 380, 640, 850
_TALLY_SHIFT = 14  # or the first one's star would be cropped
_BACKFIRE = Flier("cream/puff_1", 0.26, size=0.7, rise=150, sponge_size=0.3)
_BACKFIRE_PUFFS, _BACKFIRE_GAP = 6, 0.03
_HINT_PILOT, _HINT_SIZE, _HINT_ARRIVES = "billy", 0.62, 1.2
_HINT_LOW, _HINT_HIGH = Vector2(-110, 66), Vector2(-110, -22)


class RocketSkit(Skit[Rocket]):
    hint_presses = ((0.2, 1.05),)
    cream_lands = GROUND + 20, 1060

    def __init__(self, cue: Cue[Rocket]) -> None:
        super().__init__(cue)
        size = self._size = _SIZES[len(self.kids) - 1]
        self.stand_in_row(GROUND, round(_KID_SIZE * size, 2))
        self._run = _RUN_SHARE * self.column_width
        self._lanes = [x - min(_FURTHEST_ASIDE, self._run / 2) for x in self.columns]
        self._jolts = [self.world.spring(0.22, 6) for _player in self.players]
        self._to_podium = self.world.tween()
        self._prizes: Prizes = ()
        for kid in self.kids:
            kid.feel(Feeling.DETERMINED)
        self._seat_kids(0)
        self.world.each_step(self._seat_kids)
        self.world.add(self._draw_behind, Depth.BACK)
        self.world.add(self._draw_in_front, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, up),), size = RocketSkit.hint_presses, _HINT_SIZE
        at = _HINT_LOW.lerp(_HINT_HIGH, progress(time, down, up))
        ring = _HINT_HIGH + Vector2(290 * (1 - time / _HINT_ARRIVES), 0)
        canvas.sprite("rush/rocket/night", (0, 0))
        canvas.sprite("rush/rocket/doughnut_jerry", ring, size)
        if time < _HINT_ARRIVES:
            canvas.sprite("rush/rocket/star", ring, size)
        if down <= time < up:
            canvas.sprite("rush/rocket/edge_jet_0", at + _NOZZLE * size, size)
        draw_portrait(canvas, _HINT_PILOT, at - (0, 20 * size), _KID_SIZE * size)
        canvas.sprite(f"rush/rocket/worn_can_{_HINT_PILOT}", at, size)
        with canvas.clipped(_right_of(ring.x)):
            canvas.sprite("rush/rocket/doughnut_jerry", ring, size)
        if time >= _HINT_ARRIVES:
            canvas.sprite("icon/yes", (90, -30))

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / LAST_TICK

    def on_press(self, player: int) -> None:
        self.sound(RocketEffect.THRUST, player)

    def on_tick(self) -> None:
        if self.view.ticks % _THRUST_TICKS == 0 and any(self.down):
            self.sound(RocketEffect.THRUST)
        for player, pilot in enumerate(self.view.pilots):
            if len(pilot.outcomes) > len(self.before.pilots[player].outcomes):
                self._meet_doughnut(player, pilot.outcomes[-1])

    def punchline(self, prizes: Prizes) -> Script:
        """They line up by their points, and the last cans backfire."""
        self._prizes, losers = prizes, getting(Prize.PIE, prizes)
        self._to_podium.to(1, self.world.glide(0.4), ease_out)
        for player in losers:
            self.kids[player].feel(Feeling.DREAD)
            self._jolts[player].kick(14)
            self.sound(RocketEffect.SPUTTER, player)
        yield 0.4
        for player in losers:
            for puff in range(_BACKFIRE_PUFFS):
                side = Vector2(70 * (-1) ** puff, 0)
                start = self._middle(player) + (_NOZZLE + side) * self._size
                self.world.fly(_BACKFIRE, start, self.kids[player].face, delay=puff * _BACKFIRE_GAP)
        yield _BACKFIRE.seconds + _BACKFIRE_PUFFS * _BACKFIRE_GAP / 2
        self.splat(losers)

    def _meet_doughnut(self, player: int, outcome: Outcome) -> None:
        kid, at = self.kids[player], self._middle(player)
        if outcome is Outcome.CLIPPED:
            self._jolts[player].kick(-16)
            kid.feel(Feeling.SHOCK, 0.6)
            self.sound(RocketEffect.BONK, player)
            self.rumble(player)
        elif outcome is Outcome.MISSED:
            kid.feel(Feeling.GOOD_LOSER, 0.6)
            self.babble(player, Mood.AWW)
        elif outcome is Outcome.STAR:
            kid.feel(Feeling.TRIUMPH, 0.7)
            kid.act(Gesture.HOP)
            self.sound(RocketEffect.STAR, player)
            spark = Flier("rush/rocket/star", 0.45, 0.6, rise=50, stretches=SHRINKS_AWAY)
            for side in (-1, 1):
                self.world.fly(spark, at, at + Vector2(side * 70, -130), depth=Depth.BACK)
        else:
            kid.feel(Feeling.RELIEF, 0.6)
            self.sound(RocketEffect.THROUGH, player)

    def _middle(self, player: int) -> Vector2:
        y = _screen_y(self.blend(lambda view: view.pilots[player].height))
        flying = Vector2(self._lanes[player], y)
        if self._prizes:
            points = [pilot.points for pilot in self.view.pilots]
            behind = (max(points) - points[player]) / max(1, max(points) - min(points))
            y = _PODIUM_TOP + (_PODIUM_FOOT - _PODIUM_TOP) * (behind if any(points) else 1)
            flying.y += (y - flying.y) * self._to_podium.value
        return flying + Vector2(self._jolts[player].value, 0)

    def _seat_kids(self, dt: float) -> None:
        coming = self.view.doughnuts[-1]
        for player, kid in enumerate(self.kids):
            kid.base.update(self._middle(player) + _SEAT * self._size)
            kid.look_at(None if self._prizes else self._doughnut_at(player, coming))

    @property
    def _ticks(self) -> float:
        return self.blend(lambda view: view.ticks)

    def _doughnut_at(self, player: int, doughnut: Doughnut) -> Vector2:
        """It creeps and then darts, so that in a narrow lane it stays clear until it is due."""
        y = _screen_y(self.blend(lambda view: doughnut.height_at(view.ticks)))
        x = self._lanes[player]
        if (since := self._ticks - doughnut.arrives_at) > 0:
            return Vector2(x - _LEAVING_SPEED * self._size * since, y)
        come = progress(self._ticks, doughnut.seen_at, doughnut.arrives_at, float)
        return Vector2(x + self._run * (1 - _CREEP * come - (1 - _CREEP) * come**5), y)

    def _draw_behind(self, canvas: Canvas) -> None:
        blown = _STREAK_SPEED * self.world.idle_time
        for streak in range(_STREAKS):
            x = (WIDTH * (4 * streak % _STREAKS) / _STREAKS - blown) % WIDTH
            canvas.sprite("rush/rocket/edge_streak", (x, _STREAK_TOP + _STREAK_PITCH * streak))
        jet = f"rush/rocket/edge_jet_{int(self.world.wave(_JET_SECONDS) > 0)}"
        for kid, x in zip(self.kids, self._lanes, strict=True):
            canvas.sprite(f"rush/rocket/edge_pad_{kid.id}", (x, _PAD_Y))
        for player in self.players:
            self._draw_doughnuts(canvas, player, near_side=False)
            if self._prizes[player] is Prize.CHERRY if self._prizes else self.down[player]:
                canvas.sprite(jet, self._middle(player) + _NOZZLE * self._size, self._size)

    def _draw_in_front(self, canvas: Canvas) -> None:
        size = self._size
        for player, (kid, pilot) in enumerate(zip(self.kids, self.view.pilots, strict=True)):
            at = self._middle(player)
            canvas.sprite(f"rush/rocket/worn_can_{kid.id}", at, size)
            self._draw_hats(canvas, player)
            if self._prizes:
                tally = Vector2(self._lanes[player] + _TALLY_SHIFT, _TALLY_Y)
                canvas.sprite("rush/rocket/star", tally - (38, 0), 0.6)
                canvas.text(
                    str(pilot.points), tally - (8, 0), 68, colour=PAPER, outline=INK, align=0
                )
            elif pilot.points:
                canvas.sprite("rush/rocket/worn_label", at + _LABEL * size, size)
                canvas.text(str(pilot.points), at + _LABEL * size, round(46 * size))
            self._draw_doughnuts(canvas, player, near_side=True)

    def _draw_hats(self, canvas: Canvas, player: int) -> None:
        kid, outcomes = self.kids[player], self.view.pilots[player].outcomes
        met = zip(self.view.doughnuts, outcomes, strict=False)
        worn = [doughnut for doughnut, outcome in met if outcome is Outcome.CLIPPED]
        for place, doughnut in enumerate(worn):
            seat = Vector2(_HAT_SHIFT * (-1) ** place, _HAT - _HAT_PITCH * place)
            landed = progress(self._ticks, doughnut.arrives_at, doughnut.arrives_at + 7, overshoot)
            at = kid.face + (seat - (0, 50 * (1 - landed))) * self._size
            name = "jam" if doughnut.is_jam else kid.id
            canvas.sprite(f"rush/rocket/worn_hat_{name}", at, self._size)

    def _draw_doughnuts(self, canvas: Canvas, player: int, near_side: bool) -> None:
        """A ring's right half is drawn again in front of its rocket, which is then inside it."""
        outcomes, balloons = self.view.pilots[player].outcomes, self.view.terms.balloons[player]
        for number, doughnut in enumerate(self.view.doughnuts):
            outcome = outcomes[number] if number < len(outcomes) else None
            swell, at = self._swell(doughnut), self._doughnut_at(player, doughnut)
            if not swell or outcome is Outcome.CLIPPED or (near_side and outcome is Outcome.MISSED):
                continue
            if doughnut.is_jam:
                if not near_side:
                    shrunk = round(swell * (1 - _STRETCH_A_BALLOON * balloons), 2)
                    name = "rush/rocket/jam_" + ("cross" if outcome else "keen")
                    canvas.sprite(name, at, self._size, stretch=shrunk)
                continue
            stretch = swell, round(swell * (1 + _STRETCH_A_BALLOON * balloons), 2)
            with canvas.clipped(_right_of(at.x if near_side else 0)):
                name = f"rush/rocket/doughnut_{self.kids[player].id}"
                canvas.sprite(name, at, self._size, stretch=stretch)
            if not near_side and outcome is not Outcome.STAR:
                star = round(self._size * (_STAR_SIZE + _STAR_A_BALLOON * balloons), 2)
                canvas.sprite("rush/rocket/star", at, star, stretch=swell)

    def _swell(self, doughnut: Doughnut) -> float:
        """From 0 to 1 as it appears, and back once it has passed. The first is there already."""
        grown = progress(self._ticks - doughnut.seen_at, *_GROWS) if doughnut.seen_at else 1
        gone = progress(self._ticks - doughnut.arrives_at, *_SHRINKS)
        return round(4 * (grown - gone)) / 4


def _screen_y(height: float) -> float:
    return _LOWEST + (_HIGHEST - _LOWEST) * height / CEILING


def _right_of(x: float) -> FRect:
    return FRect(x, -HEIGHT, WIDTH, 2 * HEIGHT)
