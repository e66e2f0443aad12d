"""Outer space. Each sits in a can of cream, and a baker in a saucer hurls doughnuts at them."""

from pygame import FRect, Vector2

from game.audio.output import Mood
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, ease_out, linear
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.rocket.rules import CEILING, LAST_TICK, Rocket
from game.modes.rush.games.rocket.sounds import RocketEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, draw_portrait
from game.ui.preview import progress

GROUND = 890
RING, HOLE = 200, 138  # the radii of a doughnut as it is drawn

_PAD_Y = 912
_LOWEST, _HIGHEST = 800, 305  # of a rocket's middle
_SIZES = 1, 1, 1, 1, 0.92, 0.86, 0.8, 0.76  # by the number of players
# At size 1, from a rocket's middle.
_KID_SIZE, _SEAT, _NOZZLE, _HALF_HEIGHT = 0.31, Vector2(0, 66), Vector2(0, 108), 84
_ROCKET_AREA = FRect(-110, -130, 220, 320)
_EYES = Vector2(0, -16)
_WORN_AT = (-74, 56), (66, 56), (-6, 92), (-88, -22), (80, -22), (0, -76)  # as they stick
_OVER_THE_HEAD, _TICK_SPACING = Vector2(0, -128), 21  # degrees, round it
_CARRIED_TICK = 0.56
# In ticks from a doughnut's arrival.
_CENTRED, _PASSED, _STUCK, _SPUN, _SLIPS = 3, 14, 3, 12, (22, 28)
_SPIN_STEPS, _NEARNESS_STEPS = 8, 40
_SAUCER, _HATCH = Vector2(WIDTH / 2, 140), Vector2(WIDTH / 2, 190)
_FURTHEST = 0.1  # the stretch of a doughnut as it sets off
_IN_LANE = 0.65  # of its flight, after which it is over nobody else's rocket
_JAM_SIZE, _JAM_A_BALLOON = 1, -0.1
_THRUST_TICKS, _JET_SECONDS = 10, 0.24
_TALLY_FOOT, _TALLY_PITCH, _TALLY_SIZE = 856, 66, 0.8
_OVER_THE_TALLY = 150  # to a rocket's middle
_BACKFIRE = Flier("cream/puff_1", 0.26, size=0.7, rise=150, sponge_size=0.3)
_BACKFIRE_PUFFS, _BACKFIRE_GAP = 6, 0.03
_HINT_PILOT, _HINT_SIZE, _HINT_RING, _HINT_ARRIVES = "billy", 0.56, 0.53, 1.1
_HINT_LOW, _HINT_HIGH, _HINT_FAR = Vector2(-90, 86), Vector2(-90, -38), Vector2(215, -85)
_HINT_TICK = 140, 0


class RocketSkit(Skit[Rocket]):
    hint_presses = ((0.2, 0.95),)
    cream_lands = GROUND + 20, 1060

    def __init__(self, cue: Cue[Rocket]) -> None:
        super().__init__(cue)
        self._size = _SIZES[len(self.kids) - 1]
        self._widest = self.column_width / (2 * RING)  # the stretch that fills a column
        self._jolts = [self.world.spring(0.22, 6) for _player in self.players]
        self._to_podium = self.world.tween()
        self._prizes: Prizes = ()
        for kid in self.kids:
            kid.size = round(_KID_SIZE * self._size, 2)
            kid.feel(Feeling.DETERMINED)
        self._seat_kids(0)
        self.world.each_step(self._seat_kids)
        self.world.add(self._draw_behind, Depth.BACK)
        self.world.add(self._draw_rockets, Depth.KIDS)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, up),), size = RocketSkit.hint_presses, _HINT_SIZE
        at = _HINT_LOW.lerp(_HINT_HIGH, progress(time, down, up))
        near = _nearness(progress(time, -_HINT_ARRIVES / 2, _HINT_ARRIVES, linear))
        canvas.sprite("rush/rocket/night", (0, 0))
        if time < _HINT_ARRIVES:
            canvas.sprite(f"rush/rocket/edge_target_{_HINT_PILOT}", _HINT_HIGH, _HINT_RING)
        else:
            canvas.sprite("rush/rocket/edge_glow", _HINT_HIGH, _HINT_RING)
            canvas.sprite("icon/yes", _HINT_TICK, stretch=1.4)
        ring = _HINT_FAR.lerp(_HINT_HIGH, near)
        canvas.sprite("rush/rocket/edge_doughnut", ring, _HINT_RING, stretch=near)
        if down <= time < up:
            canvas.sprite("rush/rocket/edge_jet_0", at + _NOZZLE * size, size)
        draw_portrait(canvas, _HINT_PILOT, at - (0, 20 * size), _KID_SIZE * size)
        canvas.sprite(f"rush/rocket/worn_can_{_HINT_PILOT}", at, size)

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / LAST_TICK

    def on_press(self, player: int) -> None:
        self.sound(RocketEffect.THRUST, player)

    def on_tick(self) -> None:
        if self.view.ticks % _THRUST_TICKS == 0 and any(self.down):
            self.sound(RocketEffect.THRUST)
        for player, pilot in enumerate(self.view.pilots):
            if len(pilot.cleared) > len(self.before.pilots[player].cleared):
                self._meet_doughnut(player, pilot.cleared[-1])

    def punchline(self, prizes: Prizes) -> Script:
        """Each perches on a pile of their ticks, and the lowest cans backfire."""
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

    def _meet_doughnut(self, player: int, has_cleared: bool) -> None:
        if has_cleared:
            self.kids[player].feel(Feeling.TRIUMPH, 0.7)
            self.sound(RocketEffect.THROUGH, player)
        else:
            self._jolts[player].kick(-16)
            self.kids[player].feel(Feeling.YUCK, 1)
            self.sound(RocketEffect.BONK, player)
            self.babble(player, Mood.AWW)
            self.rumble(player)

    def _middle(self, player: int) -> Vector2:
        y = _screen_y(self.blend(lambda view: view.pilots[player].height))
        top_tick = _TALLY_FOOT - _TALLY_PITCH * (self.view.pilots[player].points - 1)
        y += (top_tick - _OVER_THE_TALLY * self._size - y) * self._to_podium.value
        return Vector2(self.columns[player] + self._jolts[player].value, y)

    def _seat_kids(self, dt: float) -> None:
        for player, kid in enumerate(self.kids):
            kid.base.update(self._middle(player) + _SEAT * self._size)
            kid.look_at(None if self.is_judged else self._target(player, -1))

    @property
    def _ticks(self) -> float:
        return self.blend(lambda view: view.ticks)

    def _since(self, number: int) -> float:
        """Ticks since that doughnut arrived. All are long gone once the view has stopped."""
        return LAST_TICK if self.is_judged else self._ticks - self.view.doughnuts[number].arrives_at

    def _target(self, player: int, number: int) -> Vector2:
        height = self.blend(lambda view: self.view.doughnuts[number].height_at(view.ticks))
        return Vector2(self.columns[player], _screen_y(height))

    def _fit(self, player: int, number: int) -> Vector2:
        """The stretch at which a rocket is inside the hole just when the rules say so."""
        if self.view.doughnuts[number].is_jam:
            return Vector2(_JAM_SIZE + _JAM_A_BALLOON * self.view.terms.balloons[player])
        room = _LOWEST - _screen_y(self.view.room(player, number))
        tall = (_HALF_HEIGHT * self._size + room) / HOLE
        return Vector2(min(tall, self._widest), tall)

    def _draw_behind(self, canvas: Canvas) -> None:
        met = len(self.view.pilots[0].cleared)
        for kid, x in zip(self.kids, self.columns, strict=True):
            canvas.sprite(f"rush/rocket/edge_pad_{kid.id}", (x, _PAD_Y))
        for player, pilot in enumerate(self.view.pilots):
            if met and pilot.cleared[-1] and self._since(met - 1) < _PASSED:
                self._draw_cleared(canvas, player, met - 1)
            if met < len(self.view.doughnuts):
                self._draw_coming(canvas, player, met)
        if self.view.ticks:
            has_hit = met and not all(pilot.cleared[-1] for pilot in self.view.pilots)
            mood = "laughing" if has_hit and self._since(met - 1) < _SLIPS[0] else "aiming"
            canvas.sprite(f"rush/rocket/edge_baker_{mood}", _SAUCER)

    def _draw_coming(self, canvas: Canvas, player: int, number: int) -> None:
        """An outline shows where it will arrive, and its flight from the saucer shows when."""
        doughnut, fit = self.view.doughnuts[number], self._fit(player, number)
        target = self._target(player, number)
        outline = "jam" if doughnut.is_jam else self.kids[player].id
        wide = min(1, self._widest) if doughnut.is_jam else fit.x
        canvas.sprite(f"rush/rocket/edge_target_{outline}", target, stretch=(wide, fit.y))
        if self.view.ticks:
            flown = progress(self._ticks, doughnut.seen_at, doughnut.arrives_at, linear)
            near, at = _nearness(flown), _HATCH.lerp(target, flown**2)
            at.x = _HATCH.lerp(target, progress(flown, 0, _IN_LANE)).x
            name = "rush/rocket/jam_keen" if doughnut.is_jam else "rush/rocket/edge_doughnut"
            canvas.sprite(name, at, stretch=(fit.x * near, fit.y * near))

    def _draw_cleared(self, canvas: Canvas, player: int, number: int) -> None:
        """A ring stays round its rocket for a moment, or the rocket would drift into its side."""
        target, fit = self._target(player, number), self._fit(player, number)
        if self.view.doughnuts[number].is_jam:
            canvas.sprite("rush/rocket/jam_cross", target, stretch=fit.x)
            return
        at = target.lerp(self._middle(player), progress(self._since(number), 0, _CENTRED))
        canvas.sprite("rush/rocket/edge_glow", at, stretch=(fit.x, fit.y))
        canvas.sprite("rush/rocket/edge_doughnut", at, stretch=(fit.x, fit.y))

    def _draw_rockets(self, canvas: Canvas) -> None:
        jet = f"rush/rocket/edge_jet_{int(self.world.wave(_JET_SECONDS) > 0)}"
        for player, pilot in enumerate(self.view.pilots):
            at = self._middle(player)
            since = self._since(len(pilot.cleared) - 1) if pilot.cleared else LAST_TICK
            if self.down[player] and not self.is_judged:
                canvas.sprite(jet, at + _NOZZLE * self._size, self._size)
            if _STUCK < since < _SPUN and not (pilot.cleared[-1] or self.world.calm):
                self._draw_spinning(canvas, player, progress(since, _STUCK, _SPUN, linear))
            else:
                self._draw_rocket(canvas, player)
            self._draw_ticks(canvas, player, since < _PASSED and pilot.cleared[-1])

    def _draw_ticks(self, canvas: Canvas, player: int, has_just_scored: bool) -> None:
        """They arch over their rider's head, and drop into a pile at the end."""
        points, piled = self.view.pilots[player].points, self._to_podium.value
        for point in range(points):
            from_middle = _OVER_THE_HEAD.rotate(_TICK_SPACING * (point - (points - 1) / 2))
            carried = self._middle(player) + from_middle * self._size
            at = carried.lerp((self.columns[player], _TALLY_FOOT - _TALLY_PITCH * point), piled)
            is_large = self.is_judged or (has_just_scored and point == points - 1)
            size = _TALLY_SIZE if is_large else round(_CARRIED_TICK * self._size, 2)
            canvas.sprite("rush/rocket/worn_tick", at, size)

    def _draw_spinning(self, canvas: Canvas, player: int, turned: float) -> None:
        """A kid cannot turn over, but a picture of one can."""
        at, pilot = self._middle(player), self.view.pilots[player]

        def paint(sheet: Canvas) -> None:
            with sheet.shifted(-at):
                self._draw_rocket(sheet, player)

        key = "spinning rocket", self.kids[player].figure, self.view.doughnuts, pilot.cleared
        picture = canvas.composite((key, self._size), _ROCKET_AREA, paint)
        canvas.stamp(picture, at, angle=360 * round(_SPIN_STEPS * turned) / _SPIN_STEPS)

    def _draw_rocket(self, canvas: Canvas, player: int) -> None:
        """Each doughnut that hit lands over the eyes, and then slips aside."""
        kid, at, size = self.kids[player], self._middle(player), self._size
        kid.draw(canvas)
        canvas.sprite(f"rush/rocket/worn_can_{kid.id}", at, size)
        hits = (number for number, well in enumerate(self.view.pilots[player].cleared) if not well)
        for place, number in enumerate(hits):
            since = self._since(number)
            stuck = at + _EYES.lerp(_WORN_AT[place], progress(since, *_SLIPS)) * size
            worn_at = self._target(player, number).lerp(stuck, progress(since, 0, _STUCK))
            kind = "jam" if self.view.doughnuts[number].is_jam else "doughnut"
            canvas.sprite(f"rush/rocket/worn_{kind}", worn_at, size)


def _screen_y(height: float) -> float:
    return _LOWEST + (_HIGHEST - _LOWEST) * height / CEILING


def _nearness(flown: float) -> float:
    """Up to 1, and ever faster, as things loom."""
    return round(_NEARNESS_STEPS * (_FURTHEST + (1 - _FURTHEST) * flown**2)) / _NEARNESS_STEPS
